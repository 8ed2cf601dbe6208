"""Getting out of a fight. A player is never kept at the keyboard, but their character goes by the rules."""

from dataclasses import replace

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import ROOM, note
from ...mechanics.fights import engine
from ...mechanics.fights.state import Fighter
from ...mechanics.prose import duration, listed
from ..kernel import runtime
from ..kernel.access import Right
from ..kernel.action import Action, act
from ..kernel.people import Character
from . import finding, loading
from .loading import Live
from .record import fight_of


def withdraw(actor: Character, fighter: Character, *, surrendering: bool) -> None:
    how = "surrendered" if surrendering else "left"
    with act(actor, "combat/leave", how) as action:
        sheet = action.sheet(fighter, Right.OWN)
        with loading.editing(action, finding.own_fight(fighter)) as live:
            me = live.arena.fighter(fighter.id)
            if action.standing.runs(sheet) or is_free_to_go(live, me, action.now):
                take_out(live, me, how)
                return
            _require_able_to_go(live, me, surrendering=surrendering)
            me.leaving = "surrender" if surrendering else "asked"
            live.record = replace(live.record, timeouts=0, dormant=False)
            if not surrendering:
                live.arena.say(f"{me.name} tries to get away.")
                live.arena.tell(sheet.told(_fleeing(me), "prompt"))
            elif waiting := live.rules.yet_to_answer(live.arena, me):
                names = listed(each.name for each in waiting)
                live.arena.say(
                    f"{me.name} gives up. That holds once {names}, who was attacked, has had a turn.", "prompt"
                )


def walk_off(live: Live, me: Fighter) -> None:
    """Their player has left the room."""
    me.leaving = "walked"
    live.arena.say(f"{me.name} tries to get away.")
    if live.rules.allows_escape:
        words = f"{me.name} is still in the fight. {_fleeing(me)}"
    else:
        words = (
            f"There is no way out of this fight, and it goes on without you. Go back, or combat/surrender {me.name}."
        )
    live.arena.tell(live.arena.sheets[me.id].told(words, "prompt"))


def turn_back(action: Action) -> bool:
    """Whether the actor was on the way out of a fight here, and now stays."""
    record = fight_of(action.actor.id)
    if record is None or not record.is_with(action.actor):
        return False
    if not loading.read(record).arena.fighter(action.actor.id).leaving:
        return False
    with loading.editing(action, record) as live:
        stay(live, live.arena.fighter(action.actor.id))
    return True


def stay(live: Live, me: Fighter) -> None:
    me.leaving = ""
    live.rules.turn_back(me)
    live.arena.say(f"{me.name} turns back to the fight.")


def is_free_to_go(live: Live, me: Fighter, now: float) -> bool:
    """Before it begins, before they have reached it, or once it is abandoned."""
    has_arrived = me in live.rules.active(live.arena) or live.rules.unable(live.arena.sheets[me.id])
    return not live.arena.fight.round or not has_arrived or live.record.is_abandoned(now)


def take_out(live: Live, me: Fighter, how: str) -> None:
    """At once, though a blow already on its way still falls."""
    while (prompt := engine.prompt_for(live.rules, live.arena, me.id)) and prompt.reaction:
        engine.plan(live.rules, live.arena, me.id, prompt.default).perform()
    engine.withdraw(live.rules, live.arena, me.id, how)


def stop(actor: Character, named: str = "") -> None:
    """A storyteller ends it; players end it by all agreeing."""
    with act(actor, "combat/stop") as action, loading.editing(action, finding.fight_meant(actor, named)) as live:
        if finding.runs_fight(action.standing, live) or _all_agree(action, live):
            engine.finish(live.rules, live.arena, f"{action.actor_name} stops the fight.")


def _all_agree(action: Action, live: Live) -> bool:
    actor, active = action.actor, live.rules.active(live.arena)
    if actor.id not in live.record.fighters:
        raise NotAllowed("Only those who are in a fight, their storyteller and staff can stop it.")
    finding.require_unpaused(action.standing, live)
    if live.record.refereed and any(live.arena.sheets[each.id].npc for each in active):
        raise NotAllowed("Only a storyteller can call this fight off. You can combat/flee, or combat/surrender.")
    waiting = live.rules.yet_to_answer(live.arena, live.arena.fighter(actor.id))
    if npcs := [each.name for each in waiting if live.arena.sheets[each.id].npc]:
        raise Refusal(f"{listed(npcs)} has been attacked, and must have a turn before the fight can be called off.")
    action.involve(actor.id)
    votes = {*live.record.stop_votes, actor.id}
    holdouts = [each.name for each in active if each.id not in votes and each.id not in live.arena.absent]
    if holdouts and actor.id in live.record.stop_votes:
        raise Refusal(f"You have asked already. It needs {listed(holdouts)} to type combat/stop too.")
    if holdouts:
        live.record = replace(live.record, stop_votes=tuple(sorted(votes)))
        words = f"{action.actor_name} asks to end the fight. It ends if {listed(holdouts)} types combat/stop."
        action.tell(note(ROOM, words, "prompt"))
    return not holdouts


def _require_able_to_go(live: Live, me: Fighter, *, surrendering: bool) -> None:
    release = f"If the fight stands still for {duration(runtime.quiet_time())}, you can leave it."
    if live.record.paused:
        raise Refusal(f"The storyteller has paused the fight. {release}")
    if state := live.rules.unable(live.arena.sheets[me.id]):
        raise Refusal(f"{me.name} is {state}, and cannot get away. The fight will ask nothing more of you. {release}")
    if not surrendering and not live.rules.allows_escape:
        raise Refusal(f"{me.name} has no way out of this fight, and cannot flee. combat/surrender is always open.")
    if me.leaving == "surrender" or (me.leaving and not surrendering):
        raise Refusal(f"{me.name} is already on the way out. 'combat' shows whom the fight is waiting for.")


def _fleeing(me: Fighter) -> str:
    return f"{me.name} will flee by the rules, and you need type nothing more. combat/join, in that room, turns back."
