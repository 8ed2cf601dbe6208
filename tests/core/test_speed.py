"""What keeps the hot commands quick. Times are the benchmark's business."""

import itertools
import subprocess
import sys
from importlib.metadata import version

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command

from evennia_changeling.game import tuning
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
    assert len(queries(lambda: board.overview(staff.character))) == 10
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
