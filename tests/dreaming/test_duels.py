"""Duels, and magic in a fight, through the commands."""

import pytest

from tests.dice import hits

ANN_FIRST = hits(2, 5), hits(1, 5)


@pytest.fixture
def pair(ann, bob, staff):
    """Ann has 6 dice and no Title. Bob has 7, and is a knight."""
    ann("chargen/ready courier")
    bob("chargen/ready oathsworn")
    staff("gear/give Ann,Bob=rapier,iron dagger,axe")
    for player in (ann, bob):
        player("gear/wield rapier")


def swear(ann, bob, dice, terms):
    ann(f"duel Bob={terms}")
    dice.load(*ANN_FIRST)
    return bob("duel/accept")


def test_the_scarlet_trip_ends_at_first_blood(pair, ann, bob, dice):
    assert "Ann and Bob swear" in swear(ann, bob, dice, "the Scarlet Trip")
    bob("combat/attack")
    dice.load(hits(1, 6), hits(1, 5), hits(0, 3))
    assert "Ann wins the Scarlet Trip" in ann("combat/attack")
    assert not bob.sheet.in_fight


def test_the_dragons_dance_goes_on_until_one_yields(pair, ann, bob, staff, dice):
    swear(ann, bob, dice, "yield")
    staff("chargen/ready herbwife")
    assert "nobody may join" in staff.refused("combat/join Ann")
    bob("combat/attack")
    dice.load(hits(1, 6), hits(1, 5), hits(0, 3), hits(0, 7))
    assert "Round 2" in ann("combat/attack")
    assert "Ann wins the Dragon's Dance" in bob("combat/surrender")
    assert bob.sheet["willpower"] == 5


def test_the_danse_macabre_needs_a_sanction_and_a_death(pair, table, ann, bob, staff, dice):
    ann("duel Bob=danse macabre")
    assert "needs a monarch's word" in bob("duel/accept")
    assert "Only a monarch" in bob.refused("duel/sanction Ann")
    dice.load(*ANN_FIRST)
    staff("duel/sanction Ann")
    staff("hurt Bob=7 real")
    table.wait(1)
    dice.load(hits(1, 5), hits(0, 3))
    assert "Ann wins the Danse Macabre" in ann("combat/attack")
    assert bob.sheet.death == "banal"


def test_the_dance_of_iron(pair, ann, bob, staff, dice):
    assert "against the law" in ann("duel Bob=iron")
    assert "always fought with iron" in bob.refused("duel/terms armor=yes")
    assert "bar Ann's rapier" in bob.refused("duel/accept")
    for player in (ann, bob):
        player("gear/wield iron dagger")
    staff("hurt Bob=5 real")
    dice.load(hits(2, 5), hits(1, 3))
    bob("duel/accept")
    bob("combat/attack")
    dice.load(hits(1, 6), hits(3, 3), hits(0, 3))
    assert "Ann wins the Dance of Iron" in ann("combat/attack")
    assert bob.sheet.death == "fae"


def test_the_challenged_chooses_terms_and_time(pair, table, ann, bob, dice):
    table.house_rules(game={"fights_need_consent": True})
    ann("duel Bob")
    assert "chooses the terms" in ann.refused("duel/terms armor=no")
    assert "cantrips yes), at dawn" in bob("duel/terms scarlet cantrips=yes when=at dawn")
    assert "cannot begin yet" in bob.refused("duel/begin")
    ann("duel/accept")
    table.wait(86400)
    ann("duel/begin")
    assert not ann.sheet.in_fight
    dice.load(*ANN_FIRST)
    assert "A fight begins" in bob("duel/begin")


def test_rank_refusal_and_lapsing(pair, table, ann, bob):
    assert "Bob is of higher rank" in ann("duel Bob")
    assert "little loss of honor" in bob("duel/refuse")
    bob("duel Ann")
    assert "the court will remember" in ann("duel/refuse")
    ann("duel Bob")
    table.wait(1800)
    assert "lapses" in bob.heard()


@pytest.mark.parametrize("line", ["duel me", "duel Bob=tango", "duel Bob=weapons=pie", "duel/accept", "duel Sage"])
def test_bad_challenges(pair, ann, line):
    assert "went wrong" not in ann.refused(line)


def test_a_broken_oath_costs_a_permanent_willpower_once(pair, ann, bob, dice):
    swear(ann, bob, dice, "yield")
    bob("combat/pass")
    assert "breaks your oath" in ann.refused("cast quicksilver realms=fae")
    dice.load(hits(0, 5))
    assert "Ann breaks the oath" in ann("combat/cast quicksilver realms=fae forswear")
    ann("combat/leave")
    assert ann.sheet["willpower"] == 6


def test_walking_out_breaks_the_oath(pair, table, ann, bob, dice):
    swear(ann, bob, dice, "yield")
    bob.go(table.new_room("Lane"))
    table.wait(1)
    assert "Ann wins" in ann("combat/pass")
    assert bob.sheet["willpower"] == 4


@pytest.fixture
def fight(pair, ann, staff, dice):
    staff("place freehold")
    dice.load(*ANN_FIRST)
    ann("combat/start Bob")


def test_cast_and_unleash_wait_for_your_turn(fight, ann, bob, dice):
    for line in ("cast quicksilver realms=fae", "unleash wayfare=away", "cast/bunk 1:winks", "wyrd/invoke"):
        assert "your turn" in ann.refused(line)
    assert "will Unleash Primal" in bob("unleash primal=be oak")
    assert bob.sheet.glamour_spent == 0
    dice.load(hits(0, 5), hits(1, 6))
    assert "freehold 1" in ann("cast quicksilver realms=fae")
    assert (ann.sheet.glamour_spent, bob.sheet.glamour_spent) == (1, 2)


def test_a_bunk_takes_one_turn_and_its_cantrip_the_next(fight, table, ann, bob, dice):
    bob("combat/pass")
    assert "Round 2" in ann("cast/bunk 2:hops")
    table.wait(2)
    bob("combat/pass")
    dice.load(hits(1, 5))
    assert "bunk 2" in ann("cast hopscotch realms=fae")


def test_what_a_fight_forbids(fight, ann, dice):
    assert "no automatic successes" in ann.refused("roll/auto dex+melee")
    assert "counts the turns" in ann.refused("wyrd/turn")
    dice.load(hits(0, 6))
    ann("roll/wp dex+melee")
    assert "once a turn" in ann.refused("roll/wp dex+melee")


def test_an_attempt_takes_the_whole_action(fight, ann, bob, dice):
    dice.run_free()
    assert "Waiting for Ann" in bob("attempt climb feet=25 difficulty=6")
    assert "Bob dodges" not in (told := ann("combat/attack")) and "Bob parries" not in told


def test_mortals_do_not_see_chimerical_wounds(pair, table, ann, bob, staff, dice):
    mortal, sidhe = table.player("Cat"), table.player("Dan")
    for player in (mortal, sidhe):
        player("chargen dreaming")
    mortal("stat kind=mortal")
    staff("gear/give Ann=chimerical mace")
    ann("gear/wield chimerical mace")
    dice.load(*ANN_FIRST)
    ann("combat/start Bob")
    bob("combat/attack")
    mortal.heard()
    dice.load(hits(1, 6), hits(1, 4), hits(0, 3), hits(0, 7))
    ann("combat/attack")
    assert "no wound shows" in (heard := mortal.heard()) and "loses 1 level" not in heard
    assert "Bob loses 1 level (chimerical)" in sidhe.heard()
    assert "chimerical" not in mortal("combat")
    assert "chimerically hurt" in sidhe("combat")


def test_a_duel_says_how_to_yield_it(pair, ann, bob, dice):
    assert "combat/surrender yields it" in swear(ann, bob, dice, "yield")
    assert "To yield the duel itself: combat/surrender" in bob("combat/yield")
    assert "until one yields (weapons any" in ann("duel")


def test_a_shield_breaks_an_oath_to_go_unarmored(pair, ann, bob, staff, dice):
    staff("gear/give Bob=shield")
    swear(ann, bob, dice, "scarlet trip")
    assert "breaks your oath" in bob.refused("combat/draw shield")
    bob("combat/draw shield forswear")
    assert "Bob breaks the oath by taking up a shield" in ann("combat/pass")
    assert bob.sheet["willpower"] == 4


def test_options_need_no_name_before_them(fight, bob):
    assert "no fighter called" in bob.refused("combat/attack Anne Boleyn")
    assert "holding 2 back" in bob("combat/attack reserve 2")
