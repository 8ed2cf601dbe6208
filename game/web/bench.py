"""The builder's bench: an NPC as YAML, checked as it is typed, and tried before it is saved."""

from collections.abc import Callable
from typing import Any

from ...world.mechanics.errors import Refusal
from ...world.mechanics.prose import listed
from ...world.services.kernel.people import Character
from ...world.services.ledger import undo
from ...world.services.npcs import pages, simulations, text
from ...world.services.npcs.versions import WouldReplace
from . import charts
from .rendering import fragment
from .visiting import Visit, view

NEW = """\
ruleset: lost
npcs:
  bramble knight:
    description: A suit of rusted plate, full of something green.
    pools: {attack: 7, defense: 2, health: 8, nerve: 5}
    gear: [knife]
    tactics:
      - when my health < 30% do flee
      - otherwise attack weakest
"""


@view()
def page(visit: Visit) -> Any:
    name = visit.field("npc")

    def gather(actor: Character) -> Any:
        return pages.names(actor), text.export(actor, name) if name else NEW

    names, source = visit.act(gather)
    return visit.show("bench", names=names, source=source, name=name, fights=simulations.DEFAULT_FIGHTS)


@view("POST", data=True)
def check(visit: Visit) -> dict[str, Any]:
    def summary(source: str) -> dict[str, Any]:
        unsaved = visit.act(lambda actor: text.check(actor, source))
        return {"words": f"No mistakes in {listed(unsaved.keys)}."}

    return _with_faults(visit, summary)


@view("POST", data=True)
def save(visit: Visit) -> dict[str, Any]:
    def summary(source: str) -> dict[str, Any]:
        try:
            keys, entry = visit.act(lambda actor: text.load(actor, source, replacing=replacing))
        except WouldReplace as warning:
            return {"error": f"{warning} Open it to start from that, or use another name.", "replaceable": True}
        return {"words": f"Saved {listed(keys)}. In the game: npc/spawn {keys[0]}", "entry": entry}

    replacing = bool(visit.field("replace"))
    return _with_faults(visit, summary)


@view("POST", data=True)
def undo_save(visit: Visit) -> dict[str, Any]:
    entry = visit.number("entry") or 0
    visit.act(lambda actor: undo.undo(actor, entry, "Taken back on the bench"))
    return {"words": "That save is undone. The text here is as you left it."}


@view("POST", data=True)
def simulate(visit: Visit) -> dict[str, Any]:
    first, second = visit.field("first"), visit.field("second")
    given = {key: value for key in simulations.SETTINGS if (value := visit.field(key))}

    def findings(source: str) -> dict[str, Any]:
        def book(actor: Character) -> simulations.Job:
            unsaved = text.check(actor, source)
            if not second:
                raise Refusal("Name an opponent: an NPC, an encounter, or a character whose sheet you may see.")
            return simulations.book(actor, first or unsaved.keys[0], second, given, unsaved)

        found, failure = simulations.run(visit.act(book))
        rule = found.get("compare")
        runs = {f"{rule} {state}": found[state] for state in ("on", "off")} if rule else {"": found} if found else {}
        drawn = [(aside, charts.simulation(run)) for aside, run in runs.items()]
        return {"html": fragment("_findings", runs=drawn, sample=found.get("sample"), failure=failure)}

    return _with_faults(visit, findings)


def _with_faults(visit: Visit, work: Callable[[str], dict[str, Any]]) -> dict[str, Any]:
    try:
        return {"faults": [], **work(visit.request.POST.get("source", ""))}
    except text.Mistakes as mistakes:
        return {"faults": [{"line": fault.line, "cause": fault.cause} for fault in mistakes.faults]}
