ruleset: lost
format: 1

powers:
  baleful sense:
    kind: contract
    tags: [summer, common, mind]
    note: Learn what angers them most, and turn it elsewhere.
    cost: {glamour: 1}
    roll: {pool: wits + intimidation + mantle, versus: composure + wyrd}
    loophole: They have screamed at you.
    success:
      - {reveal: conditions, among: [berserk, bestial, competitive, reckless]}
      - {ask: "What angers {target} most? {user} can turn that on something else, for the scene."}
    exceptional: {ask: "Where does {target}'s anger come from? {user} can goad them to attack, with no roll."}
    dramatic failure: {modify: dice, by: -2, when: [mantle, court contract + not resisting], lasts: until ended, once: true}

  child of the hearth:
    kind: contract
    tags: [summer, common]
    note: A large room turns bitterly cold or stiflingly hot, for all but you.
    cost: {glamour: 1}
    target: self
    loophole: Blow on an ember.
    modes: [extreme heat, extreme cold]
    success: [{give: chosen, to: others}, {end: chosen}, {immune: chosen}, {grant: cold proof, if: extreme cold}]

  helios light:
    name: Helios' Light
    kind: contract
    tags: [summer, common]
    note: You shine with true sunlight, and whoever faces you is blinded.
    provisional: true
    cost: {glamour: 1}
    radius: 20 * (mantle at least 1)
    loophole: Be blind in utter darkness.
    success:
      - {on: attacked, do: {give: blinded, to: target, lasts: 1 turn}}
      - {on: turn, when: sun averse, to: others, do: {damage: 1, kind: aggravated, tags: fire}}
      - {refer: "Anyone else who looks straight at {user} is Blinded."}

  high summers zeal:
    name: High Summer's Zeal
    kind: contract
    tags: [summer, common, mind]
    note: Your foe will see this fight through.
    cost: {glamour: 2}
    action: reflexive
    roll: {pool: presence + persuasion + mantle, versus: composure + wyrd}
    lasts: fight
    loophole: They drew first blood.
    success: [{forbid: flee, toll: 1}, {end: beaten down}, {immune: beaten down}]
    exceptional: {forbid: [flee, retreat]}
    dramatic failure: [{heal: mantle, to: target}, {modify: initiative, by: 1, to: target, lasts: fight}]

  vigilance of ares:
    kind: contract
    tags: [summer, common]
    note: No ambush or trap catches you.
    cost: {glamour: 1}
    action: reflexive
    loophole: Have drilled with arms in this scene.
    success:
      - {grant: never surprised}
      - {modify: initiative, by: mantle}
      - {refer: "{user} finds any trap or ambush, with no roll."}

  fiery tongue:
    kind: contract
    tags: [summer, royal, wounding]
    note: Your words scorch, and the fae worst of all.
    cost: {glamour: 1, willpower: 1}
    roll: {pool: presence + intimidation + mantle, less: resolve}
    loophole: Boast of a way in which you really are their better.
    success:
      - {damage: successes, kind: bashing, if: not versus fae + not exceptional}
      - {damage: successes, kind: lethal, if: [versus fae + not exceptional, not versus fae + exceptional]}
      - {refer: "Two of {target}'s Doors open, and their impression of {user} is hostile."}
    exceptional: {damage: successes, kind: aggravated, if: versus fae}
    dramatic failure: {give: mute, lasts: scene}

  flames of summer:
    kind: contract
    tags: [summer, royal]
    note: Fury carries you past pain.
    provisional: true
    cost: {glamour: 2}
    roll: strength + survival + mantle
    loophole: Chew ice.
    success:
      - {modify: dice, by: 2, when: physical}
      - {modify: wound penalty, set: 0}
      - {grant: never faints}
    exceptional: [{modify: damage, by: 1, when: unarmed}, {grant: lethal blows, when: unarmed}]
    # A penalty, since its user could release a `set`.
    dramatic failure: {modify: strength, by: 1 - strength, lasts: mantle turns}

  helios judgment:
    name: Helios' Judgment
    kind: contract
    tags: [summer, royal]
    note: Out of doors, a spear of sunlight comes to your hand, and returns after each throw.
    cost: {glamour: 1}
    roll: dexterity + athletics + mantle
    loophole: Your target is touching pure gold.
    options:
      searing: {note: Aggravated., cost: {willpower: 1}}
    success:
      - {wield: sunlight}
      - {modify: damage, by: mantle, when: sunlight}
      - {grant: aggravated blows, when: sunlight, if: searing}
    exceptional: {on: hit, when: sunlight, do: {give: knocked down, to: target, lasts: scene}}
    dramatic failure: {give: earthquake, to: place, lasts: 10 turns}

  solstice revelation:
    kind: contract
    tags: [summer, royal, contestable]
    note: In this light nothing stays hidden.
    provisional: true
    cost: {glamour: 1}
    radius: 30
    loophole: Shout a secret that you have kept.
    success:
      - {forbid: hiding, to: place}
      - {forbid: powers, when: concealing, to: place}
      - {test: manipulation + wyrd, modifier: -mantle, to: others, if: versus veiled, failure: {end: concealing}}
      - {refer: "Anyone hidden by ordinary means rolls Manipulation + Wyrd - {mantle}, or shows. Wits + Composure sees past a Mask."}

  sunburnt heart:
    kind: contract
    tags: [summer, royal, mind]
    note: They fly into a blind rage. Name a second, whom an exceptional success takes too.
    cost: {glamour: 2}
    roll: {pool: manipulation + persuasion + mantle, versus: composure + wyrd}
    targets: 2
    lasts: scene
    loophole: Shine a light in their eyes, which Wits + Composure avoids.
    success:
      - {give: berserk, if: [not further target, exceptional]}
      - {modify: dice, by: mantle, when: social, offer: to steer that rage away from you, to: self}
    dramatic failure: {modify: exceptional, set: 3, when: source, to: target, lasts: next roll}

weapons:
  sunlight:
    {conjured: true, material: sunlight, throwable: true, returns: true, ranges: [10, 30, 50], initiative: -2, strength: 2}
