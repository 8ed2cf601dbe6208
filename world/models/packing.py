"""Snapshots are most of a game's database, and nearly all alike, so they are stored as deflated JSON."""

import json
import zlib
from typing import Any

from django.db import models

# Deflate's preset dictionary. It is part of the stored format: rows cannot be read with any other.
_USUAL = (
    b'"glamour_spent":0,"willpower_spent":0,"temporary_banality":0,"dross":0,"rested_at":null,"mended_at":null,'
    b'"wounds":{"real":0,"aggravated":0,"chimerical":0},"death":"","havoc":"","willed":false,"coma":false,'
    b'"wakes_at":null,"mists_until":null,"forgotten":false,"body_mending":null,"mien_mending":null,'
    b'"haven":"mundane","haven_room":null}{"format":2,"open":true,"room":10,"ruleset":"lost",'
    b'"options":{"preset":"page","clarity_modifier":"add","severe_on":"damage","detach_under":"any",'
    b'"severe_on_mild":"push","rewards":"page","touchstone_cap":"ten","visit_hours":24.0,"review_beats":true,'
    b'"chapter_beats":1,"nightly_willpower":true,"head_shots":true,"bleeding":true,"freezing":true,'
    b'"late_freeze_costs_action":false,"lasting_injuries":true,"kung_fu_fury":true,"beaten_down":false,'
    b'"first_edition":false,"dying":"minute","confirm_death":true,"healing_rate":1.0},"state":{"format":2,'
    b'"fighters":[{"id":12,"name":"","side":"","position":0,"stood":0,"out":"","leaving":"","first_turn":1,'
    b'"modifier":0,"struck_by":null,"thrown":{},"casts":false,"powers_used":{},"reflexes":{},"chose_in":0,'
    b'"chosen":[],"used_once":[],"why":[],"counted":{},"noticed":{},"forms":[],"mob_losses":0,"intended":"",'
    b'"courses":{},"initiative":10,"quickness":4,"dodged_freely":0,"defenses_used":0,"guard":"up","cover":0,'
    b'"surprised":false,"delayed":false,"fleeing":false,"aim":0,"aiming_at":null,"reloading":0,"grappling":null,'
    b'"holding":false,"nerve_tested":0,"frozen":0,"missed_action":false,"owes_action":false,"brawls":false,'
    b'"fate_settled":false,"dying_for":0}],"round":1,"over":false,"resolutions":[],"queue":[13],"acting":12,'
    b'"pending":[],"moments":[]},"fighters":[12,13],"awaited":[12],"refereed":true,"turn_minutes":null,'
    b'"slow":false,"paused":false,"dormant":false,"timeouts":0,"last_move":"1 Intent(move=\'attack\', targets=(1,'
    b'), words=\'\', pose=\'\')","stop_votes":[],"side_asks":{}}{"format":2,"ruleset":"lost","npc":false,'
    b'"status":"draft","review_note":"","traits":{"intelligence":2,"wits":2,"resolve":2,"strength":2,'
    b'"dexterity":2,"stamina":2,"presence":2,"manipulation":2,"composure":2,"wyrd":1},"labels":{},'
    b'"specialties":[],"effects":[],"gear":[],"stances":{},"tactics":[],"phases":[],"template":"","look":"",'
    b'"lines":{},"by_hand":false,"in_fight":false,"xp":0,"xp_spent":0,"earned":{},"payments":[],"glamour":10,'
    b'"glamour_this_turn":0,"gathering":"","gathered":0,"goblin_debt":0,"willpower_spent":0,"tired_since":null,'
    b'"beats":0,"aspirations":[],"fruit":0,"clarity":{"mild":0,"severe":0},"touchstones":[],"visited_at":null,'
    b'"offers":[],"rationed_offers":0,"health":{"bashing":0,"lethal":0,"aggravated":0},"bleeding":[],'
    b'"sacrificed":0,"willed":false,"stable":false,"dead":false,"healing":null,"healing_since":null,'
    b'"traumas":[],"injuries":[]}'
)


def pack(value: Any) -> bytes:
    packer = zlib.compressobj(zdict=_USUAL)
    return packer.compress(json.dumps(value, separators=(",", ":")).encode()) + packer.flush()


def unpack(stored: bytes) -> Any:
    return json.loads(zlib.decompressobj(zdict=_USUAL).decompress(stored))


class PackedField(models.Field):
    def get_internal_type(self) -> str:
        return "BinaryField"

    def from_db_value(self, value: bytes | None, *args: Any) -> Any:
        return None if value is None else unpack(value)

    def get_prep_value(self, value: Any) -> bytes | None:
        return None if value is None else pack(value)

    def value_to_string(self, obj: Any) -> Any:
        """For `dumpdata`, which writes it as JSON."""
        return self.value_from_object(obj)
