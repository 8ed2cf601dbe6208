"""Glamour, the Mask, kenning, portaling, Bedlam, the Clash of Wills, Goblin Debt, frailties and iron."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost.dice import Manner
from evennia_changeling.world.mechanics.lost.sheet import willpower
from evennia_changeling.world.mechanics.lost.tracks import ClarityTrack, HealthTrack
from evennia_changeling.world.mechanics.prose import DAY, HOUR
from tests.dice import Script, hits
from tests.effects.playing import ANN, BOB, CAT, Scene, changeling


def held(player):
    return {each.key for each in player.sheet.conditions}


@pytest.fixture
def hungry(ann, staff):
    """Approved, of Winter, with Glamour 2 and four dice for Presence + Empathy."""
    ann("stat empathy=2 court=winter"), staff("chargen/approve Ann"), ann("spend glamour=8")
    return ann


@pytest.mark.parametrize(("emotion", "glamour"), [("", 4), (" for joy", 4), (" for Sorrow", 5)])
def test_a_harvest_gives_a_point_a_success(hungry, dice, emotion, glamour):
    dice.load(hits(2, 4))
    hungry(f"harvest presence+empathy{emotion}")
    assert hungry.sheet.glamour == glamour


def test_a_harvest_cannot_be_repeated_or_padded(hungry, table, dice):
    for pool in ("20", "presence+empathy+5", "presence+wits", "presence+empathy+wyrd", "presence+empathy+wits"):
        assert "one Attribute and one Skill" in hungry.refused(f"harvest {pool}")
    hungry.refused("harvest/rote presence+empathy")
    dice.load(hits(0, 4))
    hungry("harvest presence+empathy")
    for line in ("harvest presence+empathy", "harvest/reap"):
        assert "cannot harvest yet" in hungry.refused(line)
    table.wait(HOUR)
    dice.load(hits(1, 4))
    hungry("harvest presence+empathy")
    assert hungry.sheet.glamour == 3


def test_reaping_fills_the_pool_ravages_and_is_a_breaking_point(hungry, bob, staff, dice):
    bob("stat wits=3"), staff("chargen/approve Bob"), bob("invoke/consent Ann")
    assert "nothing to give" in hungry.refused("harvest/reap Bob")
    staff("stat Bob/nature=mortal"), bob("invoke/refuse Ann")
    assert "invoke/consent" in hungry.refused("harvest/reap Bob")
    bob("invoke/consent Ann")
    dice.load(hits(1, 6), 10)
    hungry("harvest/reap Bob")
    assert (hungry.sheet.glamour, hungry.sheet.clarity.mild) == (10, 1)
    assert (held(bob), willpower(bob.sheet)) == ({"ravaged"}, 3)


@pytest.mark.parametrize(("wyrd", "left", "is_deprived"), [(1, 1, False), (1, 0, True), (6, 6, False), (6, 5, True)])
def test_deprived_comes_and_goes_with_glamour(ann, staff, wyrd, left, is_deprived):
    ann(f"stat wyrd={wyrd} wits=3"), ann(f"spend glamour={ann.sheet.glamour - left}")
    assert ("Stamina 2 - Deprived 1" in ann("odds stamina")) == is_deprived
    ann("regain glamour=1")
    assert not held(ann)


def test_a_dear_contract_is_paid_for_over_turns_and_fires_on_the_last():
    scene = Scene(changeling("red revenge", wyrd=1), changeling()).fight()
    for paid in (1, 2):
        scene.do(ANN, "invoke red revenge"), scene.do(BOB, "pass")
        assert (scene[ANN].glamour, scene.conditions(ANN)) == (10 - paid, set())
    scene.do(ANN, "invoke red revenge")
    assert (scene[ANN].glamour, scene.conditions(ANN)) == (7, {"berserk"})


def test_what_was_gathered_is_lost_after_a_turn_off():
    scene = Scene(changeling("primal glory", wyrd=1), changeling()).fight()
    for move in ("invoke primal glory with fire", "pass", "invoke primal glory with fire"):
        scene.do(ANN, move), scene.do(BOB, "pass")
    assert (scene[ANN].glamour, scene[ANN].gathered, scene[ANN].effects) == (8, 1, ())


def test_reflexes_share_the_turns_glamour():
    scene = Scene(changeling("fae cunning", "light shy"), changeling()).fight()
    scene.do(ANN, "invoke fae cunning")
    with pytest.raises(Refusal, match="one turn"):
        scene.do(ANN, "invoke light shy")


def test_a_loophole_is_claimed_in_the_open_and_waives_only_glamour(ann, bob):
    ann("stat contracts=The Royal Court"), bob.heard()
    ann("invoke/loophole royal court")
    assert "claim its loophole" in bob.heard()
    assert (ann.sheet.glamour, willpower(ann.sheet)) == (10, 3)


def test_odds_tell_nothing_of_the_target(ann, bob):
    ann("stat contracts=Murkblur, Spinning Wheel")
    before = [ann(f"invoke/odds {key}=Bob") for key in ("murkblur", "spinning wheel")]
    bob("stat wits=5 resolve=5 wyrd=4 indomitable=2 cloak of leaves=3"), bob("condition/add ravaged")
    assert [ann(f"invoke/odds {key}=Bob") for key in ("murkblur", "spinning wheel")] == before


@pytest.mark.parametrize(
    "manner",
    [
        Manner(2, 11, **bent)
        for bent in (
            {"retry": "failure"},
            {"retry": "success"},
            {"least": 3},
            {"more": -1},
            {"unfailing": True},
            {"lifted": True},
        )
    ]
    + [Manner(0, retry="failure"), Manner(0, retry="success"), Manner(0, lifted=True), Manner(2, 11, treacherous=True)],
)
def test_the_odds_of_a_bent_roll_are_those_of_its_dice(manner):
    found, botch, kinds = [Fraction()] * 6, Fraction(), {1: 1, 2: 6, 8: 2, 10: 1}
    for faces in product(kinds, repeat=4):
        thrown, chance = manner.throw(Script(*faces)), Fraction(1)
        for face in faces:
            chance *= Fraction(kinds[face], 10)
        found[min(5, thrown.successes)] += chance
        botch += chance * (thrown.outcome == "dramatic failure")
    assert (tuple(found), botch) == (manner.spread(5).successes, manner.spread(5).botch)


def test_with_the_mask_down_any_success_is_exceptional_and_counts_as_wyrd():
    scene = Scene(changeling("murkblur", "ermines winter coat", wyrd=4), changeling())
    scene.invoke("ermines winter coat"), scene.invoke("drop the mask")
    assert scene.dice_for(ANN, "dexterity + stealth") == 4
    scene.invoke("murkblur", hits(1, 8), hits(3, 4), at=(BOB,))
    assert scene.conditions(BOB) == {"blinded", "deafened"}
    with pytest.raises(Refusal, match="not Ann's to end"):
        scene.release("drop the mask")


def test_look_follows_the_mask(ann, bob, table):
    cat = table.player("Cat")
    (
        ann("stat seeming=ogre court=summer"),
        ann("mien/set Tusks."),
        ann("mien/mask A big man."),
        cat("stat nature=mortal"),
    )

    def seen():
        return ["Tusks" in each("look Ann") for each in (bob, cat)]

    assert seen() == [True, False] and "Mantle of Summer" in bob("look Ann") and "Mantle" not in cat("look Ann")
    ann("mask/strengthen")
    assert seen() == [False, False]
    ann("mask/drop")
    assert seen() == [True, True]
    ann("mask/restore")
    assert (seen(), ann.sheet.glamour) == ([True, False], 7)


def test_the_unseen_are_left_out_of_look_until_a_clash_is_won(ann, bob, staff, dice):
    ann("stat contracts=Light-Shy"), ann("invoke light-shy"), bob("stat contracts=Nevertread")
    assert ("Ann" in bob("look"), "Ann" in staff("look")) == (False, True)
    assert "none at work" in bob.refused("clash Ann")
    bob("invoke nevertread")
    dice.load(hits(1, 3), hits(1, 3), hits(2, 3), hits(0, 3))
    assert "A tie" in bob("clash Ann")
    assert "Ann" in bob("look")
    assert "once" in bob.refused("clash Ann").replace("1 time", "once")


def test_a_clash_adds_mantle_and_the_length_of_the_power():
    scene = Scene(changeling("twilights harbinger", resolve=4), changeling(nature="mortal"))
    assert [scene.dice_for(who, "clash") for who in (ANN, BOB)] == [6, 2]
    scene.invoke("twilights harbinger")
    assert scene.dice_for(ANN, "clash") == 6 + 2 + 3


def test_kenning_rolls_clarity_and_finds_presence_alone(ann, bob, table, staff, dice):
    cat = table.player("Cat")
    cat("stat nature=mortal"), ann("stat wits=4"), ann("clarity/hurt 2 mild")
    dice.load(hits(3, 4))
    said = ann("kenning")
    assert "uncanny about Bob." in said and "uncanny about" not in bob.heard()
    assert willpower(ann.sheet) == 3
    bob("mask/strengthen")
    dice.load(hits(1, 4))
    assert "nobody here" in ann("kenning")
    ann("clarity/hurt 1 mild")
    assert "clear head" in ann.refused("kenning")


@pytest.mark.parametrize(("bonds", "left"), [("tied up", set()), ("in irons", {"in irons"})])
def test_portaling_slips_all_but_iron(ann, bonds, left):
    ann(f"condition/add {bonds}"), ann("portal")
    assert (held(ann), ann.sheet.glamour) == (left, 9)


def test_portaling_slips_a_grapple():
    scene = Scene(changeling(strength=5, brawl=5), changeling()).fight()
    scene.do(ANN, "grapple", hits(1, 6))
    scene.do(BOB, "invoke portal")
    assert [each.grappling for each in scene.stage.fighters] == [None, None]


def test_bedlam_reaches_friend_and_foe_who_each_resist():
    scene = Scene(changeling(), changeling(), changeling())
    scene.invoke("bedlam with wanton, more 2", hits(5, 6), hits(1, 4), [10, 10, 8, 8, 8, 8], at=(BOB, CAT))
    assert (scene.conditions(BOB), scene.conditions(CAT)) == ({"wanton", "spooked"}, set())
    assert (scene[ANN].glamour, willpower(scene[ANN])) == (7, 3)


def test_bedlam_asks_each_player_and_gets_loose_only_at_low_clarity(ann, bob, staff, dice):
    for name in ("Ann", "Bob"):
        staff(f"chargen/approve {name}")
    ann("bedlam frightened")
    assert ann.sheet.glamour == 10
    dice.load(hits(1, 3), hits(0, 3))
    bob("invoke/accept")
    assert held(bob) == {"frightened"}
    assert "half the Clarity boxes" in staff.refused("bedlam/unleash Ann=lethargic")
    staff("clarity/hurt Ann=2 mild")
    for line in ("bedlam/unleash Ann=lethargic", "invoke wild bedlam=Bob with lethargic"):
        ann.refused(line)
    dice.load(hits(1, 3), hits(0, 3))
    staff("bedlam/unleash Ann=lethargic")
    assert ("lethargic" in held(bob), ann.sheet.beats, ann.sheet.glamour) == (True, 1, 9)
    ann.refused("invoke wild bedlam=Bob with lethargic")


def test_goblin_debt_mounts_and_is_the_storytellers_to_spend(ann, staff, dice):
    ann("stat contracts=Goblin's Luck"), staff("chargen/approve Ann")
    for _ in range(9):
        ann("invoke/loophole goblins luck")
    assert "Goblin Debt 9" in ann("sheet")
    for line in ("debt/spend Ann=1", "debt/add Ann=-9", "spend goblin debt=1"):
        ann.refused(line)
    staff("debt/spend Ann=2 dice"), staff("debt/spend Ann=shaken")
    dice.load(hits(0, 2), hits(0, 4))
    ann("roll wits+resolve"), ann("roll wits+resolve")
    assert "takes 8" in staff.refused("debt/spend Ann=madness")
    staff("debt/add Ann=6"), ann("invoke/loophole goblins luck"), ann("invoke/loophole goblins luck")
    assert (ann.sheet.goblin_debt, held(ann)) == (10, {"shaken", "hedge denizen"})


def test_frailties_come_with_wyrd_and_cost_willpower_to_defy(ann, staff):
    assert "all the frailties" in ann.refused("frailty/add bane: silver")
    staff("chargen/approve Ann")
    assert "brings a frailty" in staff("stat Ann/wyrd=6")
    for text in ("bane: silver", "taboo: must knock", "taboo: no salt"):
        ann(f"frailty/add {text}")
    ann.refused("frailty/add bane: gold"), ann.refused("stat frailties=")
    ann("frailty/defy 3")
    assert "- Frailty 5" in ann("odds strength+stamina") and willpower(ann.sheet) == 3


@pytest.mark.parametrize(
    ("weapon", "nature", "wounds"),
    [
        ("sword", "changeling", HealthTrack(lethal=2)),
        ("iron bar", "changeling", HealthTrack(lethal=3)),
        ("cold iron sword", "changeling", HealthTrack(aggravated=5)),
        ("cold iron sword", "vampire", HealthTrack(lethal=5)),
    ],
)
def test_iron_passes_a_contracts_wards_and_cold_iron_is_a_bane(weapon, nature, wounds):
    scene = Scene(changeling(kit=[weapon], strength=5, weaponry=5), changeling("red revenge", "ermines winter coat"))
    scene.invoke("red revenge", who=BOB), scene.invoke("ermines winter coat", who=BOB)
    scene.stage.put(
        replace(
            scene[BOB], labels={"nature": nature}, effects=tuple(e for e in scene[BOB].effects if e.kind == "power")
        )
    )
    scene.fight()
    if scene.stage.fight.acting == BOB:
        scene.do(BOB, "pass")
    scene.do(ANN, "attack", hits(2, 3 if weapon == "sword" else 6))
    assert scene[BOB].health == wounds


def test_a_power_that_attacks_clarity_pays_no_more_than_the_ration(ann, bob, staff, dice):
    ann("stat contracts=Thief of Reason presence=5 subterfuge=5"), bob("stat resolve=1")
    staff("chargen/approve Ann"), staff("chargen/approve Bob"), bob("invoke/consent Ann")
    for _ in range(2):
        dice.load(hits(5, 10), hits(5, 7), 5)
        ann("invoke thief of reason=Bob")
    assert (bob.sheet.beats, bob.sheet.clarity) == (1, ClarityTrack())


def test_pure_clarity_waives_a_call_from_ones_own_act(ann, staff, dice):
    ann("stat contracts=Pure Clarity"), staff("bp/call Ann=betrayed")
    assert "No power" in ann.refused("bp/waive")
    dice.load(hits(1, 5))
    ann("invoke pure clarity")
    assert "not from their own act" in ann.refused("bp/waive")
    staff("bp/cancel Ann"), staff("bp/call Ann=murder"), ann("bp/waive")
    assert "No calls" in staff("bp/calls")
    staff("bp/call Ann=murder"), ann.refused("bp/waive")


def test_a_curse_is_a_breaking_point_in_the_seemings_own_words(ann):
    ann("stat seeming=ogre wyrd=3")
    page = ann("bp/set pool=curse")
    assert "flees or cringes" in page and "severity 2" in page


def test_rest_and_anchors_restore_willpower_but_not_twice(ann, table, staff):
    staff("chargen/approve Ann"), ann("spend willpower=4")
    for line in ("rest", "regain/needle", "regain/thread"):
        ann(line), ann.refused(line)
    assert willpower(ann.sheet) == 3
    table.wait(DAY), ann("rest")
    assert willpower(ann.sheet) == 4


def test_resolving_inspired_helps_the_next_roll(ann, staff, dice):
    staff("condition/add Ann=inspired"), ann("condition/resolve inspired")
    dice.load(hits(3, 4), hits(3, 4))
    assert ["exceptional success" in ann("roll wits+resolve") for _ in range(2)] == [True, False]
