"""What `sheet`, `health` and `power` show for a Skirmish character."""

from .. import pages
from ..gauges import Gauge
from ..pages import Facts, Heading, Page, Table, Text, Title, Track, hint
from ..powers import describing, planning
from ..prose import DAY, HOUR, counted, duration, listed, titled
from ..sheet import label_text
from . import healing
from . import sheet as derived
from .charts import Species
from .sheet import Rules, SkirmishSheet


def track(sheet: SkirmishSheet, rules: Rules) -> Track:
    boxes = ("X" * sheet.bane_wounds + "/" * sheet.wounds).ljust(derived.full_health(sheet, rules))
    kinds = {"ordinary": sheet.wounds, "bane": sheet.bane_wounds}
    summary = ", ".join(f"{count} {kind}" for kind, count in kinds.items() if count)
    return Track(derived.health_reading(sheet, rules), boxes, summary or "unhurt")


def readings(sheet: SkirmishSheet, rules: Rules) -> list[Gauge | str]:
    found: list[Gauge | str] = [Gauge("Armor", derived.armor(sheet, rules))]
    found += [Gauge("Criticals", count) for count in [derived.criticals(sheet)] if count]
    called = derived.summoned(sheet, rules)
    running = [each for each in sheet.effects if each.kind == "power" and not (called and each == called.effect)]
    found += [each.title + f" ({counted(each.left, 'turn')})" * (each.unit == "turn") for each in running]
    if called:
        found.append(Gauge(titled(called.kind.name), called.kind.hit_points - called.wounds, called.kind.hit_points))
    return found


def sheet_page(sheet: SkirmishSheet, rules: Rules) -> Page:
    charts = rules.charts
    identity = [
        f"Species: {label_text(sheet, charts, 'species')}",
        f"Banes: {listed(derived.banes(sheet, rules)) or 'none'}",
        *(f"{titled(key)}: {label_text(sheet, charts, key)}" for key in sheet.labels if key not in ("species", "bane")),
    ]
    return [
        Facts(identity),
        Heading("Stats"),
        pages.trait_columns(sheet, charts, "stat"),
        Heading("Powers"),
        *_known_powers(sheet, rules),
        Heading("Health"),
        track(sheet, rules),
        Facts([*readings(sheet, rules), f"Movement {derived.speed(sheet, rules)} meters", f"XP {sheet.xp}"]),
        *pages.condition_lines(sheet, charts),
    ]


def health_page(sheet: SkirmishSheet, rules: Rules, now: float) -> Page:
    state = derived.plight(sheet, rules)
    return [
        Title(f"{sheet.name}'s health", "/ a wound, X from a bane"),
        track(sheet, rules),
        Facts(readings(sheet, rules)),
        *([Text(f"{sheet.name} is {state}.", "bad")] if state else []),
        *map(Text, healing.outlook(sheet, rules, now)),
        *pages.condition_lines(sheet, rules.charts),
    ]


def powers_page(sheet: SkirmishSheet, rules: Rules) -> Page:
    return [
        Title(f"{sheet.name}'s powers"),
        *_known_powers(sheet, rules),
        Facts(readings(sheet, rules)),
        hint("Use one with power <name or number>[=<target>]. power/list shows all that there are."),
    ]


def catalogue(rules: Rules, species: str = "") -> Page:
    rows = [
        (
            titled(key),
            describing.in_brief(power, rules) + f" ({listed(power.species, 'or')} only)" * bool(power.species),
        )
        for key, power in sorted(rules.charts.powers.items())
        if not species or not power.species or species in power.species
    ]
    advice = f"A draft takes up to {rules.options.starting_powers}, with stat <power>=1. Later, use xp/buy."
    kinds = [(titled(key), nature(kind)) for key, kind in rules.charts.species.items() if species in ("", key)]
    page: Page = [Title("Skirmish powers", species), Table(rows), Heading("Species"), Table(kinds)]
    materials: Page = [] if species else [Heading("Materials"), Table([*rules.charts.materials.items()])]
    return [*page, *materials, hint(advice)]


def nature(kind: Species) -> str:
    optional = {
        f"heals 1 {healing.every(kind.heal_hours * HOUR)}": True,
        "a hospital mends every wound": kind.hospital,
        f"armor {kind.armor}": kind.armor,
        "feeds": kind.feeds,
        f"regrows a limb in {duration((kind.limb_days or 0) * DAY)}": kind.limb_days,
        f"bane: {listed(kind.banes)}": kind.banes,
        f"destroyed by {listed(kind.destroyed_by, 'or')}": kind.destroyed_by,
        f"born with {listed(map(titled, kind.powers))}": kind.powers,
    }
    return f"{'; '.join(words for words, holds in optional.items() if holds)}. {kind.note}".strip(". ")


def _known_powers(sheet: SkirmishSheet, rules: Rules) -> Page:
    numbers = {key: str(at) for at, key in enumerate(planning.usable(sheet, rules), 1)}
    rows = [
        (f"{numbers.get(key, '-')} {titled(key)}", describing.in_brief(power, rules))
        for key, power in derived.known_powers(sheet, rules).items()
    ]
    return [Table(rows) if rows else Text("None. power/list shows what there is.")]
