import re

from evennia_changeling.world.mechanics.prose import MINUTE
from evennia_changeling.world.models import Entry
from tests.dice import hits


def test_the_log_holds_poses_speech_and_rolls_in_order(ann, bob, staff, dice):
    ann("say before")
    staff("scene/start The masque")
    ann(":bows.%r*Deeply* <b>.")
    dice.load(9)
    bob("roll 1")
    bob("say after")
    bob("whisper Ann=a secret")
    staff("scene/stop")
    ann("say too late")
    log = ann("scene/log")
    assert log.index("Ann bows.") < log.index("[9]") < log.index('Bob says, "after"')
    assert not any(words in log for words in ("before", "secret", "too late"))
    export = ann("scene/export")
    assert export.startswith("# Scene")
    assert r"\*Deeply\* &lt;b&gt;." in export
    assert "recorder" not in staff("look")


def test_people_are_told_on_entering_and_strangers_cannot_read(table, ann, staff):
    cellar = table.new_room("Cellar")
    ann.go(cellar)
    number = re.search(r"scene (\d+)", staff("scene/start"))[1]
    assert "no such scene" in ann.refused(f"scene/log {number}")
    ann.go(table.room)
    assert "is recorded, for those who are here at the time" in ann.heard()


def test_several_scenes_run_at_once(table, ann, staff):
    other = table.player("Tess", "Admin", room=table.new_room("Cellar"))
    staff("scene/start")
    other("scene/start")
    assert "already running" in staff.refused("scene/start")
    ann("say upstairs")
    assert "upstairs" in staff("scene/log")
    assert "upstairs" not in other("scene/log")


def test_stopping_tells_each_person_their_own_consequences(ann, bob, staff):
    staff("scene/start")
    staff("clarity/hurt Ann=2 mild")
    staff("condition/add Bob=spooked for the scene")
    ann.heard(), bob.heard()
    summary = staff("scene/stop")
    assert "Ann leaves the scene with: Clarity 2/4 (was 4/4). Still waiting: a Clarity Condition" in ann.heard()
    assert "Clarity 2/4" in summary
    assert "3 people" in summary
    assert "Clarity" not in bob.heard()
    assert not bob.sheet.conditions


def test_outside_a_scene_effects_lapse_after_a_quiet_hour(table, ann, dice):
    ann("condition/add spooked for the scene")
    table.wait(50 * MINUTE)
    dice.load(2)
    ann("roll 1")
    table.wait(50 * MINUTE)
    assert ann.sheet.condition("spooked")
    table.wait(11 * MINUTE)
    assert "is rid of Spooked" in ann.heard()


def test_inside_a_scene_they_do_not(table, ann, staff):
    staff("scene/start")
    ann("condition/add spooked for the scene")
    table.wait(600 * MINUTE)
    assert ann.sheet.condition("spooked")


def test_a_call_has_terms_for_all_and_for_each(ann, bob, staff):
    terms = "here=pool=3 situational=1 Bob/situational=kin Bob/reason=Your brother reason=The fire"
    assert "No harm" in staff.refused(f"bp/odds {terms}")
    staff(f"bp/call {terms}")
    assert "The fire Clarity attack severity 3 + situational 1 + full Clarity 2 = 6 dice" in ann("bp")
    assert "Your brother Clarity attack severity 3 + situational 1 + kin 2 +" in bob("bp")
    assert "Owes a breaking point" in staff("scene/board")


def test_a_player_can_add_to_a_call_but_not_lower_it(ann, staff):
    ann("bp/set pool=1 situational=-3 armor=5")
    staff("bp/call Ann=murder")
    for line in ("bp/set pool=4", "bp/set situational=-1", "bp/set armor=1", "bp/roll 1", "bp/set situational=absent"):
        ann.refused(line)
    ann("bp/clear")
    assert "severity 5 + situational 1 + full Clarity 2 = 8 dice" in ann("bp/set situational=1")


def test_calls_queue_and_can_be_amended_cancelled_or_forced(ann, staff, dice):
    first, second, _ = (re.search(r"call\s+(\d+)", staff(f"bp/call Ann={n}"))[1] for n in (1, 2, 3))
    assert "Give the call's number" in staff.refused("bp/cancel Ann")
    staff(f"bp/amend {first}=situational=-2")
    staff(f"bp/cancel {second}")
    dice.load(hits(0, 1))
    assert "still owes 1 breaking point" in staff("bp/force Ann")
    dice.load(hits(0, 5))
    ann("bp/roll")
    assert "No calls" in staff("bp/calls")


def test_losing_a_touchstone_and_rising_in_wyrd_raise_their_own_calls(ann, staff):
    ann("stat wyrd=3")
    ann("stat wyrd=2")
    assert "No calls" in staff("bp/calls")
    staff("chargen/approve Ann")
    staff("touchstone/lose Ann/1")
    assert "severity 3" in ann("bp")
    assert "no touchstone 2" in ann("bp")
    staff("xp/award Ann=5")
    ann("xp/buy wyrd")
    staff("stat Ann/wyrd=10")
    assert re.findall(r"pool=(.*)", staff("bp/calls")) == ["touchstone lost", "wyrd 3", "wyrd 6", "wyrd 10"]
    assert "reattaches" in staff("touchstone/replace Ann/1=Tom")


def test_staff_can_override_an_offered_condition(ann, staff):
    ann("clarity/hurt 2 mild")
    staff("condition/accept Ann=fugue")
    assert (bool(ann.sheet.condition("fugue")), ann.sheet.offers) == (True, ())


def test_secrets_reach_no_screen_log_or_export(ann, bob, staff, dice):
    staff("scene/start")
    screens = {ann: ann.heard(), bob: bob.heard()}
    assert "no setting" in staff.refused("bp/call Ann=1 reason=Boo hiden=17")
    assert "hidden situational 17" in staff("bp/call Ann=1 hidden=17")
    staff("bp/amend Ann=hidden=durance+14")
    screens[ann] += ann.heard() + ann("bp") + ann("bp/set situational=")
    dice.load(hits(0, 20), 9, 7)
    screens[ann] += ann("bp/roll")
    rolled = Entry.objects.latest("pk").pk
    screens[ann] += ann("roll/private 1") + ann("roll/blind 1")
    staff(f"ledger/show {rolled}=Ann")
    staff(f"undo {rolled}=again")
    staff("scene/stop")
    for player in (ann, bob):
        seen = screens[player] + player.heard()
        for line in ("scene/log", "scene/log all", "scene/export all", "ledger all", "ledger Ann", "sheet", "bp"):
            seen += player(line)
        seen += "".join(player(f"ledger {entry.pk}") for entry in Entry.objects.all())
        assert not re.search(r"hidden|durance|situational 1[47]|20\sdice|\[7\\?\]", seen)
        assert ("[9]" in seen) == (player is ann)
    assert all(secret in staff("scene/log all") for secret in ("hidden durance 3", "20 dice", "[9]", "[7]"))


def test_a_double_enter_rolls_only_one_of_two_calls_and_a_draft_outlives_them(ann, staff, dice):
    ann("bp/set pool=4 reason=my own")
    staff("bp/call Ann=1"), staff("bp/call Ann=1")
    dice.load(hits(0, 3))
    ann("bp/roll")
    assert "sent twice" in ann.refused("bp/roll")
    dice.load(hits(0, 3))
    ann("bp"), ann("bp/roll")
    assert "my own" in ann("bp")


def test_for_a_lent_storyteller_here_means_those_who_joined(table, ann, bob, staff):
    cat = table.player("Cat")
    staff("scene/lend Ann"), bob("scene/join")
    assert "Bob owes" in ann("bp/call here=3")
    ann("xp/award here=1 beat")
    assert (bob.sheet.beats, cat.sheet.beats) == (1, 0)


def test_staff_roll_privately_from_a_players_sheet(ann, bob, staff, dice):
    ann("stat wits=3")
    dice.load(hits(1, 3))
    assert "Ann rolls privately Wits 3" in staff("roll/private Ann=wits")
    assert "privately" not in bob.heard()
