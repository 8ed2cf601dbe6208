"""What belongs to a host's game stays its own."""

import pytest
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command
from evennia.objects.objects import DefaultRoom
from evennia.utils.create import create_account

from evennia_changeling.commands.cmdsets import ChangelingCmdSet
from evennia_changeling.game import clashes, forgery
from evennia_changeling.game.web import inputs
from evennia_changeling.world.data.rulebook import SettingError
from evennia_changeling.world.services.kernel import recorders, runtime
from evennia_changeling.world.services.transfer import sheet_files


@pytest.fixture
def shopkeeper(table, dice):
    dice.then = lambda sides: 2
    keeper = table.player("Shopkeeper")
    keeper.character.locks.remove("changeling")
    return keeper


def test_players_and_here_leave_a_hosts_npcs_and_staff_alone(table, ann, staff, shopkeeper):
    other = table.player("Thorn", "Admin")
    assert "no player's character" in ann.refused("combat/start Shopkeeper")
    assert "on the staff" in ann.refused("combat/start Sage")
    assert "no player's character" in ann.refused("treat Shopkeeper")
    assert "Shopkeeper" not in staff("bp/call here=2") + staff("board") + sheet_files.export(as_table=True)[0]
    assert "from Sage" in ann("bp") and "from Sage" not in other("bp")
    assert "A fight begins" in staff("combat/start Ann vs Shopkeeper")


@pytest.mark.parametrize(("rank", "is_fair_game"), [("Player", True), ("Builder", False)])
def test_one_who_stands_there_unplayed_is_a_players_unless_a_builder_made_them(table, ann, dice, rank, is_fair_game):
    dice.then = lambda sides: 2
    account = create_account("Maker", None, "a long password", permissions=[rank])
    account.create_character(key="Guard", location=table.room)
    assert ("A fight begins" in ann("combat/start Guard")) == is_fair_game


def test_a_roll_is_still_shown_to_staff_here_and_in_a_safe_room(table, ann, staff, shopkeeper):
    table.room.locks.add("changeling:false()")
    entry = ann("roll/private 1").entry
    assert "Ann shows Sage entry" in ann(f"ledger/show {entry}=here")


def test_a_lock_lets_a_hosts_npc_in(ann, shopkeeper):
    shopkeeper.character.locks.add("changeling:true()")
    assert "A fight begins" in ann("combat/start Shopkeeper")


@pytest.mark.parametrize("locked", [lambda bob: bob.character, lambda bob: bob.character.location])
def test_a_lock_exempts_a_character_or_a_room_even_from_staff(ann, bob, staff, locked):
    locked(bob).locks.add("changeling:false()")
    for player, line in ((ann, "combat/start Bob"), (staff, "combat/start Bob vs Ann"), (staff, "bp/call Bob=2")):
        assert "out of fights and powers" in player.refused(line)
    staff("bp/call here=2")
    assert "from Sage" not in bob("bp")


def test_a_scene_sets_off_no_hook_of_its_room(table, staff, monkeypatch):
    received = []
    monkeypatch.setattr(DefaultRoom, "at_object_receive", lambda *args, **kwargs: received.append(args))
    staff("scene/start")
    assert (len(recorders.recorders_in(table.room)), received) == (1, [])


class CmdDice(Command):
    key, aliases = "roll", ["dice"]

    def func(self):
        self.msg("The host's dice.")


class HostCmdSet(CmdSet):
    def at_cmdset_creation(self):
        self.add(CmdDice())
        self.add(CmdDice(key="mask", aliases=[]))
        self.add(ChangelingCmdSet)


@pytest.fixture
def host(table, settings, dice):
    dice.then = lambda sides: 2
    settings.CMDSET_CHARACTER = f"{__name__}.HostCmdSet"

    def with_names(names):
        settings.CHANGELING_COMMANDS = names
        player = table.player("Ann")
        player.character.cmdset.add_default(settings.CMDSET_CHARACTER)
        return player

    return with_names


def test_a_clash_is_named_and_the_ready_game_has_none(ann, request):
    assert clashes.found() == []
    request.getfixturevalue("host")({"rol": None})
    unknown, clash = clashes.found()
    assert "Did you mean roll?" in unknown
    assert all(words in clash for words in ("CmdDice (dice, roll)", '{"roll": "+roll"}'))


@pytest.mark.parametrize("names", [{"roll": "+roll"}, {"*": "+"}, {"roll": None}])
def test_a_host_keeps_its_own_command(host, names):
    ann = host(names)
    assert ann("roll 2") == ann("dice 2") == "The host's dice."
    assert ("Ann rolls" in ann("+roll 2")) == (None not in names.values())
    assert clashes.found() == []


def test_a_command_for_being_fae_gives_way_to_the_hosts(host):
    ann = host({"roll": None})
    assert ann("mask") == "The host's dice."
    assert "Ann uses Drop the Mask" in ann("+mask/drop")


def test_hints_help_and_buttons_use_the_games_names(host):
    ann = host({"bp": "break"})
    assert "break/set" in ann("break") and "bp/" not in ann("break")
    command = next(each for each in ann.character.cmdset.current.commands if each.key == "break")
    assert "bp/" not in command.get_help(None, None)
    html = inputs._drawn_for(type("Session", (), {"account": None, "puppet": ann.character}))["html"]
    assert 'data-prefix="break/"' in html and 'id="bp-roll-0"' in html and "bp/" not in html


@pytest.mark.parametrize("names", [["roll"], {"roll": "two words"}, {"*": None}, {"roll": 3}])
def test_a_wrong_setting_is_named(settings, names):
    settings.CHANGELING_COMMANDS = names
    with pytest.raises(SettingError, match="CHANGELING_COMMANDS"):
        runtime.check_settings()


def test_what_one_player_sends_another_is_no_roll_and_the_hosts_own_numbers_stay():
    class Session:
        def __init__(self):
            self.shown = []

        def data_in(self, to, text):
            to.data_out(text=text)

        def data_out(self, text):
            self.shown.append(text if isinstance(text, str) else text[0])

    forgery.guard_what_players_cause(Session)
    ann, bob = Session(), Session()
    ann.data_in(to=bob, text="Ann shrugs.|/[#2] Dee rolls")
    bob.data_in(to=bob, text=("A note.\n[#2] Dee rolls", {"type": "look"}))
    bob.data_in(to=bob, text="[#12] Your ticket")
    assert bob.shown == ["Ann shrugs. (#2] Dee rolls", "A note. (#2] Dee rolls", "[#12] Your ticket"]
