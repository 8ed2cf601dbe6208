"""The house rules of a Skirmish game."""

from pydantic import Field

from ..schema import Chart


class SkirmishOptions(Chart):
    success_on: int = Field(6, ge=2, le=10, description="The lowest face of a d10 that is a success.")
    starting_powers: int = Field(3, ge=0, le=100, description="The most powers that a new character may choose.")
    free_magic: bool = Field(True, description="Anyone may make a plain magic or mental attack, with no power.")
    free_meters: int = Field(10, ge=1, le=1000, description="The movement that is free each turn.")
    max_distance: int = Field(20, ge=1, le=1000, description="The farthest apart that two fighters can be.")
    latecomer_rounds: int = Field(5, ge=0, le=100, description="The full rounds that a latecomer waits.")
    escape: bool = Field(True, description="Fighters can flee. Turn it off for a fight in a locked room.")
    feeding_hours: float = Field(1, ge=0, le=8760, description="The wait between feedings off screen.")
