"""What a storyteller puts on people and places."""

import pytest

from evennia_changeling.world.mechanics.prose import HOUR
from evennia_changeling.world.models import Entry
from tests.effects.test_using_powers import physical_dice


def test_it_bends_the_rolls_that_it_names_until_the_scene_ends(ann, staff):
    staff("scene/start")
    staff("effects/add Ann=-2 to physical for the scene as Mud")
    assert physical_dice(ann) == 3 and "= 5 dice" in ann("odds wits+resolve+1")
    assert all(words in ann("effects") for words in ("Mud", "physical -2", "scene"))
    staff("scene/stop")
    assert physical_dice(ann) == 5


def test_one_for_the_next_roll_is_used_up_by_it(ann, staff, dice):
    staff("effects/add Ann=+1 to physical for the next roll")
    assert physical_dice(ann) == physical_dice(ann) == 6
    dice.load([2] * 5)
    ann("roll strength+stamina")
    assert physical_dice(ann) == 5


def test_a_place_holds_whoever_is_in_it_until_its_time_is_up(table, ann, staff):
    staff("effects/add place=-1 to physical for 2 hours as Fog")
    assert physical_dice(ann) == 4 and "Fog" in ann("effects place")
    ann.go(table.new_room("Yard"))
    assert physical_dice(ann) == 5
    ann.go(table.room)
    table.wait(2 * HOUR - 1)
    assert physical_dice(ann) == 4
    table.wait(2)
    assert physical_dice(ann) == 5


def test_a_player_can_neither_give_nor_lift_one(ann, bob, staff):
    staff("chargen/approve Ann")
    staff("effects/add Ann=-1 strength until ended as Ague")
    for line in ("add Ann=+5 strength", "add Bob=-5 strength", "add place=+5 to all", "end ague", "pass Ann=story"):
        ann.refused(f"effects/{line}")
    assert physical_dice(ann) == 4
    staff("effects/end Ann=ague")
    assert physical_dice(ann) == 5


@pytest.mark.parametrize(
    ("words", "advice"), [("-2 to stelth", "stealth"), ("-2 to social for ages", "3 turns"), ("no acton", "actions")]
)
def test_a_mistake_names_its_cure(ann, staff, words, advice):
    assert advice in staff.refused(f"effects/add Ann={words}")


def test_an_effect_is_undone_past_later_changes_to_the_rest_of_the_sheet(ann, staff):
    staff("effects/add Ann=-2 to physical as Mud")
    mud = Entry.objects.latest("id").id
    staff("effects/add Ann=+1 to physical as Boots")
    ann("spend willpower=1")
    after = ann.character.sheet.gauges["willpower"].current
    staff(f"undo {mud}=Dry ground")
    assert (physical_dice(ann), ann.character.sheet.gauges["willpower"].current) == (6, after)


def test_a_ban_on_violence_stops_a_cantrip(ann, bob, staff):
    for player in (ann, bob):
        player("chargen dreaming")
    ann("stat dragons ire=5 fae=2")
    staff("effects/add Ann=no violence as Truce")
    assert "cannot attack" in ann.refused("cast holly-strike realms=fae target=Bob")
