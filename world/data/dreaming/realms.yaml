ruleset: dreaming
format: 1

realms:
  actor:
    1: {name: True Friend, reach: a mortal whom you know well}
    2: {name: Personal Contact, reach: a mortal whom you know by name}
    3: {name: Familiar Face, reach: a mortal whom you would recognise}
    4: {name: Dire Enemy, reach: a mortal who is set against you}
    5: {name: Complete Stranger, reach: any mortal at all}
  fae:
    1: {name: Hearty Commoner, reach: a changeling with no Title}
    2: {name: Lofty Noble, reach: a changeling with a Title}
    3: {name: Manifold Chimera, reach: "a chimera, living or not"}
    4: {name: Elusive Gallain, reach: fae who are not Kithain}
    5: {name: Dweomer of Glamour, reach: "anything made of Glamour, even a cantrip"}
  nature:
    1: {name: Base Element, reach: "air, earth, fire or water"}
    2: {name: Raw Material, reach: "unworked stuff, such as timber or hide"}
    3: {name: Verdant Forest, reach: a living plant}
    4: {name: Feral Animal, reach: a living animal}
    5: {name: Natural Phenomenon, reach: "a storm, a tide or the like"}
  prop:
    1: {name: Ornate Garb, reach: something worn}
    2: {name: Crafted Tool, reach: a made thing with no moving parts}
    3: {name: Mechanical Device, reach: a thing with moving parts and no power}
    4: {name: Complex Machine, reach: a powered machine}
    5: {name: Arcane Artifact, reach: "any made thing, however baffling"}
  scene:
    1: {name: Chamber, reach: all such targets in a room}
    2: {name: Cottage, reach: all such targets in a small building}
    3: {name: Lonely Lane, reach: all such targets along a street}
    4: {name: Glen, reach: all such targets in a park or a wood}
    5: {name: Castle, reach: all such targets in a great building and its grounds}
  time:
    1: {name: Three-Fold, reach: it lasts three times as long}
    2: {name: Suspended Sands, reach: "it waits, up to a year and a day"}
    3: {name: Fateful Trigger, reach: it waits for a condition}
    4: {name: Bright Echoes, reach: "it repeats, at 1 success"}
    5: {name: Glorious Renewal, reach: it recurs by the calendar}

# The Realm that reaches each kind of character, from that level upward.
# A noble is a changeling with a Title.
reach:
  changeling: {realm: fae, level: 1}
  noble: {realm: fae, level: 2}
  chimera: {realm: fae, level: 3}
  gallain: {realm: fae, level: 4}
  kinain: {realm: actor, level: 1}
  enchanted: {realm: actor, level: 1}
  mortal: {realm: actor, level: 1}
  animal: {realm: nature, level: 4}

bunks:
  1: A moment's oddness. Hop on one foot, wear your coat backwards, whistle with a mouthful of crackers.
  2: A scene that turns heads. Serenade a bus queue, wade through the fountain, snap your good pen in two.
  3: Real cost or real risk. Shave your head on a stage, walk a bridge's railing, give away your mother's ring.
  4: Something that changes your year. Quit by skywriter, sink your own boat, keep a silent vigil for a week.
  5: Life, or all that you have, at stake. Cross a gorge on a rope blindfold, sign away your whole estate.
