"""Damage, soak and stunning."""

from ...difficulty import Difficulty
from ...effects import reactions
from ...effects.in_force import in_force
from ...events import ONLOOKERS, ROOM, Audience, note
from ...pool import Pool
from ...prose import counted
from .. import health, pools
from ..sheet import is_a, is_wyrd
from .combatant import Combatant

DAMAGE = ("damage",)


def deal(
    me: Combatant,
    target: Combatant,
    dice: Pool,
    harm: health.Harm,
    *,
    automatic: int = 0,
    tags: tuple[str, ...] = ("attack", "close"),
    soak_with: tuple[str, ...] = ("stamina",),
) -> tuple[int, int]:
    """The damage before soaking, and the levels lost."""
    if harm == "chimerical" and is_wyrd(me.sheet):
        harm = "real"
    tags = (*(tag for tag in tags if tag not in health.HARMS), harm)
    target = me.other(reactions.redirected(me.arena, target.id, tags))
    mine, theirs = in_force(me.sheet, me.charts), in_force(target.sheet, me.charts)
    dice += mine.pool("damage", tags, theirs) + pools.harder_damage(mine, theirs, tags)
    if harm == "chimerical" and not is_a(target.sheet, me.rules, "fae sight"):
        pass_through(me, target)
        return 0, 0
    lead = "rolls damage" + f", on top of {automatic} from the mount" * bool(automatic)
    rolled = me.roll(lead, dice, Difficulty(), DAMAGE).successes + automatic
    lost = 0
    if rolled:
        soak = pools.soak(target.sheet, me.rules, soak_with, tags)
        lost = max(0, rolled - target.roll("soaks", soak, Difficulty(), DAMAGE).successes)
    if lost:
        wound(target, lost, harm, tags, by=me.id)
    else:
        me.arena.say(f"{target.name} is unharmed.")
    me.arena.landed(me.id, target.id, tags, lost)
    return rolled, lost


def pass_through(me: Combatant, target: Combatant) -> None:
    me.arena.say(f"The blow passes through {target.name}, who is not enchanted.")
    if not me.sheet.npc:
        cure = "combat/dolorous, combat/stroke or combat/wyrd lets a chimerical weapon reach a mortal."
        me.arena.tell(me.sheet.told(cure, "quiet"))


def wound(target: Combatant, levels: int, harm: health.Harm, tags: tuple[str, ...] = (), by: int | None = None) -> None:
    arena, before = target.arena, target.sheet
    step = health.hurt(before, target.rules, levels, harm, tags=tags)
    if in_force(before, target.charts).immunity((harm, *tags)):
        arena.say(f"{target.name} is unharmed.")
        arena.apply(step)
        return
    words = f"{target.name} loses {counted(levels, 'level')} ({harm})."
    if harm == "chimerical" and not is_wyrd(before):
        arena.tell(note(Audience(fae_sight=True, about=(target.id,)), words, "bad"))
        arena.tell(note(ONLOOKERS, f"{target.name} flinches, though no wound shows."))
    else:
        arena.tell(note(ROOM, words, "bad"))
    arena.apply(step, by=by)
    shock(target, levels)


def shock(target: Combatant, levels: int) -> None:
    """What losing that many levels at one stroke does to the fight."""
    arena = target.arena
    if arena.fight.duel and arena.fight.duel.bled is None and target.id in arena.fight.duel.sworn:
        arena.fight.duel.bled = target.id
    if target.is_down:
        dead = target.sheet.death in ("banal", "fae")
        arena.say(f"{target.name} {'is killed' if dead else 'collapses'}.", "bad")
    elif levels > target.rating("stamina"):
        target.state.stunned_in = arena.fight.round + 1
        arena.say(f"{target.name} is stunned, and will lose the next turn.", "bad")
