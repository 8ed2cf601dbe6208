"""Motleys and freeholds: pledges that have a name, and that people join."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.pages import Page, Table, Text, Title, hint, words_of
from ...mechanics.pledges import sharing, terms
from ...mechanics.prose import listed, sentence, titled
from ...mechanics.words import choose, fold, one_line, straighten, unquote
from ...mechanics.writing import written
from ...models import RecordRow
from ..kernel import lookup, pace, people, records, runtime, sheet_store
from ..kernel.access import Right, Standing
from ..kernel.action import Action, act
from ..kernel.people import Character
from . import channels, swearing
from .record import Pledge, among, standing, tell

NAME_LIMIT = 30
PAGE_SIZE = 30
_RESERVED = ("me", "self", "myself", "staff", "admin", "admins", "builders", "storyteller", "storytellers", "wizards")
_NAME = re.compile(r"[^\W\d_](?:[^\W_]|[ '.-])+")


def own(actor: Character, form: str) -> Pledge:
    if (found := next((each for each in standing(actor.id) if each.terms.form == form), None)) is None:
        raise Refusal(f"You are in no {form}. {form}/list shows those that there are, and help {form} says more.")
    return found


def named(form: str, word: str) -> Pledge:
    found = {each.name: each for each in _all(form)}
    return found[choose(word, found, form, hint=f"{form}/list shows them.")]


def show(actor: Character, form: str, word: str) -> Page:
    """Who is in one is no secret, but for the masked."""
    pledge = named(form, word) if word else own(actor, form)
    is_inside, rules = actor.id in pledge.members or Standing(actor).staff, pledge.bond.rules
    members = lookup.members_of(actor, pledge)
    known = pledge.names(people.ids(members)) if is_inside else listed(map(people.name_of, members))
    rows = [("Members", known or "none that you know of")]
    if not is_inside:
        return [Title(pledge.name, form), Table(rows)]
    rows += [("Invited", pledge.names(pledge.awaited))] * bool(pledge.awaited)
    sheets = sheet_store.read_many([people.by_id(id) for id in pledge.living()]) if pledge.pooled else []
    for trait, total in _totals(pledge, {each.id: each for each in sheets}).items():
        rows.append((f"{rules.charts.name_of(trait)} {total}", f"from {pledge.names(pledge.pooled[trait])}"))
    advice = hint(f"{form}/say talks on its channel. 'pledge {pledge.number}' has its terms.")
    return [Title(pledge.name, form), words_of(pledge.terms.words), Table(rows), advice]


def show_all(actor: Character, form: str, page: int = 1) -> Page:
    found = sorted(_all(form), key=lambda each: fold(each.name))[(page - 1) * PAGE_SIZE :]
    rows = [(each.name, str(len(lookup.members_of(actor, each)))) for each in found[:PAGE_SIZE]]
    if not rows:
        return [Text(f"There is no {form} yet." if page == 1 else f"There is no page {page}.")]
    more = f" {form}/list {page + 1} has more." * (len(found) > PAGE_SIZE)
    return [Title(f"{titled(form)}s"), Table(rows, ("Name", "Members")), hint(f"{form} <name> shows one.{more}")]


def found(actor: Character, order: swearing.Offer) -> None:
    """One that staff must approve is theirs to found, and starts empty."""
    name, rules = _checked_name(order.name), sheet_store.rules_of(actor)
    if order.form not in rules.charts.pledges:
        raise Refusal(f"The {rules.title} rules have no {order.form}.")
    if not rules.charts.pledges[order.form].reviewed:
        swearing.offer(actor, replace(order, name=name))
        return
    with act(actor, f"{order.form}/found", name) as action:
        action.standing.require_staff(f"found a {order.form}")
        action.set_apart()
        agreed = terms.read(
            rules.charts, order.form, order.settings, written(order.words, "oath", swearing.WORDS_LIMIT)
        )
        if order.parties or not agreed.words:
            raise Refusal(f"Give its name and its oath: {order.form}/found <name>:<words>. Members join by themselves.")
        pledge = Pledge(ruleset=rules.key, terms=agreed, maker=0, members=(), name=name, sworn_at=action.now)
        tell(action, action.save(pledge), f"{name} is founded. Players ask to join with {order.form}/join {name}")


def invite(actor: Character, form: str, guests: Sequence[Character]) -> None:
    with act(actor, "pledge/offer", form) as action:
        action.sheet(actor, Right.PLAY)
        pace.require_pace(actor, ("pledge/offer",), swearing.AN_HOUR, "offer a pledge")
        if any(map(people.is_npc, guests)):
            raise Refusal(f"An NPC can only be among the founders of a {form}.")
        pledge = action.save(swearing.with_parties(action, own(actor, form), guests))
        asked = replace(pledge, members=(actor.id,), awaited=people.ids(guests))
        swearing.put_to(
            action, asked, f"{action.actor_name} asks {pledge.names(asked.awaited)} into {pledge.title}, whose oath is:"
        )


def ask_to_join(actor: Character, form: str, word: str) -> None:
    pledge = named(form, word) if word or len(_all(form)) != 1 else _all(form)[0]
    if actor.id in pledge.awaited:
        swearing.accept(actor, pledge.number)
        return
    with act(actor, "pledge/accept") as action:
        sheet = action.sheet(actor, Right.PLAY)
        if actor.id in pledge.members:
            raise Refusal(f"You are in {pledge.title} already.")
        if not pledge.form.reviewed:
            raise NotAllowed(f"One of its members must ask you in, with {form}/invite.")
        swearing.require_able(pledge, sheet)
        pledge.bond.pay(sheet)
        swearing.put_to(action, replace(pledge, members=(actor.id,), awaited=()), f"The oath of {pledge.title} is:")
        swearing.join(action, pledge, sheet)


def share(actor: Character, form: str, *, now: bool = False) -> None:
    """Among those here who have offered to: at once when that is all of them, or when one of them says `now`."""
    with act(actor, f"{form}/share") as action:
        sheet, pledge = action.sheet(actor, Right.PLAY), own(actor, form)
        here = [each.id for each in people.present(actor.location) if each.id in pledge.members]
        here = [id for id in here if not (action.peek(id).in_fight or action.peek(id).npc)]
        if sheet.id not in here or len(here) < 2:
            raise Refusal("Sharing Glamour takes two members or more, in one room, and at peace.")
        fresh = {id: at for id, at in pledge.sharing.items() if at > action.now - runtime.offer_time()}
        willing = [id for id in here if id in fresh or id == sheet.id]
        if len(willing) == len(here) or (now and len(willing) > 1):
            action.save(replace(pledge, sharing={}))
            with among(action, replace(pledge, members=tuple(willing)), *willing) as stage:
                sharing.split_glamour(stage, pledge.bond.rules, willing)
            return
        lacking = pledge.names([id for id in here if id not in willing])
        if sheet.id in fresh:
            raise Refusal(f"You have offered already. It waits for {lacking}.")
        action.save(replace(pledge, sharing={**fresh, sheet.id: action.now}))
        ways = f"It is split evenly when {lacking} types {form}/share, or among two or more by {form}/share now."
        tell(action, replace(pledge, members=tuple(here), awaited=()), f"{sheet.name} offers to share Glamour. {ways}")


def set_pooled(actor: Character, form: str, word: str, *, pooled: bool) -> None:
    with act(actor, f"{form}/{'pool' if pooled else 'unpool'}", word) as action:
        sheet, pledge = action.sheet(actor, Right.PLAY), own(actor, form)
        rules = pledge.bond.rules
        trait = choose(
            word, [*pledge.form.pools, *pledge.pooled], f"trait that a {form} pools", aliases=rules.charts.aliases
        )
        givers, name = pledge.pooled.get(trait, ()), rules.charts.name_of(trait)
        if (sheet.id in givers) == pooled:
            raise Refusal(f"Your {name} is {'already' if pooled else 'not'} in the pool.")
        if pooled and not sharing.own_dots(sheet, rules, trait):
            raise Refusal(f"You have no dots of {name} to put in. xp/buy gets some.")
        pace.require_pace(actor, (f"{form}/pool",), 10, "pool a trait")
        givers = (*givers, sheet.id) if pooled else tuple(id for id in givers if id != sheet.id)
        pledge = action.save(
            replace(pledge, pooled={key: ids for key, ids in {**pledge.pooled, trait: givers}.items() if ids})
        )
        tell(action, pledge, f"{sheet.name} {'pools' if pooled else 'takes back'} their {name}, in {pledge.title}.")
        refresh_pools(action, pledge)


def say(actor: Character, form: str, text: str) -> None:
    channels.say(own(actor, form), actor, text)


def refresh_pools(action: Action, pledge: Pledge) -> None:
    if not pledge.form.pools:
        return
    sheets = {id: action.peek(id) for id in pledge.living()}
    totals, bond = _totals(pledge, sheets), pledge.bond
    for sheet in sheets.values():
        if (step := sharing.with_pools(sheet, bond.rules, bond.key, bond.title, totals)).events:
            action.apply(step)


def leave_pools(action: Action, pledge: Pledge, who: int) -> None:
    bond = pledge.bond
    action.apply(sharing.with_pools(action.peek(who), bond.rules, bond.key, bond.title, {}))


def _totals(pledge: Pledge, sheets: dict[int, Any]) -> dict[str, int]:
    dots = {
        trait: sum(sharing.own_dots(sheets[id], pledge.bond.rules, trait) for id in ids if id in sheets)
        for trait, ids in pledge.pooled.items()
    }
    return {
        trait: min(total, pledge.form.pools[trait])
        for trait, total in dots.items()
        if total and trait in pledge.form.pools
    }


def _all(form: str) -> list[Pledge]:
    rows = RecordRow.objects.filter(kind=Pledge.kind, open=True).exclude(shelf="")
    return [each for each in map(records.from_row, rows) if each.terms.form == form and each.sworn_at]


def _checked_name(typed: str) -> str:
    name = unquote(straighten(one_line(typed)))
    if not _NAME.fullmatch(name) or max(len(name), len(fold(name))) > NAME_LIMIT:
        raise Refusal(f"A name starts with a letter, and has 2 to {NAME_LIMIT} letters, figures, spaces or hyphens.")
    is_taken = (
        fold(name) in (*lookup.EVERYONE, *_RESERVED)
        or RecordRow.objects.filter(kind=Pledge.kind, open=True, shelf=fold(name)).exists()
        or swearing.is_somebodys_name(name)
        or channels.exists(name)
    )
    if is_taken:
        raise Refusal(sentence(f"somebody or something here is called {name} already. Choose another name"))
    return name
