"""What an effect remembers of the use, or of the moment, that gave it."""

import pytest

from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.mechanics.effects import pages, reactions
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost import health
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from tests.dice import hits
from tests.effects.playing import ANN, BOB, Scene, changeling

OWN = """\
ruleset: lost
traits:
  old blood: {kind: merit, powers: [rouse the blood]}
powers:
  rouse the blood:
    kind: none
    target: self
    success:
      - {modify: dice, by: dots}
      - {on: turn, do: {gain: glamour, by: -dots}}
  spite:
    success: {on: wound, do: {modify: dice, by: damage, lasts: next roll}}
  crush:
    roll: wyrd + occult + 1
    target: enemy
    success:
      on: turn
      do:
        - {test: strength - successes, failure: {damage: strength, kind: bashing}}
        - {give: shaken, if: exceptional}
  truce:
    success: {forbid: violence, to: place}
  swell:
    roll: wyrd + occult
    split: {bulk: {if: ogre}, poise: {}}
    success:
      - {modify: strength, by: bulk}
      - {modify: dexterity, by: poise}
  gloom:
    success:
      - {modify: dice, by: -1, to: place}
      - {modify: dice, by: 3, when: stealth, to: self}
"""


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    path = tmp_path_factory.mktemp("data") / "own.yaml"
    path.write_text(OWN)
    return assemble(files=[path], strict=True).rulesets["lost"]


@pytest.fixture
def scene(rules):
    ann = changeling("gloom", "spite", "crush", "truce", "swell", rules=rules, strength=3, old_blood=3)
    return Scene(ann, changeling("truce", rules=rules, strength=7), rules=rules)


def test_dots_are_those_of_what_gives_the_power(scene):
    scene.invoke("rouse the blood")
    scene.passes("turn")
    assert (scene.dice_for(ANN, "wits"), scene[ANN].glamour) == (5, 7)


def test_what_a_wound_leaves_knows_how_deep_it_was(scene, rules):
    scene.invoke("spite")
    assert "+damage" in str(pages.on(scene[ANN], rules.charts, 0, {}))
    scene.stage.apply(health.hurt(scene[ANN], rules, (3, "bashing")))
    reactions.settle(scene.stage)
    assert scene.dice_for(ANN, "wits") == 5


@pytest.mark.parametrize(("successes", "left"), [(2, set()), (5, {"shaken"})])
def test_a_later_test_rolls_its_bearers_traits_against_the_givers_successes(scene, successes, left):
    scene.invoke("crush", hits(successes, 5), at=(BOB,))
    scene.passes("turn", hits(0, 7 - successes))
    assert (scene[BOB].health, scene.conditions(BOB)) == (HealthTrack(bashing=3), left)


def test_one_power_can_be_on_its_user_and_on_their_place(scene):
    scene.invoke("gloom")
    assert [scene.dice_for(who, "dexterity + stealth") for who in (ANN, BOB)] == [6, 3]


def test_damage_that_comes_later_is_still_violence(scene):
    scene.invoke("truce")
    with pytest.raises(Refusal, match="cannot attack"):
        scene.invoke("crush", at=(BOB,))


def test_spare_successes_pass_over_what_their_owner_may_not_choose(scene):
    scene.invoke("swell", hits(2, 4))
    assert (scene.dice_for(ANN, "strength"), scene.dice_for(ANN, "dexterity")) == (3, 4)
