"""Commands that act on someone else, tried by everyone who may not."""

import pytest
from evennia.utils.create import create_account

ON_ANN = [
    "sheet Ann",
    "stat Ann",
    "stat Ann/wits=3",
    "stat Ann/mien=x",
    "stat/remove Ann=maps",
    "health Ann",
    "hurt Ann=1 lethal",
    "heal Ann=all",
    "spend Ann/willpower=1",
    "regain Ann/willpower=1",
    "xp Ann",
    "xp/award Ann=1",
    "xp/buy Ann/occult",
    "chargen/check Ann",
    "chargen Ann=lost",
    "chargen/ready Ann=doorman",
    "chargen/submit Ann",
    "chargen/approve Ann",
    "chargen/reject Ann=no",
    "condition Ann",
    "condition/add Ann=spooked",
    "condition/accept Ann=confused",
    "condition/resolve Ann=shaken",
    "condition/remove Ann=shaken",
    "condition/dismiss Ann",
    "clarity Ann",
    "clarity/hurt Ann=1 mild",
    "clarity/heal Ann=all",
    "touchstone Ann",
    "touchstone/add Ann=Mara",
    "touchstone/rename Ann/1=Mara",
    "touchstone/visit Ann/1",
    "touchstone/lose Ann/1",
    "touchstone/replace Ann/1=Mara",
    "touchstone/waive Ann",
    "bp Ann",
    "bp/odds Ann=3",
    "bp/call Ann=3",
    "bp/amend Ann=5",
    "bp/amend {call}=5",
    "bp/cancel Ann",
    "bp/cancel {call}",
    "bp/force Ann",
    "roll Ann=wits",
    "odds Ann=wits",
    "roll/extended Ann=wits=5",
    "roll/contest Ann,Sage=wits",
    "roll/cancel Ann",
    "undo {entry}",
    "undo {entry}=no",
    "undo/all {entry}=no",
]
STAFF_ONLY = ["chargen/queue", "scene/lend Ann", "scene/stop {scene}"]
STORYTELLERS_ONLY = ["bp/calls", "scene/board", "undo", "scene/stop"]


@pytest.fixture
def numbers(ann, staff):
    """Ann has something for each command to act on, in a scene of Sage's."""
    staff("scene/start")
    ann("stat occult=1 specialty=occult:Maps")
    ann("condition/add shaken")
    ann("spend willpower=1")
    entry = ann("clarity/hurt 2 mild").entry
    staff("chargen/approve Ann")
    call = staff("bp/call Ann=3").split("(call ")[1].split(")")[0]
    return {"entry": entry, "call": call, "scene": int(call) - 1}


@pytest.fixture(params=["stranger", "builder", "lent elsewhere", "lent here but not joined"])
def outsider(request, table, ann, staff, numbers):
    player = table.player("Eve", *["Builder"] * (request.param == "builder"))
    if request.param == "lent elsewhere":
        cellar = table.new_room("Cellar")
        for each in (player, staff, ann):
            each.go(cellar)
        staff("scene/lend Eve")
        ann("scene/join")
        for each in (player, staff, ann):
            each.go(table.room)
    elif request.param.startswith("lent"):
        staff("scene/lend Eve")
    player.role = request.param
    return player


def test_outsiders_are_refused_everything(outsider, numbers):
    own_scene = outsider.role == "lent here but not joined"
    for line in ON_ANN + STAFF_ONLY[: 2 if own_scene else None] + ([] if own_scene else STORYTELLERS_ONLY):
        answer = outsider.refused(line.format(**numbers))
        assert any(
            words in answer for words in ("Only ", "You are not Ann's storyteller", "needs staff", "you can undo")
        ), line
    assert "Clarity" not in outsider("ledger Ann") + outsider("scene/board") + outsider("bp/calls")


def test_an_approved_player_can_take_harm_but_not_erase_it(ann, staff):
    staff("chargen/approve Ann")
    for line in ("hurt 1 lethal", "clarity/hurt 1 mild", "spend glamour=1", "mien/set Moss", "touchstone/add Mara"):
        assert ann(line).entry
    for line in ("stat wits=5", "heal 1", "clarity/heal all", "regain glamour=1", "chargen lost", "xp/award me=1"):
        assert "staff" in ann.refused(line)


def test_a_lent_storyteller_runs_those_who_join_and_no_more(ann, bob, staff):
    staff("chargen/approve Ann")
    staff("chargen/approve Bob")
    staff("scene/lend Bob")
    ann("scene/join")
    hurt = bob("hurt Ann=1 lethal").entry
    assert "Health 7/7" in bob(f"undo {hurt}=too harsh")
    edit = staff("stat Ann/wits=3").entry
    for line in ("stat Ann/wits=5", "xp/award Bob=5", "heal Bob=all", f"undo {edit}=no", "chargen/approve Ann"):
        bob.refused(line)
    ann("scene/leave")
    bob.refused("sheet Ann")


@pytest.mark.parametrize("permission", ["Admin", "Storyteller", "Developer"])
def test_staff_by_account_or_by_character(table, ann, permission):
    assert "Health" in table.player("One", permission)("sheet Ann")
    two = table.player("Two")
    two.character.account = create_account("two", None, "a long password", permissions=[permission])
    assert "Health" in two("sheet Ann")
    two.character.account.attributes.add("_quell", True)
    two.refused("sheet Ann")


def test_a_builder_changes_npcs(table):
    table.npc("Thug")
    assert "Strength 7" in table.player("Bea", "Builder")("stat Thug/strength=7")
