ruleset: lost
format: 1

powers:
  autumns fury:
    name: Autumn's Fury
    kind: contract
    tags: [autumn, common]
    note: A storm goes where you go, and leaves you dry.
    provisional: true
    cost: {glamour: 2}
    radius: 20 * (mantle at least 1)
    loophole: Point a metal rod at your foes.
    options:
      lightning: {note: It strikes at everyone else each turn., cost: {glamour: 1}}
    success:
      - {give: heavy rain, to: others}
      - {give: heavy winds, to: others}
      - {immune: [heavy rain, heavy winds]}
      - on: turn
        to: others
        if: lightning
        do:
          test: presence + occult
          modifier: -bearer defense
          to: source
          success: {damage: rolled + 1, kind: lethal, tags: [lightning, weapon], to: self}

  last harvest:
    kind: contract
    tags: [autumn, common]
    note: Your next harvest is a rich one.
    cost: {glamour: 1}
    lasts: until ended
    once: true
    uses: {per: chapter}
    loophole: Harvest from your own touchstone.
    success: [{modify: again, set: 9, when: harvest}, {modify: again, set: 8, when: harvest + fear}]

  tale of the baba yaga:
    kind: contract
    tags: [autumn, common, mind, fear]
    note: A story leaves the listeners you choose afraid.
    cost: {glamour: 1}
    action: long
    roll: {pool: manipulation + subterfuge + mantle, versus: composure + wyrd}
    targets: 40
    lasts: scene
    loophole: Tell a legend that they all know.
    success: {give: shaken}
    exceptional: {forbid: [violence, powers, rolls], when: source, toll: 1}
    dramatic failure: {give: shaken}

  twilights harbinger:
    name: Twilight's Harbinger
    kind: contract
    tags: [autumn, common]
    note: You will feel the end of something coming.
    cost: {glamour: 1}
    lasts: 28 days
    loophole: Carry a thing that is tied to somebody at the heart of it.
    success:
      - {track: "You will be warned 13 minutes, or 3 turns, before one situation ends."}
      - {ask: "{user} is owed a warning 13 minutes, or 3 turns, before this ends. Is that now?"}

  witches intuition:
    name: Witches' Intuition
    kind: contract
    tags: [autumn, common, mind]
    note: Learn what they most fear, and turn it elsewhere.
    cost: {glamour: 1}
    roll: {pool: wits + subterfuge + mantle, versus: composure + wyrd}
    loophole: Swallow a scrap of them.
    success:
      - {reveal: conditions, among: [frightened, shaken, spooked, paranoid, cowed]}
      - {ask: "What does {target} most fear? {user} can turn that on something else, for the scene."}
    exceptional: {ask: "Why does {target} fear it, and what would feed or cure that?"}
    dramatic failure: {ask: "{target} learns something that {user} fears. What is it?"}

  famines bulwark:
    name: Famine's Bulwark
    kind: contract
    tags: [autumn, royal]
    note: Ask the turning year some questions of yes or no.
    cost: {glamour: 1}
    roll: wits + occult + mantle
    loophole: Eat the newest fruit that you have grown.
    success: {ask: "{user} has {successes} questions of yes or no. If there are several, one answer is a lie.", if: not exceptional}
    exceptional: {ask: "{user} has {successes} questions, all answered truly. And which way is the nearest magic that is not fae?"}
    dramatic failure: [{ask: "What falsehood does {user} learn?"}, {give: obsession}]

  mien of the baba yaga:
    kind: contract
    tags: [autumn, royal, mind, fear, maddening]
    note: You wear the face of their worst fear.
    provisional: true
    cost: {glamour: 2}
    roll: {pool: presence + intimidation + mantle, versus: composure + wyrd}
    lasts: scene
    loophole: Whisper the name of what they fear.
    options:
      harrow: {note: Attack a changeling's Clarity too.}
    success:
      - {give: frightened}
      - {forbid: [violence, powers, rolls], toll: 1}
      - {clarity attack: mantle, if: harrow + versus clarity}
    exceptional: {give: immobilized, lasts: mantle turns}
    dramatic failure: {give: spooked}

  riding the falling leaves:
    kind: contract
    tags: [autumn, royal]
    note: You are a gust of leaves, which flies and slips through gaps, and can hold nothing.
    cost: {glamour: 2}
    roll: dexterity + occult + mantle
    target: self
    loophole: Catch a leaf as it falls.
    success:
      - {grant: transformed, sole: true}
      - {appear: [mask, mien], as: A whirl of dry leaves.}
      - {modify: speed, by: -3, if: not exceptional}
      - {grant: free dodge, unless: fire}
      - {forbid: [violence, two hands]}
      - {on: dodge, do: {lend: rattle the leaves, lasts: 1 turn}}
    exceptional: {track: "You can carry {mantle} things of Size 1."}
    dramatic failure: {give: immobilized, lasts: mantle turns}

  rattle the leaves:
    kind: none
    tags: [fear]
    note: Unnerve the one you dodged.
    cost: {glamour: 1}
    action: reflexive
    success: {give: spooked}

  sorcerers rebuke:
    name: Sorcerer's Rebuke
    kind: contract
    tags: [autumn, royal]
    note: A touch spills their magic.
    provisional: true
    cost: {glamour: 2}
    roll: {pool: manipulation + occult + mantle, less: resolve}
    loophole: Have spent half a minute warning them in this scene.
    success: {gain: glamour, by: -successes}
    exceptional: {give: cowed}
    dramatic failure: {give: spooked}

  tasting the harvest:
    kind: contract
    tags: [autumn, royal]
    note: Those you name are fortified against fear, and against one thing above all.
    cost: {glamour: targets}
    roll: presence + subterfuge + mantle
    target: ally
    targets: 40
    loophole: Have startled one of them in this scene.
    success:
      - {immune: fear, unless: magic}
      - {modify: nerve, by: 1}
      - {modify: dice, by: mantle, when: resisting + fear}
      - {modify: dice, by: 1, offer: against the fear that was named}
    exceptional:
      - {modify: exceptional, set: 3, when: resisting + fear}
      - {modify: damage, by: 1, when: attack + not unarmed, offer: against the fear that was named}
    dramatic failure: [{give: shaken, to: target}, {give: shaken}]
