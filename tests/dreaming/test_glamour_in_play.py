"""Epiphanies, oaths, Treasures, Merits and a storyteller's part in cantrips, as they are typed."""

import pytest

from evennia_changeling.world.mechanics.dreaming.sheet import Wounds, extra_levels
from evennia_changeling.world.mechanics.effects.in_force import rating
from evennia_changeling.world.mechanics.prose import DAY
from tests.dice import hits
from tests.dreaming.ring import DREAMING


def approved(player, staff, ready, more=""):
    player(f"chargen/ready {ready}")
    player("chargen/submit")
    staff(f"chargen/approve {player.character.key}")
    for each in more.split():
        staff(f"stat {player.character.key}/{each}")
    assert not player.sheet.is_draft
    return player


@pytest.fixture
def muse(ann, staff):
    approved(ann, staff, "courier", "manipulation=2 expression=2 intelligence=2 dreamers=2 glamour=5 banality=3")
    ann("spend glamour=5")
    return ann


def test_each_dreamer_gives_reverie_once_a_week(table, muse, dice):
    for _ in range(2):
        dice.load(hits(2, 4))
        muse("attempt/roll reverie")
    assert muse.sheet.glamour_spent == 1
    assert "week" in muse.refused("attempt/roll reverie")
    table.wait(7 * DAY)
    dice.load(hits(2, 4))
    muse("attempt/roll reverie")
    assert muse.sheet.glamour_spent == 0


def test_an_epiphany_can_wash_out_banality_instead(muse, dice):
    muse("banality/add 3")
    dice.load(hits(2, 4))
    muse("attempt reverie use=banality")
    assert (muse.sheet.temporary_banality, muse.sheet.glamour_spent) == (1, 5)


def test_only_a_rapture_that_staff_have_set_raises_permanent_glamour(table, muse, staff, dice):
    staff("stat Ann/expression=3")
    dice.load([4] * 5)
    muse("attempt/roll rapture")
    assert (muse.sheet["glamour"], muse.sheet.glamour_spent) == (5, 0)
    staff("attempt/set Ann=rapture")
    dice.load([4] * 5)
    muse("attempt/roll rapture")
    assert muse.sheet["glamour"] == 6


def test_a_player_cannot_ease_an_epiphany(muse):
    for line in ("attempt rapture difficulty=2", "attempt reverie difficulty=2", "attempt reverie modifier=5"):
        muse.refused(line)


def test_ravaging_is_a_trigger_and_a_botch_is_permanent(muse, dice):
    dice.load(hits(2, 3), hits(0, 5))
    muse("attempt/roll ravaging")
    assert (muse.sheet.glamour_spent, muse.sheet.temporary_banality) == (3, 1)
    dice.load(1, 2, 2, hits(1, 5))
    muse("attempt/roll ravaging")
    assert muse.sheet["banality"] == 4


def test_rhapsody_leaves_dross_that_is_used_up(muse, staff, dice):
    assert "dross" in muse.refused("attempt/roll dross").lower()
    staff("regain Ann/glamour=1 for a test")
    dice.load(hits(2, 5), hits(1, 5))
    muse("attempt rhapsody invest=1")
    muse("attempt dross points=3")
    assert muse.sheet.glamour_spent == 2
    muse.refused("attempt dross points=2")


def test_revelry_fills_once_a_story(muse):
    muse("attempt/roll revelry")
    assert muse.sheet.glamour_spent == 0
    muse("spend glamour=1")
    assert "story" in muse.refused("attempt/roll revelry")


def test_oaths_give_a_troll_titans_power_until_one_is_broken(ann, bob, staff, dice):
    troll, friend = approved(ann, staff, "oathsworn"), approved(bob, staff, "courier")

    def power():
        return rating(troll.sheet, DREAMING.charts, "strength") - troll.sheet["strength"], extra_levels(
            troll.sheet, DREAMING
        )

    readings = [power()]
    for terms in ("Bob=clasped hands", "Bob=fealty", "Bob=accepted burden"):
        troll(f"pledge/offer {terms}:I swear it.")
        friend("pledge/accept")
        readings.append(power())
    dice.then = lambda sides: 8
    staff("pledge/breach 1=Ann:She did not.")
    assert [*readings, power()] == [(0, 0), (1, 1), (2, 2), (2, 2), (0, 0)]


def test_swearing_again_and_again_gains_nothing_more(ann, bob, staff):
    approved(ann, staff, "courier"), approved(bob, staff, "courier")
    ann("spend willpower=4")
    for number in range(1, 5):
        ann("pledge/offer Bob=clasped hands:Friends."), bob("pledge/accept")
        ann(f"pledge/release {number}"), bob(f"pledge/release {number}")
    assert ann.sheet.willpower_spent == 3


def test_contract_cantrips_answer_a_breach(ann, bob, staff, dice):
    approved(ann, staff, "courier", "contract=3 fae=1 chicanery=3"), approved(bob, staff, "courier", "title=0")
    ann("pledge/offer Bob=clasped hands:Friends."), bob("pledge/accept")
    ann("cast liars bell realms=fae 1")
    dice.then = lambda sides: 8
    ann("cast castigate realms=fae 1")
    line = "dream logic realms=fae 1 target=Bob"
    assert "consent" in ann.refused(f"cast {line}")
    assert "hears a bell" in staff("pledge/breach 1=Bob:He did not.") + ann.heard()
    assert "Liar's Bell 1" in ann(f"cast/odds {line}")
    ann(f"cast {line}")
    assert any(each.key == "dream logic" for each in bob.sheet.effects)
    assert "consent" in ann.refused(f"cast {line}")


def test_a_treasure_casts_its_cantrip_from_its_own_store_first(ann, staff):
    approved(ann, staff, "oathsworn", "treasure=2")
    for spent in (0, 0, 1):
        ann("cast treasure")
        assert ann.sheet.glamour_spent == spent
    assert rating(ann.sheet, DREAMING.charts, "strength") == ann.sheet["strength"] + 2


def test_a_published_sort_of_sheet_can_be_entered(fae):
    fae("stat kith=sluagh awareness=2 antithesis=Shouting musing threshold=Foster hope")
    fae("stat merits=Acute Sense (hearing) 1, Eidetic Memory 2")
    fae("stat flaws=Nightmares 1, Curiosity 2")
    fae("stat talent (Artistry)=2")
    assert all(
        words in fae("sheet") for words in ("Eidetic Memory", "Curiosity", "Artistry", "Shouting", "Foster hope")
    )
    assert "3 dice" in fae("odds wits+artistry")


def test_flaws_pay_for_merits_up_to_seven_points(ann):
    ann("chargen/ready courier")
    ann("stat merit (Luck)=3")
    assert "freebie" in ann.refused("chargen/submit").lower()
    ann("stat flaw (Enemy)=3 flaw (Curse)=5 merit (Wings)=5")
    assert "Flaws" in ann.refused("chargen/submit")
    ann("stat flaw (Curse)=4 merit (Wings)=4")
    ann("chargen/submit")
    assert ann.sheet.status == "submitted"


def test_a_storyteller_switches_on_what_a_cantrip_leaves_to_them(fae, bob, staff, dice):
    fae("stat primal=2 fae=1"), bob("chargen dreaming")
    dice.load(hits(2, 3))
    fae("cast eldritch prime realms=fae 1")
    fae.refused("cast/enforce me=eldritch prime on Bob")
    dice.load(hits(0, 1))
    staff("cast/enforce Ann=eldritch prime on Bob")
    assert bob.sheet.wounds == Wounds(aggravated=2)


def test_an_unleashing_leaves_any_effect_of_its_art(fae, staff, dice):
    fae("stat primal=2")
    assert "has not Unleashed" in staff.refused("unleash/effect Ann=oakenshield")
    dice.load(hits(2, 5))
    fae("unleash primal=shelter me")
    fae.refused("unleash/effect me=oakenshield")
    staff.refused("unleash/effect Ann=quicksilver")
    staff("unleash/effect Ann=oakenshield")
    assert extra_levels(fae.sheet, DREAMING) == 2


def test_an_extended_casting_gathers_to_its_goal(fae, bob, dice):
    fae("stat naming=3 fae=1"), bob("chargen dreaming"), bob("stat willpower=2")
    for known in (False, True):
        dice.load(hits(3, 4))
        fae("cast saining realms=fae 1 target=Bob")
        assert bool(bob.sheet.effects) == known
    assert fae.sheet.glamour_spent == 3


def test_the_preview_says_what_each_number_of_successes_buys(fae):
    fae("stat chicanery=3 fae=1")
    page = fae("cast/odds dream logic realms=fae 1 target=me")
    assert "3 difficulty +3 for mental or social; for 1 hour" in page
