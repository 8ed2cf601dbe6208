from collections import Counter

import pytest

from evennia_changeling.world.mechanics.dreaming.sheet import Wounds, extra_actions, extra_levels
from evennia_changeling.world.services.kernel import runtime
from tests.dice import hits
from tests.dreaming.ring import DREAMING

HOP = "hopscotch realms=fae 1"


@pytest.fixture
def caster(fae):
    fae("stat wayfare=3 primal=4 chicanery=2 dragons ire=4 fae=2 actor=1 scene=2 time=3")
    return fae


@pytest.fixture
def other(bob):
    bob("chargen dreaming")
    return bob


def test_every_art_has_five_levels(rules):
    levels = Counter((each.art, each.level) for each in rules.charts.cantrips.values())
    assert len(levels) == 18 * 5
    assert [key for key, count in levels.items() if count > 1] == [("primal", 4)]


def test_a_draft_is_free_and_survives_until_it_is_rolled(caster, dice):
    caster.refused("cast/set wayfare 1")
    caster.refused("cast/set realms=fae 1, scene 2 bunk=2:I hop")
    page = caster.refused("cast")
    assert "Wayfare 3 + Fae 2 = 5 dice" in page
    assert "2 Glamour (Wyrd 1 + several Realms 1)" in page
    assert "difficulty 7 (base 8 + Scene 1 - bunk 2)" in page
    assert "Botch 4.7%" in page  # 0.6 ** 5 - 0.5 ** 5
    dice.load(7, 7, 6, 2, 2)
    said = caster("cast/roll")
    assert "2 successes" in said
    assert "Glamour 2/4" in said
    assert "No cantrip is chosen" in caster.refused("cast/roll")


@pytest.mark.parametrize(
    ("line", "cost", "pool"),
    [
        ("trick of the light realms=fae 1", 0, "Chicanery 2 + Fae 2 = 4"),
        ("veiled eyes realms=fae 1", 0, "= 4"),
        ("veiled eyes realms=fae 1 type=wyrd", 1, "= 4"),
        ("hopscotch realms=fae 1,actor 1", 2, "Wayfare 3 + Actor 1 = 4"),
        ("hopscotch realms=fae 4", 2, "Wayfare 3 + Fae 2 = 5"),
        ("hopscotch realms=prop 2", 2, "Wayfare 3 + Prop 0 = 3"),
        ("hopscotch realms=fae 5,scene 5,time 1", 2, "Wayfare 3 + Fae 2 = 5"),
        (f"{HOP} bunk=1:a wink split=2", 1, "split 3 = 2"),
    ],
)
def test_cost_and_pool(caster, line, cost, pool):
    page = caster.refused(f"cast/odds {line}")
    assert f"Cost {cost} Glamour" in page
    assert f"{pool} dice" in page


@pytest.mark.parametrize(
    ("setup", "line", "difficulty"),
    [
        ("", HOP, 8),
        ("stat Bob/banality=8", f"{HOP} target=Bob", 9),
        ("stat Bob/banality=7", f"{HOP} target=Bob", 8),
        ("", "hopscotch realms=prop 2 target=a filing cabinet banality=9", 9),
        ("place banality=8", HOP, 9),
        ("place banality=7", HOP, 8),
        ("", f"{HOP},scene 1", 9),
        ("", f"{HOP},time 1", 9),
        ("", f"{HOP},time 1,scene 1", 10),
        ("", f"{HOP},actor 1", 8),
        ("stat Bob/title=1", "hopscotch realms=fae 2 target=Bob", 9),
        ("", f"{HOP} nightmare=3", 7),
        ("", f"{HOP} nightmare=5", 7),
        ("place freehold", HOP, 7),
        ("place the dreaming banality=1", HOP, 8),
        ("stat Bob/kind=kinain", "hopscotch realms=actor 1 target=Bob", 7),
        ("stat Bob/kind=enchanted", "hopscotch realms=actor 1 target=Bob", 7),
        ("stat Bob/kind=mortal", "hopscotch realms=actor 1 target=Bob", 8),
        ("", f"{HOP} bunk=5:I leap the gorge", 3),
        ("stat Ann/kith=troll", HOP, 7),
        ("stat Ann/kith=eshu", f"{HOP},scene 1", 8),
        ("place freehold", f"{HOP} nightmare=yes bunk=5:I leap the gorge", 2),
    ],
)
def test_each_modifier_moves_the_roll(caster, other, staff, dice, setup, line, difficulty):
    if setup:
        staff(setup)
    dice.load(difficulty, max(2, difficulty - 1))
    dice.then = lambda sides: 2
    said = caster(f"cast {line}")
    assert f"at difficulty {difficulty} " in said
    assert (": 5 successes" if difficulty == 2 else ": 1 success.") in said


def test_a_noble_can_consent(caster, other):
    other("stat title=2")
    line = "cast/odds hopscotch realms=fae target=Bob"
    assert "Only Bob" in caster.refused("cast/consent Bob=Ann")
    other("cast/consent Ann")
    assert "difficulty 8" in caster(line)
    other("cast/refuse Ann")
    assert "difficulty 9" in caster(line)


@pytest.mark.parametrize(
    ("setup", "line", "cause"),
    [
        ("", "kindle realms=fae 1", "does not know the Art of Pyretics"),
        ("", "wind runner realms=fae 1", "takes Wayfare 4"),
        ("", "hopscotch", "primary Realm"),
        ("", "hopscotch realms=scene 1", "primary Realm"),
        ("", "hopscotch realms=fae 6", "from 1 to 5"),
        ("", "hopscoch realms=fae 1", "Did you mean hopscotch"),
        ("", "primal 4 realms=fae 1", "Elder-Form or Heather Balm"),
        ("", f"{HOP} type=chimerical", "always Wyrd"),
        ("", f"{HOP} bunk=6:x", "from 1 to 5"),
        ("", f"{HOP} bunk=2", "what you do"),
        ("", f"{HOP} bunk=2:I hop targt=Bob", "Did you mean target"),
        ("", f"{HOP} nightmare=2", "from 3"),
        ("", f"{HOP} split=5", "must leave a die"),
        ("", f"{HOP} target=Zed", "no character called"),
        ("", f"{HOP} target=me,Bob", "add Scene"),
        ("spend Ann/glamour=3", f"{HOP},scene 1", "takes 2 Glamour"),
        ("spend Ann/willpower=4", f"{HOP} wp=yes", "Willpower 0/4"),
        ("stat Ann/nightmare=3", f"{HOP} nightmare=3", "2 ordinary dice"),
        ("stat Ann/banality=10", HOP, "Undone"),
        ("hurt Ann=7 real", HOP, "Incapacitated"),
        ("stat Bob/title=1", f"{HOP} target=Bob", "cannot reach Bob. That takes Fae 2"),
        ("stat Bob/kind=chimera", f"{HOP} target=Bob", "That takes Fae 3"),
        ("stat Bob/kind=mortal", f"{HOP} target=Bob", "That takes Actor 1"),
    ],
)
def test_a_refusal_names_the_cause_and_spends_nothing(caster, other, staff, setup, line, cause):
    if setup:
        staff(setup)
    assert cause in caster.refused(f"cast {line}")


def test_nightmare_dice_replace_dice_and_their_tens_add_nightmare(caster, dice):
    caster("stat nightmare=1")
    dice.load(10, 1, 10, 3, 10)
    said = caster(f"cast {HOP} nightmare=3")
    assert "[10 1 10 3 10]: 2 successes. Nightmare dice: 10 1 10 3." in said
    assert caster.sheet["nightmare"] == 3


def test_nightmare_ten_becomes_an_imbalance_and_a_point_of_glamour(caster, dice):
    caster("stat nightmare=9")
    dice.load(10, 2, 2, 2, 2)
    assert "Nightmare dice: 10 2 2 2 2." in caster(f"cast {HOP}")
    assert (caster.sheet["nightmare"], caster.sheet["imbalances"], caster.sheet.glamour_spent) == (0, 1, 0)


def test_a_botch_is_paid_for_and_adds_nightmare_until_undone(caster, staff, dice):
    before = caster.sheet
    dice.load(1, 2, 2, 2, 2)
    said = caster(f"cast {HOP}")
    assert (caster.sheet["nightmare"], caster.sheet.glamour_spent) == (1, 1)
    staff(f"undo {said.entry}=wrong cantrip")
    assert caster.sheet == before


def test_the_storyteller_changes_a_posed_bunk(caster, bob, staff, dice):
    caster(f"cast/set {HOP} bunk=5:I wink")
    assert "I wink" not in bob.heard()
    caster("cast/bunk")
    assert "Ann performs a bunk (level 5): I wink" in bob.heard()
    assert "storyteller" in caster.refused("cast/level me=5")
    staff("cast/level Ann=1")
    assert "difficulty 7" in caster("cast/set bunk=5:I wink")
    bob.heard()
    dice.load(hits(1, 5))
    caster("cast/roll")
    heard = bob.heard()
    assert "difficulty 7" in heard
    assert "I wink" not in heard
    assert "Wayfare 3" not in heard
    assert "difficulty 8" in caster(f"cast/odds {HOP}")


def test_an_unused_bunk_lapses(table, caster):
    caster("cast/bunk 3:I shave my head")
    assert "difficulty 5" in caster(f"cast/odds {HOP}")
    table.wait(3600)
    assert "difficulty 8" in caster(f"cast/odds {HOP}")


def test_holly_strike_wounds_and_is_undone_whole(caster, other, staff, dice):
    dice.load(hits(3, 6), hits(0, other.sheet["stamina"]))
    said = caster("cast holly-strike realms=fae 1 target=Bob")
    assert other.sheet.wounds == Wounds(aggravated=3)
    staff(f"undo {said.entry}=retcon")
    assert (other.sheet.wounds, caster.sheet.glamour_spent) == (Wounds(), 0)


@pytest.mark.parametrize(("extra", "left", "spent"), [("", Wounds(aggravated=2), 1), ("aggravated=3", Wounds(1), 3)])
def test_heather_balm_charges_for_aggravated_levels(caster, other, dice, extra, left, spent):
    other("hurt 2 real")
    other("hurt 2 aggravated")
    dice.load(hits(3, 6))
    caster(f"cast heather balm realms=fae 1 target=Bob {extra}")
    assert (other.sheet.wounds, caster.sheet.glamour_spent) == (left, spent)


def test_oakenshield_is_replaced_and_lost_first(caster, dice):
    dice.load(hits(4, 6), hits(2, 6))
    caster("cast oakenshield realms=fae 1")
    caster("cast oakenshield realms=fae 1")
    caster("hurt 3 real")
    assert (extra_levels(caster.sheet, DREAMING), caster.sheet.wounds) == (0, Wounds(real=1))


def test_quicksilver_lasts_for_the_next_turn(caster, dice):
    dice.load(hits(2, 5))
    assert "actions +2, next turn" in caster("cast quicksilver realms=fae 1")
    caster("wyrd/turn")
    assert extra_actions(caster.sheet, DREAMING) == 2
    caster("wyrd/turn")
    assert extra_actions(caster.sheet, DREAMING) == 0


def test_time_holds_an_effect_until_it_is_released(caster, dice):
    dice.load(9, 9, hits(0, 4))
    caster("cast oakenshield realms=fae 1,time 3")
    assert extra_levels(caster.sheet, DREAMING) == 0
    caster("cast/release")
    assert extra_levels(caster.sheet, DREAMING) == 2
    assert "holds no cantrip" in caster.refused("cast/release")


def test_only_builders_mark_a_place(table, caster):
    assert "Only builders" in caster.refused("place freehold")
    builder = table.player("Bea", "Builder")
    builder("place glade banality=2")
    assert "a glade, with Banality 2" in caster("place")
    builder("place/clear")
    assert "mundane" in caster("place")


def test_a_target_of_another_ruleset_is_only_narrated(caster, bob):
    assert "Target Bob" in caster(f"cast/odds {HOP} target=Bob")
    assert "Bob has none" in caster.refused("cast holly strike realms=fae 1 target=Bob")


def test_a_data_file_gives_any_cantrip_an_effect(settings, tmp_path, caster, dice):
    (tmp_path / "own.yaml").write_text("ruleset: dreaming\ncantrips:\n  well of life: {effect: heal, per_success: 2}\n")
    settings.CHANGELING_DATA_DIRS = [str(tmp_path)]
    caster("stat spring=3")
    caster("hurt 3 real")
    dice.load(hits(1, 4))
    caster("cast well of life realms=fae 1")
    assert caster.sheet.wounds == Wounds(real=1)


def test_a_storyteller_casts_for_an_npc_and_a_player_cannot(table, caster, staff, dice):
    table.settings.CHANGELING_RULESET = "dreaming"
    imp = table.npc("Imp")
    staff("stat Imp/wayfare=1 fae=1")
    assert "Only Imp" in caster.refused(f"cast Imp/{HOP}")
    staff(f"cast/set Imp/{HOP} target=Ann")
    dice.load(hits(1, 2))
    assert "Imp casts Hopscotch (Wayfare 1, Wyrd) on Ann" in staff("cast/roll Imp/")
    assert imp.sheet.glamour_spent == 1


@pytest.mark.parametrize("topic", ["", "all", "realms", "dragon's ire", "fae"])
def test_the_lists(caster, topic):
    expected = "Hearty Commoner" if topic in ("realms", "fae") else "Holly-Strike"
    assert expected in caster.refused(f"cast/list {topic}")


def test_time_1_gives_quicksilver_three_turns(caster, dice):
    dice.load(10, 10, hits(0, 3))
    caster("cast quicksilver realms=fae 1,time 1")
    actions = []
    for _ in range(4):
        caster("wyrd/turn")
        actions.append(extra_actions(caster.sheet, DREAMING))
    assert actions == [2, 2, 2, 0]


def test_time_1_gives_oakenshield_three_scenes_even_when_they_end_by_quiet(table, caster, dice):
    dice.load(10, 10, hits(0, 4))
    caster("cast oakenshield realms=fae 1,time 1")
    levels = []
    for _ in range(3):
        table.wait(runtime.quiet_time() + 1)
        table.wait(1)
        levels.append(extra_levels(caster.sheet, DREAMING))
    assert levels == [2, 2, 0]


def test_time_1_cannot_draw_out_what_is_over_at_once(caster):
    assert "over at once" in caster.refused("cast heather balm realms=fae 1,time 1")


def test_time_4_echoes_once_at_one_success(caster, dice):
    caster("hurt 5 real")
    dice.load(10, 10, hits(0, 2))
    caster("cast heather balm realms=fae 1,time 4")
    assert caster.sheet.wounds == Wounds(real=3)
    caster("cast/release")
    assert caster.sheet.wounds == Wounds(real=2)
    assert "holds no cantrip" in caster.refused("cast/release")


def test_time_5_recurs_when_the_storyteller_says_until_it_is_dismissed(caster, staff, dice):
    caster("hurt 5 real")
    dice.load(10, hits(0, 3))
    caster("cast heather balm realms=fae 1,time 5")
    assert "a storyteller says when" in caster.refused("cast/release")
    staff("cast/release Ann")
    staff("cast/release Ann=heather")
    assert caster.sheet.wounds == Wounds(real=2)
    caster("cast/dismiss")
    assert "holds no cantrip" in staff.refused("cast/release Ann")


def test_the_preview_states_the_reach_that_the_game_cannot_judge(caster, other):
    assert "Reach" not in caster(f"cast/odds {HOP} target=Bob")
    other("stat kind=mortal")
    assert "Reach a mortal whom you know well" in caster("cast/odds hopscotch realms=actor target=Bob")
