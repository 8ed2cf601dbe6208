"""Sealings, oaths and bargains."""

import pytest

from evennia_changeling.world.mechanics.prose import DAY, HOUR
from evennia_changeling.world.mechanics.rolls import Request
from tests.chronicle.conftest import held, points
from tests.company.conftest import log_out
from tests.effects.playing import LOST


def swear(ann, bob, terms="oath"):
    ann(f"pledge/offer Bob={terms}:I will guard your door.")
    return bob("pledge/accept")


def breach(accuser, staff, name="Bob"):
    accuser(f"pledge/breach 1={name}:They did not.")
    return staff("request/approve 1")


def test_nothing_is_paid_until_all_agree_and_an_offer_lapses(table, ann, bob, cat):
    ann("pledge/offer Bob=oath sanction=wound:I will guard your door.")
    assert all(words in bob("pledge 1") for words in ("guard your door", "1 Glamour each", "1 lethal", "Oathbreaker"))
    assert "No such offer" in ann.refused("pledge/accept") + cat.refused("pledge/accept 1")
    assert "no pledge 1 that you may read" in cat.refused("pledge 1") and not cat.heard()
    table.wait(HOUR)
    assert "lapses" in bob.heard() and points(ann) == points(bob) == (10, 4)
    swear(ann, bob)
    assert points(ann) == points(bob) == (9, 4)


@pytest.mark.parametrize(
    ("sanction", "cost", "pool", "dice_after", "health", "will"),
    [
        ("weariness", 0, "wits+dexterity", 4, 7, 3),
        ("bruise", 0, "wits+dexterity", 4, 6, 4),
        ("ill luck", 0, "wits+dexterity", 3, 7, 4),
        ("fumbling stealth", 0, "dexterity+stealth+4", 3, 7, 4),
        ("fumbling stealth", 0, "wits+dexterity", 4, 7, 4),
        ("wound", 1, "wits+dexterity", 4, 6, 4),
        ("beating", 1, "wits+dexterity", 4, 4, 4),
        ("worse luck", 1, "wits+dexterity", 2, 7, 4),
        ("bungling stealth", 1, "dexterity+stealth+4", 2, 7, 4),
    ],
)
def test_a_sealings_penalties(ann, bob, staff, sanction, cost, pool, dice_after, health, will):
    swear(ann, bob, f"sealing sanction={sanction}")
    assert (points(ann), points(bob)) == ((9, 4 - cost), (10, 4))
    breach(ann, staff)
    assert f"= {dice_after} dice" in bob(f"odds {pool}")
    assert (7 - bob.sheet.health.damage, points(bob)[1], held(bob)) == (health, will, set())


def test_sanctions_on_willpower(table, ann, bob, cat, staff):
    swear(ann, bob, "sealing sanction=sleeplessness"), bob("spend willpower=2"), breach(ann, staff), bob("rest")
    ann("pledge/offer Cat=sealing sanction=faint heart:Soon."), cat("pledge/accept"), staff("pledge/breach 2=Cat:Late.")
    assert points(bob)[1] == 2 and "cannot spend Willpower" in cat.refused("spend willpower=1")


def test_only_the_sealed_can_break_a_sealing_and_only_the_sealer_releases_it(ann, bob):
    swear(ann, bob, "sealing")
    assert "binds Bob" in bob.refused("pledge/breach 1=Ann:She did.") and "Only Ann" in bob.refused("pledge/release 1")
    assert "at an end" in ann("pledge/release 1")


def test_a_broken_oath_is_one_entry_with_all_its_consequences(ann, bob, staff):
    swear(ann, bob, "oath boon=glamour sanction=bruise")
    before = ann.sheet, bob.sheet
    ann("pledge/breach 1=Bob:He left the door.")
    assert (ann.sheet, bob.sheet) == before and "Oathbreaker" in staff("request 1")
    entry = staff("request/approve 1").entry
    assert (held(bob), bob.sheet.health.damage) == ({"oathbreaker"}, 1)
    assert "You break an oath" in bob("bp") and "An oath sworn to you is broken" in ann("bp")
    assert "share glamour" not in ann("invoke").lower()
    assert "no Oathbreaker" in ann.refused("pledge/offer Bob=sealing:Again.")
    staff(f"undo {entry}=He was framed")
    assert (ann.sheet, bob.sheet) == before and "sworn" in bob("pledge")


def test_a_boon_is_for_the_other_party_once_a_chapter_and_is_nobodys_to_drop(ann, bob, cat, staff):
    swear(ann, bob, "oath boon=glamour"), bob("spend glamour=6"), cat("spend glamour=6")
    assert "only for the one" in ann.refused("invoke share glamour=Cat")
    ann("invoke share glamour=Bob with more 2")
    assert (ann.sheet.glamour, bob.sheet.glamour) == (6, 6)
    assert "a chapter" in ann.refused("invoke share glamour=Bob") and "not Ann's to end" in ann.refused(
        "effects/end oath 1"
    )
    ann("pledge/release 1")
    assert "share glamour" in bob("invoke").lower()
    bob("pledge/release 1")
    assert "share glamour" not in bob("invoke").lower()


def test_an_edge_counts_only_against_the_sworn_foe(ann, bob, cat, dice):
    swear(ann, bob, "enmity boon=words"), dice.run_free()
    for foe, has_edge in ((bob, True), (cat, False)):
        ann(f"roll/contest {foe.character.key}=presence+manipulation vs composure"), foe("roll/accept")
        assert ("Enmity 1" in ann.heard()) == has_edge


def test_a_bargain_needs_staff_and_obliges_until_the_last_one_ends(ann, bob, staff):
    assert "a changeling and a mortal" in ann.refused("pledge/offer Bob=bargain:Bread.")
    for who in ("the baker", "the smith"):
        ann(f'pledge/offer "{who}"=bargain:A loaf a day.')
    assert (held(ann), ann.sheet.glamour) == (set(), 10)
    staff("request/approve 1 2"), ann("pledge/breach 1=the baker:No loaf."), staff("request/approve 3")
    assert (held(ann), ann.sheet.glamour) == ({"obliged"}, 8)
    ann("pledge/release 2")
    assert held(ann) == set()


def test_a_court_oath_gives_mantle_after_review(ann, staff):
    ann("pledge/offer court oath court=winter:I will keep the silence.")
    assert "Mantle 1" in staff("request 1") and not ann.sheet["mantle"]
    staff("request/approve 1")
    assert (ann.sheet.labels["court"], ann.sheet["mantle"], ann.sheet.glamour) == ("winter", 1, 9)
    assert "Winter already" in ann.refused("pledge/offer court oath court=summer:Fire.")
    assert "Only staff" in ann.refused("pledge/release 1")


def test_a_sanction_waits_for_a_breaker_who_is_away(table, ann, bob, staff):
    swear(ann, bob, "sealing sanction=worse luck"), log_out(bob), breach(ann, staff), table.wait(2 * DAY)
    bob.character.location = table.room
    table.wait(61)
    assert "= 2 dice" in bob("odds wits+dexterity")


def test_a_notary_waives_the_glamour_once(ann, bob, cat, staff):
    staff("stat Cat/kith=notary"), cat("invoke witness a pledge"), swear(ann, bob)
    assert points(ann) == points(bob) == (10, 4)
    swear(ann, bob)
    assert points(ann) == (9, 4)


def test_what_cannot_be_sworn(table, ann, bob, staff):
    eve = table.player("Eve")
    assert "is a draft" in ann.refused("pledge/offer Eve=oath:Mine.") + eve.refused("pledge/offer Ann=oath:Mine.")
    assert "needs its words" in ann.refused("pledge/offer Bob=oath")
    assert "1 other party" in ann.refused("pledge/offer oath:Alone.")
    assert "Say which skill" in ann.refused("pledge/offer Bob=sealing sanction=fumbling:Hm.")
    assert "Did you mean bruise" in ann.refused("pledge/offer Bob=sealing sanction=bruize:Hm.")
    ann("pledge/offer Bob=oath:Mine."), ann("spend glamour=10")
    assert "Ann cannot pay" in (answer := bob.refused("pledge/accept")) and "0/10" not in answer
    bob("pledge/decline"), bob("block Ann")
    assert "not taking messages" in ann.refused("pledge/offer Bob=oath:Mine.")


def test_an_npc_gives_its_word_only_through_staff(ann, staff):
    staff("npc/spawn briarwolf"), staff("regain Briarwolf/glamour=all")
    ann("pledge/offer Briarwolf=oath boon=glamour:Feed me.")
    assert "with staff" in ann("pledge") and "share glamour" not in ann("invoke").lower()


@pytest.mark.parametrize(("sanction", "dice_after"), [("stumble", 5), ("disaster", 3)])
def test_a_sanction_on_one_roll_waits_for_one_with_stakes(ann, bob, staff, sanction, dice_after):
    swear(ann, bob, f"sealing sanction={sanction}")
    breach(ann, staff)
    pools = [
        LOST.prepare_roll(bob.sheet, Request(pool="wits+dexterity+4", tags=tags)).pool.total
        for tags in ((), ("contested",))
    ]
    assert pools == [8, dice_after]
