"""Lost's combat, as the fight engine sees it."""

from functools import cached_property

from ... import conditions, gear
from ...effects.in_force import forbidding
from ...fights import powers
from ...fights.protocol import FightRules, Move, Plan, Setup, Stance
from ...fights.state import Intent, Prompt
from ...names import GEAR
from ...sheet import with_fields
from .. import health
from ..charts import LostCharts
from ..options import GRITTY_RULES, LostOptions
from ..resources import can_push
from ..sheet import LostSheet, max_health
from . import actions, attack, defending, freezing, grapple, mercy, rounds
from .common import current_defense, in_hand
from .state import LostArena, LostFight, LostFighter, Pending

_ATTACK_HELP = (
    "Strike or shoot. Options: head, torso, arm, leg, heart, hand, eye; allout, charge, throw, unarmed; "
    "burst, spray, fullauto; wp, spec, pull; a weapon, a style or an offer."
)
_LOOKS = ("unhurt", "hurt", "wounded", "badly wounded")


class LostCombat(FightRules[LostFight, LostFighter, LostSheet]):
    fight_type = LostFight
    fighter_type = LostFighter
    switchable = (*GRITTY_RULES, "late_freeze_costs_action", "beaten_down", "first_edition", "dying")
    states = ("bleeding", "frozen", "surprised", "dodging", "wide open", "aiming", "fleeing", "grappling", "dying")
    names_in_state = {"weapon": GEAR, "style": "traits"}
    charts: LostCharts
    options: LostOptions
    stances = {
        "defense": Stance(("defend", "brace", "dodge", "ask"), "When attacked. Bracing spends Willpower."),
        "nerve": Stance(("freeze", "steel"), "If you panic under fire and do not answer. Steel spends Willpower."),
        "grapple": Stance(("break", "damage", "hold", "ask"), "When you win a contest that your opponent began."),
        "mercy": Stance(("ask", "spare"), "When you have won, and a foe is down but alive."),
        **powers.STANCES,
    }
    moves = {
        "attack": Move(
            plan=attack.attack,
            summary=_ATTACK_HELP,
            usage="<name>",
            aim="enemy",
            hostile=True,
            aliases=("shoot", "hit"),
            samples=("", "head", "leg", "hand", "allout", "charge", "throw", "burst", "wp", "unarmed"),
        ),
        "grapple": Move(
            plan=attack.attack,
            summary="Take hold of them.",
            usage="<name>",
            aim="enemy",
            hostile=True,
            aliases=("grab",),
        ),
        "wrestle": Move(
            plan=grapple.wrestle,
            summary=f"Contest the grapple. Moves: {', '.join(grapple.MOVES)}.",
            usage="[move]",
            answers=("turn", "hold"),
            samples=("", *grapple.MOVES),
        ),
        "dodge": Move(
            plan=actions.dodge, summary="Spend your action to roll twice your Defense.", answers=("turn", "defense")
        ),
        "aim": Move(plan=actions.aim, summary="+1 a turn on your next shot, up to +3.", usage="<name>", aim="enemy"),
        "move": Move(
            plan=actions.move, summary="Run twice your Speed.", usage="<name>[=away]", aim="enemy", samples=("", "away")
        ),
        "cover": Move(plan=actions.cover, summary="Get concealment against shots.", usage="[0-3]"),
        "prone": Move(plan=actions.go_prone, summary="Drop flat, and still act."),
        "stand": Move(plan=actions.go_prone, summary="Get up."),
        "draw": Move(plan=actions.draw, summary="Ready a weapon.", usage="<weapon>", aliases=("wield",)),
        "reload": Move(plan=actions.reload, summary="Refill a weapon.", usage="[weapon]"),
        "treat": Move(
            plan=actions.treat, summary="Give first aid.", usage="[name][=wp]", aim="ally", aliases=("stabilize",)
        ),
        "rouse": Move(plan=freezing.rouse, summary="Snap a frozen comrade out of it.", usage="<name>", aim="ally"),
        "delay": Move(plan=actions.delay, summary="Act later this turn.", usage="[after whom]", aim="anyone"),
        "flee": Move(plan=actions.flee, summary="Run. Everyone gets one chance to stop you."),
        "pass": Move(plan=actions.pass_turn, summary="Do nothing, or only what you pose."),
        "defend": Move(plan=defending.defend, summary="Meet the attack with your Defense.", answers=("defense",)),
        "brace": Move(plan=defending.defend, summary="Spend Willpower for +2 Defense.", answers=("defense",)),
        "steel": Move(plan=freezing.answer, summary="Spend Willpower, and act as usual.", answers=("freeze",)),
        "freeze": Move(plan=freezing.answer, summary="Keep your Willpower, and freeze.", answers=("freeze",)),
        "spare": Move(plan=mercy.decide, summary="Let a beaten foe be.", answers=(mercy.PROMPT,), aim="enemy"),
        "bind": Move(plan=mercy.decide, summary="Tie them up for the scene.", answers=(mercy.PROMPT,), aim="enemy"),
        "finish": Move(plan=mercy.decide, summary="Kill them.", answers=(mercy.PROMPT,), aim="enemy", hostile=True),
        **powers.moves(),
    }

    def unable(self, sheet: LostSheet) -> str:
        # It is asked of every fighter at every step, and nearly always of the sheet that it was last asked of.
        last, answer = self._unable.get(sheet.id, (None, ""))
        if last is not sheet:
            blocker = forbidding(sheet, self.charts, "actions")
            answer = health.down(sheet, self) or (blocker.title.lower() if blocker else "")
            self._unable[sheet.id] = (sheet, answer)
        return answer

    @cached_property
    def _unable(self) -> dict[int, tuple[LostSheet, str]]:
        return {}

    def begin(self, arena: LostArena, setup: Setup) -> None:
        if setup.ambushers:
            rounds.spring_ambush(self, arena, setup.ambushers)
        for fighter in arena.fighters:
            rounds.roll_initiative(self, arena, fighter)
        order = ", ".join(f"{fighter.name} {fighter.initiative}" for fighter in rounds.in_order(self, arena))
        arena.say(f"The order is {order}.")
        rounds.open_round(self, arena)

    def admit(self, arena: LostArena, fighter: LostFighter) -> None:
        rounds.roll_initiative(self, arena, fighter)
        arena.say(f"{fighter.name} acts on {fighter.initiative}, from the next round.")

    def withdraw(self, arena: LostArena, fighter: LostFighter) -> None:
        fight = arena.fight
        grapple.let_go(arena, fighter)
        fight.acting = None if fight.acting == fighter.id else fight.acting
        fight.pending = [
            pending
            for pending in fight.pending
            if fighter.id not in (pending.who, pending.attack and pending.attack.attacker)
            and (pending.kind != "hold" or arena.fighter(pending.who).grappling is not None)
        ]

    def waiting(self, arena: LostArena) -> tuple[Prompt, ...]:
        fight = arena.fight
        if fight.pending:
            return (self._interruption(arena, fight.pending[0]),)
        if not all(sheet.npc for sheet in arena.sheets.values()) and (fate := mercy.prompt(self, arena)):
            return (fate,)
        if fight.acting is None or self.unable(arena.sheets[fight.acting]):
            return ()
        return (Prompt(who=fight.acting, text="to act", default=Intent("pass")),)

    def advance(self, arena: LostArena) -> None:
        fight = arena.fight
        fight.acting = None
        rounds.release_the_fallen(self, arena)
        if not fight.queue:
            rounds.close_round(self, arena)
            rounds.open_round(self, arena)
        elif rounds.open_action(self, arena, fighter := arena.fighter(fight.queue.pop(0))):
            fight.acting = fighter.id

    def doubt(self, arena: LostArena, fighter: LostFighter, intent: Intent) -> str:
        return attack.doubt(self, arena, fighter, intent)

    def enemies(self, arena: LostArena, fighter: LostFighter) -> list[LostFighter]:
        """With none left standing, the one whose fate is still open."""
        return super().enemies(arena, fighter) or [
            each for each in (mercy.fallen(self, arena),) if each and each is not fighter
        ]

    def open_action(self, arena: LostArena, fighter: LostFighter) -> bool:
        return rounds.open_action(self, arena, fighter)

    def release(self, arena: LostArena, fighter: LostFighter) -> None:
        rounds.renew(arena, fighter)
        sheet = arena.put(with_fields(arena.sheets[fighter.id], gathering="", gathered=0))
        if not sheet.npc and (sheet.bleeding or health.is_dying(sheet, self) or sheet.traumas):
            arena.tell(sheet.told(f"{sheet.name} needs first aid: treat {sheet.name}.", "prompt"))

    def is_slain(self, sheet: LostSheet) -> bool:
        return health.is_dying(sheet, self) or health.last_box(sheet, self) == "aggravated"

    def occupy(self, arena: LostArena, fighter: LostFighter) -> Plan:
        return actions.occupy(arena, fighter)

    def has_acted(self, arena: LostArena, fighter: LostFighter) -> bool:
        return fighter.id not in arena.fight.queue and fighter.id != arena.fight.acting

    def turn_back(self, fighter: LostFighter) -> None:
        fighter.fleeing = False

    def ways_out(self, fighter: LostFighter) -> list[Intent]:
        return [Intent("flee"), Intent("wrestle", words="break"), Intent("stand")]

    def order(self, arena: LostArena) -> list[tuple[int, str]]:
        return [(fighter.id, str(fighter.initiative)) for fighter in rounds.in_order(self, arena)]

    def visible_state(self, arena: LostArena, fighter: LostFighter) -> list[str]:
        sheet = arena.sheets[fighter.id]
        looks = _LOOKS[min(3, -(-3 * sheet.health.damage // max_health(sheet, self)))]
        item, _ = in_hand(self, sheet)
        signs = {
            "bleeding": sheet.bleeding,
            "frozen": fighter.frozen,
            "surprised": fighter.surprised,
            "dodging": fighter.guard == "dodging",
            "wide open": fighter.guard == "down",
            "aiming": fighter.aim,
            "fleeing": fighter.fleeing,
            "grappling": fighter.grappling is not None,
            f"cover {fighter.cover}": fighter.cover,
        }
        tilts = conditions.tagged(sheet, self.charts, "tilt")
        kit = [each.key for each in (item, *gear.worn(sheet, self.charts)) if each]
        return [self.unable(sheet) or looks, *(sign for sign, shows in signs.items() if shows), *tilts, *kit]

    def private_state(self, arena: LostArena, fighter: LostFighter) -> list[str]:
        item, _ = in_hand(self, arena.sheets[fighter.id])
        rounds_left = [gear.ammunition(self.charts, item)] if item and self.charts.weapons[item.key].rounds else []
        return [
            *super().private_state(arena, fighter)[:2],
            f"Defense {current_defense(self, arena, fighter)}",
            *rounds_left,
        ]

    def _interruption(self, arena: LostArena, pending: Pending) -> Prompt:
        sheet = arena.sheets[pending.who]
        if pending.kind == "defense":
            order, open_answers = self.stance(sheet, "defense"), defending.answers_open(self, arena, pending)
            ask = order == "ask" and bool(open_answers)
            blow = (
                defending.headline(self, arena, pending.attack, arena.fighter(pending.who))
                if pending.attack and ask
                else ""
            )
            text = f"to answer as {blow}" if blow else "to answer an attack"
            default = Intent(order if order in open_answers else "defend")
        elif pending.kind == "freeze":
            spends = self.stance(sheet, "nerve") == "steel" and can_push(sheet, self)
            text, ask, default = "to spend Willpower or freeze", True, Intent("steel" if spends else "freeze")
        else:
            order = self.stance(sheet, "grapple")
            chosen = pending.declared[0] if pending.declared else "break" if order == "ask" else order
            text, default = "to choose a move", Intent("wrestle", words=chosen)
            ask = not pending.declared and (order == "ask" or pending.began)
        if self.unable(sheet):
            ask, default = (
                False,
                {"hold": Intent("wrestle", words="break"), "freeze": Intent("freeze")}.get(pending.kind, default),
            )
        return Prompt(who=pending.who, kind=pending.kind, text=text, default=default, reaction=True, ask=ask)
