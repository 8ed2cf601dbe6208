"""The Dreaming's combat, as the fight engine sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from ... import gear
from ...effects.in_force import forbidding
from ...errors import Refusal
from ...events import note, only
from ...fights import powers
from ...fights.protocol import FightRules, Plan, Setup, Stance
from ...fights.state import Intent, Prompt
from ...powers.chart import Outcomes
from ...prose import dice
from ...words import choose
from .. import health, time_passing
from ..charts import DreamingCharts
from ..options import DreamingOptions
from ..place import Place, PlaceKind
from ..sheet import IRE, DreamingSheet, extra_actions, extra_levels, glamour_reading, is_a, is_wyrd, willpower_reading
from . import choices, damage, declaring, defense, duel, rounds
from .combatant import Combatant
from .moves import MOVES
from .state import BOTCHED, DreamingArena, DreamingFight, DreamingFighter, Duel, Terms

_LOOKS = ("unhurt", "hurt", "hurt", "wounded", "wounded", "badly wounded", "badly wounded", "badly wounded")


class DreamingCombat(FightRules[DreamingFight, DreamingFighter, DreamingSheet]):
    fight_type = DreamingFight
    fighter_type = DreamingFighter
    switchable = ("initiative_each_turn", "reach", "archery_adds_damage", "neck_snap_kills")
    setup_words = ("terrain",)
    states = (
        "surprised",
        "stunned",
        "on the ground",
        "mounted",
        "aiming",
        "held",
        "off balance",
        "yielding",
        "fleeing",
        "in cover",
        "jammed",
        "disarmed",
        "holding on",
        "under attack",
        "ready to riposte",
        *(f"about to {deed}" for deed in ("attack", "cast", "unleash", "flee", "dodge", "parry", "block")),
        "quickened",
        "shielded",
        "wyrd",
        "in the ire",
        "unenchanted",
    )
    names_in_state = {"cantrip": "cantrips", "power": "traits", "art": "traits", "terrain": "terrain", "cover": "cover"}
    default_distance = 2
    charts: DreamingCharts
    options: DreamingOptions
    moves = MOVES
    stances = {
        "defense": Stance(("best", "dodge", "parry", "none", "ask"), "What the dice that you hold back are used for."),
        "reserve": Stance(("0", "1", "2", "3"), "Dice that a plain attack holds back to defend with."),
        "resolve": Stance(("go", "ask"), "When your declared action comes up: do it, or first yield or change it."),
        **powers.STANCES,
    }

    def unable(self, sheet: DreamingSheet) -> str:
        if health.is_down(sheet):
            return "dead" if sheet.death in ("banal", "fae") else "down"
        return "helpless" if forbidding(sheet, self.charts, "actions") else ""

    def is_slain(self, sheet: DreamingSheet) -> bool:
        return sheet.death in ("banal", "fae")

    def has_acted(self, arena: DreamingArena, fighter: DreamingFighter) -> bool:
        return arena.fight.phase == "resolve" and not fighter.turn.actions

    def note_harm(self, arena: DreamingArena, fighter: DreamingFighter, amount: int) -> None:
        damage.shock(Combatant(self, arena, fighter), amount)

    def begin(self, arena: DreamingArena, setup: Setup) -> None:
        fight, extra = arena.fight, setup.extra
        fight.terrain = choose(extra.get("terrain", fight.terrain), self.charts.terrain, "terrain")
        fight.place = Place(cast(PlaceKind, extra.get("place", "mundane")), int(extra.get("place banality", 0)))
        fighters = rounds.everyone(self, arena)
        if "kind" in extra:
            fight.duel = Duel(terms=duel.amended(Terms(), extra), sworn=[me.id for me in fighters])
        rounds.describe_scene(self, arena)
        if setup.ambushers:
            rounds.spring_ambush(fighters, setup.ambushers)
        if not fight.duel:
            rounds.catch_unawares(fighters)
        for me in fighters:
            self._arrive(me)
        order = ", then ".join(me.name for me in rounds.quickest_first(self, arena))
        arena.say(f"Actions happen in this order: {order}. The slowest declares first, so the quick can react.")
        if fight.duel:
            arena.say(duel.briefing(fight.duel.terms))
        if players := [me.id for me in fighters if not me.sheet.npc]:
            advice = (
                "When it is your turn to declare, 'combat' lists your moves. combat/attack is always enough, but "
                "leaves no defense: combat/attack reserve 2 keeps two dice back."
            )
            arena.tell(note(only(*players), advice, "quiet"))
        rounds.open_turn(self, arena)

    def admit(self, arena: DreamingArena, fighter: DreamingFighter) -> None:
        if arena.fight.duel:
            raise Refusal("That is a duel, and nobody may join it. A storyteller can end it with combat/stop.")
        self._arrive(Combatant(self, arena, fighter))
        if arena.fight.phase == "declare":
            arena.fight.queue.append(fighter.id)

    def withdraw(self, arena: DreamingArena, fighter: DreamingFighter) -> None:
        fight, me = arena.fight, Combatant(self, arena, fighter)
        me.let_go()
        duel.note_leaving(me)
        fighter.turn.actions = []
        fight.asking = fight.asking and fight.queue[0] != fighter.id
        fight.queue = [id for id in fight.queue if id != fighter.id]
        if fight.blow and fighter.id in (fight.blow.attacker, *fight.blow.action.targets):
            fight.blow = None

    def waiting(self, arena: DreamingArena) -> tuple[Prompt, ...]:
        fight = arena.fight
        if blow := fight.blow:
            unanswered = blow.action.targets[len(blow.defenses) :]
            return tuple(defense.prompt(Combatant(self, arena, arena.fighter(id)), blow) for id in unanswered[:1])
        if not fight.asking or self.unable(arena.sheets[fight.queue[0]]):
            return ()
        me = Combatant(self, arena, arena.fighter(fight.queue[0]))
        if fight.phase == "declare":
            return (Prompt(who=me.id, text="to declare", default=Intent("pass")),)
        try:
            choices.go(me, Intent("go"))
            default, text = "go", "to go ahead, yield or change plan"
        except Refusal:
            default, text = "pass", "to choose an action"
        ask = not me.is_spent and (me.turn.yielded or bool(me.sheet.tactics) or me.id not in arena.absent)
        return (Prompt(who=me.id, kind="resolve", text=text, default=Intent(default), ask=ask),)

    def advance(self, arena: DreamingArena) -> None:
        rounds.advance(self, arena)

    def is_decided(self, arena: DreamingArena) -> bool:
        if arena.fight.duel and arena.fight.round:
            return duel.loser(Combatant(self, arena, arena.fighters[0])) is not None or not self.active(arena)
        return super().is_decided(arena)

    def enemies(self, arena: DreamingArena, fighter: DreamingFighter) -> list[DreamingFighter]:
        """A duel to the death goes on over a fallen foe."""
        if duel.is_mortal(arena):
            return [other for other in arena.fighters if other.side != fighter.side and not other.out]
        return super().enemies(arena, fighter)

    def release(self, arena: DreamingArena, fighter: DreamingFighter) -> None:
        if arena.fight.over:
            duel.conclude(Combatant(self, arena, fighter))
        time_passing.calm_down(arena, self, fighter.id)

    def turn_back(self, fighter: DreamingFighter) -> None:
        fighter.fleeing, fighter.turn.actions = False, [each for each in fighter.turn.actions if each.move != "flee"]

    def ways_out(self, fighter: DreamingFighter) -> list[Intent]:
        if fighter.turn.actions or fighter.fleeing:
            return []
        struggle = Intent("wrestle", words="release" * (fighter.holding is not None))
        return [Intent("flee"), Intent("flee", words=duel.FORSWEAR), struggle, Intent("stand")]

    def require_fit_for(self, arena: DreamingArena, fighter: DreamingFighter, traits: Sequence[str]) -> None:
        Combatant(self, arena, fighter).require_fit_for(traits)

    def repertoire(self, sheet: DreamingSheet) -> Iterator[tuple[str, Outcomes, Intent]]:
        yield from super().repertoire(sheet)
        for key, cantrip in self.charts.cantrips.items():
            if sheet[cantrip.art] >= cantrip.level:
                yield key, cantrip, Intent("cast", words=key)

    def occupy(self, arena: DreamingArena, fighter: DreamingFighter) -> Plan:
        return choices.occupy(Combatant(self, arena, fighter))

    def order(self, arena: DreamingArena) -> list[tuple[int, str]]:
        ranked = [me.state for me in rounds.quickest_first(self, arena)]
        return [(each.id, "botch" if each.initiative == BOTCHED else str(each.initiative)) for each in ranked]

    def visible_state(self, arena: DreamingArena, fighter: DreamingFighter) -> list[str]:
        me = Combatant(self, arena, fighter)
        signs = {
            "surprised": fighter.surprised,
            "stunned": fighter.stunned_in >= max(1, arena.fight.round),
            "on the ground": fighter.prone,
            f"in cover ({fighter.cover})": fighter.cover,
            "mounted": fighter.mounted,
            "aiming": fighter.aim,
            "fleeing": fighter.fleeing,
            "gun jammed": fighter.jammed,
            "holding on": fighter.holding is not None,
            "held": fighter.held_by is not None,
            "off balance": me.turn.off_balance,
            "yielding": me.turn.yielded and fighter.id in arena.fight.queue + [fighter.id] * declaring.is_declaring(me),
            "disarmed": fighter.dropped is not None and not me.weapons(),
            "quickened": extra_actions(me.sheet, self) or extra_actions(me.sheet, self, next_turn=True),
            "shielded": extra_levels(me.sheet, self),
            "Wyrd": is_wyrd(me.sheet),
            "under attack": defense.attacks_coming(me)
            or (arena.fight.blow and me.id in arena.fight.blow.action.targets),
            "ready to riposte": fighter.parried is not None,
            "about to cast": fighter.prepared,
            f"about to {me.turn.guard}": me.turn.guard,
        }
        return [
            self.unable(me.sheet) or _LOOKS[me.sheet.wounds.bodily],
            *(sign for sign, shows in signs.items() if shows),
            *(held.key for held in me.sheet.conditions),
            *self._kit(me.sheet, chimerical=False),
            *(f"about to {action.words}" for action in me.turn.actions),
        ]

    def fae_state(self, arena: DreamingArena, fighter: DreamingFighter) -> list[str]:
        sheet = arena.sheets[fighter.id]
        wounds = [f"chimerically {_LOOKS[sheet.wounds.chimerical]}"] * bool(sheet.wounds.chimerical)
        signs = {"in the Ire": sheet.marks(IRE), "unenchanted": not is_a(sheet, self, "fae sight")}
        return [*wounds, *(sign for sign, shows in signs.items() if shows), *self._kit(sheet, chimerical=True)]

    def private_state(self, arena: DreamingArena, fighter: DreamingFighter) -> list[str]:
        me = Combatant(self, arena, fighter)
        state = [track.reading for track in health.tracks(me.sheet, self)]
        state += [str(glamour_reading(me.sheet))] * is_a(me.sheet, self, "glamour") + [str(willpower_reading(me.sheet))]
        state += [gear.ammunition(self.charts, item) for item, weapon in me.weapons() if weapon.rounds]
        left = me.unspent(me.turn.smallest) if me.turn.smallest is not None else 0
        return state + [f"{dice(left)} left"] * bool(left)

    def _arrive(self, me: Combatant) -> None:
        me.state.mounted = me.mount() is not None
        me.arena.put(replace(me.sheet, willed=False))
        me.turn.extra_actions = extra_actions(me.sheet, self)
        rounds.roll_initiative(me)

    def _kit(self, sheet: DreamingSheet, *, chimerical: bool) -> list[str]:
        kinds = [(item.key, self.charts.weapons[item.key].harm) for item in gear.wielded(sheet, self.charts)]
        worn = [(item.key, self.charts.armor[item.key].against) for item in gear.worn(sheet, self.charts)]
        return [key for key, kind in (*kinds, *worn) if (kind == "chimerical") == chimerical]
