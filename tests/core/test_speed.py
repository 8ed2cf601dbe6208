"""What keeps the hot commands quick. Times are the benchmark's business."""

import itertools
import subprocess
import sys
from importlib.metadata import version

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from evennia.commands.cmdparser import cmdparser
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command

from evennia_changeling.game import parser, tuning
from evennia_changeling.game.cmdsets import CharacterCmdSet
from evennia_changeling.world.services import board
from evennia_changeling.world.services.server import sweep
from tests.dice import hits


def queries(work):
    """Those on our own tables."""
    with CaptureQueriesContext(connection) as captured:
        work()
    return [query["sql"] for query in captured if "changeling_" in query["sql"]]


@pytest.fixture(params=[0, 8], ids=["quiet", "crowded"])
def scene(request, table, ann, bob, staff, dice):
    for number in range(request.param):
        table.player(f"Extra{number}")("stat wits=3")
    ann("stat brawl=2"), bob("stat brawl=2")
    staff("scene/start")


@pytest.mark.parametrize(
    ("before", "line", "faces", "count"),
    [
        ("bp/set pool=1", "bp", [], 4),
        ("bp/set pool=1", "bp/roll", [*hits(1, of=3), 10], 11),
        ("look", "roll 2", [8, 2], 6),
        ("look", "sheet", [], 3),
        ("chargen/ready courier", "cast hopscotch realms=fae 1", None, 13),
        ("combat/start Bob", "combat/attack Bob", hits(1, of=2), 11),
    ],
)
def test_a_hot_command_makes_so_many_queries_and_scans_no_table(scene, ann, dice, before, line, faces, count):
    dice.load([10, 1] if before.startswith("combat") else [], faces or [])
    if faces is None:
        dice.then = lambda sides: 8
    ann(before)
    made = queries(lambda: ann(line))
    assert len(made) == count, "\n".join(made)
    if connection.vendor == "sqlite":
        for sql in (sql for sql in made if sql.startswith("SELECT")):
            plan = connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()
            assert not [step for step in plan if step[-1].startswith("SCAN")], sql


def test_the_board_and_an_idle_sweep_make_no_query_for_each_person(scene, staff):
    assert len(queries(lambda: board.overview(staff.character))) == 9
    sweep.sweep()
    assert len(queries(sweep.sweep)) == 3


@pytest.mark.skipif(not version("evennia").startswith("5."), reason="only Evennia 5 is given it")
def test_our_merge_of_command_sets_gives_what_evennias_does():
    def cmdset(names, priority, duplicates):
        made = CmdSet()
        made.priority, made.duplicates = priority, duplicates
        made.commands = [Command(key=key, aliases=aliases) for key, *aliases in names]
        return made

    for priority, duplicates in itertools.product((0, 1), (None, True)):
        higher = cmdset([("look", "l"), ("north", "n")], priority, duplicates)
        lower = cmdset([("look",), ("next", "n"), ("l",), ("sheet", "sh")], 0, None)
        ours, theirs = tuning._union(higher, higher, lower), higher._union(higher, lower)
        assert list(map(id, ours.commands)) == list(map(id, theirs.commands))


@pytest.mark.skipif(not version("evennia").startswith("5."), reason="only Evennia 5 is given it")
def test_our_adding_of_commands_gives_what_evennias_does(ann, monkeypatch):
    def built():
        made = CharacterCmdSet(ann.character)
        made.add([Command(key="one"), Command(key="two", aliases=["look"])])
        made.add(Command(key="sheet"), allow_duplicates=True)
        return [
            sorted((each.key, type(each).__name__, each.obj.id) for each in part)
            for part in (made.commands, made.system_commands)
        ]

    theirs = built()
    monkeypatch.setattr(CmdSet, "add", tuning._add_in_linear_time)
    assert built() == theirs


@pytest.mark.skipif(not version("evennia").startswith("5."), reason="only Evennia 5 is given it")
def test_a_remembered_merge_follows_every_change_to_either_set():
    lower, higher = CmdSet(), CmdSet()
    lower.add([Command(key="look"), Command(key="__nomatch_command")]), higher.add(Command(key="north"))
    changes = [
        lambda: None,
        lambda: tuning._merge_once(lower, higher).add(Command(key="stray")),
        lambda: higher.add(Command(key="look", aliases=["l"])),
        lambda: setattr(higher, "duplicates", True),
        lambda: setattr(lower, "priority", 5),
        lambda: lower.remove("look"),
        lambda: setattr(lower, "no_exits", True),
        lambda: lower.key_mergetypes.update({higher.key: "Replace"}),
    ]
    lower.key_mergetypes = {}
    for change in changes:
        change()
        ours, theirs = tuning._merge_once(lower, higher), lower + higher
        assert sorted(map(id, ours.commands)) == sorted(map(id, theirs.commands))
        assert (ours.priority, ours.no_exits) == (theirs.priority, theirs.no_exits)


@pytest.mark.versions
def test_our_parser_finds_what_evennias_does_as_commands_come_and_go(ann):
    class Anything(Command):
        def match(self, cmdname, include_prefixes=True):
            return ("zz", "zz") if cmdname.endswith("!") else (None, None)

    commands = CharacterCmdSet(ann.character)
    lines = ["look", "L", "@desc me", "+sheet", "+@roll 2", ":waves", "'hi", "bp/roll", "", "+", "éa", "2-north", "go!"]
    lines += ["north", "north-2", "nothing at all", *(name for each in commands for name in (each.key, *each.aliases))]
    for newcomer in (Command(key="north"), Command(key="@Go", aliases=["+", "éa"]), Anything(key="zz")):
        commands.add(newcomer)
        for line in lines:
            assert parser.parse(line, commands, ann.character) == cmdparser(line, commands, ann.character), line


def test_the_portal_starts_without_reading_the_rules_or_recompiling_inflect():
    """Those were four fifths of a start for which Evennia allows ten seconds."""
    script = (
        "import sys, django; sys.argv = ['twistd', '--python=evennia/server/portal/portal.py']; django.setup();"
        "import inflect, typeguard; print('evennia_changeling.world.data.rulebook' in sys.modules,"
        "'typeguard' in str(inflect.engine.plural.__code__.co_consts + inflect.engine.plural.__code__.co_names),"
        "typeguard.typechecked.__name__)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "False",
        "False",
        "typechecked",
    ]
