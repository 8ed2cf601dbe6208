"""Seeing what is on a character or a place; and adding, ending and running out effects by hand."""

from collections.abc import Sequence
from typing import cast

from ...mechanics.effects import ending, expiry, improvising, pages
from ...mechanics.effects.active import Effect
from ...mechanics.effects.expiry import Moment
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.fights.state import Intent
from ...mechanics.pages import Page
from ...mechanics.sheet import Sheet
from ...mechanics.words import choose
from ..fights import turns
from ..kernel import people, places, runtime, sheet_store
from ..kernel.access import Right, look_at
from ..kernel.action import Action, act
from ..kernel.guises import SOMEBODY
from ..kernel.people import Character
from ..kernel.ranks import is_staff

MOMENTS: tuple[Moment, ...] = ("turn", "scene", "chapter", "story")


def show(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    names = _givers(actor, (*sheet.effects, *sheet.surroundings))
    return pages.on(sheet, runtime.rules_for(sheet).charts, runtime.now(), names)


def show_place(actor: Character) -> Page:
    room, charts = people.room_of(actor), sheet_store.rules_of(actor).charts
    effects = places.ambience_of(room.id).effects
    return pages.on_place(effects, charts, runtime.now(), _givers(actor, effects))


def _givers(reader: Character, effects: Sequence[Effect]) -> dict[int, str]:
    """One who can go masked is not named, since the name would follow them from one guise to the next."""
    givers = filter(None, (people.by_id(each.source) for each in effects))
    return {
        each.id: SOMEBODY
        if people.can_go_masked(each) and each != reader and not is_staff(reader)
        else people.name_of(each)
        for each in givers
    }


def add(actor: Character | None, targets: Sequence[Character], text: str) -> None:
    with act(actor, "effects/add", text) as action:
        for target in targets:
            sheet = action.sheet(target, Right.MEND)
            with action.staging(target) as stage:
                improvising.give(stage, sheet.id, text, action.actor.id if actor else None, _limit(action, sheet))


def add_to_place(actor: Character, text: str) -> None:
    with act(actor, "effects/add", text) as action:
        action.standing.require_staff("put an effect on a place")
        action.room, action.staff_only = people.room_of(actor), True
        with action.staging() as stage:
            improvising.give(stage, actor.id, text, actor.id, "", on_place=True)


def end(actor: Character | None, bearer: Character, word: str) -> None:
    with act(actor, "effects/end", word) as action:
        sheet = action.sheet(bearer, Right.OWN)
        by_fiat = action.standing.runs(sheet)
        if sheet.in_fight and (actor == bearer or not by_fiat):
            turns.play_named(action, bearer, Intent("release", words=word))
            return
        with action.staging(bearer) as stage:
            if by_fiat or (sheet.is_draft and any(each.kind == "improvised" for each in sheet.effects)):
                found = ending.by_fiat(stage, sheet.id, word, drafted=not by_fiat)
            else:
                company = sheet_store.read_many(people.present(bearer.location))
                found = ending.named(
                    stage, sheet.id, word, {sheet.id, *(each.id for each in company if not each.in_fight)}
                )
            if action.standing.borrows(sheet) and any(_is_staffs(effect) for _, effect in found):
                raise NotAllowed("Staff gave that, so only staff can end it.")
            ending.carry_out(stage, found, sheet.id)


def end_on_place(actor: Character, word: str) -> None:
    with act(actor, "effects/end", word) as action:
        action.standing.require_storyteller("end what is on a place")
        action.room = people.room_of(actor)
        with action.staging() as stage:
            key = ending.pick(
                word, [(None, each) for each in stage.place if each.kind != "mark"], "effect on this place"
            )
            found = [each for each in stage.place if each.key == key]
            if not action.standing.staff and any(map(_is_staffs, found)):
                raise NotAllowed("Staff gave that, so only staff can end it.")
            expiry.end_here(stage, *found)


def let_pass(actor: Character | None, targets: Sequence[Character], word: str) -> None:
    """End a turn, a scene, a chapter or a story for them."""
    moment = cast(Moment, choose(word, MOMENTS, "span"))
    with act(actor, "effects/pass", moment) as action:
        for target in targets:
            sheet = action.sheet(target, Right.RUN if moment == "turn" else Right.STAFF)
            if sheet.in_fight:
                raise Refusal(f"{sheet.name} is in a fight, which keeps its own time.")
            with action.staging(target) as stage:
                stage.tell(sheet.told(f"A {moment} ends for {sheet.name}."))
                expiry.passes(stage, sheet.id, moment)


def _limit(action: Action, sheet: Sheet) -> str:
    """What a loan, or a draft, gives goes no further than the scene."""
    return "" if action.standing.manages(sheet) else "scene"


def _is_staffs(effect: Effect) -> bool:
    giver = people.by_id(effect.source)
    return effect.kind == "improvised" and (effect.binding or giver is None or is_staff(giver))
