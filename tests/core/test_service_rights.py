"""Every service that takes an actor is called on somebody else's character, by each kind of outsider."""

import inspect
import pkgutil
import re
import typing
from collections.abc import Mapping, Sequence
from importlib import import_module

import pytest
from django.db import transaction

from evennia_changeling.world import services
from evennia_changeling.world.mechanics.errors import NotAllowed, Refusal
from evennia_changeling.world.mechanics.npcs.chart import Template
from evennia_changeling.world.mechanics.rolls import Request, Secrecy
from evennia_changeling.world.models import Entry
from evennia_changeling.world.services.attempts.orders import Order
from evennia_changeling.world.services.fights.scripting import Move
from evennia_changeling.world.services.kernel import records, runtime, scene_record
from evennia_changeling.world.services.kernel.people import Character
from evennia_changeling.world.services.kernel.records import Record
from evennia_changeling.world.services.kernel.stored_events import Passage
from evennia_changeling.world.services.ledger import ledger
from evennia_changeling.world.services.lost import calls
from evennia_changeling.world.services.pledges import swearing
from evennia_changeling.world.services.powers import invoking

FEWEST = 200
SECRET = "Zyzzyva"
# These need no right over anyone. They must still change nothing of hers, and tell nothing.
OPEN_TO_ALL = """
    access.charges action.act attempts.keeping.catalogue being_fae.harvest blocking.add blocking.remove blocking.show
    breaking_points.clear breaking_points.outlook breaking_points.set_fields bulletins.catch_up bulletins.read
    bulletins.read_next bulletins.remove bulletins.show_board bulletins.show_boards chapters.show chargen.premades
    claims.claim_aspiration claims.claim_beat claims.claim_willpower claims.make_dramatic conditions.catalogue
    contests.accept contests.decline dreaming.cantrips.catalogue dreaming.duels.show dreaming.places.show ending.stop
    events.cancel events.change events.create events.listings events.show events.show_list events.sign
    fights.controls.views fights.pages.show fights.pages.show_moves gear.catalogue health.treat hedge.show
    house_rules.show ledger.subject_named ledger.passages ledger.prove ledger.readable ledger.search ledger.show_entry
    ledger.show_list ledger.showable ledger.viewer_of letters.checked letters.require_pace lookup.can_see lookup.find
    lookup.find_group lookup.in_sight lookup.is_fair_game lookup.members_of lookup.numbered lookup.players_by
    mail.delete mail.forward mail.read mail.reply mail.send mail.show_list mail.show_sent mail.undelete meeting.invite
    notes.prove notes.show notes.show_list notes.submit npcs.pages.vocabulary
    homebrew.versions.require_nothing_lost homebrew.shelf.show_all
    pace.require_pace people.is_locked_out people.room_of pledges.ending.allege pledges.ending.claim_kept
    pledges.ending.release pledges.fellowships.ask_to_join pledges.fellowships.found pledges.fellowships.invite
    pledges.fellowships.own pledges.fellowships.say pledges.fellowships.set_pooled pledges.fellowships.share
    pledges.fellowships.show pledges.fellowships.show_all pledges.reading.find pledges.reading.kinds
    pledges.reading.prove pledges.reading.show pledges.swearing.accept pledges.swearing.decline pose_order.set_nudges
    pose_order.show pose_order.step_out powers.effects.show_place powers.invoking.answer presence.finger
    ledger.without_masked_ids presence.profile_of presence.set_fields undo.is_open_to
    presence.set_field presence.set_hidden presence.show_staff presence.where proofs.issue proofs.withdraw
    proving.prove queue.queue.ask queue.queue.attach queue.queue.cancel queue.queue.find queue.queue.roll_for
    queue.queue_pages.show scene_log.attendees scene_log.export scene_log.export_part scene_log.find
    scene_log.find_running scene_log.latest scene_log.lines_for scene_log.passages scene_log.show
    scene_log.story_since scenes.join scenes.leave scenes.readable scenes.retitle scenes.show scenes.show_list
    scenes.start sharing.is_open_to sharing.require_pace sharing.set_logged sharing.share sharing.unshare
    sheets.readable sheets.show_mien slow_scenes.back slow_scenes.go slow_scenes.invite slow_scenes.join
    slow_scenes.require_free_to_go speaking.room_for speaking.speak_in zones.set_zone
"""
# These refuse a Lost sheet, or such arguments, before they ask who is acting.
NOT_REACHED = """
    dreaming.duels.challenge dreaming.duels.sanction dreaming.injury.restore powers.effects.let_pass
    skirmish.feeding.feed skirmish.feeding.offer
"""
OPEN_TO = {
    "stranger": "",
    "builder": """
        dreaming.places.mark gear.bind hedge.mark npcs.editing.create npcs.editing.delete
        npcs.editing.edit_template_tactics npcs.editing.set_fields npcs.editing.set_lines npcs.encounters.set_trigger
        npcs.encounters.start npcs.pages.names npcs.pages.show_all npcs.pages.show_template
        npcs.pages.show_template_tactics homebrew.text.check homebrew.text.export homebrew.text.load
        homebrew.text.try_out npcs.editing.set_phase homebrew.shelf.add homebrew.shelf.delete homebrew.shelf.export
        homebrew.shelf.names homebrew.shelf.set_field homebrew.shelf.try_out homebrew.simulations.cancel
        homebrew.simulations.keep homebrew.simulations.last_job homebrew.simulations.show_progress
        spawning.spawn undo.latest
    """,
    # A storyteller by loan, whose scene she has not joined.
    "lent": """
        board.overview board.require_storyteller board.sheets_on_board board.show calls.show_waiting npcs.pages.names
        npcs.pages.show_all powers.effects.end_on_place queue.queue.approve queue.queue.deny slow_scenes.begin
        spawning.spawn undo.latest
    """,
}


def _short(module):
    """Without its group, where the module's own name says enough."""
    return re.sub(
        r"^(kernel|ledger|scenes|rolls|characters|company|lost)\.", "", module.removeprefix(f"{services.__name__}.")
    )


def all_services():
    found = {}
    for info in pkgutil.walk_packages(services.__path__, f"{services.__name__}."):
        for name, function in inspect.getmembers(import_module(info.name), inspect.isfunction):
            is_service = next(iter(inspect.signature(function).parameters), "") == "actor"
            if is_service and function.__module__ == info.name and not name.startswith("_"):
                found[f"{_short(info.name)}.{name}"] = function
    return found


def arguments(function, ann, entry):
    """Whatever names a character names Ann."""
    samples = {
        typing.Any: ann,
        Character: ann,
        Sequence[Character]: [ann],
        list[Character]: [ann],
        Sequence[Sequence[Character]]: [[ann]],
        Sequence[calls.Call]: records.involving(calls.Call, ann.id),
        Mapping[str, int]: {"willpower": 1},
        Mapping[str, str]: {"pool": "2"},
        calls.Terms: calls.Terms({"pool": "2"}),
        ledger.Filter: ledger.Filter(about=ann.id),
        scene_record.Scene: scene_record.scene_in(ann.db_location_id),
        Record: Record(),
        swearing.Offer: swearing.Offer(form="oath", words="Mine", parties=[ann]),
        Request: Request(pool="wits"),
        Secrecy: Secrecy(),
        Order: Order(key="navigate", rules=runtime.ruleset("lost")),
        invoking.Order: invoking.Order(power="1"),
        Move: Move("pass"),
        str: "Ann",
        int: entry,
        Entry: Entry.objects.get(pk=entry),
        dict[str, Template]: {},
        Sequence[Passage]: [],
        bool: True,
    }
    given = {}
    for name, parameter in list(inspect.signature(function).parameters.items())[1:]:
        kind = parameter.annotation
        kind = kind if kind in samples else next((each for each in typing.get_args(kind) if each in samples), kind)
        if kind is str and function.__module__.endswith("chargen"):
            given[name] = "doorman" if function.__name__ == "start_from" else "lost"
        elif kind in samples or parameter.default is parameter.empty:
            given[name] = samples.get(kind)
    return given


@pytest.mark.parametrize("role", OPEN_TO)
def test_a_service_refuses_an_outsider_or_is_known_to_be_harmless(table, ann, staff, dice, role):
    dice.then = lambda sides: 2
    staff("scene/start")
    entry = ann(f"stat occult=1 specialty=occult:{SECRET}").entry
    for line in ("chargen/approve Ann", "hurt Ann=1 lethal", f"bp/call Ann=3 reason={SECRET}", "npc/spawn briarwolf"):
        staff(line)
    staff("combat/start Ann vs Briarwolf")
    eve = table.player("Eve", *["Builder"] * (role == "builder"))
    if role == "lent":
        staff("scene/lend Eve")

    def hers():
        return ann.sheet, records.involving(Record, ann.character.id)

    before, unguarded, found = hers(), set(), all_services()
    for name, function in found.items():
        with transaction.atomic():
            try:
                answer = function(eve.character, **arguments(function, ann.character, entry))
            except Refusal as refusal:
                answer = refusal
            assert hers() == before, name
            assert SECRET not in repr(answer), name
            transaction.set_rollback(True)
        if not isinstance(answer, NotAllowed):
            unguarded.add(name)
    assert len(found) >= FEWEST
    assert unguarded == set(f"{OPEN_TO_ALL} {NOT_REACHED} {OPEN_TO[role]}".split())
