"""Using and ending powers. In a fight, both are moves."""

from ...mechanics.errors import Refusal
from ...mechanics.events import ROOM, note
from ...mechanics.pages import Page
from ...mechanics.skirmish import pages, powers
from ...mechanics.skirmish.ruleset import Skirmish
from ...mechanics.skirmish.sheet import SkirmishSheet
from ...mechanics.words import POSE_LIMIT, choose, free_text
from ..fights import turns
from ..kernel import fair_play, runtime
from ..kernel.access import Right, Standing, look_at, rules_of
from ..kernel.action import Action, act
from ..kernel.people import Character


def show(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    return pages.powers_page(sheet, rules_of(Skirmish, sheet))


def catalogue(species: str = "") -> Page:
    rules = runtime.ruleset(Skirmish.key)
    return pages.catalogue(rules, species and choose(species, rules.charts.species, "species"))


def use(actor: Character, user: Character, word: str, target: Character | None = None, pose: str = "") -> None:
    sheet = look_at(actor, user, Right.PLAY)
    rules = rules_of(Skirmish, sheet)
    key = powers.find(sheet, rules, word)
    if sheet.in_fight:
        move, text = ("cast", f"#{target.id}={key}") if target else ("use", key)
        turns.move(actor, user, move, f"{text}:{pose}" if pose else text)
        return
    with act(actor, "power", key) as action:
        sheet = action.sheet(user, Right.PLAY)
        other = bystander(action, user, target) if target else sheet
        if rules.charts.powers[key].aim == "enemy":
            fair_play.require_consent(action, sheet, other, "power")
        if pose := free_text(pose, "pose", POSE_LIMIT):
            action.tell(note(ROOM, f"Pose: {sheet.name}" + ("" if pose.startswith(("'", ",")) else " ") + pose, "pose"))
        step = powers.use_at_leisure(sheet, other, rules, key, action.dice)
        for each in step.state:
            action.put(each)
        action.tell(*step.events)


def end(actor: Character, bearer: Character, word: str) -> None:
    sheet = look_at(actor, bearer)
    rules, runs = rules_of(Skirmish, sheet), Standing(actor).runs(sheet)
    if sheet.in_fight and (actor == bearer or not runs):
        turns.move(actor, bearer, "release", powers.endable(sheet, rules, word))
        return
    with act(actor, "power/end", word) as action:
        sheet = action.sheet(bearer, Right.OWN)
        action.apply(powers.end(sheet, powers.endable(sheet, rules, word, by_storyteller=runs)))


def bystander(action: Action, doer: Character, other: Character) -> SkirmishSheet:
    """Somebody who can be reached without joining a fight."""
    sheet: SkirmishSheet = action.involve(other.id)
    if other.location != doer.location:
        raise Refusal(f"{sheet.name} is not here.")
    if sheet.ruleset != Skirmish.key:
        raise Refusal(f"{sheet.name} has no Skirmish sheet, so a storyteller must say what happens.")
    if sheet.in_fight:
        raise Refusal(f"{sheet.name} is in a fight, which nobody outside it can affect. combat/join brings you in.")
    fair_play.require_reach(action, action.peek(doer.id), sheet)
    return sheet
