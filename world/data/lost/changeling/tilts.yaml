ruleset: lost
format: 1

# A level after the name makes one worse: condition/add Ann=poisoned 2.
conditions:
  beaten down:
    tags: [tilt, brief, imposed, no beat]
    note: Each violent act costs Willpower. Surrendering gives 1 Willpower and a Beat.
    does:
      - {forbid: violence, toll: 1}
      - {on: surrender, do: [{gain: willpower, earned: true}, {gain: beats, earned: true}]}
  deafened:
    tags: [tilt, mends, imposed, no beat]
    note: One ear, -3 to hear. At level 2 it is both, with a chance die to hear and -2 in a fight.
    does:
      - {modify: dice, by: -3, when: perception, offer: to hear, stack: own}
      - {grant: chance die, when: perception, offer: to hear, at: 2}
      - {modify: dice, by: -2, when: [attack, grapple], at: 2, stack: own}
  drugged:
    tags: [tilt, illness, imposed, no beat]
    provisional: true
    note: -2 Speed, and -3 to attacks, Defense and perception. Wounds cost no dice.
    grants: {speed: -2, defense: -3}
    effects: [{dice: -3, to: [attack, grapple, perception]}]
    does: {modify: wound penalty, set: 0}
  flesh too solid:
    tags: [tilt, imposed, no beat]
    lasts: scene
    note: Damage in a dream is marked on the real body.
  insensate:
    tags: [tilt, imposed, no beat]
    lasts: scene
    note: Can move and defend, but any action costs Willpower. Damage ends it.
    does: [{forbid: [violence, powers, rolls], toll: 1}, {on: wound, do: {end: itself}}]
  poisoned:
    tags: [tilt, illness, imposed, no beat]
    provisional: true
    lasts: scene
    note: 1 bashing a turn, or 1 lethal at level 2. Stamina + Resolve avoids it, at -3 in a fight.
    does:
      on: turn
      do:
        - test: stamina + resolve
          tags: [resisting, toxin]
          if: not fighting
          failure: &poison [{damage: 2 - level, kind: bashing}, {damage: level - 1 at most 1, kind: lethal}]
        - {test: stamina + resolve, modifier: -3, tags: [resisting, toxin], if: fighting, failure: *poison}
  sick:
    tags: [tilt, illness, imposed, no beat]
    note: -1 to all rolls, and 1 worse for each two turns of a fight, to -5. Each turn of rest takes 1 back.
    does:
      - &queasy {modify: dice, by: -(half level up at most 5), stack: sickness}
      - &worse {on: turn, when: fighting, do: {deepen: 9 - level at most 1}}
      - &better {on: turn, unless: fighting, do: {deepen: -(level - 1 at most 2)}}
  gravely sick:
    tags: [tilt, illness, imposed, no beat]
    note: As Sick, and 1 bashing a turn.
    does: [*queasy, *worse, *better, {on: turn, do: {damage: 1, kind: bashing}}]
  on fire:
    tags: [tilt, brief, imposed, no beat]
    lasts: scene
    note: 1 lethal a turn, until it is put out.
    does: {on: turn, do: {damage: 1, kind: lethal, tags: fire}}

  # These lie on a place: effects/add place=heavy rain.
  blizzard:
    tags: [tilt, weather, imposed, no beat]
    note: -1 to see or shoot, or -2 at a distance. -1 to Physical rolls for each level, which is 4 inches of snow.
    does:
      - {modify: dice, by: -1, when: [perception, ranged]}
      - {modify: dice, by: -1, when: distant}
      - {modify: dice, by: -level, when: physical, stack: own}
  earthquake:
    tags: [tilt, weather, imposed, no beat]
    note: Its level comes off Defense and Dexterity rolls. Up to 3 lethal a turn, which Stamina + Athletics makes bashing.
    does:
      - {modify: dice, by: -(level at most 5), when: dexterity, stack: own}
      - {modify: defense, by: -(level at most 5), stack: own}
      - on: turn
        do:
          test: stamina + athletics
          tags: resisting
          success: {damage: (level at most 3) * (5 - rolled at most 1), kind: bashing, tags: earth}
          failure: {damage: level at most 3, kind: lethal, tags: earth}
  extreme cold:
    tags: [tilt, weather, imposed, no beat]
    note: Bashing does not heal. The storyteller adds a level an hour, for -1 each; past -5, each is 1 lethal.
    forbids: [bashing healing]
    does: &exposure {modify: dice, by: -(level - 1 at most 5), at: 2, stack: own}
  extreme heat:
    tags: [tilt, weather, imposed, no beat]
    note: Bashing does not heal. The storyteller adds a level an hour, for -1 each; past -5, each is 1 lethal.
    forbids: [bashing healing]
    does: *exposure
  flooded:
    tags: [tilt, weather, imposed, no beat]
    note: -2 to Physical rolls for each level, which is a foot of water.
    does: {modify: dice, by: -2 * level, when: physical, stack: own}
  heavy rain:
    tags: [tilt, weather, imposed, no beat]
    note: -3 to see and hear.
    effects: [{dice: -3, to: [perception]}]
  heavy winds:
    tags: [tilt, weather, imposed, no beat]
    note: -3 to hear. Its level comes off Physical rolls, and is bashing each turn unless Dexterity + Athletics succeeds.
    does:
      - {modify: dice, by: -3, when: perception, offer: to hear}
      - {modify: dice, by: -(level at most 5), when: physical, stack: own}
      - on: turn
        do: {test: dexterity + athletics, tags: resisting, failure: {damage: level at most 5, kind: bashing, tags: air}}
  ice:
    tags: [tilt, weather, imposed, no beat]
    note: Half Speed, -2 to Defense and Physical rolls, and -5 to Drive.
    forbids: [full speed]
    grants: {defense: -2}
    effects: [{dice: -2, to: [physical]}, {dice: -5, to: [drive]}]
  inferno:
    tags: [tilt, weather, imposed, no beat]
    note: -2 to all rolls. After two turns, 2 bashing a turn; after three, 1 lethal too, and a roll not to catch fire.
    effects: [{dice: -2}]
    does:
      - {on: turn, do: {deepen: 1}}
      - {on: turn, at: 3, do: {damage: 2, kind: bashing, tags: fire}}
      - on: turn
        at: 4
        do:
          - {damage: 1, kind: lethal, tags: fire}
          - {test: dexterity + stamina, tags: resisting, failure: {give: on fire}}
