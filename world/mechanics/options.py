"""House rules that hold for the whole game, whatever the ruleset."""

from pydantic import Field

from .schema import Chart


class GameOptions(Chart):
    approval_required: bool = Field(False, description="Nobody rolls or fights until staff approve their sheet.")
    self_regain: bool = Field(False, description="Players with approved sheets may use regain by themselves.")
    quiet_minutes: int = Field(
        60,
        ge=1,
        le=10_080,
        description="Outside a scene, scene-long effects lapse after this long without a roll.",
    )
    turn_minutes: int = Field(15, ge=1, le=10_080, description="The time to answer in a fight.")
    absent_minutes: int = Field(2, ge=0, le=10_080, description="The same, for someone who has disconnected.")
    npc_seconds: float = Field(3, ge=0, le=600, description="The pause before an NPC moves, for reading.")
    fights_need_consent: bool = Field(False, description="A player cannot name another into a fight.")
    offer_minutes: int = Field(30, ge=1, le=10_080, description="A challenge that nobody answers lapses after this.")
    weekly_rewards: int = Field(
        5, ge=0, le=1000, description="The times a week that a Beat, or Willpower, is paid without staff's call."
    )
    lent_npcs: int = Field(6, ge=0, le=40, description="The NPCs that a lent storyteller can have in play at once.")
    latitude: float = Field(0, ge=-65, le=65, description="Where the game is set, for sunrise and sunset.")
    longitude: float = Field(0, ge=-180, le=180, description="East of Greenwich is above 0.")
    lent_xp: int = Field(1, ge=0, le=100, description="The XP that a lent storyteller can give each person in a scene.")
