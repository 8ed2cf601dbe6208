ruleset: lost
format: 1

powers:
  the dragon knows:
    kind: contract
    tags: [winter, common, mind]
    note: Learn what they most regret, and turn it elsewhere.
    cost: {glamour: 1}
    roll: {pool: wits + empathy + mantle, versus: composure + wyrd}
    loophole: Hold their gaze.
    success:
      - {reveal: conditions, among: [guilty, demoralized, lethargic, broken, withdrawn]}
      - {ask: "What does {target} most regret? {user} can turn that on something else, for the scene."}
    exceptional: {modify: dice, by: 2, when: social, offer: to crush their hope, to: self}
    dramatic failure: {give: demoralized}

  heart of ice:
    kind: contract
    tags: [winter, common]
    note: Neither cold nor feeling reaches you.
    cost: {glamour: 2}
    action: reflexive
    loophole: Stand barefoot in the cold for as many turns as 6 less your Mantle.
    success:
      - {immune: [blizzard, earthquake, extreme cold, flooded, heavy rain, heavy winds, ice, emotional]}
      - {grant: cold proof}
      - {track: A blow to the heart is no worse than any other.}

  ice queens call:
    name: Ice Queen's Call
    kind: contract
    tags: [winter, common]
    note: A blizzard rises round you, and spares you.
    cost: {glamour: 1}
    radius: 20 * (mantle at least 1)
    loophole: Somebody shivers.
    success: [{give: blizzard, to: others}, {immune: blizzard}]

  slipknot dreams:
    kind: contract
    tags: [winter, common, mind]
    note: Over a scene you ease a regret, and they love you for it.
    cost: {glamour: 1}
    action: long
    roll: {pool: manipulation + empathy + mantle, versus: resolve + wyrd}
    loophole: They have accepted a gift from you in this scene.
    options:
      erase: {note: "If exceptional, 1 Willpower changes the memory.", most: willpower at most 1}
    success: [{end: guilty}, {give: swooned}]
    exceptional:
      - {gain: willpower, by: -1, to: self, if: erase}
      - {ask: "What does {target} now remember in place of the regret?", if: erase}
    dramatic failure: {track: Shuns the one who tried it., to: target, lasts: chapter}

  touch of winter:
    kind: contract
    tags: [winter, common]
    note: A liquid freezes under your hand, 5 yards further for each turn.
    cost: {glamour: 1}
    roll: intelligence + science + mantle
    target: self
    loophole: Melt a handful of ice.
    options:
      slick: {note: "If exceptional, the ground is Ice."}
    success: {track: "A frozen surface bears {mantle} people."}
    exceptional: [{give: ice, to: others, if: slick}, {track: You can thaw it at will., if: not slick}]
    dramatic failure: {damage: mantle, kind: bashing, tags: ice}

  ermines winter coat:
    name: Ermine's Winter Coat
    kind: contract
    tags: [winter, royal, needs mask]
    note: You blend in, for as long as your Mask is up.
    cost: {glamour: 1}
    loophole: Hide in a hole that you dug.
    only if: not unmasked
    otherwise: That needs your Mask. mask/restore puts it back.
    success:
      - {modify: dice, by: 3, when: stealth}
      - {modify: dice, by: -3, when: attack, against: true}
      - {modify: dice, by: 3, when: clash of wills + resisting}
      - {track: "Among mortals, your Wyrd counts as {half wyrd} to those who track you."}

  fallow fields:
    kind: contract
    tags: [winter, royal, mind]
    note: Nothing that they care for can comfort them.
    cost: {glamour: 2}
    roll: {pool: manipulation + empathy + mantle, versus: resolve + wyrd}
    lasts: (mantle at least 1) days
    loophole: Write the name of their touchstone.
    success: [{give: broken}, {forbid: powers, when: anchor}]
    exceptional: {on: release, lasts: story, do: {give: broken, lasts: (mantle at least 1) days}}
    dramatic failure: {give: broken}

  field of regret:
    kind: contract
    tags: [winter, royal, mind, wounding]
    note: Your song wounds all whom you can see and choose.
    cost: {glamour: targets, willpower: 1}
    roll: {pool: presence + empathy + mantle, less: resolve}
    targets: 40
    loophole: Sing, and let a ghost in for ten seconds.
    success: [{damage: successes, kind: lethal}, {gain: willpower, by: -1}]
    exceptional: {gain: willpower, by: -1}
    dramatic failure: {give: disoriented}

  mantle of frost:
    kind: contract
    tags: [winter, royal]
    note: A killing cold goes with you, and deepens each turn.
    cost: {glamour: 2}
    radius: 10
    loophole: Throw down your coat, and ruin it.
    success:
      - {modify: dice, by: -(level at most 5), unless: cold proof, to: others}
      - {forbid: bashing healing, unless: cold proof, to: others}
      - {on: turn, unless: cold proof, to: others, do: {deepen: 1}}
      - on: turn
        at: 6
        unless: cold proof
        to: others
        do:
          - {damage: 1, kind: lethal, tags: ice}
          - {give: immobilized, level: level - 5 - bearer stamina at most 1, lasts: scene}

  winters curse:
    name: Winter's Curse
    kind: contract
    tags: [winter, royal, mind]
    note: A touch freezes their heart to everyone but you. Huntsmen have none to freeze.
    cost: {glamour: 2, willpower: 1}
    roll: {pool: presence + survival + mantle, versus: resolve + wyrd}
    lasts: scene
    loophole: Swallow an ice cube.
    success:
      - {forbid: [willpower, breaking points]}
      - {forbid: powers, when: anchor}
      - {modify: dice, by: mantle, when: social + source + not resisting, against: true}
      - {refer: "{target} joins no teamwork, cares for no ally or Aspiration, and has an average impression of all but {user}."}
    exceptional: {ask: "Whom does {target} now hate? That one has -{mantle} on Social rolls with them."}
    dramatic failure: {give: stoic}
