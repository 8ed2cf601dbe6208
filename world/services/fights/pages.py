"""Looking at a fight."""

from ...mechanics.fights import engine, view
from ...mechanics.pages import Page, Table, Text, Title, hint
from ...mechanics.prose import duration
from ..kernel import records, runtime, sheet_store
from ..kernel.access import Standing, look_at
from ..kernel.people import Character
from . import finding, loading
from .loading import Live
from .record import FightRecord, fight_of


def show(actor: Character, named: str = "") -> Page:
    """The actor's fight, or all those in the room."""
    standing = Standing(actor)
    chosen = finding.fight_meant(actor, named) if named else fight_of(actor.id)
    if chosen and chosen.room != actor.db_location_id and actor.id not in chosen.fighters:
        standing.require_staff("watch a fight in another room")
    fights = [chosen] if chosen else records.in_room(FightRecord, actor.db_location_id)
    if not fights:
        return [Text("There is no fight here."), hint("combat/start <name> begins one. combat/moves lists the moves.")]
    return [block for record in fights for block in _page(standing, record)]


def show_moves(actor: Character) -> Page:
    rules = runtime.rules_for(look_at(actor, actor))
    return [Title(f"{rules.title} moves"), *view.all_moves(rules.fight_rules())]


def show_stance(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    rules = runtime.rules_for(sheet).fight_rules()
    rows = [
        (key, rules.stance(sheet, key), f"{stance.summary} Choices: {', '.join(stance.choices)}.")
        for key, stance in rules.stances.items()
    ]
    advice = hint("Set one with combat/stance <order>=<choice>. With combat/stance ask, you are always asked.")
    return [Title(f"{sheet.name}'s standing orders"), Table(rows, ("Order", "Now", "Meaning")), advice]


def overseen(standing: Standing, live: Live) -> list[int]:
    """The fighters whose sheets the actor may see."""
    return [id for id in live.record.fighters if id == standing.actor.id or standing.runs(live.arena.sheets[id])]


def standings(standing: Standing, live: Live) -> Page:
    """The order, and whom the fight waits for."""
    rules, arena, record, viewer = live.rules, live.arena, live.record, standing.actor.id
    own = arena.sheets.get(viewer) or sheet_store.read(standing.actor)
    aside = f"{rules.ruleset.title}, round {arena.fight.round}" if arena.fight.round else "gathering"
    page: Page = [
        Title(f"Fight {record.id}", aside),
        *view.roster(rules, arena, viewer, overseen(standing, live), runtime.rules_for(own).sees_the_fae(own)),
        *view.awaiting(rules, arena),
    ]
    if record.paused:
        page.append(Text("The storyteller has paused it. combat/resume goes on.", "prompt"))
    elif record.is_timed:
        page.append(hint(f"Time left: {duration(record.changed_at + record.turn_time - runtime.now())}."))
    return page


def _page(standing: Standing, record: FightRecord) -> Page:
    live = loading.read(record)
    rules, arena, viewer = live.rules, live.arena, standing.actor.id
    page = standings(standing, live)
    if record.paused:
        return page
    if viewer in record.fighters:
        page += view.menu(rules, arena, viewer)
        return [*page, hint("Add a pose after a colon. Any time: combat/odds, /stance, /surrender, /stop.")]
    for prompt in engine.waiting(rules, arena):
        if prompt.who in overseen(standing, live):
            page += view.menu(rules, arena, prompt.who, prefix="")
            page.append(hint(f"Act with combat/as {arena.fighter(prompt.who).name}=<move>, or combat/skip."))
    return page


def move_names(character: Character) -> list[str]:
    moves = sheet_store.rules_of(character).fight_rules().moves
    return [alias for name, move in moves.items() for alias in (name, *move.aliases)]
