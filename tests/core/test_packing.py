"""Snapshots are stored packed."""

import json

import pytest
from django.core import serializers
from django.db import connection

from evennia_changeling.world.models import Change
from evennia_changeling.world.models.packing import pack, unpack
from evennia_changeling.world.services.ledger import audit
from tests.dice import hits

pytestmark = pytest.mark.storage
STORED = bytes.fromhex("78bbb77395b68b062b203e7f416b4fa79852030350adaee0970f8c13a5da58008c1b1839")


def test_a_row_as_it_was_first_stored_still_opens():
    assert unpack(STORED) == [None, {"format": 2, "ruleset": "lost", "npc": False, "name": "Bête Noire"}]


def test_an_attack_stores_its_snapshots_in_a_fifth_of_their_size(ann, bob, dice):
    dice.load([10, 1], hits(1, of=2))
    ann("stat brawl=2"), ann("combat/start Bob")
    snapshots = [each.snapshots for each in Change.objects.filter(entry=ann("combat/attack Bob").entry)]
    assert len(snapshots) == 2 and 5 * sum(len(pack(each)) for each in snapshots) < len(json.dumps(snapshots))


def test_djangos_dump_of_the_ledger_loads_again(ann):
    ann("hurt 1 bashing")
    was = list(Change.objects.values_list("snapshots", "touched"))
    for each in serializers.deserialize("json", serializers.serialize("json", Change.objects.all())):
        each.save()
    assert list(Change.objects.values_list("snapshots", "touched")) == was and ",health," in was[-1][1]


@pytest.mark.parametrize("damaged", [b"rubbish", STORED[:20]])
def test_the_audit_names_a_damaged_snapshot(ann, damaged):
    ann("hurt 1 bashing")
    connection.cursor().execute("UPDATE changeling_change SET snapshots = %s", [damaged])
    assert "cannot be unpacked" in " ".join(audit.disagreements())
