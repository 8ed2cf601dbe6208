"""What one player may do to another, and gain for themselves, with no storyteller's word."""

from typing import Any

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Audience, note
from ...mechanics.rewards import Ration
from ...mechanics.sheet import CONSENT, AnySheet, Sheet, marked, unmarked
from . import catalogue, people, runtime
from .access import Right, Standing
from .action import Action, act
from .people import Character
from .ranks import is_builder, is_staff


def require_in_play(action: Action, sheet: Sheet) -> None:
    """Staff, and a host game's own NPCs, come into the rules by their own act or a storyteller's. A lock stops all."""
    character = people.by_id(sheet.id)
    if character is None:
        return
    if people.is_locked_out(action.actor, character):
        raise NotAllowed(f"This game keeps {sheet.name}, or this place, out of fights and powers.")
    if not (sheet.npc or action.standing.is_owner(sheet) or action.standing.runs(sheet)):
        if is_staff(character):
            raise NotAllowed(f"{sheet.name} is on the staff, and takes part only by choice. Ask them.")
        if not people.is_played(character):
            raise NotAllowed(f"{sheet.name} is no player's character, and is left alone. Ask staff.")


def require_reach(action: Action, doer: Sheet, other: Sheet) -> None:
    """A sheet that can be set to anything changes no approved one, for good or ill."""
    if doer.id != other.id:
        require_in_play(action, other)
    if doer.id == other.id or action.standing.runs(other):
        return
    if other.is_approved_player and doer.npc:
        raise NotAllowed(f"Outside a fight, only {other.name}'s storyteller can have an NPC do that to them.")
    if other.is_approved_player and doer.is_draft:
        raise NotAllowed(
            f"{doer.name}'s sheet is a draft, and cannot touch {other.name}'s, which is approved. "
            "Play with other drafts, ask a storyteller, or see 'chargen'."
        )
    if other.npc and doer.is_draft and not catalogue.is_practice(other.template) and not _is_watched(action):
        raise NotAllowed(
            f"{doer.name}'s sheet is a draft, and cannot touch {other.name} unless a builder or a storyteller is here. "
            "'chargen' shows the way to approval."
        )


def require_may_meet(action: Action, one: Sheet, other: Sheet) -> None:
    """In a fight anyone can touch anyone, so it takes a storyteller to mix drafts with approved players."""
    draft, approved = (one, other) if one.is_draft else (other, one)
    if not draft.is_draft or approved.is_draft:
        return
    standing = action.standing
    if approved.npc:
        if standing.is_owner(draft):
            require_reach(action, draft, approved)
    elif not all(standing.runs(each) or standing.is_owner(each) for each in (draft, approved)):
        raise NotAllowed(
            f"{draft.name}'s sheet is a draft and {approved.name}'s is approved, so only a storyteller "
            "can put them in one fight."
        )


def require_within_loan(action: Action, one: Sheet, other: Sheet) -> None:
    """A lent storyteller sets NPCs only on those who have joined, whether by their own hand or through npc/do."""
    npc, player = (one, other) if one.npc else (other, one)
    hand = Standing(action.actor.ndb.changeling_puppeteer or action.actor) if action.actor else action.standing
    is_lent = npc.npc and not player.npc and hand.runs(npc) and not hand.manages(npc)
    if is_lent and not (hand.runs(player) or hand.is_owner(player)):
        raise NotAllowed(f"{player.name} has not typed scene/join, so your NPCs cannot be in a fight with them.")


def needs_consent(action: Action, doer: Sheet, target: Sheet) -> bool:
    """For a harmful power outside a fight, where the target has no turn in which to answer."""
    if target.npc or target.id == doer.id or action.standing.runs(target) or target.mark(CONSENT, doer.id):
        return False
    game = runtime.rulebook().game
    if game.approval_required and target.is_draft:
        raise NotAllowed(f"{target.name} is not yet approved for play.")
    return game.fights_need_consent or not (doer.is_draft and target.is_draft)


def require_consent(action: Action, doer: Sheet, target: Sheet, command: str) -> None:
    if needs_consent(action, doer, target):
        by_choice = runtime.rulebook().game.fights_need_consent
        fight = "Type combat/start, and they combat/join" if by_choice else "Begin a fight with combat/start"
        raise NotAllowed(
            f"That would harm {target.name}, who must have a chance to act. {fight}; or they can agree to it, "
            f"with {command}/consent {doer.name}."
        )


def set_consent(actor: Character | None, target: Character, doer: Character, command: str, *, given: bool) -> None:
    with act(actor, f"{command}/consent" if given else f"{command}/refuse") as action:
        sheet = action.sheet(target, Right.OWN)
        powers = f"{people.name_of(doer)}'s {'cantrips' if command == 'cast' else 'powers'}"
        if doer == target:
            raise Refusal(f"Name whom you mean, as in {command}/consent Ann.")
        if bool(sheet.mark(CONSENT, doer.id)) == given:
            raise Refusal(f"{sheet.name} has {'already' if given else 'not'} consented to {powers}.")
        action.put((marked if given else unmarked)(sheet, CONSENT, doer.id))
        words = f"consents to {powers} for the scene" if given else f"no longer consents to {powers}"
        action.tell(note(Audience(people=(sheet.id, doer.id), about=(sheet.id,)), f"{sheet.name} {words}."))


def ration_for(action: Action, sheet: Sheet, loan: int | None = None) -> Ration | None:
    """None where there is no limit. `loan` is the scene whose lent storyteller called for this earlier."""
    standing = action.standing
    if not sheet.is_approved_player or (standing.staff and loan is None):
        return None
    scene = loan or (standing.scene.counted_as if standing.scene else None)
    lent = loan is not None or standing.borrows(sheet)
    return Ration(past=sheet.payments, options=runtime.rulebook().game, now=action.now, scene=scene, lent=lent)


def ration_gains(action: Action, before: AnySheet) -> Any:
    """Limit the later rewards of whatever the action has put on this sheet."""
    after = action.peek(before.id)
    return action.put(runtime.rules_for(after).rationed(after, before))


def _is_watched(action: Action) -> bool:
    here, scene = people.present(getattr(action.actor, "location", None)), action.standing.scene
    return any(
        is_builder(each) or (scene is not None and not scene.hosted and each.id == scene.storyteller) for each in here
    )
