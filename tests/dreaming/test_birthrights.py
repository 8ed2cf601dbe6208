"""Kiths, seemings and Houses."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.dreaming import banality, health, wyrd
from evennia_changeling.world.mechanics.dreaming.sheet import Wounds
from tests.dice import Script, hits
from tests.dreaming.ring import ANN, BOB, DREAMING, fae
from tests.effects.playing import Scene


def born(labels, *others, **traits):
    return Scene(fae(labels=labels, **traits), *others, rules=DREAMING)


def test_a_satyr_of_stamina_2_rolls_3_dice():
    assert born({"kith": "satyr"}, stamina=2).dice_for(ANN, "stamina") == 3


@pytest.mark.parametrize(
    ("labels", "pool", "dice", "difficulty"),
    [
        ({"kith": "piskey"}, "dexterity", 4, 6),
        ({"kith": "autumn sidhe"}, "appearance", 3, 6),
        ({"kith": "arcadian sidhe"}, "appearance", 3, 6),
        ({"kith": "redcap"}, "charisma+intimidation", 1, 4),
        ({"kith": "redcap"}, "charisma", 1, 8),
        ({"kith": "sluagh"}, "perception", 2, 5),
        ({"kith": "sluagh"}, "charisma", 1, 8),
        ({"house": "ailil"}, "manipulation", 1, 5),
        ({"house": "eiluned"}, "charisma", 1, 7),
        ({"house": "leanhaun"}, "charisma", 2, 6),
        ({"house": "scathach"}, "dexterity+melee", 7, 6),
        ({"house": "scathach"}, "dexterity+stealth", 3, 5),
    ],
)
def test_a_birthright_bends_a_roll(labels, pool, dice, difficulty):
    check = born(labels).check(ANN, pool)
    assert (check.pool.total, check.difficulty.value) == (dice, difficulty)


def test_sluagh_understand_each_other():
    assert born({"kith": "sluagh"}, fae(labels={"kith": "sluagh"})).check(ANN, "charisma", BOB).difficulty.value == 6


@pytest.mark.parametrize(
    ("kith", "ability"),
    [
        *(("boggan", "crafts"), ("eshu", "empathy"), ("eshu", "performance"), ("redcap", "intimidation")),
        *(("satyr", "athletics"), ("autumn sidhe", "etiquette"), ("troll", "alertness")),
    ],
)
def test_a_kith_never_botches_its_own_ability(kith, ability):
    scene = born({"kith": kith})
    botched = [scene.check(ANN, f"wits+{each}").roll(lambda sides: 1).botched for each in (ability, "enigmas")]
    assert botched == [False, True]


def test_a_selkie_is_graceful_in_water():
    scene = born({"kith": "selkie"})
    scene.invoke("seal form")
    assert scene.check(ANN, "dexterity").difficulty.value == 4


def test_every_kith_has_something_that_works():
    kiths = DREAMING.charts.labels["kith"].choices
    assert len(kiths) == 13
    assert all(each.does or each.powers for each in kiths.values())


def test_banality_weighs_double_on_arcadian_sidhe():
    assert banality.gain(fae(labels={"kith": "arcadian sidhe"}), DREAMING, 2).state.temporary_banality == 4


def test_a_birthright_is_for_its_kith_alone(fae):
    fae("stat kith=boggan")
    assert "Squirm" not in fae("invoke")
    fae.refused("invoke squirm")


def test_a_satyrs_music_loosens_those_who_fail_to_resist():
    scene = born({"kith": "satyr"}, fae(), fae())
    scene.invoke("gift of pan", hits(0, 4), hits(1, 4), at=(1, 2))
    assert [scene.conditions(who) for who in (1, 2)] == [{"uninhibited"}, set()]


def test_cold_iron_drains_no_glamour_from_house_balor():
    spent = [
        health.hurt(fae(labels={"house": each}), DREAMING, 2, "iron").state.glamour_spent for each in ("balor", "liam")
    ]
    assert spent == [0, 2]


def test_triggers_are_offered_from_antithesis_kith_and_seeming():
    sheet = fae(labels={"kith": "eshu", "seeming": "grump", "antithesis": "Queueing"})
    offered = list(banality.triggers_of(sheet, DREAMING))
    assert offered[:3] == ["antithesis", "dependant", "dare"]
    assert "hoard" not in offered
    assert banality.face(sheet, DREAMING, Script(), "banal company", 8).state == sheet
    assert banality.face(sheet, DREAMING, Script(hits(0, 4)), "1", 8).state.temporary_banality == 1


def test_the_wyrd_rolls_tens_again_and_buys_a_second_chance():
    scene = Scene(wyrd.begin(fae()).state, rules=DREAMING)
    assert scene.check(ANN, "perception").roll(Script(10, 2, 8)).successes == 2
    scene.invoke("wyrd luck")
    assert scene.check(ANN, "perception").roll(Script(1, 2, 8, 8)).successes == 2
    assert scene[ANN].glamour_spent == 1


def test_an_enchanted_mortal_can_be_hurt_by_chimera_until_the_mists_come():
    scene = Scene(fae(), fae(labels={"kind": "mortal"}, banality=6), rules=DREAMING)
    scene.invoke("enchant with more 1", at=(BOB,))
    assert health.hurt(scene[BOB], DREAMING, 1, "chimerical").state.wounds == Wounds(chimerical=1)
    scene.stage.now = 2 * 86400
    scene.passes("time")
    assert [(each.key, each.level) for each in scene[BOB].effects] == [("misted", 6)]
    assert scene[ANN] == replace(scene[ANN], glamour_spent=2)
