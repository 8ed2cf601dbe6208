"""What `look` shows of a Lost character, and the line that changes it."""

from collections.abc import Iterator
from typing import Any

from ..effects.in_force import InForce, in_force
from ..effects.lasting import Lasting
from ..effects.lines import Scope, Voice
from ..effects.working import Working
from ..prose import listed, titled
from ..schema import ChartFault, Keys, unknown
from ..sheet import Sheet, label_of
from .sheet import LostSheet, Rules

SEEN = ("mask", "mien", "seeming", "kith", "court")
_COPY, _POSE = "target", "pose"


class Appear(Lasting):
    """Those lines of the sheet look otherwise: as the target's, as the user posed, or as the words say."""

    verb = "appear"
    suits_a_place = False
    appear: Keys
    as_: str = ""
    shown: dict[str, str] = {}

    def placed(self, working: Working, who: int | None) -> Lasting:
        shown = dict.fromkeys(self.appear, working.pose or "Somebody else." if self.as_ == _POSE else self.as_)
        if self.as_ == _COPY and working.target is not None:
            model = working.stage.sheets[working.target]
            shown = {key: model.labels.get(key, "") for key in self.appear}
            shown |= (
                {"mask": shown["mask"] or model.look or "The very double of somebody else."} if "mask" in shown else {}
            )
        return Appear(appear=self.appear, as_=self.as_, shown=shown)

    def words(self, voice: Voice) -> str:
        how = {_COPY: "the target's", _POSE: "what the user poses"}.get(self.as_, self.as_.rstrip(".") or "none")
        return f"look shows their {listed(self.appear)} as {how}"

    def mistakes(self, scope: Scope) -> Iterator[ChartFault]:
        yield from super().mistakes(scope)
        for word in self.appear:
            yield from unknown(("appear",), word, SEEN, "part of a look")


def _holds(force: InForce, state: str, eyes: InForce | None) -> bool:
    return any(eyes is None or not eyes.sees_through(source.effect) for source in force.granting(state))


def _eyes(looker: Sheet | None, sheet: LostSheet, rules: Rules) -> InForce | None:
    return in_force(looker, rules.charts) if looker and looker.ruleset == sheet.ruleset else None


def is_unseen(sheet: LostSheet, rules: Rules, looker: Sheet | None) -> bool:
    force, is_another = in_force(sheet, rules.charts), looker is None or looker.id != sheet.id
    return "unseen" in force.index and is_another and _holds(force, "unseen", _eyes(looker, sheet, rules))


def description(sheet: LostSheet, rules: Rules, looker: Sheet | None, *, has_sight: bool) -> tuple[str, list[str]]:
    """Their looks, if any are written; and what their mien tells the fae."""
    force, eyes = in_force(sheet, rules.charts), _eyes(looker, sheet, rules)
    if is_unseen(sheet, rules, looker):
        return "Your attention slides away. There is nobody there to notice.", []
    seen: dict[str, Any] = {key: label_of(sheet, rules.charts, key) for key in SEEN}
    seen["court"] *= bool(sheet["mantle"])
    for source, line in force.meeting("appear"):
        seen |= line.shown if eyes is None or not eyes.sees_through(source.effect) else {}
    is_self = looker is not None and looker.id == sheet.id
    if not (is_self or "unmasked" in force.states or (has_sight and not _holds(force, "masked", eyes))):
        return seen["mask"] or sheet.look, []
    signs = [titled(seen[key]) for key in ("seeming", "kith") if seen[key]]
    signs += [f"the Mantle of {titled(seen['court'])}"] if seen["court"] not in ("", "none") else []
    besides = (seen["mien"] * (seen["mien"] != seen["mask"]), f"The mien shows: {', '.join(signs)}." * bool(signs))
    return seen["mask"] or sheet.look, list(filter(None, besides))
