"""Looking at templates, tactics and their vocabulary."""

from collections.abc import Sequence

from ...mechanics import gear
from ...mechanics.npcs import grammar, templates
from ...mechanics.npcs.chart import Phase
from ...mechanics.pages import Heading, Page, Table, Text, Title, hint, words_of
from ...mechanics.prose import listed
from ...mechanics.words import choose
from ..kernel import catalogue, runtime
from ..kernel.access import Standing, look_at
from ..kernel.people import Character


def names(actor: Character) -> list[tuple[str, list[str], list[str]]]:
    """Each ruleset's title, templates and encounters."""
    if not (standing := Standing(actor)).tells_scene:
        standing.require_builder("see NPC templates")
    shelves = [(runtime.ruleset(key), known) for key, known in catalogue.catalogues().items() if known]
    return [(rules.title, list(known), list(rules.charts.encounters)) for rules, known in shelves]


def show_all(actor: Character) -> Page:
    page: Page = [Title("NPC templates and encounters")]
    for title, npcs, encounters in names(actor):
        rows = [("NPCs", ", ".join(npcs)), ("Encounters", ", ".join(encounters))]
        page += [Heading(title), Table([row for row in rows if row[1]])]
    return [*page, hint("'npc <name>' shows one. npc/spawn, npc/create and npc/simulate use them.")]


def show_template(actor: Character, name: str) -> Page:
    Standing(actor).require_builder("see NPC templates")
    rules, known, key = catalogue.find(name)
    sheet = catalogue.sheet_from(key, 0, key)
    parent = f", extends {known[key].extends}" if known[key].extends else ""
    return [
        Title(templates.flattened(known, key).name, f"{rules.title} template{parent}"),
        *([words_of(sheet.look)] if sheet.look else []),
        *rules.sheet_page(sheet),
        Heading("Gear"),
        *gear.gear_table(sheet, rules.charts),
        Heading("Tactics"),
        *_rules(sheet.tactics),
        *(block for pair in sheet.phases.items() for block in _phase(*pair)),
        *(Text(f"{name}: {' / '.join(lines)}") for name, lines in sheet.lines.items()),
    ]


def show_template_tactics(actor: Character, name: str) -> Page:
    Standing(actor).require_builder("see NPC templates")
    _, known, key = catalogue.find(name)
    return [Title(f"Tactics of {key}"), *_rules(templates.flattened(known, key).tactics or templates.DEFAULT_TACTICS)]


def show_tactics(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    return [Title(f"{sheet.name}'s rules"), *_rules(sheet.tactics), hint("npc/words lists what a rule can say.")]


def vocabulary(actor: Character, ruleset: str = "") -> Page:
    key = choose(ruleset, runtime.rulebook().rulesets, "ruleset") if ruleset else look_at(actor, actor).ruleset
    rules = runtime.ruleset(key).fight_rules()
    conditions = [
        ("my health < 30%", "Also ally, enemy or target health. Others' is judged by eye: 100%, 83%, 50% or 17%."),
        ("round >= 3", f"Also {listed(figure for figure in grammar.FIGURES if figure != 'round')}."),
        (
            "enemy is bleeding",
            f"Also i am, ally is, target is; and 'not'. States: {', '.join(grammar.state_words(rules))}.",
        ),
        ("attacked", "It is being asked to defend. Also: outnumbered, struck, <name> struck last."),
        ("chance 25%", "Also: once."),
        ("on hit do ...", f"An event. Also {listed(grammar.EVENTS[1:])}, or <power> seen."),
    ]
    actions = [
        ("<move> [target] [with <options>]", ", ".join(rules.moves)),
        ("say <words>, emote <words>", "Free. The name of a set of its lines picks one at random."),
        ("call [n] <template>", "Reinforcements, once a fight."),
        ("threaten <trigger>", "A breaking point, for the storyteller to confirm unless npc/allow. Free, once."),
        ("become <template> [resetting wounds]", "Free. No template comes twice."),
        ("heal [target] <n>", "Itself or an ally."),
        ("give <target> <effect>", "As effects/add, for the fight at most. Also to room, enemies or allies."),
        ("attempt <name> [on target] [with <settings>]", "As the attempt command."),
        ("improvise", "Whichever of its powers would help now."),
        ("surrender", ""),
    ]
    return [
        Title("when <condition> [and <condition>] do <action>", rules.ruleset.title),
        Heading("Conditions"),
        Table(conditions),
        Heading("Actions"),
        Table(actions),
        Heading("Targets"),
        Text(", ".join(grammar.TARGETS).replace("allys", "ally's") + ", named <name>"),
        hint("The first rule that holds and is legal wins. End with: otherwise <action>"),
    ]


def _rules(lines: Sequence[str]) -> Page:
    return [Table([(str(number), line) for number, line in enumerate(lines, 1)]) if lines else Text("None.")]


def _phase(name: str, phase: Phase) -> Page:
    rows = [("When", phase.when), ("Becomes", phase.become), ("Wounds", "reset" * (phase.wounds == "reset"))]
    rows += [("At once", line) for line in phase.do]
    rows += [(str(number), line) for number, line in enumerate(phase.tactics, 1)]
    return [Heading(f"Phase: {name}"), *[words_of(phase.text)] * bool(phase.text), Table([r for r in rows if r[1]])]
