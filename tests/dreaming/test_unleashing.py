from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from evennia_changeling.world.mechanics.dreaming import time_passing, unleashing
from evennia_changeling.world.mechanics.dreaming.sheet import CUT_OFF, Wounds, is_wyrd, wyrd_turns
from evennia_changeling.world.mechanics.prose import percent
from evennia_changeling.world.mechanics.stage import Stage
from tests.dice import Script, hits

GO = "unleash wayfare=save my friend"


@pytest.fixture
def caster(fae):
    fae("stat wayfare=2 primal=1 fae=1")
    return fae


def test_control_brings_the_wyrd_for_turns_and_shows_the_mien(caster, bob, dice):
    bob("chargen dreaming")
    bob("stat kind=mortal")
    caster("mien/set Antlers of glass")
    assert "Antlers" not in bob("look Ann")
    dice.load(hits(2, 5))
    said = caster(GO)
    assert "Glamour 4 + Nightmare 1 = 5 dice at difficulty 7" in said
    assert "Ann's player narrates" in said
    assert (caster.sheet.glamour_spent, caster.sheet["nightmare"], wyrd_turns(caster.sheet)) == (2, 1, 4)
    assert "Antlers" in bob("look Ann")
    for _ in range(4):
        caster("wyrd/turn")
    assert "Antlers" not in bob("look Ann")


def test_willpower_extends_the_wyrd(caster, dice):
    dice.load(hits(1, 5))
    caster(GO)
    assert "Willpower 3/4" in caster("wyrd/extend")
    assert "Wyrd for the scene" in caster("sheet")
    assert "already" in caster.refused("wyrd/extend")


def test_too_many_successes_lose_control(caster, dice):
    dice.load(hits(3, 5))
    assert "the storyteller narrates" in caster(GO)
    assert caster.sheet["nightmare"] == 2
    assert "Wyrd for the scene" in caster("sheet")


def test_failure_bars_that_art_until_the_scene_ends(caster, staff, dice):
    staff("scene/start")
    dice.load(hits(0, 5), hits(0, 4))
    caster(GO)
    assert caster.sheet.temporary_banality == 1
    assert "Wayfare is barred" in caster.refused("cast hopscotch realms=fae 1")
    assert "Wayfare is barred" in caster.refused(GO)
    assert "Success" in caster("cast/odds willow whisper realms=fae 1")
    staff("scene/stop")
    assert "Success" in caster("cast/odds hopscotch realms=fae 1")


def test_a_botch_cuts_off_glamour_and_all_arts(table, caster, dice):
    dice.load(1, hits(0, 4), 1, 1, 2, 2)
    assert "havoc" in caster(GO)
    assert (caster.sheet["imbalances"], caster.sheet["nightmare"], caster.sheet.temporary_banality) == (1, 1, 2)
    for line in ("spend glamour=1", "cast willow whisper realms=fae 1", "unleash primal=help", "wyrd/invoke"):
        assert "cut off" in caster.refused(line)
    table.wait(3600)
    assert "Glamour 1/4" in caster("spend glamour=1")


def test_in_turns_the_backlash_waits_for_the_next_one(rules):
    sheet = rules.new_sheet(1, "Ann")
    sheet = replace(sheet, traits={**sheet.traits, "wayfare": 1})
    wild = unleashing.unleash(sheet, rules, "wayfare", "go", Script(1, 2, 2, 2, 2), in_turns=True).state
    assert (wild.havoc, wild.effects) == ("wayfare", ())
    stage = Stage(sheets={1: wild}, rulesets={rules.key: rules}, dice=Script(hits(1, 4)))
    time_passing.turn_passes(stage, rules, 1)
    after = stage.sheets[1]
    assert (after.havoc, bool(after.mark(CUT_OFF)), after.temporary_banality) == ("", True, 0)


def test_the_preview_matches_every_possible_throw(caster):
    caster("stat glamour=3")
    nets = [sum(face >= 7 for face in faces) - faces.count(1) for faces in product(range(1, 11), repeat=4)]
    page = caster.refused("unleash wayfare")
    assert f"Control {percent(Fraction(sum(1 <= net <= 2 for net in nets), len(nets)))}" in page
    assert f"Loss of control {percent(Fraction(sum(net > 2 for net in nets), len(nets)))}" in page


def test_refusals(caster):
    assert "does not know" in caster.refused("unleash winter=freeze")
    assert "intent" in caster.refused("unleash wayfare=")
    caster("spend glamour=3")
    assert "takes 2 Glamour" in caster.refused(GO)


def test_the_wyrd_rolls_against_the_higher_banality_and_makes_chimerical_damage_real(caster, staff, dice):
    staff("place banality=6")
    dice.load(6, 2, 2, 2)
    said = caster("wyrd/invoke")
    for words in ("difficulty 6", "Glamour 3/4", "Willpower 3/4"):
        assert words in said
    caster("hurt 2 chimerical")
    assert caster.sheet.wounds == Wounds(real=2)


def test_failing_to_invoke_the_wyrd_is_a_trigger(caster, dice):
    dice.load(hits(0, 4), hits(0, 4))
    caster("wyrd/invoke")
    assert (is_wyrd(caster.sheet), caster.sheet.temporary_banality) == (False, 1)


def test_banality_past_ten_turns_permanent_and_ten_is_undone(caster, staff, dice):
    caster("stat banality=9")
    caster("banality/add 10")
    assert caster.sheet["banality"] == 9
    dice.load(7, 7, 7, 7)
    assert "Ann is Undone" in staff("banality/trigger Ann")
    assert (caster.sheet["banality"], caster.sheet.temporary_banality) == (10, 0)


def test_a_night_in_a_freehold_gives_back_glamour(table, caster, staff):
    caster("spend glamour=3")
    assert "freehold" in caster.refused("glamour/rest")
    staff("place freehold")
    assert "Glamour 2/4" in caster("glamour/rest")
    assert "already rested" in caster.refused("glamour/rest")
    table.wait(24 * 3600)
    assert "Glamour 3/4" in caster("glamour/rest")


def test_an_approved_player_cannot_shed_nightmare_or_banality(caster, staff):
    staff("chargen/approve Ann")
    staff("nightmare/add Ann=2")
    assert "storyteller" in caster.refused("nightmare/remove 1")
    assert "storyteller" in caster.refused("banality/remove 1")
    assert "Nightmare 1" in staff("nightmare/remove Ann=1")


def test_the_preview_of_an_undo_names_each_change_once(caster, staff, dice):
    dice.load(1, hits(0, caster.sheet["glamour"] + caster.sheet["nightmare"]), hits(0, caster.sheet["glamour"]))
    caster("unleash wayfare=away")
    afterwards = " ".join(staff("undo").split()).partition("Afterwards")[2]
    assert "(temporary 0) (was 3 (temporary 1))" in afterwards and afterwards.count("Imbalances 0 (was 1)") == 1
    assert "no longer Glamour and Arts barred" in afterwards
