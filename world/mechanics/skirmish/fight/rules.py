"""The order of a Skirmish fight: initiative once, then a turn each, round after round."""

from collections.abc import Iterator

from ... import gear
from ...effects import expiry
from ...effects.in_force import rating
from ...errors import Refusal
from ...fights import engine
from ...fights.protocol import FightRules, Plan, Setup
from ...fights.state import Intent, Prompt
from ...powers.chart import Outcomes
from ...prose import counted
from ...sheet import marked, unmarked
from .. import rolls
from .. import sheet as derived
from ..sheet import SkirmishSheet
from . import exchange, holds, movement, stealth, summons, turns
from .moves import MOVES, STANCES
from .state import Bout, Combatant, Ring


class SkirmishFightRules(FightRules[Bout, Combatant, SkirmishSheet]):
    fight_type = Bout
    fighter_type = Combatant
    moves = MOVES
    stances = STANCES
    switchable = ("escape", "latecomer_rounds", "max_distance", "free_magic")
    states = (
        *("badly hurt", "shifted", "flying", "flying low", "invisible", "hiding"),
        *("held", "holding", "concentrating", "fleeing"),
    )
    names_in_state = {"power": "traits"}
    unit = "meters"

    def unable(self, sheet: SkirmishSheet) -> str:
        return derived.plight(sheet, self)

    def active(self, arena: Ring) -> list[Combatant]:
        return [fighter for fighter in super().active(arena) if not turns.is_waiting(arena, fighter)]

    def begin(self, arena: Ring, setup: Setup) -> None:
        if (setup.distance or 0) > (widest := self.options.max_distance):
            raise Refusal(f"Fighters can be {widest} meters apart at most. Start closer, or add max_distance=<n>.")
        for fighter in arena.fighters:
            if not fighter.out:
                self._roll_initiative(arena, fighter)
        arena.say(f"The order is {', then '.join(arena.fighter(id).name for id in arena.fight.order)}.")
        for fighter in map(arena.fighter, setup.ambushers):
            arena.say(f"{fighter.name} lies in ambush.")
            if not derived.is_invisible(arena.sheets[fighter.id], self):
                stealth.slip_away(self, arena, fighter)
        arena.fight.queue = list(arena.fight.order)

    def admit(self, arena: Ring, fighter: Combatant) -> None:
        fight, wait, widest = arena.fight, self.options.latecomer_rounds, self.options.max_distance
        places = [other.position for other in arena.fighters if other is not fighter and not other.out]
        fighter.position = min(max(fighter.position, max(places) - widest), min(places) + widest)
        self._roll_initiative(arena, fighter)
        if wait:
            fighter.enters_in = fight.round + wait + fight.round_begun
            arena.put(marked(arena.sheets[fighter.id], rolls.ON_THE_WAY, unit="fight"))
            full_rounds = counted(wait, "full round")
            arena.say(f"{fighter.name} is on the way, and must wait {full_rounds}, until round {fighter.enters_in}.")
        else:
            fight.queue.append(fighter.id)

    def withdraw(self, arena: Ring, fighter: Combatant) -> None:
        self._drop_out(arena, fighter)
        for other in arena.fighters:
            if other.focus and other.focus.power and other.focus.target == fighter.id:
                turns.lose_focus(arena, other, f"{other.name} has nobody left to concentrate on.")

    def release(self, arena: Ring, fighter: Combatant) -> None:
        turns.lose_focus(arena, fighter)

    def has_acted(self, arena: Ring, fighter: Combatant) -> bool:
        return arena.fight.queue[:1] == [fighter.id] and arena.fight.stage not in ("opening", "action")

    def note_harm(self, arena: Ring, fighter: Combatant, amount: int) -> None:
        fighter.harm_seen = derived.harm(arena.sheets[fighter.id])
        turns.stop_fleeing(arena, fighter)
        turns.interrupt(arena, fighter)

    def waiting(self, arena: Ring) -> tuple[Prompt, ...]:
        fight = arena.fight
        if fight.pending:
            is_able = not self.unable(arena.sheets[fight.pending.target])
            return (exchange.prompt(self, arena, fight.pending),) if is_able else ()
        if fight.stage != "action" or not self._is_in_play(arena, me := arena.fighter(fight.queue[0])):
            return ()
        return (Prompt(who=me.id, text="to act", default=Intent(self._default_move(arena, me))),)

    def advance(self, arena: Ring) -> None:
        fight = arena.fight
        fight.pending = None
        for fighter in arena.fighters:
            if self.unable(arena.sheets[fighter.id]):
                self._drop_out(arena, fighter)
        if not fight.queue:
            self._next_round(arena)
            return
        me = arena.fighter(fight.queue[0])
        if not self._is_in_play(arena, me):
            self._next_turn(arena)
        elif fight.stage == "opening":
            self._open_turn(arena, me)
        elif fight.stage == "hold":
            fight.stage = "summons"
            if me.hold and not fight.hold_rolled:
                power = self.charts.powers.get(me.hold.power)
                exchange.launch(self, arena, holds.upkeep(me, me.hold, power.dice if power else 0))
        elif fight.stage == "summons":
            fight.stage = "closing"
            summons.take_turn(self, arena, me)
        else:
            stealth.look_away(arena, me)
            expiry.passes(arena, me.id, "turn")
            self._next_turn(arena)

    @property
    def allows_escape(self) -> bool:
        return bool(self.options.escape)

    def repertoire(self, sheet: SkirmishSheet) -> Iterator[tuple[str, Outcomes, Intent]]:
        for key, power, intent in super().repertoire(sheet):
            if not (self.charts.powers[key].concentration or self.charts.powers[key].sustained):
                yield key, power, Intent("cast", words=intent.words)

    def occupy(self, arena: Ring, fighter: Combatant) -> Plan:
        return turns.action(arena, fighter, lambda: None)

    def turn_back(self, fighter: Combatant) -> None:
        fighter.fled_turns = 0

    def ways_out(self, fighter: Combatant) -> list[Intent]:
        return [Intent("flee"), *[Intent("release")] * bool(fighter.hold or fighter.focus), Intent("break")]

    def order(self, arena: Ring) -> list[tuple[int, str]]:
        return [(id, str(arena.fighter(id).initiative)) for id in arena.fight.order]

    def visible_state(self, arena: Ring, fighter: Combatant) -> list[str]:
        sheet = arena.sheets[fighter.id]
        if turns.is_waiting(arena, fighter):
            return [f"arrives in round {fighter.enters_in}"]
        if state := self.unable(sheet):
            return [state]
        if derived.is_invisible(sheet, self) and not (fighter.revealed_to or holds.is_grappling(arena, fighter)):
            return ["invisible", *["fleeing"] * bool(fighter.fled_turns)]
        left, full = derived.hit_points(sheet, self), derived.full_health(sheet, self)
        called = derived.summons_of(sheet, self)
        states = [
            "unhurt" if left == full else "hurt" if 2 * left > full else "badly hurt",
            *(item.key for item in gear.wielded(sheet, self.charts)),
            f"shifted to {shape}" if (shape := derived.form(sheet, self)) else "",
            ("flying" if movement.is_aloft(self, arena, fighter) else "flying low") * derived.flies(sheet, self),
            "invisible" * derived.is_invisible(sheet, self),
            "hiding" * bool(fighter.hidden_from),
            f"holding {arena.fighter(fighter.hold.target).name}" if fighter.hold else "",
            "held" * bool(holds.holders(arena, fighter)),
            "concentrating" * bool(fighter.focus),
            "fleeing" * bool(fighter.fled_turns),
            f"summoned {called.one}" if called else "",
        ]
        return [state for state in states if state]

    def notices(self, arena: Ring, viewer: Combatant, other: Combatant) -> bool:
        """The invisible can be attacked, so everyone knows roughly where they are."""
        return viewer.side == other.side or not stealth.is_hidden(self, arena, other, viewer)

    def _default_move(self, arena: Ring, me: Combatant) -> str:
        if me.fled_turns and not movement.way_barred(self, arena, me):
            return "flee"
        # Tactics cannot aim at the hidden, so without this an NPC would stand idle before them.
        is_hunting = arena.sheets[me.id].npc and not me.focus and stealth.lurkers(self, arena, me)
        return "search" if is_hunting else "pass"

    def _is_in_play(self, arena: Ring, fighter: Combatant) -> bool:
        return not (fighter.out or self.unable(arena.sheets[fighter.id]) or turns.is_waiting(arena, fighter))

    def _roll_initiative(self, arena: Ring, fighter: Combatant) -> None:
        """Ties go to the higher Dexterity, and then to whoever was in the fight first."""
        fighter.initiative = turns.roll(self, arena, fighter, "initiative").successes
        order = arena.fight.order

        def rank(id: int) -> tuple[int, int]:
            return arena.fighter(id).initiative, rating(arena.sheets[id], self.charts, "dexterity")

        order.insert(next((at for at, id in enumerate(order) if rank(id) < rank(fighter.id)), len(order)), fighter.id)

    def _open_turn(self, arena: Ring, me: Combatant) -> None:
        sheet = arena.sheets[me.id]
        me.swooped, arena.fight.stage = False, "action"
        cause = derived.forbidden_by(sheet, self, "action")
        if cause or derived.harm(sheet) > me.harm_seen:
            turns.stop_fleeing(arena, me)
            turns.interrupt(arena, me)
        if cause:
            arena.say(f"{me.name} is under {cause}, and loses the turn.")
            holds.let_go(arena, me)
            turns.spend_action(arena, me)
        elif me.fled_turns >= movement.ESCAPE_TURNS and movement.way_barred(self, arena, me):
            turns.stop_fleeing(arena, me)
        elif me.fled_turns >= movement.ESCAPE_TURNS:
            engine.withdraw(self, arena, me.id, "fled")

    def _next_turn(self, arena: Ring) -> None:
        fight = arena.fight
        fight.queue, fight.stage, fight.hold_rolled = fight.queue[1:], "opening", False

    def _next_round(self, arena: Ring) -> None:
        fight = arena.fight
        fight.round += 1
        fight.queue, fight.round_begun = list(fight.order), False
        for fighter in arena.fighters:
            fighter.moved, fighter.delayed = 0, False
            if fighter.enters_in == fight.round and not fighter.out:
                arena.put(unmarked(arena.sheets[fighter.id], rolls.ON_THE_WAY))
                arena.say(f"{fighter.name} reaches the fight.", "prompt")

    def _drop_out(self, arena: Ring, fighter: Combatant) -> None:
        pending = arena.fight.pending
        if pending and fighter.id in (pending.attacker, pending.target):
            arena.fight.pending = None
        holds.untangle(arena, fighter)
        turns.lose_focus(arena, fighter)
        fighter.fled_turns, fighter.hidden_from = 0, []
