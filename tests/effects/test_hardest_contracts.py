"""The Contracts of `hardest/lost.yaml`, each shown by what it does to a later roll or rule."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.effects import ending
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost import health
from evennia_changeling.world.mechanics.lost.sheet import initiative, max_health, speed
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from evennia_changeling.world.models import Entry
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, HARDEST, LOST, Scene, changeling

SIGHT = "wits + composure"


def brawler(**traits):
    """Six dice to punch, after the usual Defense."""
    return changeling(**{"strength": 5, "brawl": 5} | traits)


def release(scene, power):
    ending.carry_out(scene.stage, ending.named(scene.stage, ANN, power, list(scene.stage.sheets)))


def test_murkblur_blinds_for_the_victims_next_action_alone():
    scene = Scene(changeling(), brawler()).fight()
    scene.do(ANN, "invoke murkblur", hits(2, 6), hits(1, 4))
    scene.do(BOB, "attack", hits(0, 3))
    scene.do(ANN, "pass")
    scene.do(BOB, "attack", hits(0, 6))
    assert (scene.conditions(BOB), scene[ANN].glamour) == (set(), 9)


def test_murkblur_on_one_who_has_acted_lasts_through_their_next_turn():
    scene = Scene(brawler(), changeling()).fight()
    scene.do(ANN, "pass")
    scene.do(BOB, "invoke murkblur", hits(2, 6), hits(1, 4))
    scene.do(ANN, "attack", hits(0, 3))
    scene.do(BOB, "pass")
    assert scene.conditions(ANN) == set()


@pytest.mark.parametrize(
    ("seeming", "mine", "theirs", "left"),
    [
        ("beast", 2, 2, set()),
        ("beast", 5, 4, {"blinded", "deafened"}),
        ("wizened", 1, 0, {"blinded", "disoriented"}),
    ],
)
def test_murkblur_by_result_and_seeming(seeming, mine, theirs, left):
    scene = Scene(changeling(seeming=seeming), changeling())
    scene.invoke("murkblur", hits(mine, 6), hits(theirs, 4), at=(BOB,))
    assert scene.conditions(BOB) == left


def test_changing_fortunes_splits_between_dice_and_threshold_for_one_roll():
    scene = Scene(changeling(), changeling())
    scene.invoke("changing fortunes with bless, threshold 2, luck 1", hits(3, 4), at=(BOB,))
    check = scene.check(BOB, SIGHT)
    assert (check.pool.total, check.manner.exceptional_at) == (6, 3)
    scene.stage.apply(check.pay())
    check = scene.check(BOB, SIGHT)
    assert (check.pool.total, check.manner.exceptional_at) == (4, 5)


def test_changing_fortunes_works_on_each_target_once_a_chapter():
    scene = Scene(changeling(), changeling(), changeling())
    scene.invoke("changing fortunes with curse", hits(1, 4), at=(BOB,))
    scene.passes("scene")
    with pytest.raises(Refusal, match="on each target"):
        scene.invoke("changing fortunes with curse", at=(BOB,))
    scene.invoke("changing fortunes with curse", hits(1, 4), at=(CAT,))
    assert (scene.dice_for(BOB, SIGHT), scene.dice_for(CAT, SIGHT)) == (4, 2)
    scene.passes("chapter")
    scene.invoke("changing fortunes with curse", hits(1, 4), at=(BOB,))
    assert scene.dice_for(BOB, SIGHT) == 2


def test_changing_fortunes_rebounds_on_a_dramatic_failure():
    scene = Scene(changeling(), changeling(resolve=6))
    scene.invoke("changing fortunes with curse", 1, at=(BOB,))
    assert (scene.dice_for(ANN, SIGHT), scene.dice_for(BOB, SIGHT)) == (2, 4)


def test_leechweed_drains_others_of_no_more_than_the_users_wyrd():
    scene = Scene(changeling(wyrd=3), changeling())
    scene.invoke("thorns and brambles with leechweed")
    left = []
    for _ in range(6):
        scene.passes("turn")
        left.append(scene[BOB].glamour)
    assert (left, scene[ANN].glamour) == ([9, 8, 7, 7, 7, 7], 8)


def test_leechweed_stops_when_it_is_released():
    scene = Scene(changeling(wyrd=3), changeling())
    scene.invoke("thorns and brambles with leechweed")
    scene.passes("turn")
    scene.stage.put(replace(scene[BOB], glamour=5))
    ending.carry_out(scene.stage, [(None, effect) for effect in scene.stage.place])
    scene.passes("turn")
    assert scene[BOB].glamour == 5


def test_an_ogres_briarpatch_is_harder_to_slip():
    scene = Scene(changeling(seeming="ogre", strength=3), changeling(), changeling(dexterity=4))
    scene.invoke("thorns and brambles with briarpatch")
    scene.passes("turn", hits(0, 1), hits(1, 3))
    assert [scene.conditions(who) for who in (ANN, BOB, CAT)] == [set(), {"immobilized"}, set()]


def test_a_field_of_thorns_rolls_its_users_wyrd():
    scene = Scene(changeling(wyrd=4), changeling())
    scene.invoke("thorns and brambles with field of thorns")
    scene.passes("turn", hits(3, 4))
    assert (scene[ANN].health, scene[BOB].health) == (HealthTrack(), HealthTrack(lethal=3))


@pytest.mark.parametrize(
    ("asked", "successes", "edge", "balance"),
    [("", 2, 2, 0), ("", 5, 3, 2), ("balance 2, edge 1", 3, 1, 2), ("reach 3, balance 3", 4, 0, 1)],
)
def test_elemental_weapon_spends_successes_as_asked_and_up_to_three_each(asked, successes, edge, balance):
    scene = Scene(changeling("knife", weaponry=5), changeling())
    scene.invoke(f"elemental weapon with {asked}", hits(successes, 6))
    assert initiative(scene[ANN], LOST) == 4 + balance
    scene.fight().do(ANN, "attack", hits(1, 3))
    assert scene[BOB].health == HealthTrack(lethal=1 + edge)


def test_elemental_weapon_refuses_a_fourth_of_one_thing():
    with pytest.raises(Refusal, match="edge 3 at most"):
        Scene(changeling()).invoke("elemental weapon with edge 4")


def test_primal_glory_softens_a_blow_and_burns_whoever_dealt_it():
    scene = Scene(changeling(), brawler()).fight()
    scene.do(ANN, "invoke primal glory with flame")
    scene.do(BOB, "attack", hits(3, 6))
    assert (scene[ANN].health, scene[BOB].health) == (HealthTrack(bashing=2), HealthTrack(lethal=1))


@pytest.mark.parametrize(
    ("seeming", "tags", "taken"),
    [
        ("beast", ("fire",), 0),
        ("beast", ("fire", "magic"), 2),
        ("beast", ("water",), 4),
        ("ogre", ("fire", "magic"), 0),
    ],
)
def test_primal_glory_wards_off_its_own_element(seeming, tags, taken):
    scene = Scene(changeling(seeming=seeming))
    scene.invoke("primal glory with flame")
    assert health.hurt(scene[ANN], LOST, (4, "lethal"), tags=tags).state.health.damage == taken


def test_red_revenge_raises_what_is_derived_and_takes_its_rage_with_it():
    scene = Scene(changeling())

    def figures():
        sheet = scene[ANN]
        return max_health(sheet, LOST), speed(sheet, LOST), initiative(sheet, LOST), scene.dice_for(ANN, SIGHT)

    scene.invoke("red revenge")
    assert figures() == (10, 15, 10, 1)
    release(scene, "red revenge")
    assert (figures(), scene.conditions(ANN)) == ((7, 9, 4, 4), set())


def test_an_ogres_red_revenge_knocks_down():
    scene = Scene(changeling(seeming="ogre"), changeling())
    scene.invoke("red revenge")
    scene.fight().do(ANN, "attack", hits(1, 3))
    assert (scene.conditions(BOB), scene[BOB].health) == ({"knocked down"}, HealthTrack(bashing=1))


def test_wounds_that_red_revenge_carried_fell_its_user_when_it_ends():
    scene = Scene(changeling())
    scene.invoke("red revenge")
    scene.stage.apply(health.hurt(scene[ANN], LOST, (7, "lethal")))
    assert not LOST.is_down(scene[ANN])
    scene.passes("scene")
    assert LOST.is_down(scene[ANN])


@pytest.mark.parametrize(("seeming", "price"), [("beast", 3), ("ogre", 2)])
def test_shared_burden_trades_wounds(seeming, price):
    scene = Scene(changeling(seeming=seeming), replace(changeling(), health=HealthTrack(2, 3, 1)))
    scene.invoke("shared burden with bruises 2, cuts 3", at=(BOB,))
    assert (scene[ANN].health, scene[BOB].health) == (HealthTrack(lethal=price), HealthTrack(aggravated=1))


def test_talon_and_wing_charges_for_each_gift_and_gives_no_other():
    scene = Scene(changeling())
    scene.invoke("talon and wing with senses, claws")
    assert (scene[ANN].glamour, scene.dice_for(ANN, SIGHT), speed(scene[ANN], LOST)) == (8, 7, 9)
    with pytest.raises(Refusal, match="only for darkling"):
        scene.invoke("talon and wing with claws, venom")


@pytest.mark.parametrize(("gifts", "resisting", "lethal"), [("claws, venom", hits(0, 4), 1), ("claws", [], 0)])
def test_a_darklings_claws_poison_if_that_was_paid_for(gifts, resisting, lethal):
    scene = Scene(brawler(seeming="darkling"), changeling())
    scene.invoke(f"talon and wing with {gifts}")
    scene.fight().do(ANN, "attack", hits(1, 6))
    scene.do(BOB, "pass", resisting)
    assert scene[BOB].health == HealthTrack(bashing=1, lethal=lethal)


def test_mantle_of_frost_deepens_each_turn_and_then_wounds():
    scene = Scene(changeling(), changeling(wits=8)).fight()
    scene.do(ANN, "invoke mantle of frost")
    felt = []
    for _ in range(8):
        felt.append((scene.dice_for(BOB, SIGHT), scene[BOB].health.lethal))
        scene.do(BOB, "pass")
        scene.do(ANN, "pass")
    assert felt == [(9, 0), (8, 0), (7, 0), (6, 0), (5, 0), (5, 0), (5, 1), (5, 2)]
    assert (scene.dice_for(ANN, SIGHT), scene[ANN].health) == (4, HealthTrack())


def test_releasing_mantle_of_frost_warms_everyone():
    scene = Scene(changeling(), changeling())
    scene.invoke("mantle of frost")
    scene.passes("turn")
    assert scene.dice_for(BOB, SIGHT) == 2
    release(scene, "mantle of frost")
    assert (scene.dice_for(BOB, SIGHT), scene.stage.place) == (4, ())


@pytest.mark.parametrize(("successes", "willpower"), [(2, 1), (5, 2)])
def test_field_of_regret_costs_by_the_head_and_meets_the_best_resolve(successes, willpower):
    scene = Scene(changeling(presence=5), changeling(), changeling(resolve=4))
    scene.invoke("field of regret", hits(successes, 5), at=(BOB, CAT))
    assert (scene[ANN].glamour, scene[ANN].willpower_spent, scene[ANN].health) == (8, 1, HealthTrack())
    for victim in (scene[BOB], scene[CAT]):
        assert (victim.health, victim.willpower_spent) == (HealthTrack(lethal=successes), willpower)


def test_mien_of_the_baba_yaga_puts_one_toll_on_each_attack():
    scene = Scene(changeling(), replace(brawler(), willpower_spent=3)).fight()
    scene.do(ANN, "invoke mien of the baba yaga", hits(2, 6), hits(1, 4))
    scene.do(BOB, "attack", hits(0, 6))
    assert (scene[BOB].willpower_spent, len(scene.stage.waiting)) == (4, 1)
    scene.do(ANN, "pass")
    with pytest.raises(Refusal, match="cannot spend 1 Willpower"):
        scene.do(BOB, "attack")


def test_an_exceptional_mien_holds_a_mortal_for_mantle_turns():
    scene = Scene(changeling(mantle=3), changeling(nature="mortal"))
    scene.invoke("mien of the baba yaga", hits(5, 7), hits(0, 2), at=(BOB,))
    held = []
    for _ in range(4):
        held.append("immobilized" in scene.conditions(BOB))
        scene.passes("turn")
    assert (held, scene.conditions(BOB), scene.stage.waiting) == ([True, True, True, False], {"frightened"}, [])


def test_the_royal_court_binds_its_user_too_but_allows_what_draws_no_blood():
    scene = Scene(changeling(), changeling())
    scene.invoke("the royal court")
    with pytest.raises(Refusal, match="cannot attack"):
        scene.invoke("field of regret", at=(ANN,), who=BOB)
    scene.invoke("murkblur", hits(1, 6), hits(0, 4), at=(BOB,))
    assert scene.conditions(BOB) == {"blinded"}
    with pytest.raises(Refusal, match="cannot attack"):
        scene.fight().do(ANN, "attack")


def test_ermines_winter_coat_hides_its_wearer_and_spoils_attacks_on_them():
    scene = Scene(brawler(), brawler()).fight()
    scene.do(ANN, "invoke ermines winter coat")
    scene.do(BOB, "attack", hits(1, 3))
    scene.do(ANN, "attack", hits(2, 6))
    assert (scene.dice_for(ANN, "dexterity + stealth"), scene[ANN].health, scene[BOB].health) == (
        7,
        HealthTrack(bashing=1),
        HealthTrack(bashing=2),
    )


@pytest.fixture
def hardest(table):
    table.settings.CHANGELING_DATA_DIRS = [str(HARDEST)]


def test_a_split_is_typed_shown_and_undone(hardest, ann, staff, dice):
    ann("stat elemental weapon=1 survival=2")
    dice.load(hits(3, 5))
    ann("invoke elemental weapon with balance 2, edge 1")
    assert initiative(ann.sheet, LOST) == 6
    assert "initiative +2" in ann("effects")
    ann.refused("invoke elemental weapon with edge 4")
    staff(f"undo {Entry.objects.latest('id').id}=Wrong split")
    assert (ann.sheet.effects, ann.sheet.glamour) == ((), 10)


def test_frost_is_stored_with_the_room_and_deepens_there(hardest, ann, bob, staff):
    ann("stat mantle of frost=1")
    ann("invoke mantle of frost")
    for _ in range(3):
        staff("effects/pass Bob=turn")
    assert "Mantle of Frost 4 = a chance die" in bob(f"odds {SIGHT}")
    ann("effects/end mantle of frost")
    assert "Frost" not in bob(f"odds {SIGHT}")


def test_every_contract_explains_itself(hardest, ann):
    for key, power in LOST.charts.powers.items():
        page = ann(f"info {key}")
        assert power.title(key) in page
        assert all(choice in page for choice in power.choices)
