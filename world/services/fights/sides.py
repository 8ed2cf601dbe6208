"""Changing sides in a fight."""

from dataclasses import replace

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.fights.state import Fighter
from ...mechanics.prose import listed
from ..kernel.access import Right
from ..kernel.action import act
from ..kernel.people import Character
from . import finding, loading, roster
from .loading import Live


def change(actor: Character, fighter: Character, beside: str) -> None:
    """Anyone may strike out alone. Going over to others could end the fight, so it takes their word."""
    with act(actor, "combat/side", beside) as action, loading.editing(action, finding.own_fight(fighter)) as live:
        me = live.arena.fighter(fighter.id)
        side = finding.side_named(live, finding.ally_named(actor, beside), beside)
        members = [each for each in live.arena.fighters if each.side == side and not each.out]
        hosts = [
            each for each in live.rules.active(live.arena) if each in members and not live.arena.sheets[each.id].npc
        ]
        agrees = live.record.side_asks.get(me.id) == side and any(each.id == actor.id for each in hosts)
        sheet = action.involve(me.id) if agrees else action.sheet(fighter, Right.PLAY)
        finding.require_unpaused(action.standing, live)
        if not side or side == me.side:
            raise Refusal(f"{me.name} is on side {me.side}. Name an ally on another, or a new side.")
        if not (agrees or action.standing.runs(sheet) or not live.arena.fight.round):
            if state := live.rules.unable(sheet):
                raise Refusal(f"{me.name} is {state}, and cannot change sides.")
            if members:
                _ask(live, me, side, hosts)
                return
        me.side = side
        live.record = replace(live.record, side_asks={id: s for id, s in live.record.side_asks.items() if id != me.id})
        live.arena.say(f"{me.name} goes over to side {side}.")
        roster.begin_if_ready(live)


def _ask(live: Live, me: Fighter, side: str, hosts: list[Fighter]) -> None:
    if not hosts:
        raise NotAllowed(f"Only a storyteller can take you onto side {side}. You can combat/flee, or combat/surrender.")
    how = f"{listed((each.name for each in hosts), 'or')} can agree, with combat/side {me.name}={side}"
    if live.record.side_asks.get(me.id) == side:
        raise Refusal(f"You have asked already. {how}.")
    live.record = replace(live.record, side_asks={**live.record.side_asks, me.id: side})
    live.arena.say(f"{me.name} asks to go over to side {side}. {how}.", "prompt")
