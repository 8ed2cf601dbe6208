import pytest

ROLEPLAYER = "evennia.contrib.rpg.rpsystem.rpsystem.ContribRPCharacter"


@pytest.fixture
def masquerade(table):
    """Bob goes masked before Ann and Cy, in a game with Evennia's rpsystem."""
    ann, bob, cy = (table.player(name, typeclass=ROLEPLAYER) for name in ("Ann", "Bob", "Cy"))
    for player, sdesc in ((ann, "a tall woman"), (bob, "a baker"), (cy, "a thin man")):
        player.character.sdesc.add(sdesc)
    bob("mask a hooded figure")
    return ann, bob, cy
