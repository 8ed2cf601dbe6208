"""Setting up a Lost fight in which Ann acts first."""

from tests.dice import hits

FIGHTER = "stat str=3 dex=3 sta=3 wits=1 resolve=3 composure=3 brawl=3 weaponry=3 firearms=3 medicine=3 int=3"
"""Six dice for any attack or nerve roll; Defense 1; Health 8."""
STEADY = hits(1, of=6)


def square_up(dice, ann, bob, weapon="", armor="", terms=""):
    for player in (ann, bob):
        player(FIGHTER)
    for player, items in ((ann, weapon), (bob, armor)):
        if items:
            player(f"gear/give {items}")
            player(f"gear/wield {items}")
    dice.load(10, 1)
    seen = ann(f"combat/start Bob={terms}")
    assert "Waiting for Ann to act" in seen
    bob.heard()
    return seen
