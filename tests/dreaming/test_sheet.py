import pytest

from evennia_changeling.world.mechanics.advancement import price
from evennia_changeling.world.mechanics.dreaming.sheet import Wounds


@pytest.mark.parametrize("name", ["courier", "oathsworn", "herbwife"])
def test_ready_made_characters_are_legal(ann, name):
    ann(f"chargen/ready {name}")
    assert "Nothing is missing" in ann("chargen"), ann("chargen")


def test_a_new_sheet(fae):
    fae("stat kith=eshu title=2")
    page = fae("sheet")
    for words in ("Glamour 4/4", "Willpower 4/4", "Banality 3", "Nightmare 0", "Health 7/7", "Realm: Scene", "Knight"):
        assert words in page


@pytest.mark.parametrize(
    ("trait", "current", "cost"),
    [
        *[("wits", 3, 12), ("melee", 0, 3), ("melee", 2, 4), ("wayfare", 0, 7), ("wayfare", 2, 8)],
        *[("fae", 0, 5), ("fae", 2, 6), ("glamour", 4, 12), ("willpower", 4, 8)],
    ],
)
def test_xp_prices(rules, trait, current, cost):
    assert price(rules.charts, trait, current, current + 1) == cost


def test_tempers_are_spent_and_regained(fae):
    assert "Glamour 1/4" in fae("spend glamour=3")
    assert "Glamour 1/4" in fae.refused("spend glamour=2")
    assert "Glamour 4/4" in fae("regain glamour=all")


def test_the_worse_track_gives_the_penalty(fae):
    fae("hurt 2 real")
    fae("hurt 4 chimerical")
    assert "wounds 2" in fae("odds dex+5")
    assert "wounds" not in fae("odds willpower")


def test_cold_iron_marks_both_tracks_and_drains_glamour(fae):
    assert "Glamour 2/4" in fae("hurt 2 iron")
    assert fae.sheet.wounds == Wounds(aggravated=2, chimerical=2)


@pytest.mark.parametrize(("kind", "death"), [("real", "banal"), ("chimerical", "chimerical"), ("iron", "fae")])
def test_seven_levels_incapacitate_and_an_eighth_kills(fae, kind, death):
    assert "Incapacitated" in fae(f"hurt 7 {kind}")
    assert "no actions" in fae.refused("roll 3")
    assert not fae.sheet.death
    fae(f"hurt 1 {kind}")
    assert fae.sheet.death == death
    fae("heal all")
    assert (fae.sheet.death, fae.sheet.wounds) == ("", Wounds())
