"""The house rules of a Lost game."""

from typing import Any, Literal

from pydantic import Field, model_validator

from ..charts import Chart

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

    @model_validator(mode="before")
    @classmethod
    def _from_preset(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return PRESETS.get(str(given.get("preset")), {}) | given
        return given
