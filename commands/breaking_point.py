"""Breaking points, for the player who suffers one and the storyteller who calls it."""

import re

from ..world.mechanics.errors import Refusal
from ..world.mechanics.lost.breaking_point_draft import CALL_FIELDS, PLAYER_FIELDS
from ..world.mechanics.pages import Page
from ..world.mechanics.words import assignments, choose, settings
from ..world.services.lost import breaking_points, calls
from ..world.services.lost.calls import Call, Terms
from .base import RulesCommand, switch
from .parsing import is_serial, serial

PROSE = ("reason",)
OWN_FIELDS = (*PLAYER_FIELDS, breaking_points.CALL)


class CmdBreakingPoint(RulesCommand):
    """
    Suffer a breaking point.

    Usage:
      bp [name]                  your draft: both pools, and the chances
      bp/set pool=<severity>     a number, traits, or a name from bp/guide
      bp/set situational=<n>     modifiers; also armor=<n> and reason=<text>
      bp/roll [severity]         roll it, and take what comes
      bp/roll call=<n>           of several that wait, that one
      bp/clear                   start again
      bp/waive                   let it pass, if a power of yours allows
      bp/guide [word]            severities and modifiers, by name

    First the Clarity attack is rolled. If it succeeds, you roll Wyrd,
    changed by your touchstones, and each success is Clarity damage. The
    draft is kept until you roll. Several settings can share a line, and a
    blank value clears one. The room sees the outcome, but not your sheet.

    Storytellers:
      bp/odds <names>=<terms>    each person's chances, before you call
      bp/call <names>=<terms>    names can be 'here'
      bp/amend <name or call>=<terms>
      bp/cancel <name or call>
      bp/force <names>           roll it for them
      bp/calls                   all that are waiting

    Terms are the settings above, and hidden=<n>, which players never see.
    Put a name and / before a setting to give it to one person. Players can
    add to a call, but not lower it.

    Examples:
      bp/set pool=4 situational=1 reason=My fetch waved at me
      bp/roll
      bp/call here=murder hidden=1 Bob/situational=kin
    """

    key = "bp"
    ruleset = "lost"
    aliases = ["breakingpoint"]

    def bare(self) -> Page:
        if "=" in self.text or self.text.isdigit():
            raise self.usage("bp/set pool=4, and then bp/roll")
        return breaking_points.show(self.caller, self.find(self.text))

    @switch("set")
    def set_fields(self) -> Page:
        if "=" not in self.text:
            raise self.usage("bp/set pool=4, or bp/set situational=1")
        return breaking_points.set_fields(self.caller, settings(self.text, OWN_FIELDS, PROSE))

    @switch("roll")
    def roll(self) -> None:
        fields = settings(_with_pool_named(self.text), OWN_FIELDS, PROSE) if self.text else {}
        breaking_points.roll(self.caller, self.caller, fields)

    @switch("waive")
    def waive(self) -> None:
        breaking_points.waive(self.caller, self.find(self.text))

    @switch("clear", "reset")
    def clear(self) -> Page:
        self.no_arguments()
        return breaking_points.clear(self.caller)

    @switch("guide")
    def guide(self) -> Page:
        return breaking_points.guide(self.text)

    @switch("odds", "preview")
    def preview(self) -> Page:
        if not self.text:
            return self.bare()
        return calls.preview(self.caller, self.find_charges(self.sides()[0]), self._terms())

    @switch("call")
    def call(self) -> None:
        terms = self._terms()
        calls.call(self.caller, self.find_charges(self.sides()[0]), terms)

    @switch("amend")
    def amend(self) -> None:
        terms = self._terms()
        calls.amend(self.caller, self._calls(self.sides()[0]), terms)

    @switch("cancel")
    def cancel(self) -> None:
        calls.cancel(self.caller, self._calls(self.text))

    @switch("force")
    def force(self) -> None:
        breaking_points.force(self.caller, self.find_charges(self.text))

    @switch("calls")
    def waiting(self) -> Page:
        return calls.show_waiting(self.caller)

    def _calls(self, text: str) -> list[Call]:
        if is_serial(text):
            return [calls.numbered(self.caller, serial(text, "call"))]
        return calls.sole_calls(self.caller, self.find_charges(text))

    def _terms(self) -> Terms:
        names, text = self.sides()
        if not text or names.lower() in CALL_FIELDS:
            raise self.usage(f"bp/{self.switches[0]} Ann,Bob=pool=4 reason=<text>")
        text = _with_pool_named(text)
        personal_keys = re.findall(rf"(?i)([^\s/=,]+/(?:{'|'.join(CALL_FIELDS)}))\s*=", text)
        prose = [key.lower() for key in (*PROSE, *personal_keys) if key.lower().endswith(PROSE)]
        shared: dict[str, str] = {}
        personal: dict[int, dict[str, str]] = {}
        for typed, value in assignments(text, [*CALL_FIELDS, *personal_keys], prose):
            name, _, word = typed.rpartition("/")
            fields = personal.setdefault(self.find(name).id, {}) if name else shared
            key = choose(word, CALL_FIELDS, "setting")
            if key in fields:
                raise Refusal(f"You gave {typed} twice. Give it once.")
            fields[key] = value
        # A misspelt `hidden=` after a reason would otherwise be read out to the players.
        for fields in (shared, *personal.values()):
            if stray := re.search(r"(\S+)=[+-]?\d", fields.get("reason", "")):
                raise Refusal(
                    f"'{stray[1]}=' is no setting, and would be shown as part of the reason. Check its spelling."
                )
        return Terms(shared, personal)


def _with_pool_named(text: str) -> str:
    """A line may open with the severity alone: `4 situational=1`."""
    head = text.partition("=")[0]
    return f"pool={text}" if "=" not in text or len(re.sub(r"\s*/\s*", "/", head).split()) > 1 else text
