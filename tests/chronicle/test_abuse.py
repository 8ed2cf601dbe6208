"""What a player might try, to get something for nothing or to learn what is not theirs."""

from tests.chronicle.conftest import beats, held
from tests.dice import hits
from tests.hosts.conftest import ROLEPLAYER


def motley(ann, bob, name="Ash"):
    ann(f"motley/found {name}=Bob sanction=wound:Together.")
    bob("pledge/accept")


def test_a_motley_cannot_take_what_is_meant_for_staff_or_a_character(table, ann, bob, cat):
    assert "already" in ann.refused("motley/found Staff=Bob:Together.")
    zed = table.player("Zed Brown")
    motley(ann, bob, "Zed")
    assert "could be Zed Brown or the motley Zed" in cat.refused("mail zed=Hello/There")
    cat("mail the motley zed=Hello/There")
    assert "Hello" in bob("mail") and "no mail" in zed("mail")


def test_a_pledge_does_not_follow_a_party_out_of_their_mask(table, staff):
    ada, ben = (table.player(name, typeclass=ROLEPLAYER) for name in ("Ada", "Ben"))
    for each, look in ((ada, "a tall woman"), (ben, "a baker")):
        each.character.sdesc.add(look)
        staff(f"chargen/approve {each.character.key}")
    ben("mask a hooded figure")
    ada("pledge/offer hooded=oath boon=glamour:Together."), ben("pledge/accept")
    ada("pledge/breach 1=hooded:He fled.")
    ben.go(table.new_room("Far"))
    ben("unmask")
    pages = [ada(line) for line in ("pledge", "pledge 1", "request 1", "effects")]
    assert all("hooded" in page for page in pages[:3]) and not [page for page in pages if "baker" in page]


def test_leaving_a_motley_of_two_escapes_no_breach_and_it_is_punished_once(ann, bob, staff):
    motley(ann, bob)
    bob("motley/leave")
    ann("pledge/breach 1=Bob:He sold us."), bob("pledge/breach 1=Bob:I did.")
    staff("request/approve 1")
    assert "oathbreaker" in held(bob)
    assert "judged already" in staff.refused("request/approve 2")


def test_agreeing_to_a_release_does_not_void_an_accusation(ann, bob, staff):
    ann("pledge/offer Bob=oath:Together."), bob("pledge/accept")
    ann("pledge/release 1"), ann("pledge/breach 1=Bob:He sold me."), bob("pledge/release 1")
    staff("request/approve 1")
    assert "oathbreaker" in held(bob)


def test_nothing_is_proved_to_one_who_has_blocked_you(ann, bob):
    bob("block Ann"), ann("note/add a=Abuse")
    assert "not taking messages" in ann.refused("note/prove a=Bob")


def test_a_quoted_stranger_cannot_be_a_real_character(ann, bob):
    assert "is a character here" in ann.refused('pledge/offer "Bob"=bargain:Bread.')


def test_the_comatose_swear_nothing(ann, bob, staff):
    staff("condition/add Ann=comatose")
    ann.refused("pledge/offer Bob=oath:Together.")


def test_a_sanction_on_one_roll_is_not_burnt_on_an_idle_one(ann, bob, staff, dice):
    ann("pledge/offer Bob=sealing sanction=stumble:Soon."), bob("pledge/accept"), staff("pledge/breach 1=Bob:Late.")
    dice.load(2)
    bob("roll/private 1")
    assert "Breach of Sealing 1" in bob("effects")


def test_a_witness_waives_nothing_for_later_joiners(ann, bob, cat, staff):
    staff("stat Cat/kith=notary"), cat("invoke witness a pledge")
    motley(ann, bob)
    before = cat.sheet.glamour
    ann("motley/invite Cat"), cat("pledge/accept")
    assert cat.sheet.glamour == before - 1


def test_a_chapter_ended_twice_pays_once(table, ann, staff):
    ann("aspiration/add Find her")
    table.wait(100)
    entry = staff("chapter/end").entry
    table.wait(100)
    staff(f"undo/all {entry}=Too soon")
    table.wait(100)
    assert "Chapter 1 ends" in staff("chapter/end")
    table.wait(100)
    assert beats(ann) == 1


def test_withdrawing_an_old_claim_frees_no_newer_one(table, ann, staff):
    ann("spend willpower=3"), ann("regain/needle all=First"), staff("chapter/end")
    table.wait(5)
    ann("regain/needle all=Second"), staff("request/approve 2"), ann("request/cancel 1"), ann("spend willpower=3")
    assert "once a chapter" in ann.refused("regain/needle all=Third")


def test_a_lent_storyteller_hears_what_they_may_judge_but_no_comment(ann, cat, staff):
    staff("scene/lend Cat"), ann("scene/join"), ann("spend willpower=3")
    ann("regain/needle all=I faced the Huntsman"), staff("request/comment 1=Doubtful")
    page = cat("request 1")
    assert "faced the Huntsman" in page and "If it is approved" in page and "Doubtful" not in page


def test_a_race_with_the_hedge_cannot_be_dropped_and_winning_resolves_lost(ann, staff, dice):
    staff("place hedge"), staff("stat Ann/survival=2"), staff("condition/add Ann=lost")
    dice.load(hits(4, 4))
    dice.then = lambda sides: 2
    ann("attempt/roll navigate")
    assert "run to its end" in ann.refused("attempt/drop navigate")
    dice.load(hits(4, 4))
    ann("attempt/roll navigate")
    assert (beats(ann), "lost" in held(ann)) == (1, False)


def test_what_is_woven_in_a_dream_helps_no_waking_roll(ann, staff, dice):
    staff("stat Ann/presence=5 manipulation=5")
    waking = ann("odds strength+brawl")
    dice.load(hits(1, 4), hits(5, 10))
    ann("attempt/roll lucid"), ann("attempt dreamweave shift=tool rating=4")
    assert ann("odds strength+brawl") == waking
