"""The house rules of a Dreaming game."""

from pydantic import Field

from ..schema import Chart


class DreamingOptions(Chart):
    second_edition: bool = Field(
        False, description="A botch is more ones than successes, and a Specialty's 10s roll again."
    )
    damage_ones: bool = Field(False, description="Ones remove successes from damage and soak rolls too.")
    botch_nightmare: bool = Field(True, description="A botched cantrip adds 1 Nightmare.")
    wyrd_glamour: int = Field(1, ge=0, le=10, description="The Glamour that invoking the Wyrd costs.")
    wyrd_willpower: int = Field(1, ge=0, le=10, description="The Willpower that invoking the Wyrd costs.")
    rest_hours: float = Field(20, ge=0, le=8760, description="The wait between nights of rest in a freehold.")
    rest_glamour: int = Field(1, ge=1, le=10, description="The Glamour that a night in a freehold gives back.")
    c20_holly_strike: bool = Field(False, description="Holly-Strike rolls Willpower + Glamour dice of real damage.")
    c20_bite: bool = Field(False, description="A redcap's bite costs 1 Glamour, and has one more die of damage.")
    heather_balm: bool = Field(True, description="Heather Balm, which the 20th anniversary edition lacks, can be cast.")
    initiative_each_turn: bool = Field(False, description="Initiative is rolled every turn, and not once a fight.")
    reach: bool = Field(False, description="The longer hand weapon acts first, whatever the initiative.")
    archery_adds_damage: bool = Field(False, description="A bow's successes add damage dice, as a gun's do.")
    neck_snap_kills: bool = Field(False, description="A broken neck kills a player's character, as it does an NPC.")
    healing_rate: float = Field(1, ge=0, le=10_000, description="2 heals twice as fast as real time; 0, never.")
