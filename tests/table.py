"""A room of players who type through Evennia's real command handler, with no server."""

import sys

from django.test import TestCase
from evennia.utils.ansi import strip_ansi
from evennia.utils.create import create_object

from evennia_changeling.world.models import Entry
from evennia_changeling.world.services.kernel import old_entries, sheet_store
from evennia_changeling.world.services.server import sweep
from tests.output import Output

NPC = "evennia_changeling.typeclasses.npcs.ChangelingNPC"


class Player:
    def __init__(self, table, character):
        self.table, self.character = table, character
        self.inbox = []
        character.msg = self._receive

    def _receive(self, text=None, **kwargs):
        self.inbox.append(strip_ansi(str(text[0] if isinstance(text, tuple) else text)))

    def __call__(self, line):
        """Type a line, and return the answer."""
        self.inbox.clear()
        with TestCase.captureOnCommitCallbacks(execute=True):
            self.character.execute_cmd(line)
        self.table.raise_logged_errors()
        output = self.heard()
        assert "untrapped error" not in output.lower(), output
        return output

    def heard(self):
        """Everything since the last look."""
        output = Output("\n".join(self.inbox))
        self.inbox.clear()
        return output

    def refused(self, line):
        """Type a line that must change nothing, and return the answer."""
        before = Entry.objects.count(), self.table.sheets()
        output = self(line)
        assert (Entry.objects.count(), self.table.sheets()) == before, output
        assert output.strip()
        return output

    @property
    def sheet(self):
        return sheet_store.read(self.character)

    def go(self, room):
        with TestCase.captureOnCommitCallbacks(execute=True):
            self.character.move_to(room)


class Table:
    def __init__(self, settings, clock):
        self.settings, self.clock = settings, clock
        self.errors = []
        self.players = []
        self.room = self.new_room("Parlour")
        settings.DEFAULT_HOME = self.room.dbref

    def new_room(self, name):
        return create_object(self.settings.BASE_ROOM_TYPECLASS, key=name, nohome=True)

    def player(self, name, *permissions, room=None, typeclass=None):
        place = room or self.room
        typeclass = typeclass or self.settings.BASE_CHARACTER_TYPECLASS
        character = create_object(typeclass, key=name, location=place, home=place, permissions=list(permissions))
        if typeclass != NPC:
            character.locks.add("changeling:true()")
        self.players.append(Player(self, character))
        return self.players[-1]

    def npc(self, name):
        return self.player(name, typeclass=NPC)

    def sheets(self):
        return [player.sheet for player in self.players if player.character.pk]

    def house_rules(self, **sections):
        self.settings.CHANGELING_RULES = sections

    def wait(self, seconds):
        """Let time pass, and run the sweep once."""
        self.clock.now += seconds
        with TestCase.captureOnCommitCallbacks(execute=True):
            sweep.sweep()
        self.raise_logged_errors()

    def check_facts(self):
        """Each audience's facts are what its own words say: no roll is missing, and none is a secret let out."""
        for body in Entry.objects.values_list("body", flat=True):
            for event in body["events"]:
                said = old_entries.with_facts({"events": [{"text": event["text"]}]})["events"][0]["facts"]
                rolls = [fact for fact in event["facts"] if fact["kind"] == "rolled"]
                assert [(each["faces"], each["successes"]) for each in rolls] == [
                    (list(map(int, each["faces"])), int(each["successes"])) for each in said
                ], event
                kinds = {fact["kind"] for fact in event["facts"]}
                assert not event["public"] or kinds <= {"rolled", "power used", "fight started", "fight ended"}, event

    def log_error(self, *args, **kwargs):
        self.errors.append(sys.exc_info()[1] or AssertionError(args))

    def raise_logged_errors(self):
        if self.errors:
            raise self.errors.pop()
