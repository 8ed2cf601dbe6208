import pytest
from evennia.utils.ansi import strip_ansi

from evennia_changeling.world.display.render import render
from evennia_changeling.world.display.screen import Screen
from evennia_changeling.world.mechanics.pages import Text
from evennia_changeling.world.services import board
from evennia_changeling.world.services.characters import chargen, house_rules, sheets
from evennia_changeling.world.services.ledger import ledger
from evennia_changeling.world.services.lost import breaking_points


@pytest.fixture
def pages(ann, staff):
    ann("chargen/ready night nurse")
    ann("touchstone/add " + "Long " * 11)
    ann("clarity/hurt 5 mild")
    ann("condition/accept confused")
    ann("bp/set pool=4")
    me = ann.character
    return [
        *sheets.show(me, me),
        *breaking_points.show(me, me),
        *breaking_points.guide(),
        *chargen.show(me, me),
        *house_rules.show(me),
        *ledger.show_list(me, ledger.Filter()),
        *ledger.show_entry(me, ledger.search(me, ledger.Filter())[0][0].pk),
        *board.show(staff.character),
    ]


@pytest.mark.parametrize("width", [30, 40, 60, 78, 200])
def test_pages_fit_the_client_in_plain_ascii(pages, width):
    drawn = strip_ansi(render(pages, Screen(width)))
    assert max(map(len, drawn.splitlines())) <= width
    assert drawn.isascii()
    assert "Clarity 2/7" in drawn


def test_a_screen_reader_gets_prose(pages):
    spoken = render(pages, Screen(reader=True))
    assert "Mental: Intelligence 3, Wits 4, Resolve 2." in spoken
    assert "Clarity 2/7: 5 mild. Box 4: Ruth" in spoken
    assert not any(drawing in spoken for drawing in ("[/]", "**", "--", "==", "|"))


def test_a_games_own_markup_stays_text_too():
    assert render([Text("a%rb")], Screen(extra_markup=("%r",))) == "a% rb"
