"""XP that is not earned in play: a floor for newcomers, and staff's corrections."""

from .errors import Refusal
from .events import Step
from .prose import counted
from .rewards import BEATS_PER_XP, WORTH_IN_BEATS
from .ruleset import Ruleset
from .sheet import AnySheet, changed


def up_to_floor(sheet: AnySheet, rules: Ruleset[AnySheet], floor: int) -> Step[AnySheet]:
    if sheet.npc or (short := floor - sheet.xp - sheet.xp_spent) <= 0:
        return Step(sheet)
    return rules.award(sheet, "xp", short).telling(sheet.told(f"That is this game's floor of {floor} XP.", "quiet"))


def deduct(sheet: AnySheet, rules: Ruleset[AnySheet], what: str, amount: int) -> Step[AnySheet]:
    if what not in WORTH_IN_BEATS:
        raise Refusal(f"Only XP and Beats are deducted. For {what}, use stat.")
    has = sheet.xp * BEATS_PER_XP + getattr(sheet, "beats", 0)
    if (left := has - amount * WORTH_IN_BEATS[what]) < 0:
        raise Refusal(f"{sheet.name} has only {in_beats(has)} unspent. xp/refund takes back a purchase.")
    after = rules.with_unspent(sheet, left)
    totals = ", ".join(map(str, rules.earnings(after)))
    return changed(after, f"{sheet.name} loses {in_beats(has - left)}: {totals}.", "bad")


def in_beats(beats: int) -> str:
    """Such as `2 XP 1 Beat`."""
    xp, rest = divmod(abs(beats), BEATS_PER_XP)
    return " ".join([f"{xp} XP"] * bool(xp or not rest) + [counted(rest, "Beat")] * bool(rest))
