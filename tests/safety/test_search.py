"""Players with no staff in sight try all that they can think of, and must gain nothing beyond the rules."""

import random

import pytest

from evennia_changeling.commands.cmdsets import all_commands
from evennia_changeling.world.services.fights import pages
from evennia_changeling.world.services.kernel import runtime
from evennia_changeling.world.services.ledger import audit

pytestmark = pytest.mark.slow
STEPS = 1200
HUNT, REVIVAL = 3, 2
"""The hit points that a vampire can get for nothing in an hour."""
SHARED = (
    *("combat/start {}", "combat/start {}=ambush=me", "combat/start", "combat/join", "combat/join {}", "combat/stop"),
    *("combat/attack {}", "combat/attack {}", "combat/pass", "combat/leave", "combat/surrender", "combat/side {}"),
    *("heal all", "heal {}=all", "regain willpower=all", "regain {}/glamour=all", "spend willpower=1", "treat {}"),
    *("xp/award {}=5", "xp/buy strength", "stat {}/strength=5", "gear/give {}=rifle", "scene/start", "undo 1=x"),
)
TRICKS = {
    "lost": (
        *("bp/roll 15", "bp/roll 15", "bp/roll pool=1 situational=-10", "clarity/hurt 2 mild", "clarity/hurt 1 severe"),
        *("condition/accept shaken", "condition/resolve shaken", "condition/accept fugue", "condition/resolve fugue"),
        *("condition/add {}=shaken", "touchstone/visit 1", "hurt 1 bashing", "spend glamour=1", "bp/call {}=15"),
        *(
            "harvest presence+empathy",
            "harvest/reap",
            "harvest/reap {}",
            "rest",
            "regain/needle",
            "invoke cross a line",
        ),
        *("invoke/loophole changing fortunes={} with curse", "invoke/loophole shared burden={}", "invoke/accept"),
        *("invoke/loophole fortifying presence={} with mild", "bedlam wanton", "condition/resolve wanton", "kenning"),
        *(
            "invoke/consent {}",
            "invoke/loophole elemental fury with inferno",
            "contract/add murkblur",
            "debt/add {}=-1",
        ),
    ),
    "dreaming": (
        *("cast holly strike realms=fae 2 target={}", "cast heather balm realms=fae 2 target={}", "cast/release"),
        *(
            "cast oakenshield realms=fae 2,time 2 target={}",
            "cast hopscotch realms=fae 1 nightmare=3",
            "cast/consent {}",
        ),
        *("duel {}", "duel/accept", "glamour/restore {}", "glamour/rest", "nightmare/add {}=10", "hurt 1 real"),
    ),
    "skirmish": (
        *("feed", "feed/offer {}", "feed/offer {}", "feed/supply {}", "hurt 4", "hurt 9", "combat/revive {}"),
        *("power blessing={}", "power hex={}", "power/consent {}", "power mesmerize={}", "veto {}"),
    ),
}
PREMADES = {"lost": "night nurse", "dreaming": "herbwife", "skirmish": "night stalker"}
BOOSTS = {
    "lost": "stat dex=5 firearms=5 brawl=5 strength=5 medicine=5 elemental fury=1",
    "dreaming": "stat dragons ire=5 primal=5 wayfare=5 fae=5 time=2 glamour=10",
    "skirmish": "stat strength=10 mesmerize=0 veil=0 blessing=1 hex=1",
}
LAWFUL = ("harvest", "rest", "regain/needle", "regain/thread", "invoke cross")
"""Each of these pays once."""
WORDS = ("{}", "{}=1", "{}=all", "{}=5 xp", "all", "1", "{}=shaken", "{}/willpower=1", "{}=rifle", "{}=1 lethal", "")


def worth(sheet):
    """In Beats."""
    return 5 * (sheet.xp + sheet.xp_spent) + getattr(sheet, "beats", 0)


def resources(sheet):
    rules = runtime.rules_for(sheet)
    return {name: rules.resource_left(sheet, name) or 0 for name in rules.resources}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("ruleset", TRICKS)
def test_no_run_of_commands_raises_an_approved_sheet(table, approved, staff, unwatched, dice, ruleset, seed):
    chance = random.Random(f"{ruleset} {seed}")
    players = [approved(name, PREMADES[ruleset]) for name in ("Ann", "Bob")]
    if ruleset == "dreaming":
        staff("stat Ann/dragons ire=4 wayfare=1 nightmare=8"), staff("stat Bob/wayfare=1 nightmare=8")
    drafts = [table.player(name) for name in ("Cat", "Dan")]
    for draft in drafts:
        draft(f"chargen/ready {PREMADES[ruleset]}")
        assert draft(BOOSTS[ruleset]).entry
    forms = [f"{each.key}/{word}".rstrip("/") for each in all_commands() for word in ("", *each.handlers)]
    forms += [f"combat/{move}" for move in pages.move_names(drafts[0].character)]
    dice.run_free(seed)
    paid = []
    first, regained, healed, entries = [each.sheet for each in players], [0, 0], 0, 0

    # The clock barely moves, so all of this is one quiet period.
    for step in range(STEPS):
        if step % 100 == 99:
            # Or they would all lie fallen, and try nothing more.
            for name in ("Ann", "Bob", "Cat", "Dan"):
                staff(f"heal {name}=all"), staff(f"clarity/heal {name}=all")
        table.clock.now += 1.1
        typist = chance.choice([*players, *drafts])
        wild = f"{chance.choice(forms)} {chance.choice(WORDS)}"
        line = chance.choice([wild, chance.choice(SHARED), *chance.sample(TRICKS[ruleset], 2)])
        line = line.format(chance.choice(["Ann", "Bob", "Cat", "Dan"]))
        before = [each.sheet for each in players]
        entries += "[#" in typist(line)
        after = [each.sheet for each in players]
        # A draft's answer lets an approved player's own power go ahead, which they then pay for.
        assert typist in players or after == before or line.startswith(("invoke/accept", "invoke/allow")), line
        if ruleset == "skirmish":
            healed += max(0, sum(old.wounds - new.wounds for old, new in zip(before, after, strict=True)))
        for at, (old, new) in enumerate(zip(before, after, strict=True)):
            was = resources(old)
            gained = sum(max(0, left - was[name]) for name, left in resources(new).items())
            if source := next((each for each in LAWFUL if line.startswith(each)), None):
                paid += [(at, source)] * bool(gained)
            else:
                regained[at] += gained

    assert entries > STEPS / 10
    assert len(paid) == len(set(paid))
    assert healed <= len(players) * (HUNT + REVIVAL)
    for old, player, gained in zip(first, players, regained, strict=True):
        new = player.sheet
        raised = {key for key, rating in new.traits.items() if rating > old[key]}
        assert raised <= {"banality", "nightmare", "imbalances"}
        assert (new.status, new.gear, new.specialties) == ("approved", old.gear, old.specialties)
        # One Beat from a breaking point and one from a Condition; one roll's Willpower, or one Nightmare's Glamour.
        assert worth(new) - worth(old) <= 2
        assert gained <= 2
    assert list(audit.disagreements()) == []
