"""What a tune found."""

from typing import Any

from ..pages import Heading, Page, Text, Title
from .report import scar_words, with_interval
from .tuning import TOLERANCE


def page(found: dict[str, Any]) -> Page:
    blocks: Page = [
        Title(f"{found['party']} against {found['against']}", f"{found['fights']:,} fights, seed {found['seed']}"),
        Text(f"As given, the party wins {with_interval(found['as_given']['wins'])}."),
        Text(verdict(found), "good" if found["candidates"] else "prompt"),
    ]
    for at, each in enumerate(found["candidates"] or found["misses"], 1):
        blocks += [Heading(f"{at}. " * each["fits"] + name(each["encounter"])), Text(figures(each))]
    return blocks


def verdict(found: dict[str, Any]) -> str:
    aim = f"wins {found['win']:.0%}, give or take {TOLERANCE * 100:.0f}"
    aim += f", with at most a {found['deaths']:.0%} risk of a death" * (found["deaths"] < 1)
    if found["candidates"]:
        return f"Against these the party {aim}. Each was checked on dice that the search never saw."
    reach = "that the search had time for" if found["cut_short"] else "of those knobs"
    return f"There is no setting {reach} at which the party {aim}. Try other knobs or NPCs. These came nearest."


def name(encounter: dict[str, Any]) -> str:
    npcs = ", ".join(key if count == 1 else f"{count} {key}" for key, count in encounter["npcs"].items())
    turns = ", ".join(f"{key} {by:+}" for key, by in encounter.get("adjust", {}).items())
    return f"{npcs}, with {turns}" if turns else npcs


def figures(each: dict[str, Any]) -> str:
    parts = [
        f"Wins {with_interval(each['wins'])}",
        f"Someone dead or dying {with_interval(each['deaths'])}",
        f"Health lost {each['wounds']:g}",
        *scar_words(each["scars"]),
        f"Rounds {each['rounds']:g}, over {each['fights']} fights",
    ]
    return ". ".join(parts) + "."
