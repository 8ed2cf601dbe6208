"""Beats, XP statements, chapters and Willpower."""

import re
from datetime import UTC, datetime

import pytest

from evennia_changeling.world.mechanics import skies
from evennia_changeling.world.mechanics.prose import DAY, HOUR
from evennia_changeling.world.models import Entry, XpChange
from evennia_changeling.world.services.characters import chapters
from tests.chronicle.conftest import beats, points
from tests.dice import hits


def days(table, count):
    """As after downtime: the clock jumps, and the sweep catches up."""
    table.wait(count * DAY)
    for _ in range(12):
        table.wait(1)


def test_an_aspiration_pays_once_and_is_replaced_after_the_chapter(ann, staff):
    for hope in ("Find my fetch", "Pay Tom", "Dance"):
        ann(f"aspiration/add {hope}")
    assert "has 3 Aspirations" in ann.refused("aspiration/add More")
    ann("aspiration/fulfil 2=I paid.")
    assert "claimed already" in ann.refused("aspiration/fulfil 2") and beats(ann) == 0
    staff("request/approve 1")
    assert beats(ann) == 1 and "after the chapter" in ann.refused("aspiration/add More")
    staff("chapter/end")
    assert ann("aspiration/add More").entry


def test_a_claim_is_once_a_scene_for_each_kind_and_a_denial_frees_it(table, ann, staff):
    staff("scene/start"), staff("condition/add Ann=broken"), ann("beat I ran.")
    assert "once a scene" in ann.refused("beat I ran again.")
    assert ann("beat/condition broken=I backed down.").entry
    staff("request/deny 1=No."), ann("beat I ran again."), staff("request/approve 2 3")
    assert beats(ann) == 2


def test_claims_share_the_weekly_limit_even_unreviewed(table, ann):
    table.house_rules(lost={"review_beats": False, "chapter_beats": 0})
    for n in range(7):
        ann(f"beat Deed {n}"), table.wait(HOUR + 1)
    assert beats(ann) == 5


def test_a_failure_is_made_dramatic_once_and_before_witnesses(table, ann, bob, dice):
    dice.load(hits(1, 4), hits(0, 4), hits(0, 4))
    ann("roll wits+composure")
    ann.refused("beat/dramatic")
    ann("roll/private wits+composure")
    assert "another player must have seen" in ann.refused("beat/dramatic")
    ann("roll wits+composure"), ann("beat/dramatic")
    assert beats(ann) == 1 and "dramatic" in bob.heard()
    ann.refused("beat/dramatic")


def test_a_grave_wound_pays_unless_it_is_self_inflicted(ann, bob, staff):
    ann("hurt 5 lethal"), staff("hurt Bob=4 lethal")
    assert (beats(ann), beats(bob)) == (0, 0)
    staff("hurt Bob=1 lethal"), staff("hurt Bob=1 lethal")
    assert beats(bob) == 1


def test_the_statement_adds_up_through_deductions_refunds_and_undo(ann, staff):
    staff("xp/award Ann=4"), staff("xp/award Ann=3 beats"), ann("xp/buy brawl")
    assert "has only 2 XP 3 Beats" in staff.refused("xp/award Ann=-3 xp")
    entry = staff("xp/award Ann=-2 xp").entry
    staff("xp/refund Ann=brawl"), staff("xp/award Ann=1"), staff(f"undo/all {entry}=wrong")
    assert (beats(ann), ann.sheet["brawl"]) == (13, 1)
    assert all(words in ann("xp") for words in ("+4 XP", "+3 Beats", "-2 XP", "xp/buy: brawl", "undo"))
    assert "Only staff" in ann.refused("xp/refund Ann=brawl")


def test_a_newcomer_is_brought_up_to_the_floor(table, staff):
    table.house_rules(game={"xp_floor": 5, "floor_per_story": 2})
    eve = table.player("Eve")
    staff("chapter/story"), staff("chargen/approve Eve")
    assert eve.sheet.xp == 7


def test_a_chapter_ends_by_the_calendar_and_pays_those_who_played(table, ann, bob, dice):
    ann("aspiration/add Dance"), days(table, 3)
    assert (chapters.current().chapter, beats(ann), beats(bob)) == (2, 1, 0)


def test_weeks_of_downtime_lose_nothing_and_pay_nothing_twice(table, ann, staff):
    table.house_rules(game={"weekly_xp": 1})
    ann("spend willpower=4"), staff("effects/add Ann=-1 to social for the story"), days(table, 25)
    assert (chapters.current().chapter, chapters.current().story) == (5, 2)
    assert (beats(ann), points(ann)[1]) == (4 * 5 + 1, 4)
    assert not [each for each in ann.sheet.effects if each.kind == "improvised"]


def test_a_night_gives_one_willpower_whether_or_not_rest_is_typed(table, ann):
    ann("spend willpower=4"), ann("rest"), table.wait(DAY)
    assert points(ann)[1] == 2 and "must wait" in ann.refused("rest")


def test_a_grave_risk_restores_it_all_once_a_chapter(ann, staff):
    ann("spend willpower=3"), ann("regain/needle all=I faced the Huntsman."), ann("spend willpower=1")
    staff("request/approve 1")
    assert points(ann)[1] == 3 and "once a chapter" in ann.refused("regain/needle all=Again.")
    staff("chapter/end")
    assert ann("regain/needle all=Again.").entry


@pytest.mark.parametrize(
    ("moment", "horizon", "expected"),
    [
        ("2027-01-15 12:00", (51.5, 0), ("daytime", "winter rules")),
        ("2027-01-15 12:00", (-33.9, 151.2), ("nighttime", "summer rules")),
        ("2027-06-25 03:00", (47.6, -122.3), ("daytime", "summer rules")),
        ("2027-10-01 05:00", (51.5, 0), ("nighttime", "autumn rules")),
    ],
)
def test_the_sun_and_the_season_follow_the_games_place(moment, horizon, expected):
    assert skies.tags(datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp(), horizon) == expected


def test_a_month_of_four_players_needs_only_approvals(table, ann, bob, cat, staff, dice):
    dice.run_free(), table.house_rules(game={"weekly_xp": 1})
    dee = table.player("Dee")
    dee("chargen/ready doorman"), dee("chargen/submit"), staff("request 1"), staff("request/approve 1")
    players, approvals = (ann, bob, cat, dee), 0
    ann("motley/found Ash Street=Bob, Cat, Dee:We leave nobody behind.")
    for player in players[1:]:
        player("pledge/accept")
    for day in range(30):
        ann(f"scene/start Day {day}")
        for at, player in enumerate(players):
            player(":plays."), player("roll/wp wits+composure"), player("regain/thread")
            if (day + at) % 3 == 0:
                player(f"aspiration/add Hope {day}"), player("aspiration/fulfil 1=Done."), player("beat A hard choice.")
            if player.sheet.xp >= 5 or (at % 2 and player.sheet.xp >= 2):
                player("xp/buy larceny" if at % 2 else "xp/buy wyrd")
        if day == 10:
            ann("pledge/offer Bob=oath sanction=bruise:I will keep your secret."), bob("pledge/accept")
        if day == 20:
            bob("pledge/breach 2=Ann:She told."), cat("note/add Key=It opens the mill."), cat("note/submit key")
        ann("scene/stop")
        for number in re.findall(r"(?m)^\s*(\d+) ", staff("request")):
            approvals += "approves" in staff(f"request/approve {number}")
        days(table, 1)
    assert "no such requests" in staff("request") and approvals > 50
    typed = Entry.objects.filter(actor=staff.character.id).values_list("kind", flat=True)
    assert set(typed) == {"chargen/approve", "beat", "xp/buy", "pledge/breach", "request/approve"}
    assert (chapters.current().chapter, chapters.current().story) == (5, 2)
    for player in players:
        stated = sum(XpChange.objects.filter(character=player.sheet.id).values_list("beats", flat=True))
        assert stated == beats(player) and player.sheet.xp_spent >= 2
    assert "oathbreaker" in {each.key for each in ann.sheet.conditions}
