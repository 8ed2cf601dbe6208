"""The five gritty rules, a sentence at a time."""

import pytest

from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from evennia_changeling.world.mechanics.prose import DAY, HOUR, MINUTE
from tests.dice import hits
from tests.lost.fighting import FIGHTER, STEADY, square_up

ONLY = {
    rule: " ".join(f"{other}=off" for other in ("bleeding", "freezing", "lasting_injuries") if other != rule)
    for rule in ("bleeding", "freezing", "lasting_injuries", "")
}


class TestLethalHeadShots:
    @pytest.mark.parametrize(("terms", "penalty"), [("", "- head 5"), ("head_shots=off", "- head 3")])
    def test_the_head_is_at_minus_five(self, ann, bob, dice, terms, penalty):
        square_up(dice, ann, bob, terms=terms)
        assert penalty in ann("combat/odds Bob=head")

    @pytest.mark.parametrize(
        ("part", "rule", "pool", "track"),
        [
            ("head", "on", 2, HealthTrack(lethal=1)),
            ("head", "off", 4, HealthTrack(bashing=1)),
            ("", "on", 7, HealthTrack(1)),
        ],
    )
    def test_any_weapon_is_lethal_to_the_head(self, ann, bob, dice, part, rule, pool, track):
        square_up(dice, ann, bob, "baton", terms=f"first_edition=on head_shots={rule}")
        dice.load(hits(1, pool))
        ann(f"combat/attack Bob={part}")
        assert bob.sheet.health == track

    @pytest.mark.parametrize(("weapon", "track"), [("", HealthTrack(bashing=1)), ("claws", HealthTrack(lethal=2))])
    def test_bare_hands_stay_bashing_unless_they_deal_lethal(self, ann, bob, dice, weapon, track):
        square_up(dice, ann, bob, weapon)
        dice.load(10)
        ann("combat/attack Bob=head")
        assert bob.sheet.health == track

    @pytest.mark.parametrize(
        ("part", "pool", "track"), [("", 6, HealthTrack(bashing=2)), ("head", 1, HealthTrack(lethal=2))]
    )
    def test_it_holds_for_vampires(self, ann, bob, dice, part, pool, track):
        bob("stat nature=vampire")
        square_up(dice, ann, bob, "light pistol", terms=ONLY[""])
        dice.load(hits(1, pool))
        ann(f"combat/attack Bob={part}")
        assert bob.sheet.health == track


class TestBleedingOut:
    @pytest.mark.parametrize(
        ("weapon", "armor", "pool", "successes", "wounds"),
        [
            ("knife", "", 5, 2, (2,)),
            ("knife", "", 5, 1, ()),
            ("light pistol", "", 6, 1, (2,)),
            ("claws", "", 5, 1, (2,)),
            ("burning talons", "", 5, 2, (2,)),
            ("baton", "", 5, 2, ()),
            ("knife", "reinforced clothes", 5, 2, ()),
        ],
    )
    def test_two_deep_points_after_armor_bleed(self, ann, bob, dice, weapon, armor, pool, successes, wounds):
        square_up(dice, ann, bob, weapon, armor, ONLY["bleeding"])
        dice.load(hits(successes, pool))
        ann("combat/attack Bob")
        assert bob.sheet.bleeding == wounds

    def test_each_wound_costs_a_bashing_a_turn(self, ann, bob, dice):
        square_up(dice, ann, bob, "knife", terms=ONLY["bleeding"])
        for expected in (HealthTrack(1, 2), HealthTrack(3, 4)):
            dice.load(hits(2, 5))
            ann("combat/attack Bob")
            bob("combat/pass")
            assert bob.sheet.health == expected

    def test_stabilizing_is_at_minus_one_a_point(self, ann, bob, dice):
        square_up(dice, ann, bob, "knife", terms=ONLY["bleeding"])
        dice.load(hits(3, 5), hits(0, 3), hits(1, 3))
        ann("combat/attack Bob")
        assert "Intelligence 3 + Medicine 3 - the wound 3 = 3 dice" in bob("combat/treat")
        assert bob.sheet.bleeding
        assert "Bob stops bleeding" in ann("combat/treat Bob")
        bob("combat/pass")
        assert bob.sheet.health == HealthTrack(1, 3)

    def test_after_the_fight_it_waits_for_a_storyteller(self, table, ann, bob, staff, dice):
        square_up(dice, ann, bob, "knife", terms=ONLY["bleeding"])
        dice.load(hits(2, 5))
        ann("combat/attack Bob")
        bob("combat/surrender")
        table.wait(30 * DAY)
        assert bob.sheet.health == HealthTrack(lethal=2)
        ann.refused("health/advance Bob")
        staff("health/advance Bob=2")
        assert bob.sheet.health == HealthTrack(2, 2)
        dice.load(hits(1, 4))
        assert "stops bleeding" in ann("treat Bob")

    def test_a_game_can_switch_it_off(self, table, ann, bob, dice):
        table.house_rules(lost={"bleeding": False})
        square_up(dice, ann, bob, "knife")
        table.house_rules()
        dice.load(hits(2, 5))
        ann("combat/attack Bob")
        assert bob.sheet.bleeding == ()


class TestFreezingUnderFire:
    @pytest.fixture
    def shoot(self, ann, bob, dice):
        square_up(dice, ann, bob, "light pistol")

        def shoot(nerve):
            dice.load(hits(0, 6), nerve)
            return ann("combat/attack Bob")

        return shoot

    def test_even_a_miss_is_rolled_and_success_acts_normally(self, shoot, bob):
        assert "Waiting for Bob to act" in shoot(STEADY)
        assert "Resolve 3 + Composure 3 = 6 dice" in bob.heard()

    def test_willpower_buys_the_action_and_nothing_more(self, shoot, bob):
        assert "Waiting for Bob to spend Willpower or freeze" in shoot(hits(0, 6))
        assert "Willpower 5/6" in bob("combat/steel")
        assert "Brawl 3 - Defense 1 = 5 dice" in bob("combat/odds Ann")

    def test_with_no_willpower_they_freeze_until_their_next_action(self, shoot, ann, bob):
        bob("spend willpower=6")
        seen = shoot(hits(0, 6))
        assert "Bob is frozen, and cannot act. Round 2. Waiting for Ann" in seen
        assert "Bob can move again" in ann("combat/pass")

    def test_the_frozen_have_no_defense_and_a_comrade_can_rouse_them(self, table, shoot, ann, bob, dice):
        cat = table.player("Cat")
        dice.load(1)
        cat("combat/join Bob")
        ann("combat/pass"), bob("combat/pass")
        shoot(hits(0, 6))
        assert "Waiting for Cat" in bob("combat/freeze")
        assert "Defense" not in ann("combat/odds Bob=unarmed")
        assert "Round 2. Waiting for Bob" in cat("combat/rouse Bob")
        assert "- Defense 1" in ann("combat/odds Bob=unarmed")

    def test_it_is_rolled_once_a_turn(self, table, shoot, ann, bob, dice):
        cat = table.player("Cat")
        cat(FIGHTER), cat("gear/give light pistol"), cat("gear/wield pistol")
        dice.load(5)
        cat("combat/join Ann")
        ann("combat/pass"), bob("combat/pass")
        shoot(STEADY)
        dice.load(hits(0, 6))
        assert "under fire" not in cat("combat/attack Bob")

    def test_a_combatant_never_freezes(self, shoot, bob):
        bob("stat combatant=2")
        assert "under fire" not in shoot([])

    @pytest.mark.parametrize(("order", "spent"), [("freeze", 0), ("steel", 1)])
    def test_an_absent_player_follows_their_standing_order(self, shoot, bob, order, spent):
        bob(f"combat/stance nerve={order}")
        bob.character.location = None
        assert ("Bob freezes" in shoot(hits(0, 6))) == (not spent)
        assert bob.sheet.willpower_spent == spent


class TestInjuriesLast:
    @pytest.fixture
    def wound(self, ann, bob, dice):
        def wound(weapon, successes, setup="stat resolve=5 composure=5"):
            square_up(dice, ann, bob, weapon, terms=ONLY["lasting_injuries"])
            bob(setup)
            dice.load(hits(successes, 5))
            ann("combat/attack Bob")
            bob("combat/surrender")

        return wound

    def test_damage_equal_to_the_trait_is_safe(self, wound, bob):
        wound("knife", 3)
        assert bob.sheet.traumas == ()

    def test_each_exceeded_trait_is_rolled_after_an_hour_with_wound_penalties(self, table, wound, bob, dice):
        wound("machete", 4, "stat resolve=5")
        table.wait(59 * MINUTE)
        dice.load(hits(1, 2), hits(0, 2), hits(1, 4))
        table.wait(MINUTE)
        seen = bob.heard()
        assert "Stamina 3 - wounds 1 = 2 dice" in seen
        assert "Resolve 5 - wounds 1 = 4 dice" in seen
        assert [injury.trait for injury in bob.sheet.injuries] == ["composure"]

    def test_the_hour_does_not_run_during_the_fight(self, table, ann, bob, staff, dice):
        square_up(dice, ann, bob)
        dice.load(hits(4, 5))
        ann("combat/attack Bob")
        staff("combat/pause")
        table.wait(5 * HOUR)
        assert (len(bob.sheet.traumas), bob.sheet.health.bashing) == (1, 4)

    @pytest.mark.parametrize(("help", "faces"), [("treat Bob", hits(1, 6)), ("heal Bob=4", []), ("treat/care Bob", [])])
    def test_attention_or_magic_within_the_hour_prevents_it(self, table, wound, bob, staff, dice, help, faces):
        wound("knife", 4)
        staff(FIGHTER)
        dice.load(faces)
        staff(help)
        table.wait(2 * HOUR)
        assert bob.sheet.injuries == ()

    @pytest.fixture
    def injure(self, table, wound, dice):
        def injure(weapon):
            wound(weapon, 4)
            dice.load(hits(0, 3))
            table.wait(HOUR)

        return injure

    @pytest.mark.parametrize(("cared_for", "days"), [(False, 30), (True, 14)])
    @pytest.mark.parametrize("choice", ["dot", "flaw:Bad knee"])
    def test_bashing_mends_in_a_month_or_two_weeks_with_care(self, table, injure, bob, staff, choice, cared_for, days):
        injure("")
        assert "health/injury dot" in bob("sheet")
        bob(f"health/injury {choice}")
        if cared_for:
            staff("treat/care Bob")
        table.wait((days - 1) * DAY)
        assert (bob.sheet["stamina"], "Bad knee" in bob("health")) == ((2, False) if choice == "dot" else (3, True))
        table.wait(DAY)
        assert (bob.sheet["stamina"], bob.sheet.injuries) == (3, ())

    @pytest.mark.parametrize(("weapon", "price"), [("knife", 2), ("burning talons", 4)])
    def test_a_dot_lost_for_good_is_bought_back_by_its_kind(self, table, injure, bob, staff, weapon, price):
        injure(weapon)
        bob("health/injury dot")
        table.wait(365 * DAY)
        staff("xp/award Bob=10")
        assert f"Stamina 3 for {price} XP" in bob("xp/buy stamina")
        assert "Stamina 4 for 4 XP" in bob("xp/buy stamina")

    @pytest.mark.parametrize("weapon", ["knife", "burning talons"])
    def test_a_flaw_from_worse_wounds_needs_a_storyteller(self, table, injure, bob, staff, weapon):
        injure(weapon)
        staff("chargen/approve Bob")
        bob("health/injury flaw=Limp")
        table.wait(365 * DAY)
        bob.refused("health/mend limp")
        assert "rid of Limp" in staff("health/mend Bob=limp")


class TestKungFuFury:
    @pytest.mark.parametrize(
        ("setup", "weapon", "options", "terms", "damage"),
        [
            ("stat boxing=5", "", "", "", 3),
            ("stat boxing=1", "", "", "", 1),
            ("stat boxing=2 kung fu=4", "", "", "", 3),
            ("stat boxing=2 kung fu=4", "", "boxing", "", 2),
            ("stat boxing=4", "claws", "", "", 3),
            ("stat boxing=2", "fangs", "", "", 3),
            ("stat boxing=4", "knife", "", "", 1),
            ("stat boxing=4", "", "", "kung_fu_fury=off", 1),
        ],
    )
    def test_half_of_one_style_and_never_stacked(self, ann, bob, dice, setup, weapon, options, terms, damage):
        ann(setup)
        square_up(dice, ann, bob, weapon, terms=terms)
        dice.load(hits(1, 5))
        ann(f"combat/attack Bob={options}")
        assert bob.sheet.health.damage == damage

    def test_none_while_unable_to_use_the_style(self, ann, bob, dice):
        ann("stat boxing=4"), ann("condition/add shapeshifted")
        square_up(dice, ann, bob)
        dice.load(hits(1, 5))
        assert "for 1 bashing" in ann("combat/attack Bob")

    def test_under_first_edition_it_is_dice(self, ann, bob, dice):
        ann("stat boxing=4")
        square_up(dice, ann, bob, terms="first_edition=on")
        assert "+ Kung Fu Fury 2 - Defense 1 = 7 dice" in ann("combat/odds Bob")
