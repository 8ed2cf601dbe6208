"""The engine's services, which are the same for every ruleset."""

from evennia.utils.create import create_object

from evennia_changeling.world.mechanics.prose import MINUTE
from evennia_changeling.world.models import Entry
from tests.dice import hits
from tests.lost.fighting import square_up


def test_an_action_is_one_entry_with_its_pose_and_can_be_undone(ann, bob, staff, dice):
    square_up(dice, ann, bob)
    entries = Entry.objects.count()
    dice.load(hits(2, 5))
    seen = ann("combat/attack bob:swings: hard. {x}|lcquit|ltx|le||")
    assert Entry.objects.count() == entries + 1
    watched = bob.heard()
    assert "Ann swings: hard. {x}quitx¦" in watched
    assert "Strength 3" in seen
    assert "Strength 3" not in watched
    assert "Health" not in seen
    staff(f"undo {seen.entry}=wrong target")
    assert bob.sheet.health.damage == 0
    assert "Waiting for Ann to act" in bob("combat")


def test_nobody_acts_twice_or_out_of_turn(table, ann, bob, dice):
    square_up(dice, ann, bob)
    assert "Waiting for Ann" in bob.refused("combat/attack Ann")
    assert "Did you mean attack?" in ann.refused("combat/atack Bob")
    bob("condition/add stunned")
    assert "Round 2. Waiting for Ann" in ann("combat/pass")
    assert "sent twice" in ann.refused("combat/pass")
    table.wait(2)
    ann("combat/pass")
    ann.refused("combat/pass")


def test_the_status_shows_others_only_what_they_could_see(ann, bob, staff, dice):
    square_up(dice, ann, bob, "sword")
    ann("hurt 4 lethal")
    assert "combat/attack <name>" in ann("combat")
    assert "wounded, sword" in bob("combat")
    assert "Health 4/8" not in bob("combat")
    assert "combat/attack" not in bob("combat")
    assert "Health 4/8" in staff("combat")


def test_gathering_sides_and_several_fights(table, ann, bob, dice):
    cat, dan = table.player("Cat"), table.player("Dan")
    assert "squares up" in ann("combat/start")
    ann.refused("combat/pass")
    dice.load(10, 1, 10, 1)
    assert "Round 1" in bob("combat/join")
    assert "only one" in cat.refused("combat/start Bob")
    cat("combat/start Dan")
    assert "Several fights" in table.player("Eve").refused("combat/join")
    dan("combat/side Cat")
    assert "The fight is over" in cat("combat/side Dan=Cat")
    assert "Waiting for Ann" in ann("combat")


def test_other_rulesets_and_the_unwilling_are_refused(table, ann, bob):
    bob("chargen dreaming")
    assert "Dreaming sheet" in ann.refused("combat/start Bob")
    bob("chargen lost")
    table.house_rules(game={"fights_need_consent": True})
    assert "must choose to fight" in ann.refused("combat/start Bob")


def test_players_stop_by_agreeing_and_may_not_swap_sheets_meanwhile(ann, bob, dice):
    square_up(dice, ann, bob, "knife")
    ann.refused("chargen lost"), ann.refused("gear/stow knife")
    assert "if Bob types combat/stop" in ann("combat/stop")
    assert "stops the fight" in bob("combat/stop")
    assert not ann.sheet.in_fight


def test_fleeing_gives_everyone_one_chance(ann, bob, dice):
    square_up(dice, ann, bob)
    ann("combat/flee")
    assert "Ann has fled. The fight is over" in bob("combat/pass")


def test_a_reminder_a_time_out_and_then_the_clock_stops(table, ann, bob, dice):
    square_up(dice, ann, bob)
    table.wait(10 * MINUTE)
    assert "In 5 minutes" in ann.heard()
    table.wait(5 * MINUTE)
    assert "Time is up for Ann" in bob.heard()
    for _ in range(6):
        table.wait(15 * MINUTE)
    assert "clock has stopped" in bob.heard()
    assert "Round 2" in bob("combat/pass")
    assert "Time left: 15 minutes" in ann("combat")


def test_an_undo_starts_the_deadline_afresh(table, ann, bob, staff, dice):
    square_up(dice, ann, bob)
    table.wait(14 * MINUTE)
    staff(f"undo {ann('combat/pass').entry}=again")
    table.wait(9 * MINUTE)
    assert "Waiting for Ann" in ann("combat")


def test_someone_disconnected_is_waited_for_only_briefly(table, ann, bob, dice):
    square_up(dice, ann, bob)
    ann.character.location = None
    table.wait(2 * MINUTE)
    assert "Waiting for Bob" in bob.heard()


def test_leaving_the_room_or_being_deleted_ends_ones_part(table, ann, bob, dice):
    square_up(dice, ann, bob)
    cat = table.player("Cat")
    dice.load(1)
    cat("combat/join")
    ann.go(table.new_room("Hall"))
    table.wait(1)
    assert "Round 1. Waiting for Bob" in cat.heard()
    assert "Ann has fled" in bob("combat/pass")
    bob.character.delete()
    table.wait(1)
    assert "Bob has vanished. The fight is over" in cat.heard()


def test_the_storytellers_hand(table, ann, bob, staff, dice):
    square_up(dice, ann, bob)
    table.npc("Thug")
    lines = ("combat/skip", "combat/pause", "combat/modify Ann=2", "combat/as Ann=pass", "combat/add Thug")
    for outsider in (bob, table.player("Eve")):
        for line in (*lines, "combat/stance Ann/ask", "combat/leave Ann", "gear Ann", "gear/give Ann=sword"):
            assert "Only " in outsider.refused(line), line
    staff("combat/pause")
    assert "paused" in ann.refused("combat/pass")
    staff("combat/resume"), staff("combat/modify Ann=-2 for the smoke")
    dice.load(1, hits(0, 3))
    staff("combat/add Thug=Bob")
    assert "- storyteller 2" in staff("combat/as Ann=attack Bob")
    assert "Round 2" in staff("combat/skip")
    assert "storyteller" not in ann("combat/odds Bob")
    assert "stops the fight" in staff("combat/stop")


def test_ammunition_is_kept_per_weapon_and_can_run_out(ann, bob, staff, dice):
    square_up(dice, ann, bob, "light revolver", terms="freezing=off")
    staff("gear/give Ann=light revolver"), staff("gear/ammo Ann/light revolver 1=0")
    dice.load(hits(0, 6))
    ann("combat/attack Bob"), bob("combat/surrender")
    assert [item.loaded for item in ann.sheet.gear] == [5, 6]
    assert "no spare ammunition" in ann.refused("gear/reload")


def test_a_bound_object_is_gear_to_whoever_carries_it(table, ann, bob, dice):
    gun = create_object(table.settings.BASE_OBJECT_TYPECLASS, key="old gun", location=table.room)
    ann.refused("gear/bind old gun=light revolver")
    table.player("Bea", "Builder")("gear/bind old gun=light revolver")
    ann("get old gun"), ann("gear/wield revolver")
    square_up(dice, ann, bob, terms="freezing=off")
    dice.load(hits(0, 6))
    ann("combat/attack Bob"), bob("combat/leave")
    gun.move_to(bob.character)
    assert "Rounds 5/6" in bob("gear")
    assert "Nothing" in ann("gear")


def test_the_fight_moves_on_when_the_awaited_is_downed_from_outside(table, ann, bob, staff, dice):
    cat = table.player("Cat")
    dice.load(10, 5, 1)
    staff("combat/start Ann,Bob vs Cat")
    staff("clarity/hurt Ann=4 mild")
    table.wait(1)
    assert "Waiting for Bob" in cat.heard()
    staff("hurt Cat=7l")
    table.wait(1)
    assert "The fight is over" in bob("combat/spare")


def test_a_player_cannot_call_off_the_storytellers_fight(table, ann, staff, dice):
    table.npc("Thug")
    dice.load(10, 1)
    staff("combat/start Ann vs Thug")
    ann.refused("combat/stop")
    staff("combat/pause")
    ann.refused("combat/side Thug"), ann.refused("combat/leave")


def test_leaving_does_not_cancel_a_blow_on_its_way(ann, bob, dice):
    bob("combat/stance ask")
    square_up(dice, ann, bob, "knife")
    assert "to answer as Ann attacks Bob's leg with the knife" in ann("combat/attack Bob=leg")
    dice.load(hits(1, 3))
    assert "Bob takes 1 lethal" in bob("combat/leave")
