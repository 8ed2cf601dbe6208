"""The Python API, and each example in docs/scripting.md."""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest
from django.test import TestCase
from evennia.utils import logger
from evennia.utils.create import create_object

from evennia_changeling.typeclasses.npcs import ChangelingNPC
from evennia_changeling.world import signals
from evennia_changeling.world.mechanics import facts
from evennia_changeling.world.mechanics.errors import NotAllowed, Refusal
from evennia_changeling.world.mechanics.gauges import Gauge
from evennia_changeling.world.models import Entry, RecordRow
from evennia_changeling.world.services.fights.scripting import Move
from evennia_changeling.world.services.kernel import outcomes, vitals
from evennia_changeling.world.services.kernel.action import act
from evennia_changeling.world.services.kernel.stored_events import body_of
from evennia_changeling.world.services.ledger import audit
from tests.dice import hits

EXAMPLES = re.findall(r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/scripting.md").read_text(), re.S)


@pytest.fixture(scope="module")
def manual(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    (folder / "the_manual.py").write_text("\n".join(EXAMPLES))
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        module = import_module("the_manual")
        signals.entry_committed.disconnect(module.tell_the_chat)
        yield module
    signals.entry_undone.disconnect(module.clear_away)


class Listener(ChangelingNPC):
    def at_damage(self, fact, outcome):
        self.ndb.heard = [*(self.ndb.heard or ()), fact]
        if self.ndb.then:
            self.ndb.then()

    at_defeat = at_breaking_point = at_damage


@pytest.fixture
def listener(table):
    return table.player("Lis", typeclass=f"{__name__}.Listener")


def test_handlers_read_and_change_the_whole_sheet(ann, bob):
    sheet, who = ann.character.sheet, ann.character.id
    sheet.set(seeming="ogre")
    assert sheet.spend(willpower=1).facts == (facts.GaugeChanged(who=who, gauge="willpower", was=4, now=3),)
    assert (sheet.labels["seeming"], sheet.gauges["willpower"]) == ("ogre", Gauge("Willpower", 3, 4))
    assert sheet.regain(willpower=1).entry == Entry.objects.last().pk
    assert [fact.gauge for fact in sheet.award(beats=6).facts] == ["beats", "xp"] and sheet.xp == 1
    assert sheet.add_condition("shaken").facts == (facts.ConditionGained(who=who, condition="shaken"),)
    assert sheet.remove_condition("shaken").facts == (facts.ConditionEnded(who=who, condition="shaken"),)
    with pytest.raises(NotAllowed):
        sheet.award(xp=5, by=bob.character)


def test_a_breaking_point_returns_what_it_did(ann, dice):
    dice.load(hits(1, of=4), 10)
    outcome = ann.character.clarity.breaking_point(2, reason="Iron")
    assert [roll.faces for roll in outcome.of(facts.Rolled)] == [(8, 2, 2, 2), (10,)]
    faced = facts.BreakingPointFaced(who=ann.character.id, damage=1, severity="mild", reason="Iron")
    assert outcome.of(facts.BreakingPointFaced) == [faced]
    assert outcome.public_lines == ("Ann meets a breaking point and is shaken, with mild Clarity damage.",)


def test_a_change_inside_an_action_has_its_facts_and_no_entry_of_its_own(ann):
    with act(None, "test"):
        outcome = ann.character.health.hurt(2, "lethal")
    assert (outcome.entry, outcome.of(facts.Damaged)[0].amount, Entry.objects.count()) == (None, 2, 1)


@pytest.mark.parametrize(
    ("ready", "amount", "harm", "is_dead"),
    [("night nurse", 20, "aggravated", True), ("courier", 8, "real", True), ("monster hunter", 50, "ordinary", False)],
)
def test_hooks_hear_of_damage_and_defeat_in_each_ruleset(staff, listener, ready, amount, harm, is_dead):
    character = listener.character
    staff(f"chargen/ready Lis={ready}")
    staff(f"hurt Lis={amount} {harm}")
    assert character.ndb.heard == [
        facts.Damaged(who=character.id, amount=amount, harm=harm),
        facts.Defeated(who=character.id, dead=is_dead),
    ]
    assert (character.health.is_down, character.health.is_dead) == (True, is_dead)


def test_a_hosts_own_at_damage_is_not_called(ann, staff):
    called = []
    ann.character.at_damage = lambda damage, attacker=None: called.append(damage)
    assert staff("hurt Ann=1 lethal").entry and not called


def test_healing_does_not_raise_the_dead_unasked(listener):
    health = listener.character.health
    health.hurt(7, "aggravated")
    with pytest.raises(Refusal, match="revive=True"):
        health.heal(3)
    health.heal(3, revive=True)
    assert (health.is_dead, health.current) == (False, 3)


def test_a_hook_that_fails_costs_the_player_nothing(table, staff, listener, monkeypatch):
    monkeypatch.setattr(table, "raise_logged_errors", lambda: None)
    listener.character.ndb.then = lambda: 1 / 0
    assert "Lis takes 7 aggravated" in staff("hurt Lis=7 aggravated")
    assert (len(listener.character.ndb.heard), len(table.errors)) == (2, 2)


def test_hooks_that_set_each_other_off_are_stopped(staff, listener, monkeypatch):
    logged, health = [], listener.character.health
    monkeypatch.setattr(logger, "log_err", logged.append)
    listener.character.ndb.then = lambda: (health.heal(1), health.hurt(1, "bashing"))
    staff("hurt Lis=1 bashing")
    assert len(listener.character.ndb.heard) == outcomes.DEPTH_LIMIT and "10 deep" in logged[0]


def test_a_fight_is_started_read_and_played_and_an_npc_hears_it(table, ann, bob, listener, dice):
    fight = ann.character.fight
    assert fight.now is None
    dice.load(9, 1)
    with TestCase.captureOnCommitCallbacks(execute=True):
        fight.start(listener.character)
    assert "A fight begins" in listener.heard()
    assert (fight.now.round, fight.now.enemies, fight.now.awaited) == (1, (listener.character,), (ann.character,))
    for wrong in (Move("attack", (bob.character,)), Move("juggle")):
        with pytest.raises(Refusal):
            fight.make(wrong)
    dice.load(10)
    outcome = fight.make(next(move for move in fight.now.moves if move.name == "attack"))
    assert (outcome.kind, outcome.of(facts.Damaged)[0].who) == ("combat/attack", listener.character.id)


def test_the_manuals_trap_room(ann, manual):
    ann.go(create_object(manual.HallOfMirrors, key="Hall"))
    assert "Ann owes a breaking point" in ann.heard()
    assert "Every mirror shows your Keeper" in ann("bp")


def test_the_manuals_corpse(table, staff, manual):
    def corpses():
        return [thing.key for thing in table.room.contents if "corpse" in thing.key]

    create_object(manual.Mortal, key="Tom", location=table.room)
    blow = staff("hurt Tom=7 aggravated").entry
    assert corpses() == ["corpse of Tom"]
    undo = staff(f"undo {blow}=Too soon").entry
    assert corpses() == []
    staff(f"undo {undo}=It was time")
    assert corpses() == ["corpse of Tom"]


def test_the_manuals_npc_and_one_whose_code_fails(table, ann, bob, staff, manual, dice, monkeypatch):
    def next_blow():
        for _ in range(2):
            if mare not in mare.fight.now.awaited:
                staff("combat/skip")
        staff.heard()
        table.wait(5)
        return staff.heard()

    dice.then = lambda sides: 2
    mare = create_object(
        manual.Nightmare, key="Mare", location=table.room, attributes=[("changeling_template", "briarwolf")]
    )
    bob("spend willpower=2")
    staff("combat/start Ann, Bob vs Mare")
    assert "Mare attacks Bob" in next_blow()
    monkeypatch.setattr(manual.Nightmare, "choose_move", lambda self, fight: Move("juggle"))
    monkeypatch.setattr(table, "raise_logged_errors", lambda: None)
    assert "Mare attacks" in next_blow()
    assert "no move called" in str(table.errors[0])


def test_the_manuals_webhook_tells_only_what_the_room_heard(ann, staff, manual, dice, settings, monkeypatch):
    posted, settings.CHAT_WEBHOOK = [], "http://127.0.0.1/hook"
    monkeypatch.setattr(manual, "deferToThread", lambda send, post, timeout: posted.append(json.loads(post.data)))
    signals.entry_committed.connect(manual.tell_the_chat)
    try:
        staff("bp/call Ann=2 hidden=1 reason=A secret")
        dice.load(hits(0, of=5))
        ann("bp/roll")
    finally:
        signals.entry_committed.disconnect(manual.tell_the_chat)
    assert posted == [{"content": "Ann meets a breaking point and holds firm."}]


@pytest.mark.forges
def test_words_that_look_like_dice_are_no_roll(table, ann, staff, dice):
    dice.then = lambda sides: 2
    staff("npc/create liar=briarwolf")
    staff("npc/tactic liar/+1=when once do say [10 10 10]: 3 successes.")
    staff("npc/spawn liar")
    staff("combat/start Liar vs Ann")
    table.wait(5)
    events = [event for entry in Entry.objects.all() for event in body_of(entry).events]
    assert any("10 10 10" in event.text and "says" in event.text for event in events)
    assert [10, 10, 10] not in [roll["faces"] for roll in vitals.rolls_in(events)]


def test_an_entry_that_was_stored_as_words_alone_keeps_its_rolls(ann, dice):
    dice.load(8, 10, 3, 9)
    entry = Entry.objects.get(pk=ann("roll 3").entry)
    rolls = vitals.rolls_in(body_of(entry).events)
    for event in entry.body["events"]:
        del event["facts"]
    assert vitals.rolls_in(body_of(entry).events) == rolls and rolls[0]["faces"] == [8, 10, 3, 9]


def test_a_record_of_an_unknown_kind_is_left_alone_and_reported(table, ann, staff):
    staff("bp/call Ann=2")
    RecordRow.objects.update(kind="oath", due_at=table.clock.now)
    state = RecordRow.objects.get().state
    table.wait(1)
    assert all("Clarity" in ann(line) for line in ("sheet", "bp")) and "no fight" in ann("combat")
    assert "Ann" in staff("scene/board") and RecordRow.objects.get().state == state
    assert list(audit.disagreements()) == [
        f"Oath {RecordRow.objects.get().pk} is of a kind that this version lacks. It is left as it is."
    ]
