"""Running the simulator for a builder, in a process of its own."""

import pickle
import secrets
import subprocess
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from evennia.utils import logger

from ...mechanics.errors import Refusal, Unknown
from ...mechanics.npcs import study
from ...mechanics.npcs.study import Side, Study
from ...mechanics.pages import Page, Text, hint
from ...mechanics.words import fold, number, yes_or_no
from ..kernel import catalogue, delivery, lookup, people, runtime
from ..kernel.access import Standing, look_at
from ..kernel.people import Character
from .text import Unsaved

FIGHT_LIMIT = 5000
DEFAULT_FIGHTS = 500
TIME_LIMIT = 60
AT_ONCE = 2
PAUSE = 5
"""Seconds that one builder waits between simulations."""
SETTINGS = ("fights", "seed", "compare", "sample")
_WORKER = f"{__package__.rsplit('.', 2)[0]}.simulator"

_running: set[int] = set()


@dataclass(frozen=True)
class Job:
    builder: int
    fights: int
    study: bytes


def in_background(work: Callable[[], Page], then: Callable[[Page], None]) -> None:
    from twisted.internet.threads import deferToThread

    deferToThread(work).addCallback(then)


def simulate(actor: Character, first: str, second: str, given: Mapping[str, str]) -> Page:
    job = book(actor, first, second, given)

    def deliver(page: Page) -> None:
        if builder := people.by_id(job.builder):
            delivery.show(builder, page)

    in_background(lambda: run(job)[1], deliver)
    return [hint(f"Playing {job.fights:,} fights. The game goes on meanwhile.")]


def book(actor: Character, first: str, second: str, given: Mapping[str, str], unsaved: Unsaved | None = None) -> Job:
    """Check a request, and take a place for it, which `run` gives back."""
    Standing(actor).require_builder("run the simulator")
    rulesets, catalogues = runtime.rulebook().rulesets, catalogue.catalogues()
    if unsaved:
        catalogues[unsaved.rules.key] = unsaved.catalogue
    sides = [[_side(actor, part, catalogues) for part in text.split(",")[:10]] for text in (first, second)]
    matchup = study.match(sides, rulesets, catalogues)
    request = Study(
        matchup=matchup,
        fights=number(given.get("fights", str(DEFAULT_FIGHTS)), "The number of fights", 1, FIGHT_LIMIT),
        seed=number(given.get("seed", str(secrets.randbelow(10_000))), "The seed", 0, 999_999_999),
        compare=study.switch_named(matchup.ruleset, given["compare"]) if "compare" in given else "",
        sample=yes_or_no(given.get("sample", "no"), "sample"),
    )
    if actor.id in _running or 0 <= runtime.now() - (actor.ndb.changeling_simulated or 0) < PAUSE:
        raise Refusal(f"You can run one simulation at a time, {PAUSE} seconds apart. Try again in a moment.")
    if len(_running) >= AT_ONCE:
        raise Refusal(f"{AT_ONCE} simulations are running already. Try again in a moment.")
    job = Job(actor.id, request.fights, pickle.dumps(request))
    _running.add(actor.id)
    actor.ndb.changeling_simulated = runtime.now()
    return job


def run(job: Job) -> tuple[dict[str, Any], Page]:
    """The findings, as data and as a page. It waits for the process, so call it outside the game's thread."""
    try:
        done = subprocess.run(
            [sys.executable, "-m", _WORKER], input=job.study, capture_output=True, timeout=TIME_LIMIT, check=True
        )
    except subprocess.TimeoutExpired:
        return {}, [Text(f"The simulation was stopped after {TIME_LIMIT} seconds. Ask for fewer fights.", "prompt")]
    except (OSError, subprocess.CalledProcessError) as error:
        logger.log_err(f"The simulator failed: {getattr(error, 'stderr', error)!r}")
        return {}, [Text("The simulation failed, and the cause is in the server's log. Tell the owner.", "prompt")]
    finally:
        _running.discard(job.builder)
    data, page = pickle.loads(done.stdout)
    return data, page


def _side(actor: Character, text: str, catalogues: Any) -> Side:
    """A template or an encounter; failing that, a copy of a sheet that the actor may see."""
    try:
        if fold(text) != "me":
            return study.side_named(text, runtime.rulebook().rulesets, catalogues)
        character = actor
    except Unknown as no_template:
        try:
            character = lookup.find(actor, text)
        except Unknown:
            raise no_template from None
    sheet = look_at(actor, character)
    return Side(sheet.name, sheet.ruleset, (sheet,))
