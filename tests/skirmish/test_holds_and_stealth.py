from tests.skirmish.ring import ANN, BOB, CAT, Ring, fighter, roll


def held(*others, ann=None, bob=None, by=2):
    ring = Ring(ann or fighter(), bob or fighter(), *others)
    ring.do(ANN, "grab", roll(by + 1), roll(1), at=BOB)
    return ring


def test_a_grab_is_strength_against_dexterity_and_does_no_damage():
    ring = Ring(fighter(strength=7), fighter(dexterity=3))
    ring.do(ANN, "grab", roll(3, 7), roll(1, 3))
    assert (ring.state(ANN).hold.strength, ring.harm(BOB)) == (2, 0)


def test_a_tied_grab_catches_nobody():
    ring = Ring()
    assert "not caught" in ring.do(ANN, "grab", roll(2), roll(2))
    assert ring.state(ANN).hold is None


def test_a_grab_and_a_strike_are_one_roll():
    ring = Ring(fighter(), fighter("light armor"))
    ring.do(ANN, "grab strike", roll(4), roll(1))
    assert (ring.state(ANN).hold.strength, ring.harm(BOB)) == (3, 2)


def test_a_hold_hampers_both_against_others_but_not_against_each_other():
    for victim in (ANN, BOB):
        ring = held(fighter())
        ring.do(BOB, "attack", roll(0), roll(0), at=ANN)
        assert "Dexterity 5 - hold 2" in ring.do(CAT, "attack", roll(0), roll(0, 3), at=victim)


def test_a_magic_hold_is_intelligence_and_from_afar_hampers_only_the_held():
    for power, dodge in (("ensnare", 5), ("shadow grip", 3)):
        for victim, dice in ((ANN, dodge), (BOB, 3)):
            ring = Ring(fighter(power, intelligence=7), fighter(), fighter())
            ring.do(ANN, f"cast {power}", roll(3, 7), roll(1), at=BOB)
            ring.passes(BOB)
            assert ("hold 2" in ring.do(CAT, "attack", roll(0), roll(0, dice), at=victim)) == (dice == 3)


def test_a_holder_can_touch_nobody_else_until_letting_go():
    ring = held(fighter())
    ring.passes(BOB, CAT)
    for move in ("attack", "attack hand", "grab"):
        assert "is holding Bob" in ring.refused(ANN, move, at=CAT)
    assert "is holding Bob" in ring.refused(ANN, "take the key")
    ring.do(ANN, "release")
    ring.do(ANN, "attack", roll(1), roll(0), at=CAT)
    assert ring.harm(CAT) == 1


def test_an_attack_while_holding_is_also_the_roll_for_the_hold():
    ring = held(ann=fighter("knife", strength=5, dexterity=8))
    ring.passes(BOB)
    assert "Strength 5 + knife 1" in ring.do(ANN, "attack", roll(4, 6), roll(1))
    assert (ring.harm(BOB), ring.state(ANN).hold.strength) == (3, 3)


def test_a_hold_is_rolled_each_turn_and_the_held_slip_out_by_winning():
    ring = held()
    ring.passes(BOB)
    assert "stays as it was" in ring.do(ANN, "pass", roll(2), roll(2))
    ring.passes(BOB)
    assert "gets free" in ring.do(ANN, "pass", roll(2), roll(3))
    assert ring.state(ANN).hold is None


def test_the_held_may_answer_with_strength():
    ring = held(bob=fighter(strength=8, stances={"held": "ask"}))
    ring.passes(BOB)
    ring.do(ANN, "attack", roll(3))
    assert "Strength 8" in ring.do(BOB, "struggle", roll(4, 8))
    assert (ring.state(ANN).hold, ring.harm(BOB)) == (None, 0)


def test_the_held_cannot_move_or_flee_but_can_spend_a_turn_breaking_free():
    ring = held(bob=fighter(strength=8))
    assert "is held" in ring.refused(BOB, "flee")
    assert "is held" in ring.refused(BOB, "back")
    ring.do(BOB, "break", roll(3, 8), roll(2))
    assert (ring.state(ANN).hold, ring.awaited) == (None, ANN)


def test_a_touch_power_needs_a_hold():
    assert "must first hold" in Ring(fighter("sapping touch")).refused(ANN, "use sapping touch")
    ring = held(ann=fighter("sapping touch"))
    ring.passes(BOB)
    ring.do(ANN, "use sapping touch", roll(1), roll(0))
    assert "Strength 5 - Sapping Touch 2" in ring.do(BOB, "attack", roll(0, 3), roll(0))


def test_an_ambush_adds_three_dice_once():
    ring = Ring(fighter(), fighter(perception=4), ambushers=(ANN,), opening=[roll(3), roll(2), roll(2), roll(1, 4)])
    assert "Strength 5 + ambush 3" in ring.do(ANN, "attack", roll(0, 8), roll(0))
    ring.passes(BOB)
    assert "ambush" not in ring.do(ANN, "attack", roll(0), roll(0))


def test_an_ambush_that_is_spotted_adds_nothing():
    ring = Ring(ambushers=(ANN,), opening=[roll(3), roll(2), roll(2), roll(2)])
    assert "ambush" not in ring.do(ANN, "attack", roll(0), roll(0))


def test_the_hidden_must_be_found_before_they_are_attacked():
    ring = Ring(fighter(dexterity=6), fighter(perception=4))
    ring.do(ANN, "hide", roll(3, 6), roll(1, 4))
    assert "hidden" in ring.refused(BOB, "attack hand")
    assert "stays hidden" in ring.do(BOB, "search", roll(1, 4), roll(2, 6))
    ring.passes(ANN)
    assert "spots Ann" in ring.do(BOB, "search", roll(2, 4), roll(2, 6))
    assert "ambush" not in ring.do(ANN, "attack", roll(0), roll(0))


def test_the_invisible_are_hard_to_hit_and_cannot_be_searched_for():
    ring = Ring(fighter("veil"))
    ring.do(ANN, "use veil")
    assert "cannot be searched for" in ring.refused(BOB, "search")
    assert "Strength 5 - invisible target 3" in ring.do(BOB, "attack", roll(0, 2), roll(0))


def test_the_invisible_always_ambush_and_then_show_for_one_turn():
    ring = Ring(fighter("veil"))
    ring.do(ANN, "use veil")
    ring.passes(BOB)
    for _ in range(2):
        assert "ambush 3" in ring.do(ANN, "attack", roll(0, 8), roll(0))
        assert "invisible target" not in ring.do(BOB, "attack", roll(0), roll(0))
    ring.passes(ANN)
    assert "invisible target" in ring.do(BOB, "attack", roll(0, 2), roll(0))


def test_handling_a_thing_reveals_the_invisible():
    ring = Ring(fighter("veil"))
    ring.do(ANN, "use veil")
    ring.passes(BOB)
    ring.do(ANN, "take the door handle")
    assert "invisible target" not in ring.do(BOB, "attack", roll(0), roll(0))


def test_persuasion_is_charisma_against_intelligence():
    ring = Ring(fighter(charisma=7), fighter(intelligence=3))
    assert "convinced, by 2 successes" in ring.do(ANN, "persuade", roll(3, 7), roll(1, 3))
    assert "unmoved" in ring.do(BOB, "persuade", roll(2), roll(2))
