"""Feeding off screen, from a willing donor, or by force in a fight."""

from ...mechanics.errors import Refusal
from ...mechanics.skirmish import feeding
from ...mechanics.skirmish.ruleset import Skirmish
from ...mechanics.words import number
from ..fights import turns
from ..kernel import people
from ..kernel.access import Right, look_at, rules_of
from ..kernel.action import act
from ..kernel.people import Character
from ..powers import invoking


def feed(actor: Character, victim: Character | None = None) -> None:
    sheet = look_at(actor, actor, Right.PLAY)
    rules = rules_of(Skirmish, sheet)
    feeding.require_feeder(sheet, rules)
    if sheet.in_fight:
        turns.move(actor, actor, "feed", f"#{victim.id}" if victim else "")
    elif victim and victim != actor:
        name = people.name_of(victim)
        raise Refusal(f"If {name} is willing, they type feed/offer {sheet.name}. If not, combat/start {name}.")
    else:
        with act(actor, "feed") as action:
            action.apply(feeding.hunt(action.sheet(actor, Right.PLAY), rules, action.now))


def offer(actor: Character, drinker: Character, typed_amount: str = "") -> None:
    donor = look_at(actor, actor, Right.PLAY)
    rules = rules_of(Skirmish, donor)
    if donor.in_fight:
        turns.move(actor, actor, "revive", f"#{drinker.id}")
        return
    amount = number(typed_amount, "The hit points", 1, rules.charts.body.feeding) if typed_amount else None
    with act(actor, "feed/offer") as action:
        donor, other = action.sheet(actor, Right.PLAY), invoking.bystander(action, actor, drinker)
        rules_of(Skirmish, other)
        for step in feeding.offer(donor, other, rules, amount):
            action.apply(step)


def supply(actor: Character | None, drinker: Character) -> None:
    with act(actor, "feed/supply") as action:
        sheet = action.sheet(drinker, Right.RUN)
        action.apply(feeding.supply(sheet, rules_of(Skirmish, sheet)))
