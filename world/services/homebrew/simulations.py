"""A builder's requests to the simulator, and keeping what a tune has found."""

import pickle
import secrets
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from ...mechanics.errors import Refusal, Unknown
from ...mechanics.npcs import study, tuning
from ...mechanics.npcs.study import Side, Study
from ...mechanics.pages import Page, Text, hint
from ...mechanics.words import NAME_LIMIT, fold, free_text, number, yes_or_no
from ..kernel import catalogue, delivery, lookup, people, runtime
from ..kernel.access import Standing, look_at
from ..kernel.people import Character
from . import jobs, text
from .jobs import Job
from .text import Unsaved

FIGHT_LIMIT = 5000
DEFAULT_FIGHTS = 500
TIME_LIMIT, TUNE_TIME_LIMIT = 60, 600
SETTINGS = ("fights", "seed", "compare", "sample")
TUNE_SETTINGS = ("win", "deaths", "knobs", "seed")


def simulate(
    actor: Character, first: str, second: str, given: Mapping[str, str], unsaved: Unsaved | None = None
) -> Page:
    """With `unsaved` it is for the bench, which asks for its findings. Otherwise they are sent."""
    matchup = study.match(*_sides(actor, first, second, unsaved))
    request = Study(
        matchup=matchup,
        fights=number(given.get("fights", str(DEFAULT_FIGHTS)), "The number of fights", 1, FIGHT_LIMIT),
        seed=_seed(given),
        compare=study.switch_named(matchup.ruleset, given["compare"]) if "compare" in given else "",
        sample=yes_or_no(given.get("sample", "no"), "sample"),
    )
    _start(actor, request, TIME_LIMIT, is_sent=not unsaved)
    return [hint(f"Playing {request.fights:,} fights. The game goes on meanwhile.")]


def tune(actor: Character, party: str, foes: str, given: Mapping[str, str], unsaved: Unsaved | None = None) -> Page:
    request = tuning.request(*_sides(actor, party, foes, unsaved), given, _seed(given))
    _start(actor, request, TUNE_TIME_LIMIT, is_sent=not unsaved)
    return [hint(f"Tuning {', '.join(request.knobs)}. npc/tune shows how far it is, and npc/cancel stops it.")]


def last_job(actor: Character) -> Job:
    Standing(actor).require_builder("run the simulator")
    if actor.id not in jobs.latest:
        raise Refusal("You have run nothing since the last reload. Begin with: npc/tune <party> vs <NPCs> win=70")
    return jobs.latest[actor.id]


def show_progress(actor: Character) -> Page:
    job = last_job(actor)
    return job.page or [Text(f"It is {job.share:.0%} done. npc/cancel stops it.")]


def cancel(actor: Character) -> None:
    if (job := last_job(actor)).page is not None:
        raise Refusal("Your last run is already over. npc/tune shows what it found.")
    job.stop("The run is cancelled.")


def keep(actor: Character, position: str, name: str) -> None:
    """Save one of the last tune's candidates as an encounter."""
    found = last_job(actor).found
    if not found.get("candidates"):
        raise Refusal("Your last run found no candidate to keep. npc/tune shows what it did find.")
    chosen = found["candidates"][number(position, "The candidate's number", 1, len(found["candidates"])) - 1]
    if not (key := fold(free_text(name, "name", NAME_LIMIT))):
        raise Refusal(f"Name the encounter: npc/keep {position}=<name>")
    if key in runtime.from_files().rulesets[found["ruleset"]].charts.encounters:
        raise Refusal(f"{key} comes from a data file. Choose another name.")
    try:
        text.load(actor, text.written_out(found["ruleset"], {"encounters": {key: chosen["encounter"]}}))
    except text.Mistakes as mistakes:
        raise Refusal(f"It was not kept: {mistakes.faults[0].cause} An NPC must be saved first.") from None


def _start(actor: Character, request: Any, seconds: int, *, is_sent: bool) -> None:
    tell = partial(_deliver, actor.id) if is_sent else None
    jobs.start(actor.id, Job(pickle.dumps(request), seconds, runtime.now(), tell))


def _deliver(id: int, page: Page) -> None:
    if builder := people.by_id(id):
        can_keep = jobs.latest[id].found.get("candidates")
        delivery.show(builder, [*page, *([hint("npc/keep 1=<name> saves one as an encounter.")] if can_keep else [])])


def _seed(given: Mapping[str, str]) -> int:
    return number(given.get("seed", str(secrets.randbelow(10_000))), "The seed", 0, 999_999_999)


def _sides(actor: Character, first: str, second: str, unsaved: Unsaved | None) -> tuple[list[list[Side]], Any, Any]:
    Standing(actor).require_builder("run the simulator")
    rulesets, catalogues = (unsaved.rulebook if unsaved else runtime.rulebook()).rulesets, catalogue.catalogues()
    if unsaved:
        catalogues[unsaved.rules.key] = unsaved.catalogue
    sides = [[_side(actor, part, rulesets, catalogues) for part in study.parts_of(each)] for each in (first, second)]
    return sides, rulesets, catalogues


def _side(actor: Character, name: str, rulesets: Any, catalogues: Any) -> Side:
    """A copy of a sheet that the actor may see, if that is somebody's whole name; or else a template or encounter."""
    try:
        character = actor if fold(name) == "me" else lookup.find(actor, name)
    except Refusal:
        return study.side_named(name, rulesets, catalogues)
    if fold(name) != "me" and (people.is_npc(character) or fold(people.true_name(character)) != fold(name)):
        with suppress(Unknown):
            return study.side_named(name, rulesets, catalogues)
    sheet = look_at(actor, character)
    return Side(sheet.name, sheet.ruleset, (sheet,))
