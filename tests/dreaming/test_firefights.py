import pytest

from tests.dice import hits
from tests.dreaming.ring import ANN, BOB, CAT, Ring, fae


@pytest.mark.parametrize(("yards", "difficulty"), [(1, 4), (2, 6), (20, 6), (21, 7), (40, 7)])
def test_range(yards, difficulty):
    assert f"at difficulty {difficulty}" in Ring(fae("light pistol"), fae(), distance=yards).odds("attack")


def test_twice_the_range_is_the_limit():
    assert "carries 40 yards" in Ring(fae("light pistol"), fae(), distance=41).refused("attack targeted")


@pytest.mark.parametrize(("cover", "harder"), [("flat", 1), ("pole", 2), ("wall", 3), ("head", 4)])
def test_cover(cover, harder):
    ring = Ring(fae("light pistol"), fae("light pistol"), distance=10)
    ring.turn("pass", bob=f"cover {cover}")
    assert f"(base 6 + cover {harder})" in ring.odds("attack")
    assert ("leaning out" in ring.odds("attack", BOB)) == (harder > 2)


@pytest.mark.parametrize(
    ("terrain", "difficulty", "cover"),
    [("corner", 2, "wall"), ("near", 4, "wall"), ("far", 6, "wall"), ("partial", 7, "pole"), ("open", 8, "")],
)
def test_dodging_a_shot_depends_on_the_cover(terrain, difficulty, cover):
    ring = Ring(fae("light pistol"), fae(), distance=10, extra={"terrain": terrain})
    told = ring.turn("attack", hits(1, 6), [10] * 6, bob="pass")
    assert f"Bob dodges: 6 dice at difficulty {difficulty}" in told
    assert (ring.state(BOB).cover, ring.state(BOB).prone) == (cover, not cover)


def test_one_dodge_is_shared_among_shots_and_further_shots_are_harder():
    ring = Ring(fae("heavy revolver"), fae(), distance=10, extra={"terrain": "open"})
    ring.turn("attack dice 2", bob="pass")
    ring.do(ANN, "attack dice 2")
    assert "can fire 2 times a turn" in ring.refused("attack")
    told = ring.do(ANN, "pass", hits(2, 2), hits(4, 6), hits(2, 2))
    assert told.count("Ann misses Bob") == 2
    assert "further shot 1" in told


def test_a_guns_successes_add_damage_and_a_runner_is_harder_to_hit():
    ring = Ring(fae("light pistol"), fae(), distance=10)
    told = ring.turn("attack", hits(3, 6), hits(0, 7), bob="move away")
    assert "moving target 1" in told
    assert "light pistol 4 + successes 3 = 7 dice" in told


def test_aiming_with_a_scope_up_to_perception():
    ring = Ring(fae("scoped rifle"), fae(), distance=50)
    for total in (9, 10, 10):
        ring.turn("aim")
        assert f"scope 2 = {total} dice" in ring.odds("attack")
    assert "shotgun" in Ring(fae("shotgun"), fae()).refused("aim")


def test_bursts_and_full_auto():
    ring = Ring(fae("large smg"), fae(), distance=10)
    assert "9 dice at difficulty 7" in ring.turn("attack burst", hits(0, 9))
    assert ring.sheet(ANN).gear[0].loaded == 28
    assert "16 dice at difficulty 8" in ring.turn("attack full auto", hits(0, 16))
    assert "is empty" in ring.refused("attack burst")
    assert "whole turn" in ring.refused("reload split")
    for _ in range(7):
        ring.turn("attack burst", hits(0, 9)) if ring.sheet(ANN).gear[0].loaded else ring.turn("attack")
    assert "more than half a clip" in ring.refused("attack fullauto")


def test_a_spray_is_shared_out_and_harder_to_dodge():
    ring = Ring(fae("large smg"), fae(), fae(), distance=10)
    ring.do(CAT, "pass")
    ring.do(BOB, "move away walk")
    told = ring.do(ANN, "attack spray 3 yards", hits(5, 16), hits(0, 7), hits(0, 6), hits(0, 6), at=(BOB, CAT))
    assert "difficulty 8 (base 5 + yards sprayed 3)" in told
    assert "(base 6 + spray 2)" in told
    assert "successes 2 = 6 dice" in Ring(fae("large smg"), fae()).turn("attack spray", hits(5, 16), hits(0, 6))


def test_a_botch_jams_and_unjamming_is_wits_and_firearms():
    ring = Ring(fae("light pistol"), fae())
    assert "jams" in ring.turn("attack", [1, 2, 2, 2, 2, 2])
    assert "Wits 4 + Firearms 3 = 7 dice at difficulty 7" in ring.turn("attack", hits(1, 7))
    assert not ring.state(ANN).jammed


@pytest.mark.parametrize(("thing", "difficulty"), [("potato", 6), ("dart", 4), ("pie", 8)])
def test_the_pooka_throws_sixteen_yards(thing, difficulty):
    odds = Ring(fae(thing), fae(), distance=16).odds("attack")
    assert f"Dexterity 3 + Athletics 3 = 6 dice at difficulty {difficulty}." in odds


def test_a_thrown_knife_has_a_range_and_leaves_the_hand():
    assert "can throw 30 yards" in Ring(fae("knife"), fae(), distance=31).refused("attack throw")
    ring = Ring(fae("knife"), fae(), distance=10)
    ring.turn("attack throw", hits(0, 6))
    assert not ring.sheet(ANN).gear[0].ready


def test_a_bow_takes_two_actions_which_can_share_a_turn():
    ring = Ring(fae("long bow"), fae(), distance=30)
    assert "long bow 4 = 4 dice" in ring.turn("attack", hits(2, 6), hits(0, 4))
    ring.turn("reload split")
    assert "split 1 = 5 dice" in ring.do(ANN, "attack", hits(0, 5))
    adding = Ring(fae("long bow"), fae(), archery_adds_damage=True)
    assert "successes 2 = 6 dice" in adding.turn("attack", hits(2, 6), hits(0, 6))


@pytest.mark.parametrize(("weapon", "turns"), [("crossbow", 2), ("heavy crossbow", 3), ("light revolver", 1)])
def test_slow_weapons_take_whole_turns_to_load(weapon, turns):
    ring = Ring(fae(weapon), fae(), distance=10)
    ring.turn("attack", hits(0, 6))
    assert "whole turn" in ring.refused("reload split")
    assert ["loaded" in ring.turn("reload") for _ in range(turns)] == [False] * (turns - 1) + [True]


def test_a_gunman_can_use_firearms_for_a_crossbow():
    assert "Firearms 3 = 6 dice at difficulty 7" in Ring(fae("crossbow", archery=0), fae()).odds("attack")


def test_a_spray_at_everyone_takes_in_all_the_foes():
    ring = Ring(fae("large smg"), fae(), fae(), distance=10)
    assert "Against Bob and Cat" in ring.odds("spray everyone")
    assert "Only a spray" in ring.refused("burst everyone")
