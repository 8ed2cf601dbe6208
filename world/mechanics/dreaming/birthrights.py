"""What a House or a Treasure asks of a sheet."""

from collections.abc import Iterator

from ..errors import Refusal
from ..sheet import label_of
from .cast_draft import treasured
from .sheet import DreamingSheet, Rules


def require_allowed(sheet: DreamingSheet, rules: Rules, trait: str) -> None:
    house = label_of(sheet, rules.charts, "house")
    if (most := rules.charts.house_limits.get(house, {}).get(trait)) is not None and sheet[trait] > most:
        raise Refusal(f"One of House {house.title()} has {rules.charts.name_of(trait)} {most} at most.")


def lacks(sheet: DreamingSheet, rules: Rules) -> Iterator[str]:
    for trait in rules.charts.house_limits.get(label_of(sheet, rules.charts, "house"), ()):
        try:
            require_allowed(sheet, rules, trait)
        except Refusal as refusal:
            yield f"House: {refusal}"
    if sheet["treasure"] or sheet.labels.get("treasured cantrip"):
        try:
            treasured(sheet, rules.charts)
        except Refusal as refusal:
            yield f"Treasure: {refusal}"
