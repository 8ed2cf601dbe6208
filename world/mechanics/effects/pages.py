"""What `effects` shows."""

from collections.abc import Mapping
from functools import partial

from ..charts import Charts
from ..pages import Heading, Page, Table, Text, Title, hint
from ..prose import titled
from ..sheet import Sheet
from .active import Effect, Effects
from .in_force import InForce, Source, in_force, source_of
from .lines import Voice

_HEADERS = ("Effect", "From", "Lasts", "Does")


def on(sheet: Sheet, charts: Charts, now: float, names: Mapping[int, str]) -> Page:
    """`names` are of those who gave them."""
    force = in_force(sheet, charts)
    shown = [each for each in sheet.effects if each.kind != "mark" or each.key in charts.marks]
    around = [each for each in sheet.surroundings if any(source.effect == each for source in force.sources)]
    standing = [(source.title, _does(source, charts, force)) for source in force.sources if source.effect is None]
    page: Page = [Title(f"What is on {sheet.name}")]
    page.append(
        Table([_row(each, charts, now, names, force) for each in shown], _HEADERS) if shown else Text("Nothing.")
    )
    if around:
        page += [Heading("From this place"), Table([_row(each, charts, now, names, force) for each in around])]
    if standing := [row for row in standing if row[1]]:
        page += [Heading("Always"), Table(standing)]
    return [*page, hint("info <name> explains one. effects/end <name> drops a power of your own.")]


def on_place(effects: Effects, charts: Charts, now: float, names: Mapping[int, str]) -> Page:
    rows = [_row(each, charts, now, names, None) for each in effects]
    return [Title("What is on this place"), Table(rows, _HEADERS) if rows else Text("Nothing.")]


def _row(
    effect: Effect, charts: Charts, now: float, names: Mapping[int, str], force: InForce | None
) -> tuple[str, ...]:
    source = source_of(effect, charts)
    kind = (charts.conditions if effect.kind == "condition" else charts.marks).get(effect.key)
    title = (
        effect.title if effect.kind != "mark" else " ".join(filter(None, (titled(source.title), titled(effect.about))))
    )
    giver = names.get(effect.source or 0, "")
    origin = f"{giver}'s {effect.cause}" if giver and effect.cause and effect.cause != title else giver or effect.cause
    does = _does(source, charts, force) or (kind.note if kind else "")
    title += f" {effect.level}" * (effect.level > 1) + f" (strength {effect.strength})" * bool(effect.strength)
    return title, origin, effect.until(now).removeprefix("for "), does


def _does(source: Source, charts: Charts, force: InForce | None) -> str:
    lines = [line for line in source.lines if source.level >= getattr(line, "at", 0)]
    return Voice(charts.scope, partial(force.read, source) if force else None).lines(lines)
