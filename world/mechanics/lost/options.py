"""The house rules of a Lost game."""

from typing import Any, Literal

from pydantic import Field, model_validator

from ..schema import Chart

GRITTY_RULES = ("head_shots", "bleeding", "freezing", "lasting_injuries", "kung_fu_fury")
PRESETS: dict[str, dict[str, str]] = {
    "page": {},
    "book": {
        "clarity_modifier": "none",
        "severe_on": "attack",
        "detach_under": "severe",
        "severe_on_mild": "overwrite",
        "rewards": "book",
        "touchstone_cap": "maximum",
    },
}


class LostOptions(Chart):
    preset: Literal["page", "book"] = Field("page", description="Gives the next six their defaults.")
    clarity_modifier: Literal["add", "none", "subtract"] = Field(
        "add", description="How current Clarity changes the Clarity attack. With none, it changes perception."
    )
    severe_on: Literal["damage", "attack"] = Field(
        "damage", description="The roll whose exceptional success makes the damage severe."
    )
    detach_under: Literal["any", "severe"] = Field("any", description="The damage that detaches a touchstone.")
    severe_on_mild: Literal["push", "overwrite"] = Field(
        "push", description="What severe damage does to a box of mild."
    )
    rewards: Literal["page", "book"] = Field("page", description="Which results give Willpower and Beats.")
    touchstone_cap: Literal["ten", "maximum"] = Field("ten", description="The last box that can hold a touchstone.")
    visit_hours: float = Field(24, ge=0, le=8760, description="The wait between healing visits to touchstones.")
    review_beats: bool = Field(True, description="A Beat that a player claims waits for staff's word.")
    chapter_beats: int = Field(1, ge=0, le=20, description="The Beats at a chapter's end, for those who played in it.")
    nightly_willpower: bool = Field(True, description="An approved player who does not type rest sleeps all the same.")
    head_shots: bool = Field(True, description="Gritty: a head shot is at -5, and lethal with any weapon.")
    bleeding: bool = Field(True, description="Gritty: a deep wound bleeds until it is treated.")
    freezing: bool = Field(True, description="Gritty: being shot at can make you freeze.")
    late_freeze_costs_action: bool = Field(False, description="Freezing after acting costs the next action.")
    lasting_injuries: bool = Field(True, description="Gritty: a heavy blow left untreated can cost a dot.")
    kung_fu_fury: bool = Field(True, description="Gritty: half of a Brawl style's dots add to unarmed damage.")
    beaten_down: bool = Field(False, description="Any lethal blow, or one over Stamina, leaves its victim Beaten Down.")
    first_edition: bool = Field(False, description="Weapons add dice, armor takes them, and Defense is lower.")
    dying: Literal["minute", "turn"] = Field("minute", description="How often a dying character gets worse.")
    confirm_death: bool = Field(True, description="A player character dies only on a storyteller's word.")
    healing_rate: float = Field(1, ge=0, le=10_000, description="2 heals twice as fast as real time; 0, never.")

    @model_validator(mode="before")
    @classmethod
    def _from_preset(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return PRESETS.get(str(given.get("preset")), {}) | given
        return given
