"""Every cantrip, typed by a player, through success, failure and botch, and undone."""

import re

import pytest

from evennia_changeling.world.models import RecordRow
from tests.dice import hits
from tests.dreaming.ring import DREAMING

pytestmark = pytest.mark.slow

CHARTS = DREAMING.charts


def open_records():
    return list(RecordRow.objects.filter(open=True).order_by("pk").values_list("pk", "state"))


@pytest.mark.parametrize("art", CHARTS.of_kind("art"))
def test_each_result_is_reached_and_undone(table, ann, bob, staff, dice, art):
    for each in (ann, bob):
        each("chargen dreaming")
    ann(f"stat {art}=5 fae=1 glamour=10 willpower=10")
    bob("stat willpower=1")
    staff("hurt Bob=2 real")
    staff("spend Bob/willpower=1")
    bob("cast/consent Ann")
    dice.then = lambda sides: 2
    for key, cantrip in CHARTS.cantrips.items():
        if cantrip.art != art:
            continue
        page = ann(f"info {key}")
        assert all(word in page for word in (cantrip.title(key), *cantrip.choices)), page
        if cantrip.after:
            dice.load(hits(3, 6))
            ann(f"cast {cantrip.after} realms=fae 1 target=Bob")
        line = f"cast {key} realms=fae 1{' target=Bob' * (cantrip.aim != 'self')}"
        results = {"3 successes": hits(3, 6), "failure": hits(0, 6), "botch": [1, *hits(0, 5)]}
        for result, faces in {"": []}.items() if cantrip.unrolled else results.items():
            before = table.sheets(), open_records()
            dice.load(faces)
            said = ann(line)
            assert not dice.faces, said
            assert re.search(rf"(?is)casts {re.escape(cantrip.title(key))}.*{result}", " ".join(said.split())), said
            assert ann.sheet["nightmare"] == (result == "botch"), key
            left = [effect for sheet in table.sheets() if sheet for effect in sheet.effects if effect.key == key]
            if faces and result != "3 successes":
                assert (left, bob.sheet) == ([], before[0][1]), key
            elif cantrip.lasts and not cantrip.goal:
                assert left, said
            staff(f"undo {said.entry}=A test")
            assert (table.sheets(), open_records()) == before, (key, result)
