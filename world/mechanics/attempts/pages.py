"""The list of systems, and each one's page."""

from collections.abc import Mapping

from ..charts import Charts
from ..effects.lines import Voice, tests_in_words
from ..pages import Heading, Page, Table, Text, Title, hint
from ..powers import describing
from ..powers.chart import RESULT_FIELDS
from ..prose import counted, listed, successes, titled
from ..words import fold
from .chart import Roll, Setting, System
from .gathering import span
from .terms import has_difficulty, settings_of, title_of
from .turn import Turn

_GROUPS = ("physical", "social", "mental", "quick")


def catalogue(charts: Charts) -> Page:
    if not charts.attempts:
        return [Text("These rules have no guided attempts. See help roll.")]
    page: Page = [Title("Dramatic systems")]
    for group in dict.fromkeys([*_GROUPS, *(system.group for system in charts.attempts.values())]):
        rows = [
            (key, title_of(key, system), formula(first_roll(system), charts))
            for key, system in charts.attempts.items()
            if system.group == group
        ]
        page += [Heading(titled(group)), Table(rows)] if rows else []
    key, example = next(((key, each.example) for key, each in charts.attempts.items() if each.example), ("", ""))
    return [*page, hint(f"attempt {key} says what it needs; attempt {key} {example} rolls it.")]


def first_roll(system: System) -> Roll:
    return next(system.rolls())[1]


def formula(roll: Roll, charts: Charts) -> str:
    return " + ".join(map(charts.name_of, roll.pool)) or "no roll"


def roll_line(roll: Roll, charts: Charts, whose: str = "the target's") -> str:
    if roll.against:
        return f"{formula(roll, charts)} against {whose} {_sum_against(roll, charts)}"
    return formula(roll, charts) + (f", usually at difficulty {roll.difficulty}" if roll.difficulty else "")


def system_page(key: str, charts: Charts) -> Page:
    system = charts.attempts[key]
    page: Page = [Title(title_of(key, system), system.shape), *([Text(system.about)] if system.about else [])]
    rolls: Mapping[str, Roll] = system.stages or {"rolls": system}
    page += [Text(f"{titled(name)}: {roll_line(roll, charts)}.{_swaps(roll, charts)}") for name, roll in rolls.items()]
    if system.opposition:
        page.append(Text("The target rolls " + roll_line(system.opposition, charts, "your") + "."))
    if len(system.minutes) > 1:
        page.append(Text(f"Time, roll by roll: {listed(map(span, system.minutes))}."))
    page += _stakes(system, charts) + usage(key, charts)
    results = [(str(row), _sample(words, system)) for row, words in sorted(system.results.items())]
    return page + ([Heading("Successes"), Table(results)] if results else []) + describing.provisional(system)


def _stakes(system: System, charts: Charts) -> Page:
    voice = Voice(charts.scope)
    rival = system.rival.dice if system.rival else {}
    rows = [
        ("Only for", tests_in_words(system.only_if)),
        ("No roll if", tests_in_words(system.unrolled_if) * (not system.is_unrolled)),
        ("Costs", listed(f"{amount} {titled(resource)}" for resource, amount in system.cost.items())),
        ("Tries", f"{system.uses.times} a {system.uses.per}" if system.uses else ""),
        ("Successes", str(system.needs or "")),
        ("Dice", "; ".join(f"{name}: {amount}" for name, amount in system.bonus.items())),
        ("Harder", "; ".join(f"{name}: {amount}" for name, amount in system.harder.items())),
        (system.rival.name if system.rival else "", "; ".join(f"{name}: {amount}" for name, amount in rival.items())),
        *((titled(fold(name)), voice.lines(getattr(system, name))) for name in RESULT_FIELDS),
    ]
    return [Table([row for row in rows if row[1]])] * any(text for _, text in rows)


def odds(rehearsed: Turn) -> Page:
    if not (chances := rehearsed.chances()):
        return [Text("That needs no roll: " + ("it succeeds." if rehearsed.succeeded else "it fails."))]
    goal = rehearsed.course.progress.target
    notes = [f"The goal is {counted(goal, 'turn') if rehearsed.system.trail else successes(goal)}."] * (
        goal > 1 and not rehearsed.system.opposition
    )
    notes += ["That is before the other side's roll."] * bool(rehearsed.system.opposition and rehearsed.other)
    notes += [f"{rehearsed.system.rival.name} then rolls against it."] if rehearsed.system.rival else []
    return [*chances, *map(hint, notes)]


def usage(key: str, charts: Charts) -> Page:
    """The usage line, and the charts that its parameters are chosen from."""
    system = charts.attempts[key]
    settings = settings_of(system, charts)
    page: Page = [Text(f"Usage: attempt {key} {' '.join(_forms(system, settings, charts))}")]
    page += [Text(f"Example: attempt {key} {system.example}")] if system.example else []
    notes = [(name, words) for name, each in settings.items() if (words := _setting_note(each))]
    page += [Table(notes)] if notes else []
    shown = []
    for name, setting in settings.items():
        if _has_chart(setting) and setting.choices not in shown:
            shown.append(setting.choices)
            rows = [
                (choice, option.note or ", ".join(f"{what} {figure}" for what, figure in option.sets.items()))
                for choice, option in setting.choices.items()
            ]
            page += [Heading(titled(name)), Table(rows)]
    rungs = [(str(rung), words) for rung, words in sorted(system.difficulties.items())]
    if system.is_unrolled or not has_difficulty(charts):
        return page
    return [*page, Heading("Difficulty"), Table(rungs or _plain_rungs(system, charts))]


def _plain_rungs(system: System, charts: Charts) -> list[tuple[str, str]]:
    """For a system with no chart of difficulties."""
    rungs = []
    rolls: Mapping[str, Roll] = system.stages or {"usually": system}
    for name, roll in rolls.items():
        if roll.against:
            rungs.append((name, f"the target's {_sum_against(roll, charts)}"))
        elif roll.difficulty:
            rungs.append((name, str(roll.difficulty)))
    if system.target != "required" or not first_roll(system).against:
        rungs.append(("as given", f"{system.easiest} to {system.hardest}"))
    return rungs


def _sum_against(roll: Roll, charts: Charts) -> str:
    return " + ".join([*map(charts.name_of, roll.against), *[str(roll.plus)] * bool(roll.plus)])


def _forms(system: System, settings: dict[str, Setting], charts: Charts) -> list[str]:
    roll = first_roll(system)
    forms = [("target=<name>", system.target == "required")] if system.target != "none" else []
    supplied = {name for each in settings.values() for option in each.choices.values() for name in option.sets}
    for name, setting in settings.items():
        needed = not (setting.optional or setting.default or name in supplied)
        value = "choice" if _has_chart(setting) else "/".join(setting.choices) or "number"
        forms.append((f"{name}=<{value}>", needed))
    if has_difficulty(charts) and not (system.has_results or (roll.against and system.target == "required")):
        needed = roll.difficulty is None and not roll.against and "difficulty" not in supplied
        forms.append((f"difficulty=<{system.easiest}-{system.hardest}>", needed))
    forms += [("partner=<names>", False)] * system.partners + [("pool=<traits>", False)] * bool(roll.instead)
    return [form if needed else f"[{form}]" for form, needed in sorted(forms, key=lambda each: not each[1])]


def _has_chart(setting: Setting) -> bool:
    return any(option.sets for option in setting.choices.values()) or len(setting.choices) > 5


def _setting_note(setting: Setting) -> str:
    parts = [setting.note] if setting.note else []
    if not _has_chart(setting):
        notes = {
            key: option.note or f"{option.harder:+}" * bool(option.harder) for key, option in setting.choices.items()
        }
        parts += [listed((f"{key} ({note})" if note else key for key, note in notes.items()), "or")] * bool(notes)
    return "; ".join(parts + [f"usually {setting.default}"] * bool(setting.default))


def _swaps(roll: Roll, charts: Charts) -> str:
    def named(word: str) -> str:
        return charts.name_of(word) if word in charts.traits else f"any {titled(word).removesuffix('s')}"

    return "".join(
        f" For {charts.name_of(trait)}, you may use {listed(map(named, others), 'or')}."
        for trait, others in roll.instead.items()
    )


def _sample(wording: str, system: System) -> str:
    words = wording.replace("{name}", "the character").replace("{target}", system.stand_in)
    return words[:1].upper() + words[1:].replace("{successes}", "that many")
