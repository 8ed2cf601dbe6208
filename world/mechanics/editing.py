"""Setting traits, labels and Specialties, in any ruleset."""

import re
from collections.abc import Iterable
from dataclasses import replace

from . import gear, labelled
from .charts import Charts, Premade
from .errors import Refusal
from .events import Step
from .prose import listed, titled
from .ruleset import Ruleset
from .sheet import SPECIALTY, AnySheet, Sheet, Specialty, changed, label_of, label_text, with_trait
from .words import NAME_LIMIT, assignments, choose, fold, free_text, number, one_line, quoted
from .writing import plain

SPECIALTY_LIMIT = 40
_SPELLINGS = ("speciality", "specialties", "spec")


def read_edits(text: str, charts: Charts) -> list[tuple[str, str]]:
    """`str=3 kith=bright one` as pairs of a full name and a typed value."""
    lists = list_names(charts)
    prose = [*(key for key, label in charts.labels.items() if not (label.choices or label.between)), *lists]
    names = [*charts.traits, *charts.labels, *charts.aliases, *lists, SPECIALTY, *_SPELLINGS]
    edits: list[tuple[str, str]] = []
    for typed, value in assignments(text, names, prose):
        if fold(typed) not in lists:
            edits.append((find_key(typed, charts), value))
        for name, dots in labelled.rated(value) if fold(typed) in lists else ():
            name = labelled.caught(charts, name, typed)
            edits.append(labelled.listed_edit(charts, name, dots, [key for key, _ in edits]))
    return edits


def find_key(word: str, charts: Charts) -> str:
    """A trait, with any label; a line of the sheet; or `specialty`."""
    if not charts.specialty_kinds:
        return labelled.find(charts, word, charts.labels)
    return labelled.find(charts, word, [*charts.labels, SPECIALTY], dict.fromkeys(_SPELLINGS, SPECIALTY))


def list_names(charts: Charts) -> list[str]:
    """Such as Merits, whose value names several traits."""
    titles = (fold(kind.title) for kind in charts.kinds.values())
    return [title for title in titles if title not in (*charts.traits, *charts.labels, *charts.aliases)]


def only_descriptive(edits: Iterable[tuple[str, str]], charts: Charts) -> bool:
    return all(key in charts.labels and charts.labels[key].descriptive for key, _ in edits)


def edit(sheet: AnySheet, rules: Ruleset[AnySheet], edits: Iterable[tuple[str, str]]) -> Step[AnySheet]:
    """Make all of the edits, or none."""
    charts, before, said = rules.charts, sheet, []
    for key, value in edits:
        edited, words = with_edit(sheet, charts, key, value)
        said += [words] * (edited != sheet)
        sheet = edited
    if sheet == before:
        raise Refusal(f"{sheet.name}'s sheet already says that.")
    check_ratings(sheet, rules, before)
    step = changed(sheet, f"{sheet.name}'s sheet now has {', '.join(said).rstrip('.')}.")
    step = step.telling(
        *(sheet.told(f"{remark}: {words}", "prompt") for remark, words in labelled.remarks(sheet, before, charts))
    )
    return step.then(rules.after_edit, before, in_play=sheet.status == "approved")


def with_edit(sheet: AnySheet, charts: Charts, key: str, value: str) -> tuple[AnySheet, str]:
    """The new sheet, and the edit in words."""
    if key == SPECIALTY:
        specialty = read_specialty(value, charts)
        return with_specialty(sheet, specialty), f"Specialty {charts.name_of(specialty.trait)} ({specialty.name})"
    if key in charts.labels:
        sheet = _with_label(sheet, charts, key, value)
        text = labelled.list_text(sheet, charts, key) if charts.labels[key].lists else label_text(sheet, charts, key)
        return sheet, f"{titled(key)}: {one_line(plain(text)) or 'none'}"
    sheet, key = _with_its_choice(sheet, charts, labelled.held_as(sheet, key))
    rating = number(value, charts.name_of(key), charts.kind_of(key).low, charts.kind_of(key).high)
    return with_trait(sheet, key, rating), f"{charts.name_of(key)} {rating} (was {sheet[key]})"


def _with_its_choice(sheet: AnySheet, charts: Charts, key: str) -> tuple[AnySheet, str]:
    """`Mantle (Summer)` is Mantle, and says what the court is."""
    trait, label = charts.parts_of(key)
    line = charts.traits[trait].names
    if not (label and line) or charts.traits[trait].repeats:
        return sheet, key
    after = _with_label(sheet, charts, line, label)
    if label_of(sheet, charts, line) not in (charts.labels[line].default, after.labels[line]):
        own = label_text(sheet, charts, line)
        raise Refusal(f"{charts.name_of(trait)} is in one's own {line}, and that is {own}, not {label}.")
    return after, trait


def check_ratings(sheet: AnySheet, rules: Ruleset[AnySheet], before: AnySheet) -> None:
    """Refuse a rating that the change made illegal; one that a game's data has since outlawed may stay."""
    for key in sheet.traits:
        if rules.charts.trait(key):
            check_rating(sheet, rules, before, key)


def check_rating(sheet: AnySheet, rules: Ruleset[AnySheet], before: AnySheet, key: str) -> None:
    trait = rules.charts.parts_of(key)[0]
    name, allowed = rules.charts.name_of(key), rules.charts.traits[trait].ratings
    rating, highest = sheet[key], rules.highest(sheet, trait)
    if rating > highest and (rating != before[key] or highest != rules.highest(before, trait)):
        raise Refusal(f"{name} {rating} is above the most that {sheet.name} could have, which is {highest}.")
    if allowed and rating not in allowed and rating != before[key]:
        raise Refusal(f"{name} can only be {listed(map(str, (0, *allowed)), 'or')}, not {rating}.")


def read_specialty(text: str, charts: Charts) -> Specialty:
    parts = re.fullmatch(r"([^:(/]+)\((.+)\)", text.strip()) or re.fullmatch(r"([^:(/]+)[:(/](.+)", text.strip())
    if not parts or not parts[2].strip():
        raise Refusal("Give a Specialty's trait and its name, such as specialty=athletics:Climbing.")
    trait = charts.find_trait(parts[1])
    if charts.traits[trait].kind not in charts.specialty_kinds:
        kinds = listed(charts.kinds[kind].title for kind in charts.specialty_kinds)
        raise Refusal(f"{charts.name_of(trait)} takes no Specialty; only {kinds} do.")
    name = free_text(parts[2], "Specialty", NAME_LIMIT)
    if not re.search(r"[^\W\d]", name):
        raise Refusal(f"A Specialty is named in words, not {quoted(name)}.")
    return Specialty(trait, name)


def with_specialty(sheet: AnySheet, specialty: Specialty) -> AnySheet:
    if any(s.trait == specialty.trait and fold(s.name) == fold(specialty.name) for s in sheet.specialties):
        raise Refusal(f"{sheet.name} already has the Specialty {specialty.name}.")
    if len(sheet.specialties) >= SPECIALTY_LIMIT:
        raise Refusal(f"A sheet holds {SPECIALTY_LIMIT} Specialties at most. Drop one with stat/remove.")
    return replace(sheet, specialties=(*sheet.specialties, specialty))


def remove(sheet: AnySheet, charts: Charts, word: str) -> Step[AnySheet]:
    """A Specialty; or a trait or a label that `stat` cannot set, since the data has lost it."""
    if (key := next((each for each in sheet.traits if fold(each) == fold(word)), fold(word))) in {
        *sheet.traits,
        *sheet.labels,
    } - {*charts.traits, *charts.labels}:
        labels = {name: text for name, text in sheet.labels.items() if name != key}
        return changed(replace(with_trait(sheet, key, 0), labels=labels), f"{sheet.name} drops {titled(key)}.")
    if not sheet.specialties:
        raise Refusal(f"{sheet.name} has no Specialties. To drop a trait, set it to 0.")
    by_name = {f"{each.name} ({each.trait})": each for each in sheet.specialties}
    gone = by_name[choose(word, by_name, f"Specialty on {sheet.name}'s sheet")]
    kept = tuple(each for each in sheet.specialties if each != gone)
    return changed(replace(sheet, specialties=kept), f"{sheet.name} drops the Specialty {gone.name}.")


def from_premade(sheet: AnySheet, charts: Charts, premade: Premade) -> AnySheet:
    for label, value in premade.labels.items():
        sheet = _with_label(sheet, charts, label, value) if label in charts.labels else sheet
    for trait, rating in premade.traits.items():
        sheet = with_trait(sheet, labelled.find(charts, trait), rating) if charts.trait(trait) else sheet
    for key in (key for key in premade.gear if key in charts.weapons or key in charts.armor):
        sheet = gear.carrying(sheet, charts, key)
    return replace(sheet, specialties=tuple(Specialty(*pair) for pair in premade.specialties.items()))


def ready_made(blank: AnySheet, rules: Ruleset[AnySheet], key: str) -> AnySheet:
    premade = rules.charts.premades[key]
    return rules.ready_made(from_premade(blank, rules.charts, premade), premade)


def has_specialty_in(sheet: Sheet, traits: Iterable[str]) -> list[Specialty]:
    wanted = set(traits)
    return [specialty for specialty in sheet.specialties if specialty.trait in wanted]


def _with_label(sheet: AnySheet, charts: Charts, key: str, typed: str) -> AnySheet:
    label = charts.labels[key]
    value = free_text(typed, key, label.limit)
    if label.lists:
        return labelled.with_list(sheet, charts, key, value)
    if value and label.between:
        value = str(number(labelled.as_digits(value), titled(key), *label.between))
    elif value and label.choices:
        value = labelled.choice_in(charts, key, value)
    if label.between and value == label.default:
        value = ""
    labels = {**sheet.labels, key: value}
    return replace(sheet, labels={name: text for name, text in labels.items() if text})
