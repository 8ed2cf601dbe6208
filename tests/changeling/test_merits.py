"""Every Merit's dots and prerequisites, and what each does to a later roll or rule."""

from dataclasses import replace

import pytest

from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.effects.in_force import figure
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost import harvesting, touchstones
from evennia_changeling.world.mechanics.lost import sheet as derived
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from evennia_changeling.world.mechanics.powers import planning
from evennia_changeling.world.mechanics.powers.use import Use
from evennia_changeling.world.mechanics.rolls import Request
from evennia_changeling.world.mechanics.sheet import Specialty
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST, Scene, changeling

SIGHT, CHARM, LIE = "wits + composure", "presence + persuasion", "manipulation + subterfuge"
THREAT, RECALL, GRIT = "presence + intimidation", "intelligence + composure", "resolve + stamina"
# Each is its dots, and then the least that meets its prerequisites. A bar parts one way from another.
MERITS = {
    "acute senses": ("1", "wits 3 | composure 3"),
    "arcadian metabolism": ("2", ""),
    "brownies boon": ("1", ""),
    "cloak of leaves": ("123", "court autumn, mantle 3"),
    "cold hearted": ("3", "court winter, mantle 3"),
    "defensive dreamscaping": ("2", ""),
    "diviner": ("12345", "composure 3, wits 3"),
    "dream warrior": ("1", "wyrd 2, presence 3, specialty brawl | wyrd 2, composure 3, specialty weaponry"),
    "dreamweaver": ("3", "wyrd 3"),
    "dull beacon": ("12345", ""),
    "elemental warrior": (
        "12345",
        "dexterity 3, brawl 2, seeming elemental | wits 3, firearms 2, elemental weapon 1"
        " | wits 3, weaponry 2, primal glory 1",
    ),
    "enchanting performance": ("123", "presence 3, expression 3"),
    "fae mount": ("12345", ""),
    "faerie favor": ("3", ""),
    "fair harvest": ("12", ""),
    "firebrand": ("2", "court summer, mantle 3"),
    "gentrified bearing": ("2", "wyrd 2"),
    "glamour fasting": ("1", ""),
    "goblin bounty": ("12345", ""),
    "grounded": ("3", "court spring, mantle 3"),
    "hedge brawler": ("2", "brawl 2 | firearms 2 | weaponry 2"),
    "hedge duelist": ("123", "presence 2, brawl 2, empathy 2 | manipulation 2, weaponry 2, streetwise 2"),
    "hedge sense": ("1", ""),
    "hob kin": ("1", ""),
    "hollow": ("12345", ""),
    "lethal mien": ("2", ""),
    "mantle": ("12345", "court winter"),
    "manymask": ("3", "wyrd 2, manipulation 3"),
    "market sense": ("1", ""),
    "noblesse oblige": ("123", "mantle 1"),
    "pandemoniacal": ("123", "wyrd 6"),
    "parallel lives": ("3", ""),
    "rigid mask": ("3", "subterfuge 2"),
    "stable trod": ("12345", ""),
    "token": ("12345", ""),
    "touchstone": ("12345", ""),
    "warded dreams": ("123", "resolve 3"),
    "workshop": ("12345", "hollow (Den) 1"),
    "allies": ("12345", ""),
    "alternate identity": ("123", ""),
    "anonymity": ("12345", ""),
    "common sense": ("3", ""),
    "contacts": ("12345", ""),
    "danger sense": ("2", ""),
    "direction sense": ("1", ""),
    "eidetic memory": ("2", ""),
    "etiquette": ("12345", "composure 3, socialize 2"),
    "fame": ("123", ""),
    "fast reflexes": ("123", "wits 3 | dexterity 3"),
    "fast talking": ("12345", "manipulation 3, subterfuge 2"),
    "fixer": ("2", "contacts 2, wits 3 | contacts (Docks) 1, contacts (Press) 1, wits 3"),
    "fleet of foot": ("123", "athletics 2"),
    "giant": ("3", ""),
    "hardy": ("123", "stamina 3"),
    "indomitable": ("2", "resolve 3"),
    "inspiring": ("3", "presence 3"),
    "interdisciplinary specialty": ("1", "occult 3, specialty occult"),
    "iron stamina": ("123", "stamina 3 | resolve 3"),
    "language": ("12345", ""),
    "library": ("123", ""),
    "lucid dreamer": ("2", "resolve 3, nature mortal"),
    "mentor": ("12345", ""),
    "parkour": ("12345", "dexterity 3, athletics 2"),
    "pusher": ("1", "persuasion 2"),
    "resources": ("12345", ""),
    "retainer": ("12345", ""),
    "safe place": ("12345", ""),
    "small framed": ("2", ""),
    "staff": ("12345", ""),
    "status": ("12345", ""),
    "striking looks": ("12", ""),
    "sympathetic": ("2", ""),
    "trained observer": ("13", "wits 3 | composure 3"),
}


def having(merit, dots, **more):
    return changeling(**{merit: dots}, **more)


def brawler(merit, dots, **more):
    """Six dice to punch, after the usual Defense."""
    return having(merit, dots, strength=5, brawl=5, **more)


def barely(merit, dots, needs, short=None):
    """A sheet with nothing but those needs, of which one can fall just short."""
    blank = LOST.new_sheet(0, "Ann")
    traits, labels, specialties = dict.fromkeys(blank.traits, 0) | {merit: dots}, {}, ()
    for need in needs:
        name, value = need.rsplit(" ", 1)
        if value.isdigit():
            traits[name] = int(value) - (need == short)
        elif need != short and name == "specialty":
            specialties = (Specialty(trait=value, name="Tricks"),)
        elif need != short:
            labels[name] = value
    return replace(blank, traits=traits, labels=labels, specialties=specialties)


@pytest.mark.parametrize("merit", MERITS)
def test_dots_and_prerequisites(merit):
    dots, ways = MERITS[merit]
    allowed = LOST.charts.traits[merit].ratings or range(1, LOST.charts.kind_of(merit).high + 1)
    assert "".join(map(str, allowed)) == dots
    for way in ways.split(" | "):
        needs = way.split(", ") if way else []
        assert LOST.unmet(barely(merit, int(dots[-1]), needs), merit) == []
        assert [len(LOST.unmet(barely(merit, int(dots[-1]), needs, need), merit)) for need in needs] == [1] * len(needs)


@pytest.mark.parametrize(("one", "other"), [("anonymity", "fame (Singer)"), ("giant", "small framed")])
def test_merits_that_rule_each_other_out(one, other):
    sheet = changeling(**{one: 3, other: 2})
    assert [len(LOST.unmet(sheet, key)) for key in (one, other)] == [1, 1]


def test_size_is_not_bought_in_play():
    assert [LOST.charts.traits[key].for_sale for key in ("giant", "small framed", "hardy")] == [False, False, True]


@pytest.mark.parametrize(
    ("merit", "dots", "pool", "claim", "more"),
    [
        ("acute senses", 1, RECALL, "", 2),
        ("alternate identity (Jo)", 2, LIE, "", 1),
        ("alternate identity (Jo)", 3, LIE, "", 2),
        ("danger sense", 2, SIGHT, "", 2),
        ("eidetic memory", 2, RECALL, "", 2),
        ("etiquette", 2, CHARM, "put down", 2),
        ("fame (Singer)", 3, CHARM, "", 3),
        ("fast talking", 2, CHARM, "patter", 1),
        ("gentrified bearing", 2, THREAT, "", 2),
        ("hardy", 3, GRIT, "", 3),
        ("hedge sense", 1, "wits + survival", "", 2),
        ("interdisciplinary specialty (Law)", 1, CHARM, "", 1),
        ("parallel lives", 3, "wits + empathy", "", 2),
        ("small framed", 2, "dexterity + stealth", "", 2),
        ("status (Police)", 4, CHARM, "", 4),
        ("striking looks (Tall)", 2, CHARM, "", 2),
        ("workshop (Forge)", 3, "wits + crafts", "", 3),
    ],
)
def test_dice_on_offer_wait_for_a_claim(merit, dots, pool, claim, more):
    scene = Scene(having(merit, dots))
    assert (scene.dice_for(ANN, pool), scene.dice_for(ANN, f"{pool} with {claim or merit}")) == (4, 4 + more)
    assert scene.check(ANN, "strength + dexterity").offers == {}


@pytest.mark.parametrize("merit", ["status", "fame", "striking looks", "alternate identity", "workshop"])
def test_of_two_labels_a_roll_has_the_better(merit):
    scene, pool = Scene(changeling(**{f"{merit} (A)": 1, f"{merit} (B)": 2})), "presence + crafts + subterfuge"
    assert scene.dice_for(ANN, f"{pool} with {merit} a, {merit} b") == scene.dice_for(ANN, f"{pool} with {merit} b") > 6


@pytest.mark.parametrize(
    ("merit", "dots", "pool", "tags", "dice"),
    [
        ("acute senses", 1, SIGHT, (), 6),
        ("danger sense", 2, SIGHT, ("ambush",), 6),
        ("hardy", 3, GRIT, ("toxin",), 7),
        ("indomitable", 2, GRIT, ("resisting", "mind"), 6),
        ("indomitable", 2, GRIT, ("resisting",), 4),
    ],
)
def test_dice_that_need_no_claim(merit, dots, pool, tags, dice):
    check = Scene(having(merit, dots)).check(ANN, pool, tags=tags)
    assert (check.pool.total, check.offers) == (dice, {})


@pytest.mark.parametrize(
    ("merit", "dots", "pool", "quality", "expected"),
    [
        ("trained observer", 1, SIGHT, "again", 9),
        ("trained observer", 3, SIGHT, "again", 8),
        ("trained observer", 3, CHARM, "again", 10),
        ("etiquette", 2, f"{CHARM} with put down", "again", 8),
        ("etiquette", 2, CHARM, "again", 10),
        ("parkour", 2, "dexterity + athletics with parkour", "more", 1),
        ("parkour", 2, "dexterity + athletics", "more", 0),
    ],
)
def test_how_the_dice_are_thrown(merit, dots, pool, quality, expected):
    assert getattr(Scene(having(merit, dots)).check(ANN, pool).manner, quality) == expected


@pytest.mark.parametrize(
    ("merit", "dots", "read", "expected"),
    [
        ("fast reflexes", 3, derived.initiative, 7),
        ("fleet of foot", 2, derived.speed, 11),
        ("giant", 3, derived.max_health, 8),
        ("small framed", 2, derived.max_health, 6),
        ("grounded", 3, lambda sheet, rules: figure(sheet, rules.charts, "mental armor"), 1),
        ("hardy", 2, lambda sheet, rules: figure(sheet, rules.charts, "staying conscious"), 2),
        ("touchstone", 2, lambda sheet, rules: len(touchstones.placed(sheet, rules)), 3),
    ],
)
def test_figures_of_the_sheet(merit, dots, read, expected):
    assert read(having(merit, dots), LOST) == expected


@pytest.mark.parametrize(
    ("merit", "dots", "power", "read", "expected"),
    [
        ("defensive dreamscaping", 2, "dream defenses", derived.defense, (4, 6)),
        ("elemental warrior", 4, "draw on the element", derived.max_health, (7, 9)),
        ("fae mount (Moth)", 1, "ride the mount", derived.speed, (9, 19)),
        ("fae mount (Manyleague)", 2, "ride the mount with manyleague", derived.speed, (9, 38)),
        ("fae mount (Manyleague)", 2, "ride the mount with manyleague", derived.initiative, (4, 6)),
        ("hedge duelist", 2, "emerald shield", lambda sheet, rules: figure(sheet, rules.charts, "armor"), (0, 2)),
        ("safe place (Loft)", 3, "home ground", derived.initiative, (4, 7)),
    ],
)
def test_a_free_power_counts_once_however_often_it_is_used(merit, dots, power, read, expected):
    scene = Scene(having(merit, dots, wyrd=5))
    for _ in range(2):
        scene.invoke(power)
    during = read(scene[ANN], LOST)
    scene.passes("scene")
    assert (read(scene[ANN], LOST), during) == expected


@pytest.mark.parametrize(
    ("merit", "dot", "power"),
    [
        ("elemental warrior", 3, "long reach"),
        ("elemental warrior", 4, "draw on the element"),
        ("elemental warrior", 5, "elemental strikes"),
        ("enchanting performance", 2, "open another door"),
        ("enchanting performance", 3, "command performance"),
        ("fast talking", 3, "think fast"),
        ("hedge duelist", 2, "emerald shield"),
        ("hedge duelist", 3, "press the wound"),
        ("parkour", 4, "flow"),
    ],
)
def test_a_styles_power_comes_at_its_dot(merit, dot, power):
    assert [power in planning.usable(having(merit, dots), LOST) for dots in (dot - 1, dot)] == [False, True]


@pytest.mark.parametrize(
    ("merit", "dots", "power", "times", "per", "tally", "change"),
    [
        ("cold hearted", 3, "harden the heart", 1, "scene", "willpower_spent", 1),
        ("diviner", 3, "divine", 3, "chapter", "glamour", 0),
        ("dreamweaver", 3, "master the dream", 1, "scene", "willpower_spent", 1),
        ("fast talking", 3, "think fast", 1, "scene", "glamour", 0),
        ("goblin bounty", 2, "eat goblin fruit", 6, "chapter", "glamour", 6),
        ("manymask", 3, "alter the mask", 2, "chapter", "glamour", -2),
        ("market sense", 1, "haggle", 1, "chapter", "goblin_debt", -1),
    ],
)
def test_limited_powers(merit, dots, power, times, per, tally, change):
    before = replace(having(merit, dots), glamour=3, goblin_debt=3)
    scene = Scene(before)
    for _ in range(times):
        scene.invoke(power)
    with pytest.raises(Refusal, match=f"a {per}"):
        scene.invoke(power)
    assert getattr(scene[ANN], tally) - getattr(before, tally) == change


@pytest.mark.parametrize(
    ("merit", "dots", "power", "pool", "quality", "values"),
    [
        ("fast talking", 3, "think fast", LIE, "retry", ("failure", "")),
        ("parkour", 4, "flow", "dexterity + athletics", "rote", (True, False)),
    ],
)
def test_powers_that_help_one_roll(merit, dots, power, pool, quality, values):
    scene = Scene(having(merit, dots))
    scene.invoke(power)
    scene.stage.apply(scene.check(ANN, CHARM).pay())
    check = scene.check(ANN, pool)
    scene.stage.apply(check.pay())
    after = scene.check(ANN, pool.partition(" with ")[0])
    assert (getattr(check.manner, quality), getattr(after.manner, quality), after.offers.get(power)) == (*values, None)


@pytest.mark.parametrize(
    ("merit", "dots", "seeming", "move", "dice", "wound"),
    [
        ("lethal mien", 2, "ogre", "attack", 6, HealthTrack(bashing=2)),
        ("lethal mien", 2, "ogre", "attack lethal mien", 6, HealthTrack(lethal=2)),
        ("lethal mien", 2, "beast", "attack lethal mien", 6, HealthTrack(lethal=3)),
        ("hedge duelist", 1, "ogre", "attack", 6, HealthTrack(bashing=2)),
        ("hedge duelist", 1, "ogre", "attack hedge duelist", 7, HealthTrack(bashing=1)),
        ("hedge brawler", 2, "ogre", "attack spin two", 4, HealthTrack(bashing=2)),
        ("hedge brawler", 2, "ogre", "attack spin two, spin three", 3, HealthTrack(bashing=2)),
    ],
)
def test_attacks(merit, dots, seeming, move, dice, wound):
    scene = Scene(brawler(merit, dots, seeming=seeming), changeling()).fight()
    scene.do(ANN, move, hits(2, dice))
    assert scene[BOB].health == wound


@pytest.mark.parametrize(
    ("more", "fears", "lethal"),
    [({"seeming": "beast"}, ["shaken"], 2), ({"labels": {"kith": "gristlegrinder"}}, [], 3)],
)
def test_lethal_mien_adds_only_to_blows_that_are_lethal_already(more, fears, lethal):
    sheet = replace(brawler("lethal mien", 2, **more), effects=tuple(Effect(key=key) for key in fears))
    scene = Scene(sheet, changeling()).fight()
    scene.do(ANN, "attack lethal mien", hits(2, 6))
    assert scene[BOB].health == HealthTrack(lethal=lethal)


@pytest.mark.parametrize(("at", "dice"), [(BOB, 8), (CAT, 6)])
def test_hedge_duelist_3_presses_that_foes_wounds_alone(at, dice):
    scene = Scene(brawler("hedge duelist", 3), replace(changeling(), health=HealthTrack(6)), changeling()).fight()
    scene.do(ANN, "invoke press the wound", at=(BOB,))
    scene.do(ANN, "attack", hits(0, dice), at=(at,))
    assert scene[ANN].glamour == 10


def test_elemental_warrior_1_is_exceptional_with_its_element():
    scene, pools = (
        Scene(having("elemental warrior", 1)),
        ("strength + brawl", "strength + brawl with elemental warrior"),
    )
    assert [scene.check(ANN, pool, tags=("attack",)).manner.exceptional_at for pool in pools] == [5, 3]


@pytest.mark.parametrize(("dots", "dodge", "damage"), [(1, [], 2), (2, hits(1, 10), 0)])
def test_elemental_warrior_2_dodges_bullets(dots, dodge, damage):
    scene = Scene(having("elemental warrior", dots, wyrd=4), changeling(kit=["light pistol"])).fight()
    scene.do(ANN, "dodge")
    scene.do(BOB, "attack", hits(1, 4), dodge, hits(1, 4))
    assert scene[ANN].health.damage == damage


def test_elemental_warrior_3_and_5_knock_down_from_afar():
    scene = Scene(brawler("elemental warrior", 5), changeling()).fight(distance=11)
    stood = scene.stage.fighter(ANN).position
    scene.do(ANN, "invoke long reach")
    scene.do(ANN, "invoke elemental strikes with knocked down")
    scene.do(ANN, "attack", hits(1, 6))
    assert (scene.stage.fighter(ANN).position, scene.conditions(BOB), scene[ANN].glamour) == (
        stood,
        {"knocked down"},
        8,
    )


def test_elemental_warrior_4_wards_off_toxins_and_fatigue():
    scene = Scene(having("elemental warrior", 4, wyrd=4))
    scene.invoke("draw on the element")
    assert [scene.dice_for(ANN, GRIT), scene.dice_for(ANN, GRIT, tags=("toxin",))] == [4, 6]
    assert scene.dice_for(ANN, f"{GRIT} with draw on the element") == 6


@pytest.mark.parametrize(("mode", "dice", "lethal"), [("bite", 1, 1), ("kick", 2, 3), ("kick, thornbeast", 4, 5)])
def test_a_mount_attacks_once_a_turn(mode, dice, lethal):
    scene = Scene(having("fae mount (Thornbeast)", 1), changeling())
    scene.invoke("ride the mount")
    scene.fight().do(ANN, f"invoke mount attacks with {mode}", hits(1, dice), at=(BOB,))
    with pytest.raises(Refusal, match="a turn"):
        scene.do(ANN, "invoke mount attacks with bite", at=(BOB,))
    assert scene[BOB].health == HealthTrack(lethal=lethal)


def test_parkour_4_costs_defense_that_release_does_not_bring_back():
    scene = Scene(having("parkour", 4), changeling(strength=5, brawl=5)).fight()
    scene.do(ANN, "invoke flow")
    scene.release("flow")
    scene.do(ANN, "pass")
    scene.do(BOB, "attack", hits(0, 10))
    assert derived.willpower(scene[ANN]) == 3


def test_firebrand_needs_a_fight_and_pays_once():
    scene = Scene(replace(having("firebrand", 2), willpower_spent=3), changeling())
    with pytest.raises(Refusal, match="a fight"):
        scene.invoke("pick a fight")
    scene.fight().do(ANN, "invoke pick a fight")
    with pytest.raises(Refusal, match="a scene"):
        scene.do(ANN, "invoke pick a fight")
    assert derived.willpower(scene[ANN]) == 2


@pytest.mark.parametrize(
    ("merit", "pool", "tags", "dice"),
    [
        ("cloak of leaves", "wits + occult", ("magic", "wounding"), 1),
        ("cloak of leaves", "wits + occult", ("magic", "mind"), 4),
        ("anonymity", "wits + computer", (), 1),
        ("anonymity", "wits + academics", ("magic",), 4),
    ],
)
def test_dice_that_others_lose(merit, pool, tags, dice):
    assert Scene(changeling(), having(merit, 3)).dice_for(ANN, pool, BOB, tags=tags) == dice


def test_cold_hearted_sets_one_condition_aside():
    scene = Scene(replace(having("cold hearted", 3), effects=(Effect(key="withdrawn"), Effect(key="confused"))))
    scene.invoke("harden the heart")
    assert (scene.dice_for(ANN, CHARM), scene.dice_for(ANN, SIGHT)) == (4, 2)
    scene.passes("scene")
    assert scene.dice_for(ANN, CHARM) == 2


@pytest.mark.parametrize(("dots", "yards"), [(1, 30), (5, 0)])
def test_dull_beacon_shrinks_a_dropped_masks_range(dots, yards):
    scene = Scene(having("dull beacon", dots, wyrd=4))
    scene.invoke("drop the mask")
    assert f"within {yards} yards" in scene.told()


def test_enchanting_performance_1_shames_before_all_but_the_performer():
    scene = Scene(having("enchanting performance", 1, presence=5, expression=5), changeling(), changeling())
    scene.invoke("cutting verse", hits(6, 8), at=(BOB,))
    assert [scene.dice_for(BOB, CHARM, facing) for facing in (CAT, ANN)] == [-1, 4]


@pytest.mark.parametrize(("successes", "inspired"), [(1, [True, False]), (5, [True, True])])
def test_enchanting_performance_3_is_rote_and_inspires(successes, inspired):
    scene = Scene(having("enchanting performance", 3, presence=4), changeling(), changeling())
    scene.invoke("command performance", hits(0, 6), hits(successes, 6), at=(BOB, CAT))
    assert [scene.conditions(who) == {"inspired"} for who in (BOB, CAT)] == inspired


def test_inspiring_reaches_all_hearers_but_not_the_speaker():
    scene = Scene(having("inspiring", 3), changeling(), changeling())
    with pytest.raises(Refusal, match="somebody else"):
        scene.invoke("inspire", at=(ANN,))
    scene.invoke("inspire", hits(1, 4), at=(BOB, CAT))
    assert scene.conditions(BOB) == scene.conditions(CAT) == {"inspired"}


@pytest.mark.parametrize(("merit", "dots", "more"), [("etiquette", 3, 3), ("fast talking", 1, 1)])
def test_offers_for_a_social_contest(merit, dots, more):
    scene = Scene(having(merit, dots, **{"status (Police)": 3, "fame (Singer)": 1}), changeling())
    assert merit not in scene.check(ANN, CHARM).offers
    assert (scene.dice_for(ANN, CHARM, BOB), scene.dice_for(ANN, f"{CHARM} with {merit}", BOB)) == (4, 4 + more)


@pytest.mark.parametrize(
    ("dots", "emotion", "faces", "gained"),
    [
        (1, "joy", [8, 2, 2, 2, 9, 2], 2),
        (1, "envy", [10, 2, 2, 2], 1),
        (2, "joy", [2, 2, 2, 2, 8, 2, 2, 2, 2], 1),
        (2, "envy", [10, 8, 2, 2], 1),
    ],
)
def test_fair_harvest(dots, emotion, faces, gained):
    scene = Scene(replace(having("fair harvest (Joy)", dots), glamour=1))
    scene.dice.load(faces)
    harvesting.harvest(scene.stage, LOST, ANN, Request(pool=CHARM, purpose=emotion), None, None)
    assert (scene[ANN].glamour - 1, scene.dice.faces) == (gained, [])


def test_gentrified_bearing_needs_no_claim_on_a_hobgoblin():
    scene = Scene(having("gentrified bearing", 2, wyrd=7), changeling(nature="hobgoblin"), changeling())
    assert [scene.dice_for(ANN, THREAT, facing) for facing in (BOB, CAT)] == [9, 4]
    assert scene.check(ANN, THREAT, BOB).offers == {}


@pytest.mark.parametrize("until", ["chapter", "willpower"])
def test_glamour_fasting_holds_off_deprivation(until):
    scene = Scene(having("glamour fasting", 1), changeling())
    for who in (ANN, BOB):
        scene.stage.apply(LOST.spend(scene[who], "glamour", 10))
    assert (scene.conditions(ANN), scene.conditions(BOB)) == (set(), {"deprived"})
    if until == "chapter":
        scene.passes("chapter")
    else:
        scene.stage.apply(LOST.spend(scene[ANN], "willpower", 4))
    assert scene.conditions(ANN) == {"deprived"}


@pytest.mark.parametrize(
    ("wounds", "fatigue", "dice"),
    [
        (7, 0, 3),
        (5, 0, 4),
        (0, 3, 3),
    ],
)
def test_iron_stamina_cancels_its_dots(wounds, fatigue, dice):
    tired = (Effect(key="fatigued", level=fatigue),) * bool(fatigue)
    assert (
        Scene(replace(having("iron stamina", 2), health=HealthTrack(wounds), effects=tired)).dice_for(ANN, CHARM)
        == dice
    )


def test_a_library_serves_extended_rolls_of_its_skill():
    scene = Scene(having("library (Occult)", 3))
    assert scene.dice_for(ANN, "wits + occult with library occult", extended=True) == 7
    assert scene.check(ANN, "wits + occult").offers == scene.check(ANN, "wits + science", extended=True).offers == {}


@pytest.mark.parametrize("label", ["Brawl", "Skill"])
def test_a_library_is_of_one_mental_skill(label):
    sheet = having(f"library ({label})", 3)
    assert LOST.unmet(sheet, f"library ({label})") or not Scene(sheet).check(ANN, "wits + brawl", extended=True).offers


@pytest.mark.parametrize(
    ("court", "read"),
    [
        ("spring", lambda scene, who: derived.initiative(scene[who], LOST)),
        ("summer", lambda scene, who: scene.dice_for(who, GRIT)),
        ("autumn", lambda scene, who: scene.dice_for(who, "wits + occult", tags=("contract",))),
        ("winter", lambda scene, who: scene.dice_for(who, SIGHT)),
    ],
)
def test_noblesse_oblige_is_for_followers_of_ones_court(court, read):
    member = having("noblesse oblige", 3, labels={"court": court}, mantle=1)
    scene = Scene(member, member, changeling())
    scene.invoke("lead the court", at=(BOB, CAT))
    assert [read(scene, who) for who in (ANN, BOB, CAT)] == [4, 7, 4]
    assert ([scene.dice_for(who, CHARM, ANN) for who in (BOB, CAT)], derived.willpower(scene[ANN])) == ([6, 4], 3)


def test_pandemoniacal_adds_to_bedlam_and_indomitable_resists_it():
    scene = Scene(having("pandemoniacal", 3), having("indomitable", 2))
    scene.invoke("bedlam with wanton", hits(2, 7), hits(1, 6), at=(BOB,))
    assert scene.conditions(BOB) == {"wanton"}


def test_a_rigid_mask_baffles_mortals_and_hurts_to_drop():
    scene = Scene(having("rigid mask", 3), changeling(nature="mortal"))
    with pytest.raises(Refusal, match="Rigid Mask"):
        scene.check(BOB, "wits + empathy", ANN)
    scene.invoke("strengthen the mask")
    scene.invoke("drop the mask")
    assert (scene.dice_for(BOB, CHARM, ANN), scene[ANN].health) == (4, HealthTrack(lethal=1))


@pytest.mark.parametrize("mode", ["leveraged", "swooned"])
def test_the_sympathetic_take_a_condition(mode):
    scene = Scene(having("sympathetic", 2))
    scene.invoke(f"open up with {mode}")
    assert scene.conditions(ANN) == {mode}


@pytest.mark.parametrize(("line", "glamour"), [("use token", 9), ("use token with loophole", 10)])
def test_a_token_costs_glamour_or_its_catch(line, glamour):
    scene = Scene(having("token (Comb)", 2))
    scene.invoke(line)
    assert scene[ANN].glamour == glamour


def test_acute_senses_take_the_place_of_full_claritys_bonus():
    rules = assemble({"lost": {"preset": "book"}}, [], strict=True).rulesets["lost"]
    scene = Scene(having("acute senses", 1, wyrd=3, rules=rules), changeling(rules=rules), rules=rules)
    assert [scene.dice_for(who, SIGHT) for who in (ANN, BOB)] == [7, 6]


def test_an_interdisciplinary_specialty_needs_a_trained_skill():
    assert Scene(having("interdisciplinary specialty (Law)", 1, persuasion=0)).check(ANN, CHARM).offers == {}


def test_a_cloak_of_leaves_holds_in_a_crowd():
    scene = Scene(changeling("field of regret"), having("cloak of leaves", 3), having("cloak of leaves", 3))
    plans = [
        planning.plan(scene.stage, Use(power="field of regret", user=ANN, targets=at)) for at in ((BOB,), (BOB, CAT))
    ]
    assert [each.check(scene[ANN], 0, each.facing).pool.total for each in plans] == [3, 3]


def test_hedge_duelists_armor_adds_to_what_is_worn():
    scene = Scene(changeling(kit=["reinforced clothes"], hedge_duelist=2))
    scene.invoke("emerald shield")
    assert figure(scene[ANN], LOST.charts, "armor", 0, ("torso",)) == 3
