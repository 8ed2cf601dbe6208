import pytest

from tests.attempts.faces import botch, won


@pytest.fixture
def fight(ann, bob, staff, dice):
    """Ann has the worse initiative, so she declares first."""
    dice.load(won(0, 3), won(1, 1))
    staff("combat/start Ann,Bob")


def test_an_attempt_takes_the_turn(ann, bob, roll, fight):
    assert "takes your turn" in bob.refused("attempt climb feet=25 difficulty=6")
    assert "2 of 5" in roll("attempt climb feet=25 difficulty=6", won(2))
    assert "takes your turn" in ann.refused("attempt/roll")
    bob("combat/pass")
    assert "no automatic" in ann.refused("attempt/roll/auto")
    assert "combat/unjam" in ann.refused("attempt/roll unjam")
    assert "reaches the top" in roll("attempt/roll/wp", won(2))


def test_an_agreement_out_of_turn_stands_until_the_turn_comes(ann, bob, dice, fight):
    bob("attempt insult Ann")
    assert "Bob cannot roll just now" in ann("attempt/accept")
    assert "takes your turn" in bob.heard()
    ann("combat/pass")
    dice.load(won(1, 1))
    assert "small barb" in bob("attempt/roll")


def test_a_fall_that_fells_a_fighter_stands(ann, bob, staff, roll, dice):
    roll("attempt climb feet=100 difficulty=6", won(5))
    roll("attempt/roll", won(5))
    roll("attempt/roll", won(2))
    dice.load(won(0, 3), won(1, 1))
    staff("combat/start Ann,Bob")
    assert "Incapacitated" in roll("attempt/roll", botch(), won(0, 3))
    assert not bob.sheet.in_fight


def test_armor_hinders_a_climb_and_softens_the_fall(ann, staff, roll):
    staff("gear/give Ann=kevlar vest")
    ann("gear/wear kevlar vest")
    assert "difficulty 7 (base 6 + armor 1)" in roll("attempt climb feet=25 difficulty=6", won(4))
    assert "Stamina 3 + kevlar vest 3" in roll("attempt/roll", botch(), won(2, 6))
    assert ann.sheet.wounds.real == 1
