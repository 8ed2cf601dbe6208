"""Unleashing, the Wyrd, Banality, Nightmare and rest."""

from collections.abc import Callable, Sequence

from ...mechanics.difficulty import HARDEST
from ...mechanics.dreaming import banality, nightmare, pages, time_passing, unleashing, wyrd
from ...mechanics.dreaming.cast_draft import find_art
from ...mechanics.dreaming.combat.state import Action as Declared
from ...mechanics.dreaming.dice import manner_of
from ...mechanics.dreaming.odds import chances
from ...mechanics.dreaming.ruleset import Dreaming
from ...mechanics.dreaming.sheet import WYRD, DreamingSheet, is_a, is_wyrd, wyrd_turns
from ...mechanics.dreaming.tempers import require_fae
from ...mechanics.effects import expiry
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Step
from ...mechanics.pages import Facts, Heading, Page, Table, Text, hint
from ...mechanics.prose import dice, listed, percent
from ...mechanics.words import free_text
from ..kernel import people, sheet_store
from ..kernel.access import Right, look_at, rules_of
from ..kernel.action import Action, act
from ..kernel.people import Character
from . import in_turn
from .places import place_of

Rule = Callable[[DreamingSheet, Dreaming, Action], Step[DreamingSheet]]


def standing(actor: Character, target: Character, advice: str) -> Page:
    sheet = look_at(actor, target)
    return [Facts(pages.readings(sheet, rules_of(Dreaming, sheet))), hint(advice)]


def unleash_preview(actor: Character, caster: Character, word: str, *, willpower: bool = False) -> Page:
    sheet = look_at(actor, caster)
    rules = rules_of(Dreaming, sheet)
    if word:
        art = find_art(rules.charts, word)
        advice = hint(f"To do it, state your intent: unleash {art}=<what you want>")
        return [*unleashing.preview(sheet, rules, art, willpower=willpower), advice]
    arts = listed((rules.charts.name_of(art) for art in rules.charts.of_kind("art") if sheet[art]), "or")
    known = f"You know {arts}. " if arts else "You know no Arts yet. "
    return standing(actor, caster, f"{known}unleash <Art> shows the odds; unleash <Art>=<intent> does it.")


def unleash(actor: Character | None, caster: Character, word: str, intent: str, *, willpower: bool = False) -> None:
    def rule(sheet: DreamingSheet, rules: Dreaming, action: Action) -> Step[DreamingSheet]:
        art = find_art(rules.charts, word)
        if not (wish := free_text(intent, "intent")):
            raise Refusal(f"State your intent in a few words: unleash {art}=save my friend")
        action.intent = f"{rules.charts.name_of(art)}: {wish}"
        if in_turn.is_fighting(sheet.id):
            in_turn.declare(action, sheet.id, Declared(move="unleash", art=art, wish=wish, flags=("wp",) * willpower))
            return Step(action.peek(sheet.id))
        return unleashing.unleash(sheet, rules, art, wish, action.dice, willpower=willpower)

    _apply(actor, [caster], "unleash", Right.PLAY, rule)


def wyrd_page(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    rules = rules_of(Dreaming, sheet)
    require_fae(sheet, rules)
    if is_wyrd(sheet):
        turns = " wyrd/turn counts off a turn; wyrd/extend makes it last the scene." if wyrd_turns(sheet) else ""
        return standing(actor, target, f"The mien is visible, and chimerical damage is real.{turns}")
    against = wyrd.difficulty(sheet, place_of(target.location)).value
    price = f"{rules.options.wyrd_glamour} Glamour and {rules.options.wyrd_willpower} Willpower"
    success = percent(chances(sheet["glamour"], against, manner_of(rules)).success)
    return [
        Text(f"The Wyrd is not on {sheet.name}. It takes {dice(sheet['glamour'])} at difficulty {against}: {success}."),
        hint(f"wyrd/invoke tries, for {price}. Failure is a Banality trigger."),
    ]


def invoke_wyrd(actor: Character | None, target: Character) -> None:
    def rule(sheet: DreamingSheet, rules: Dreaming, action: Action) -> Step[DreamingSheet]:
        if in_turn.is_fighting(sheet.id):
            in_turn.declare(action, sheet.id, Declared(move="wyrd"), "invoke the Wyrd")
            return Step(action.peek(sheet.id))
        return wyrd.invoke(sheet, rules, place_of(target.location), action.dice)

    _apply(actor, [target], "wyrd/invoke", Right.PLAY, rule)


def extend_wyrd(actor: Character | None, target: Character) -> None:
    _apply(actor, [target], "wyrd/extend", Right.PLAY, lambda sheet, rules, action: wyrd.extend(sheet, rules))


def end_wyrd(actor: Character | None, target: Character) -> None:
    with act(actor, "wyrd/end") as action, action.staging(target) as stage:
        sheet = action.sheet(target, Right.MEND)
        require_fae(sheet, rules_of(Dreaming, sheet))
        if not (mark := sheet.mark(WYRD)):
            raise Refusal(f"The Wyrd is not on {sheet.name}.")
        expiry.end(stage, sheet.id, mark)


def pass_turn(actor: Character | None, target: Character) -> None:
    with act(actor, "wyrd/turn") as action, action.staging(target) as stage:
        sheet = action.sheet(target, Right.PLAY)
        rules = rules_of(Dreaming, sheet)
        require_fae(sheet, rules)
        if sheet.in_fight:
            raise Refusal("The fight counts the turns. 'combat' shows whose it is.")
        if not time_passing.counts_turns(sheet):
            raise Refusal(f"Nothing on {sheet.name} is counted in turns.")
        if not action.standing.runs(sheet) and any(each.hostile and each.unit == "turn" for each in sheet.effects):
            raise NotAllowed(f"Something harmful on {sheet.name} is counted in turns, so a storyteller counts them.")
        time_passing.turn_passes(stage, rules, sheet.id)
        left = listed(map(str, pages.states(stage.sheets[sheet.id], rules)))
        stage.tell(sheet.told(f"A turn passes for {sheet.name}{f': {left}' if left else ''}."))


def banality_page(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    rules = rules_of(Dreaming, sheet)
    rows = [(str(at), key, text) for at, (key, text) in enumerate(banality.triggers_of(sheet, rules).items(), 1)]
    readings, advice = standing(actor, target, "banality/trigger <number, name or any reason> rolls a trigger.")
    triggers: Page = [Heading("Triggers"), Table(rows)] if is_a(sheet, rules, "glamour") else []
    return [readings, *triggers, advice]


def trigger_banality(
    actor: Character | None, targets: Sequence[Character], cause: str = "", *, hard: bool = False
) -> None:
    cause, against = free_text(cause, "reason"), HARDEST if hard else banality.TRIGGER_DIFFICULTY
    _apply(actor, targets, "banality/trigger", Right.PLAY, lambda s, r, a: banality.face(s, r, a.dice, cause, against))


def shift_banality(actor: Character | None, target: Character, by: int) -> None:
    if by > 0:
        _apply(actor, [target], "banality/add", Right.PLAY, lambda sheet, rules, _: banality.gain(sheet, rules, by))
    else:
        _apply(actor, [target], "banality/remove", Right.MEND, lambda sheet, rules, _: banality.shed(sheet, -by))


def shift_nightmare(actor: Character | None, target: Character, by: int) -> None:
    """Adding is the storyteller's too, since Nightmare that breaks gives Glamour."""

    def rule(sheet: DreamingSheet, rules: Dreaming, action: Action) -> Step[DreamingSheet]:
        return nightmare.gain(sheet, by, called=action.standing.runs(sheet)) if by > 0 else nightmare.shed(sheet, -by)

    _apply(actor, [target], "nightmare/add" if by > 0 else "nightmare/remove", Right.MEND, rule)


def rest(actor: Character | None, target: Character) -> None:
    place = place_of(target.location)
    others = sheet_store.read_many([each for each in people.present(target.location) if each != target])
    fae = [
        each for each in others if isinstance(each, DreamingSheet) and is_a(each, rules_of(Dreaming, each), "glamour")
    ]
    _apply(actor, [target], "glamour/rest", Right.PLAY, lambda s, r, a: time_passing.rest(s, r, place, a.now, fae))


def _apply(actor: Character | None, targets: Sequence[Character], kind: str, right: Right, rule: Rule) -> None:
    with act(actor, kind) as action:
        sheets = [action.sheet(target, right) for target in targets]
        checked = [(sheet, rules_of(Dreaming, sheet)) for sheet in sheets]
        for sheet, rules in checked:
            require_fae(sheet, rules)
        for sheet, rules in checked:
            action.apply(rule(sheet, rules, action))
