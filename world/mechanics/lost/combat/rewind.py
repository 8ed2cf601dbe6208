"""Taking a fight back a turn. It is remembered only while somebody in it could do so."""

from copy import deepcopy

from ...effects.in_force import is_granted
from ...effects.lines import Line, Voice
from ...effects.working import Working
from ...fights.state import Arena
from ...sheet import with_fields
from ..sheet import Rules
from .state import Body, LostArena, Moment

_OF_A_FIGHTER = (
    "position",
    "thrown",
    "guard",
    "cover",
    "fleeing",
    "aim",
    "aiming_at",
    "reloading",
    "grappling",
    "holding",
    "frozen",
    "surprised",
    "dying_for",
)
_SPENT = ("glamour", "willpower_spent")


def remember(rules: Rules, arena: LostArena) -> None:
    sheets = [arena.sheets[each.id] for each in arena.fighters]
    if any(is_granted(sheet, rules.charts, "foresight") for sheet in sheets):
        bodies = [Body(**{name: getattr(sheet, name) for name in Body.__dataclass_fields__}) for sheet in sheets]
        fighters = deepcopy(arena.fighters)
        arena.fight.moments = [*arena.fight.moments[-1:], Moment(bodies=bodies, fighters=fighters, place=arena.place)]


class Rewind(Line):
    """To the top of this turn; or of the last, if nobody has acted in this. Minds and its user's costs stay."""

    verb = "rewind"
    rewind: bool

    def apply(self, working: Working, who: int) -> None:
        arena = working.stage
        if not (isinstance(arena, Arena) and arena.fight.moments):
            arena.say(f"{working.title} takes back the last ten seconds. The storyteller can undo what they held.")
            return
        fight, present = arena.fight, {each.id: each for each in arena.fighters if not each.out}
        if not any(map(arena.has_acted, present)):
            fight.moments = fight.moments[:-1] or fight.moments
        moment = fight.moments[-1]
        arena.set_place(moment.place)
        for body, was in zip(moment.bodies, moment.fighters, strict=True):
            if fighter := present.get(was.id):
                _restore(arena, body, keeping=_SPENT * (was.id == who))
                vars(fighter).update({name: getattr(was, name) for name in _OF_A_FIGHTER}, stood=None, defenses_used=0)
                fighter.thrown, fighter.delayed = dict(was.thrown), False
                fighter.grappling = was.grappling if was.grappling in present else None
        fight.queue = sorted(present, key=lambda id: -present[id].initiative)
        fight.acting, fight.pending, fight.resolutions, arena.triggers[:] = None, [], [], []
        arena.say(f"{working.title} unpicks the turn, and it is played again.", "prompt")

    def words(self, voice: Voice) -> str:
        return "in a fight, all is put back as it was at the top of the turn, which is played again"


def _restore(arena: LostArena, body: Body, keeping: tuple[str, ...]) -> None:
    """The rules' own tallies stay, so that nothing used can be used again."""
    sheet = arena.sheets[body.id]
    lasting = (each for each in sheet.effects if each.kind == "mark" or each.key in _clarity_conditions(arena, body.id))
    passing = (
        each for each in body.effects if each.kind != "mark" and each.key not in _clarity_conditions(arena, body.id)
    )
    fields = {name: value for name, value in vars(body).items() if name not in keeping}
    arena.put(with_fields(sheet, **fields | {"effects": (*lasting, *passing), "willed": False}))


def _clarity_conditions(arena: LostArena, who: int) -> set[str]:
    kinds = arena.rules_for(who).charts.conditions
    return {
        each.key
        for each in arena.sheets[who].conditions
        if not each.cause and "clarity" in getattr(kinds.get(each.key), "tags", ())
    }
