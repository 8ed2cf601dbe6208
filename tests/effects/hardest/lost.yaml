ruleset: lost
format: 1

# The Contracts that ask most of the effects vocabulary. What it cannot say is left to `ask` or `say`.
conditions:
  deafened:
    tags: [tilt, imposed, no beat]
    note: Hears nothing. -2 to attacks.
    effects: [{dice: -2, to: [attack]}]
  disoriented:
    note: No bearings. -2 to Physical rolls, and no ranged attacks.
    effects: [{dice: -2, to: [physical]}]
  poisoned:
    tags: [tilt, imposed, no beat]
    note: 1 lethal each turn that the body fails to fight it.
    lasts: scene
    does:
      - {on: turn, do: {test: stamina + resolve, tags: resisting, failure: {damage: 1, kind: lethal}}}
  berserk:
    note: -3 to all but attacks, and a roll each turn to hold back.
    effects: [{dice: -3, unless: [attack, resisting]}]
    does:
      - on: turn
        do: {test: resolve + composure, tags: resisting, failure: {say: "{user} must attack whoever is nearest."}}
  frightened:
    note: Standing up to its source costs Willpower.
    lasts: scene
    does: [{forbid: [violence, powers], when: source, toll: 1}]

powers:
  murkblur:
    cost: {glamour: 1}
    roll: {pool: manipulation + subterfuge + wyrd, versus: wits + wyrd}
    lasts: 1 turn
    loophole: Swallow an eye.
    success:
      - {give: blinded}
      - {give: disoriented, if: wizened}
    exceptional: {give: deafened}
    dramatic failure: {give: disoriented}

  changing fortunes:
    cost: {glamour: 2}
    roll: {pool: wits + occult + wyrd, less: resolve}
    target: anyone
    lasts: next roll
    uses: {per: chapter, each target: true}
    modes: {bless: {}, curse: {}}
    split:
      luck: {note: Two dice a success.}
      threshold: {note: Moves an exceptional success by one., most: 4}
    success:
      - {modify: dice, by: 2 * luck, if: bless + luck}
      - {modify: dice, by: -2 * luck, if: curse + luck}
      - {modify: exceptional, by: -threshold, if: bless + threshold}
      - {modify: exceptional, by: threshold, if: curse + threshold}
    exceptional: {ask: "Does it wait for a trigger that {user} names?"}
    dramatic failure: {modify: dice, by: -2, lasts: next roll}

  thorns and brambles:
    cost: {glamour: 2}
    modes: {leechweed: {}, briarpatch: {}, field of thorns: {}}
    success:
      - on: turn
        to: others
        if: leechweed
        do:
          - {gain: glamour, by: -(wyrd + 1 - level at most 1 at least 0)}
          - {deepen: 1}
      - on: turn
        to: others
        if: briarpatch
        do: {test: dexterity + athletics, tags: thorns and brambles, failure: {give: immobilized}}
      - {modify: dice, by: -strength, when: thorns and brambles, to: others, if: briarpatch + ogre}
      - on: turn
        to: others
        if: field of thorns
        do: {test: wyrd, to: source, success: {damage: rolled, kind: lethal, to: self}}
      - {say: "It reaches {wyrd} yards, and spares those who keep still.", to: self}

  elemental weapon:
    cost: {glamour: 2}
    roll: presence + survival + wyrd
    target: self
    split:
      edge: {note: +1 damage., most: 3}
      balance: {note: +1 Initiative., most: 3}
      reach: {note: More range., most: 3}
    success:
      - {modify: damage, by: edge, unless: [unarmed, gun], if: edge}
      - {modify: initiative, by: balance, if: balance}
      - {say: "The weapon gains {reach} steps of range.", if: reach}
    dramatic failure: {ask: "Which Tilt does the element leave on {user}?"}

  primal glory:
    cost: {glamour: 2}
    tags: [fire, water]
    target: self
    modes: {flame: {}, flood: {}}
    success:
      - {modify: armor, by: 1}
      - {modify: ballistic armor, by: 1}
      - {modify: damage taken, times: 0, when: fire + not magic, if: flame}
      - {modify: damage taken, times: 0.5, when: fire + magic, if: flame}
      - {modify: damage taken, times: 0, when: fire, if: flame + ogre}
      - {modify: damage taken, times: 0, when: water + not magic, if: flood}
      - {modify: damage taken, times: 0.5, when: water + magic, if: flood}
      - {modify: damage taken, times: 0, when: water, if: flood + ogre}
      - on: struck
        when: close
        do:
          - {damage: 1, kind: lethal, tags: fire, to: target, if: flame}
          - {damage: 1, kind: lethal, tags: water, to: target, if: flood}

  red revenge:
    cost: {glamour: 3}
    target: self
    lasts: scene
    success:
      - {modify: initiative, by: 3}
      - {modify: intimidation, by: 3}
      - {modify: strength, by: 3}
      - {modify: dexterity, by: 3}
      - {modify: stamina, by: 3}
      - {modify: armor, by: 3}
      - {modify: ballistic armor, by: 3}
      - {modify: damage, by: 1, when: close + not unarmed, if: elemental}
      - {on: hit, if: ogre, do: {give: knocked down, to: target}}
      - {on: end, do: {end: berserk}}
      - {give: berserk}

  shared burden:
    cost: {glamour: 2}
    target: ally
    options:
      bruises: {note: Bashing to heal., most: 20}
      cuts: {note: Lethal to heal., most: 20}
    success:
      - {heal: bruises, kind: bashing}
      - {heal: cuts, kind: lethal}
      - {damage: half (bruises + cuts) up, kind: lethal, to: self, if: not ogre}
      - {damage: (bruises + cuts + 2) / 3, kind: lethal, to: self, if: ogre}
      - {say: "No magic heals what {user} took.", to: self}

  talon and wing:
    target: self
    options:
      gait: {cost: {glamour: 1}}
      senses: {cost: {glamour: 1}}
      claws: {cost: {glamour: 1}}
      venom: {cost: {glamour: 1}, if: darkling}
    success:
      - {modify: speed, by: 10, if: gait}
      - {modify: dice, by: 3, when: perception, if: senses}
      - on: hit
        when: unarmed
        if: claws
        do:
          - {say: The wound is lethal.}
          - {give: poisoned, to: target, if: venom}

  mantle of frost:
    cost: {glamour: 2}
    success:
      - {modify: dice, by: -(level at most 5), to: others}
      - {on: turn, to: others, do: {deepen: 1}}
      - {on: turn, at: 6, to: others, do: {damage: 1, kind: lethal}}

  field of regret:
    cost: {glamour: targets, willpower: 1}
    roll: {pool: presence + empathy + mantle, less: resolve}
    targets: 20
    success:
      - {damage: successes, kind: lethal}
      - {gain: willpower, by: -1}
    exceptional: {gain: willpower, by: -1}
    dramatic failure: {give: disoriented}

  mien of the baba yaga:
    cost: {glamour: 2}
    roll: {pool: presence + intimidation + mantle, versus: composure + wyrd}
    lasts: scene
    success:
      - {give: frightened}
      - {forbid: [violence, powers], toll: 1}
      - {ask: "Does {target} face a Clarity attack?", if: versus changeling}
    exceptional: {give: immobilized, lasts: mantle turns}
    dramatic failure: {give: spooked}

  the royal court:
    cost: {glamour: 3, willpower: 1}
    # It cannot stop a fight that has begun.
    action: long
    success:
      - {forbid: violence, to: place}
      - {say: Threats are barred too., to: self, if: fairest}

  ermines winter coat:
    name: Ermine's Winter Coat
    cost: {glamour: 1}
    success:
      - {modify: dice, by: 3, when: stealth}
      - {modify: dice, by: -3, when: attack, against: true}
