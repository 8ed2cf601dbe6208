"""Who stands with whom, and how a fight is told."""

import pytest

from evennia_changeling.world.mechanics.fights.state import Fighter
from evennia_changeling.world.services.fights import loading
from evennia_changeling.world.services.fights.record import fight_of


@pytest.fixture(autouse=True)
def misses(dice):
    dice.then = lambda sides: 2


def sides(player):
    fighters: list[Fighter] = loading.read(fight_of(player.character.id)).arena.fighters
    return sorted(sorted(each.name for each in fighters if each.side == side) for side in {f.side for f in fighters})


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        ("", [["Ann", "Bob"], ["Red", "Rue"]]),
        ("sides=each", [["Ann"], ["Bob"], ["Red"], ["Rue"]]),
        ("sides=Ann,Red", [["Ann", "Red"], ["Bob", "Rue"]]),
    ],
)
def test_players_stand_together_against_npcs_unless_told_otherwise(table, ann, bob, staff, terms, expected):
    table.npc("Red"), table.npc("Rue")
    staff(f"combat/start Ann,Bob,Red,Rue={terms}")
    assert sides(ann) == expected


def test_a_player_who_starts_or_joins_is_with_the_players(table, ann, bob, staff):
    cat = table.player("Cat")
    table.npc("Red")
    ann("combat/start Bob,Red")
    cat("combat/join")
    assert sides(ann) == [["Ann", "Bob", "Cat"], ["Red"]]


def test_a_misspelt_side_is_refused(table, ann, staff):
    table.npc("Briarwolf"), table.npc("Rue")
    staff("combat/start Ann vs Briarwolf")
    assert "Briarwolf" in staff.refused("combat/add Rue=Briarwlof")
    staff("combat/add Rue=new Briarwolves")
    assert sides(ann) == [["Ann"], ["Briarwolf"], ["Rue"]]


def test_a_pose_can_follow_the_switch(ann, bob):
    ann("combat/start Bob")
    assert "Pose: Ann waits." in ann("combat/pass:waits.")


def test_a_renamed_fighter_has_one_name(ann, bob, dice):
    ann("combat/start Bob")
    bob.character.key = "Robert"
    dice.load(10)
    said = ann("combat/attack")
    assert "Robert" in said and "Bob" not in said


def test_a_spend_is_told_once(ann, bob):
    assert ann("spend willpower=1 for nerve").count("spends") == bob.heard().count("spends") == 1


def test_an_npc_is_not_warned_of_lasting_injuries(table, ann, staff, dice):
    table.npc("Red")
    ann("stat str=3 weaponry=3"), ann("gear/give sword"), ann("gear/wield sword")
    dice.load(10, 1, 8)
    staff("combat/start Ann vs Red")
    said = ann("combat/attack")
    assert "mend" not in staff(f"ledger {said.entry}")
    assert "for 4 lethal" in said
