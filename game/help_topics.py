"""Help that belongs to no one command."""

HELP_ENTRY_DICTS = [
    {
        "key": "start",
        "aliases": ["newbie", "quickstart"],
        "category": "Changeling",
        "text": """
            You already have a sheet, and can play with it as it is.

              say Hello        :waves.        look         who

            Your character:   sheet, stat, chargen, mien, xp
            Breaking points:  bp, clarity, touchstone, condition
            Dice:             roll, odds, spend, regain
            Powers:           contract, invoke, effects, info
            Being fae:        harvest, kenning, mask, portal, bedlam, clash
            Fights:           combat, gear, health, hurt, treat
            Dreaming magic:   chargen dreaming, cast, unleash, wyrd, banality
            The record:       ledger, scene, rules

            'help <command>' explains each, with examples. A command alone
            shows how things stand. Any letter case works, and so do short
            forms of traits, such as str and comp.

            A line that opens with a number in brackets comes from the ledger.
            No player can fake one, and 'ledger <number>' shows it again.
        """,
    }
]
