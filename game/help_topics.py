"""Help that belongs to no one command."""

HELP_ENTRY_DICTS = [
    {
        "key": "start",
        "aliases": ["newbie", "quickstart"],
        "category": "Changeling",
        "text": """
            You already have a sheet, and can play with it as it is.

              say Hello        :waves.        ooc Hi!       look

            Finding people:   where, meet, page, finger, staff, mail, bbread,
                              events
            Playing together: scene, pose, emit, desc, writing
            Your character:   sheet, stat, chargen, mien, xp
            Between scenes:   request, aspiration, beat, chapter, note, pledge,
                              motley
            Breaking points:  bp, clarity, touchstone, condition
            Dice:             roll, odds, init, prove, spend, regain
            Powers:           contract, invoke, effects, info
            Being fae:        harvest, kenning, mask, portal, bedlam, clash,
                              attempt
            Fights:           combat, gear, health, hurt, treat
            The record:       ledger, rules

            'help <command>' explains each, with examples. A command alone
            shows how things stand. Any letter case works, and so do short
            forms of traits and switches, such as str and roll/priv. Those are
            the commands of Lost: chargen/ready has characters of the others.

            A line that opens with a number in brackets comes from the ledger.
            No player can fake one, and 'ledger <number>' shows it again.
        """,
    },
    {
        "key": "writing",
        "aliases": ["posing", "formatting", "substitutions", "colours"],
        "category": "Company",
        "text": """
            These work in poses, speech, pages, mail, posts, descriptions and
            miens, and in a pose after a move or a power:

              %r    a new line; two leave a blank one
              %t    an indent            %b    a space         %%    a %
              %xr   red, until %xn; so also g, y, b, m, c and w. %cr is the
                    same, and so are Evennia's own ||r and ||n.

            A pose can have 12,000 characters, or 4,000 in a fight. A longer
            one is refused whole. A line that could be taken for a roll, or for
            the game's own words, is shown with a colon in front of it.
        """,
    },
]
