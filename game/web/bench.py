"""The builder's bench: NPCs and homebrew as YAML, checked as they are typed, and tried before they are saved."""

from collections.abc import Callable
from typing import Any

from ...world.mechanics.errors import Refusal
from ...world.mechanics.prose import listed
from ...world.services.homebrew import shelf, simulations, starters, text
from ...world.services.homebrew.record import ENCOUNTERS
from ...world.services.homebrew.versions import WouldReplace
from ...world.services.kernel.people import Character
from ...world.services.ledger import undo
from ...world.services.npcs import pages
from . import charts
from .rendering import drawn, fragment
from .visiting import Visit, view


@view()
def page(visit: Visit) -> Any:
    name = visit.field("npc")

    def gather(actor: Character) -> Any:
        shelves, kind = _shelves(actor), name.removeprefix("new/") or "npc"
        if kind in starters.TEXTS and kind != name:
            return shelves, starters.TEXTS[kind]
        is_template = any(name in npcs for _, npcs, _ in shelves["names"])
        return shelves, (text.export if is_template else shelf.export)(actor, name)

    shelves, source = visit.act(gather)
    return visit.show("bench", **shelves, source=source, name=name, fights=simulations.DEFAULT_FIGHTS)


def _shelves(actor: Character) -> dict[str, Any]:
    return {"homebrew": shelf.names(actor), "names": pages.names(actor), "starters": list(starters.TEXTS)}


def _lists(visit: Visit) -> str:
    return fragment("_bench_lists", **visit.act(_shelves))


@view("POST", data=True)
def check(visit: Visit) -> dict[str, Any]:
    def summary(source: str) -> dict[str, Any]:
        return {"words": f"No mistakes in {listed(visit.act(lambda actor: text.check(actor, source).names))}."}

    return _with_faults(visit, summary)


@view("POST", data=True)
def save(visit: Visit) -> dict[str, Any]:
    def summary(source: str) -> dict[str, Any]:
        try:
            saved, entry = visit.act(lambda actor: text.load(actor, source, replacing=replacing))
        except WouldReplace as warning:
            return {"error": f"{warning} Open it to start from that, or use another name.", "replaceable": True}
        use = f"npc/spawn {saved.keys[0]}" if saved.keys else f"homebrew {saved.names[0]}"
        return {"words": f"Saved {listed(saved.names)}. In the game: {use}", "entry": entry, "lists": _lists(visit)}

    replacing = bool(visit.field("replace"))
    return _with_faults(visit, summary)


@view("POST", data=True)
def undo_save(visit: Visit) -> dict[str, Any]:
    entry = visit.number("entry") or 0
    visit.act(lambda actor: undo.undo(actor, entry, "Taken back on the bench"))
    return {"words": "That save is undone. The text here is as you left it.", "lists": _lists(visit)}


@view("POST", data=True)
def try_out(visit: Visit) -> dict[str, Any]:
    def findings(source: str) -> dict[str, Any]:
        return {
            "html": f'<section class="card">{drawn(visit.act(lambda actor: text.try_out(actor, source)), 2)}</section>'
        }

    return _with_faults(visit, findings)


@view("POST", data=True)
def simulate(visit: Visit) -> dict[str, Any]:
    """It begins a run, which `progress` follows."""
    is_tune, ours, theirs = bool(visit.field("tune")), visit.field("first"), visit.field("second")
    keys = simulations.TUNE_SETTINGS if is_tune else simulations.SETTINGS
    given = {key: value for key in keys if (value := visit.field(key))}

    def begin(actor: Character, source: str) -> None:
        unsaved = text.check(actor, source)
        written = [*(each.path[-1] for each in unsaved.pieces if each.path[0] == ENCOUNTERS), *unsaved.keys]
        if not theirs or not (ours or written):
            raise Refusal("Name both sides: NPCs, an encounter, or characters whose sheets you may see.")
        if is_tune:
            simulations.tune(actor, theirs, ours or written[0], given, unsaved)
        else:
            simulations.simulate(actor, ours or written[0], theirs, given, unsaved)

    return _with_faults(visit, lambda source: visit.act(lambda actor: begin(actor, source)) or {"share": 0})


@view("POST", data=True)
def progress(visit: Visit) -> dict[str, Any]:
    if visit.field("cancel"):
        visit.act(simulations.cancel)
    job = visit.act(simulations.last_job)
    if job.page is None:
        return {"share": job.share}
    if "candidates" in job.found:
        return {"html": fragment("_tuned", tune=charts.tune(job.found))}
    found, rule = job.found, job.found.get("compare")
    runs = {f"{rule} {state}": found[state] for state in ("on", "off")} if rule else {"": found} if found else {}
    pictured = [(aside, charts.simulation(run)) for aside, run in runs.items()]
    return {"html": fragment("_findings", runs=pictured, sample=found.get("sample"), failure=job.page)}


@view("POST", data=True)
def keep(visit: Visit) -> dict[str, Any]:
    position, name = visit.field("candidate"), visit.field("name")
    visit.act(lambda actor: simulations.keep(actor, position, name))
    return {"words": f"Kept. In the game: npc/encounter {name}", "lists": _lists(visit)}


def _with_faults(visit: Visit, work: Callable[[str], dict[str, Any]]) -> dict[str, Any]:
    try:
        return {"faults": [], **work(visit.whole("source"))}
    except text.Mistakes as mistakes:
        return {"faults": [{"line": fault.line, "cause": fault.cause} for fault in mistakes.faults]}
