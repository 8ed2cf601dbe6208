"""House rules that hold for the whole game, whatever the ruleset."""

from pydantic import Field

from .schema import Chart, Keys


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
    reviewed_spends: Keys = Field(
        ("wyrd",), description="Traits, kinds of trait, or all: buying them needs staff's word."
    )
    raise_days: int = Field(0, ge=0, le=365, description="The wait between two dots of one trait, bought with XP.")
    weekly_xp: int = Field(
        0, ge=0, le=100, description="An allowance, for approved characters played in the last month."
    )
    xp_floor: int = Field(0, ge=0, le=1000, description="On approval, a character is brought up to this much XP.")
    floor_per_story: int = Field(0, ge=0, le=100, description="What each story that has ended adds to that floor.")
    chapter_weeks: int = Field(1, ge=0, le=52, description="A chapter's length. At 0, it ends only by staff's word.")
    story_chapters: int = Field(4, ge=0, le=100, description="A story's length. At 0, it ends only by staff's word.")
    latitude: float = Field(0, ge=-65, le=65, description="Where the game is set, for the sun and the seasons.")
    longitude: float = Field(0, ge=-180, le=180, description="East of Greenwich is above 0.")
    lent_xp: int = Field(1, ge=0, le=100, description="The XP that a lent storyteller can give each person in a scene.")
