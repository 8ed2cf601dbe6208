"""Traits as people write them: `Allies (Police) 3`, `Mantle 2 (Summer)`, `Giant`, or a line of Contracts."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from .charts import Charts
from .errors import Refusal, Unknown
from .prose import titled
from .sheet import AnySheet, Sheet
from .words import NAME_LIMIT, choose, fold, free_text, is_nearly, one_line, quoted, split_list, straighten, suggestion

LABELLED_LIMIT = 60
_FULL, _EMPTY = "\u25cf\u2022\u2b24*", "\u25cb\u25ef\u25e6"
_RATING = rf"\d+(?:[.,]00?)?|[{_FULL}]+[{_EMPTY}]*"
_RATED = re.compile(
    rf"(?P<name>.+?)[ :=x-]*?(?:[ :=-]|(?<=[^\d ]))[(\[]?(?P<dots>{_RATING})(?: ?dots?)?[)\]]?(?P<after> ?\(.+\))?"
)
_LABELLED = re.compile(r"([^(:\[]+?) ?(?:\((.+)\)|\[(.+)\]|: ?(.+))")
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def as_digits(text: str) -> str:
    """Dots are counted, and `3.0` is 3."""
    if dots := re.fullmatch(rf"([{_FULL}]*)[{_EMPTY}]*", text.replace(" ", "")):
        return str(len(dots[1]))
    return re.sub(r"^(\d+)[.,]00?$", r"\1", straighten(text))


def parts(text: str, charts: Charts) -> tuple[str, str]:
    """As typed: a name, and its label."""
    found = None if fold(text) in charts.traits else _LABELLED.fullmatch(one_line(text))
    return (found[1], next(filter(None, found.groups()[1:])).strip()) if found else (text, "")


def takes_a_label(charts: Charts, trait: str) -> bool:
    return bool(charts.traits[trait].repeats or charts.traits[trait].names or charts.labels_for(trait))


def find(charts: Charts, text: str, also: Collection[str] = (), aliases: Mapping[str, str] | None = None) -> str:
    """The key that a sheet holds it under."""
    name, label = parts(text, charts)
    key = charts.find_trait(name, also, aliases)
    if not label:
        return key
    if key not in charts.traits or not takes_a_label(charts, key):
        raise Refusal(f"{charts.name_of(key)} takes no label. Leave out {quoted(label)}.")
    if allowed := charts.labels_for(key):
        label = titled(choose(label, allowed, f"benefit of {charts.name_of(key)}"))
    elif line := charts.traits[key].names:
        label = titled(choice_in(charts, line, label))
    if not fold(label := free_text(label.replace("=", " "), "label", NAME_LIMIT)):
        raise Refusal(f"Give the label in words, as in {charts.name_of(key)} (Police).")
    return f"{key} ({label})"


def choice_in(charts: Charts, line: str, typed: str) -> str:
    """A choice's key; or, where other words are allowed and these are no slip of the pen, those words."""
    label = charts.labels[line]
    aliases = {alias: key for key, choice in label.choices.items() for alias in choice.aliases}
    try:
        return choose(typed, label.choices, line, aliases=aliases)
    except Unknown:
        if not label.open or is_nearly(typed, label.choices) or titled(typed) == fold(typed):
            raise
    return titled(typed)


def held_as(sheet: Sheet, key: str) -> str:
    """Labels differ by more than their letter case."""
    held = next((each for each in sheet.traits if fold(each) == fold(key)), None)
    if held is None and key[-1] == ")" and sum(each[-1] == ")" for each in sheet.traits) >= LABELLED_LIMIT:
        raise Refusal(f"A sheet holds {LABELLED_LIMIT} labelled traits at most. Set one to 0 first.")
    return held or key


def rated(text: str) -> Iterator[tuple[str, str]]:
    """Each name in a list with its rating, which may be blank."""
    for part in split_list(text):
        found = _RATED.fullmatch(part) if len(part) <= 4 * NAME_LIMIT else None
        yield (found["name"].strip() + (found["after"] or ""), as_digits(found["dots"])) if found else (part, "")


def caught(charts: Charts, name: str, title: str) -> str:
    """In a list of that title, a name that the game lacks becomes the label of the trait that catches all."""
    kind = next((key for key, each in charts.kinds.items() if each.catch_all and fold(each.title) == fold(title)), "")
    if kind and fold(parts(name, charts)[0]) not in charts.of_kind(kind):
        return f"{charts.kinds[kind].catch_all} ({name.replace(' (', ', ').replace(')', '')})"
    return name


def listed_edit(charts: Charts, name: str, dots: str, taken: Collection[str]) -> tuple[str, str]:
    """One that is named twice, and can be had twice, is told apart by a label."""
    key = find(charts, name)
    trait = charts.traits[charts.parts_of(key)[0]]
    if not dots:
        only = trait.ratings or ([1] if charts.kind_of(key).high == 1 or key.startswith("language") else [])
        if len(only) != 1:
            raise Refusal(f"Give {quoted(name)} a rating, after its name.")
        dots = str(only[0])
    spare = (
        f"{key} ({ordinal})" for ordinal in _ORDINALS if trait.repeats and not trait.names and key in charts.traits
    )
    free = next((each for each in (key, *spare) if fold(each) not in map(fold, taken)), None)
    if free is None:
        raise Refusal(f"{charts.name_of(key)} is given twice. Give it once.")
    return free, dots


def named_in(charts: Charts, line: str, text: str) -> tuple[list[str], list[str]]:
    """The traits that a line such as Contracts names in full, and whatever else it says."""
    keys = {
        fold(name).removeprefix("the "): key
        for key in charts.of_kind(charts.labels[line].lists)
        for name in (key, charts.name_of(key))
    }
    known, rest = [], []
    for part in split_list(text, ",;/\n"):
        name, label = parts(part.rstrip("."), charts)
        if fold(label).removeprefix("the ") in keys:
            name, label = label, ""
        key = keys.get(fold(name).removeprefix("the "), "")
        is_benefit = bool(key) and fold(label) in charts.labels_for(key)
        known += [key] * bool(key) + [f"{key} ({titled(fold(label))})"] * is_benefit if key else []
        rest += [part] * (not key or (bool(label) and not is_benefit))
    return known, rest


def with_list(sheet: AnySheet, charts: Charts, line: str, text: str) -> AnySheet:
    """It replaces all of that kind."""
    (known, rest), kind = named_in(charts, line, text), charts.labels[line].lists
    kept = {key: dots for key, dots in sheet.traits.items() if getattr(charts.trait(key), "kind", "") != kind}
    labels = {**sheet.labels, line: ", ".join(rest)}
    return replace(
        sheet, traits=kept | dict.fromkeys(known, 1), labels={key: each for key, each in labels.items() if each}
    )


def list_text(sheet: Sheet, charts: Charts, line: str) -> str:
    held = [key for key in sorted(sheet.traits) if getattr(charts.trait(key), "kind", "") == charts.labels[line].lists]
    return ", ".join([*map(charts.name_of, held), *filter(None, [sheet.labels.get(line)])])


def lists(sheet: Sheet, charts: Charts) -> dict[str, str]:
    """Each line that lists traits, in full, unless it is empty."""
    return {
        key: text for key, label in charts.labels.items() if label.lists and (text := list_text(sheet, charts, key))
    }


def remarks(sheet: Sheet, before: Sheet, charts: Charts) -> Iterator[tuple[str, str]]:
    """On what is newly kept as words alone: for each, a sentence that is the same for all, and the words."""
    for key, text in sheet.labels.items():
        label = charts.labels.get(key)
        if label is None or text == before.labels.get(key):
            continue
        if label.choices and text not in label.choices:
            yield f"This game has no rules for this {key}, so it is kept as words", text
        for part in named_in(charts, key, text)[1] if label.lists else ():
            near = suggestion(part, charts.of_kind(label.lists)) * is_nearly(part, charts.of_kind(label.lists))
            yield (
                f"This is not the name of a {label.lists.title()} in this game, so it is kept as words",
                f"{part} {near}".strip(),
            )
