import pytest

from evennia_changeling.world.mechanics.errors import Refusal
from tests.dice import hits


def test_derived_traits(ann):
    ann("stat str=3 dex=4 sta=3 wits=2 res=1 comp=3 athletics=2")
    sheet = ann("sheet")
    for figure in ("Health 8/8", "Willpower 4/4", "Speed 12", "Initiative 7", "Defense 4", "Size 5", "Clarity 5/5"):
        assert figure in sheet


def test_many_traits_and_words_on_one_line(ann):
    ann("stat animal ken=2, seeming=ogre kith=Bright One needle=Keeps score court=winter street fighting=3")
    assert ann.sheet.labels == {"seeming": "ogre", "kith": "bright one", "needle": "Keeps score", "court": "winter"}
    assert (ann.sheet["animal ken"], ann.sheet["street fighting"]) == (2, 3)


def test_the_health_track_from_bruises_to_death(ann):
    ann("hurt 3b")
    assert "[X][X][/][/][/][ ][ ]" in ann("hurt 2 lethal") + ann("health")
    assert "stay conscious" in ann("hurt 2 bashing")
    assert "is dying" in ann("hurt 5 bashing")
    assert "no actions" in ann.refused("roll 1")
    assert "Health 2/7" in ann("heal 2 lethal")


def test_the_fae_see_the_mien_and_others_the_mask(table, ann, bob):
    ann("mien/set Antlers of |rblack|/glass")
    ann("mien/mask A tired nurse")
    mortal = table.player("Mort")
    mortal("stat nature=mortal")
    assert bob("look Ann").splitlines()[1:4] == ["A tired nurse", "Antlers of black", "glass"]
    assert "A tired nurse" in mortal("look Ann")
    assert "Antlers" not in mortal("look Ann") + mortal("mien Ann")


def test_the_handlers(ann, bob, dice):
    character = ann.character
    character.sheet.set(wits=4, animal_ken=1, wyrd=2)
    character.clarity.hurt(2)
    character.health.hurt(3, "lethal")
    character.wyrd.spend(4)
    character.touchstones.add("Mara")
    dice.load(hits(1, 1), hits(1, 1), hits(3, 4))
    character.clarity.breaking_point(2)
    assert character.sheet.roll("wits") == 3
    assert (character.sheet["animal ken"], character.sheet.status, character.sheet.ruleset) == (1, "draft", "lost")
    assert (character.clarity.current, character.clarity.maximum) == (3, 6)
    assert (character.health.current, character.wyrd.rating, character.wyrd.glamour) == (4, 2, 7)
    assert [(stone.name, stone.attached) for stone in character.touchstones.all()] == [("Mara", False)]
    with pytest.raises(Refusal):
        character.health.heal(by=bob.character)
    with pytest.raises(Refusal):
        character.health.hurt(-1, "lethal")
