"""One piece of homebrew, as it is stored."""

from dataclasses import dataclass

from ...data.homebrew import Piece
from ...mechanics.errors import Refusal
from ..characters import data_in_use
from ..kernel import catalogue, records, runtime
from ..kernel.records import Record

ENCOUNTERS = "encounters"


@dataclass(frozen=True, kw_only=True)
class Brew(Record):
    kind = runtime.PIECE
    exported = True

    ruleset: str
    path: tuple[str, ...]
    key: str
    """The path as one text, to look it up by."""
    text: str

    @property
    def title(self) -> str:
        return f"the homebrew {self.key} of {self.ruleset}"

    @property
    def piece(self) -> Piece:
        return Piece(self.ruleset, self.path, self.text)

    @property
    def is_for_builders(self) -> bool:
        return self.path[0] == ENCOUNTERS

    def flaw(self) -> str:
        if cause := runtime.rulebook().set_aside.get(self.piece):
            return f"it is set aside, since {cause.removeprefix(self.key).lstrip(' >:').partition('. ')[0].rstrip('.')}"
        encounter = runtime.ruleset(self.ruleset).charts.encounters.get(self.path[-1]) if self.is_for_builders else None
        missing = encounter.npcs.keys() - catalogue.catalogues()[self.ruleset] if encounter else ()
        if encounter and any(self.path[-1] in each for each in catalogue.catalogues().values()):
            return "an NPC has its name"
        return f"it needs the NPC {min(missing)}" if missing else ""

    def after_undo(self) -> None:
        if sum(each.is_like(self) for each in records.all_open(Brew)) > 1:
            raise Refusal(f"There is a newer {self.path[-1]}. homebrew/delete it first.")
        data_in_use.require_nothing_lost(runtime.as_stored())

    def after_commit(self) -> None:
        runtime.refresh()
