ruleset: lost
format: 1

powers:
  elemental weapon:
    kind: contract
    tags: [sword, common]
    note: Shape an old-fashioned weapon from an element at hand.
    cost: {glamour: 2}
    roll: presence + survival + wyrd
    target: self
    loophole: Show off with that element first.
    benefits: {darkling: a hit can blind and not wound, elemental: you can stun one foe with it}
    modes: [sword, knife, baton, rapier, machete, spear, fire axe, crossbow]
    split:
      edge: {note: +1 damage., most: 3}
      balance: {note: 1 less off Initiative., most: 3}
      range: {note: 20 yards more., most: 3}
    success:
      - {wield: chosen}
      - {modify: damage, by: edge, when: conjured + elemental weapon, if: edge}
      - {modify: weapon initiative, by: balance, when: conjured + elemental weapon, if: balance}
      - {modify: range, by: 20 * range, when: conjured + elemental weapon, if: range}
      - {modify: damage, times: 0, when: conjured + elemental weapon, offer: to blind instead, claim: dazzle, if: darkling}
      - {on: hit, when: conjured + elemental weapon, offer: instead of wounding, claim: dazzle, if: darkling, do: {give: blinded, to: target, lasts: scene}}
      - {lend: elemental flourish, if: elemental}
    dramatic failure: {give: stunned}

  elemental flourish:
    kind: none
    tags: [fear]
    note: Brandish a weapon of your own element.
    roll: {pool: presence + intimidation, versus: stamina + wyrd}
    uses: {per: scene}
    success: {give: stunned}

  might of the terrible brute:
    kind: contract
    tags: [sword, common]
    note: In a grapple you have one more move, drain, which takes a foe's Strength for your own.
    cost: {glamour: 2}
    action: reflexive
    target: self
    loophole: Grapple several foes at once.
    benefits: {beast: can take Dexterity instead, elemental: you are a Giant too}
    options:
      nimble: {note: Dexterity., if: beast}
    success:
      - {grant: draining grip}
      - {modify: size, set: 6, unless: transformed, if: elemental}
      - on: drain
        unless: versus immobilized
        if: not nimble
        do:
          - {give: immobilized, level: 2 - other strength at most 1, to: target, lasts: scene}
          - {modify: strength, by: -level, builds: true, to: target}
          - {modify: strength, by: level at most 5, builds: true}
      - on: drain
        unless: versus immobilized
        if: nimble
        do:
          - {give: immobilized, level: 2 - other dexterity at most 1, to: target, lasts: scene}
          - {modify: dexterity, by: -level, builds: true, to: target}
          - {modify: dexterity, by: level at most 5, builds: true}

  overpowering dread:
    kind: contract
    tags: [sword, common, mind, fear]
    note: They are terrified of you.
    cost: {glamour: 1}
    roll: {pool: presence + intimidation + wyrd, versus: composure + wyrd}
    targets: 1 + elemental
    loophole: Spring at them from the shadows.
    benefits: {elemental: reaches two at once, fairest: can leave them Swooned instead}
    options:
      awe: {note: Swooned., if: fairest}
    success:
      - {end: overpowering dread}
      - {give: frightened, if: not awe}
      - {give: swooned, if: awe}
    exceptional: {modify: glamour cost, set: 0, against: true, when: overpowering dread + source, lasts: story}
    failure: {end: overpowering dread, to: target}
    dramatic failure: [{end: overpowering dread, to: target}, {give: spooked}]

  primal glory:
    kind: contract
    tags: [sword, common]
    note: An element that you touch clothes you, and bites whoever comes at you.
    cost: {glamour: 2}
    target: self
    radius: wyrd
    loophole: Swallow some of it.
    benefits: {elemental: it can bite all who are near, ogre: not even its magic harms you}
    modes: [fire, water, earth, air, ice, lightning, wood]
    options:
      aura: {note: Your own element., if: elemental}
    success:
      - {modify: armor, by: 1}
      - {modify: ballistic armor, by: 1}
      - {modify: damage taken, times: 0, when: chosen + not magic}
      - {modify: damage taken, times: 0.5, when: chosen + magic, if: not ogre}
      - {modify: damage taken, times: 0, when: chosen + magic, if: ogre}
      - {on: attacked, when: close, per: turn, if: not aura, do: {damage: 1, kind: lethal, tags: chosen, to: target}}
      - {on: turn, to: others, if: aura, do: {damage: 1, kind: lethal, tags: chosen}}

  touch of wrath:
    kind: contract
    tags: [sword, common]
    note: What you touch cracks. Name somebody to reach their weapon or armor.
    provisional: true
    cost: {glamour: 1}
    roll: intelligence + crafts + wyrd
    target: anyone
    loophole: Its owner has robbed or cheated you in this scene.
    benefits: {elemental: double damage to natural materials, wizened: a look is enough}
    options:
      natural: {note: "It is wood, stone, hide or the like.", if: elemental}
    success:
      - {batter: successes * (1 + natural), if: on another + not exceptional}
      - {say: "The object takes {successes * (1 + natural)} damage, less its Durability.", if: not on another + not exceptional}
      - {say: It needs no touch., if: wizened}
    exceptional:
      - {batter: successes * (1 + natural), piercing: true, if: on another}
      - {say: "The object takes {successes * (1 + natural)} damage, past its Durability.", if: not on another}
    dramatic failure: {give: volatile}

  elemental fury:
    kind: contract
    tags: [sword, royal]
    note: The elements rage round you, and leave you alone.
    target: ally
    targets: 1 + 39 * fairest
    radius: 20 + 20 * wider
    loophole: Rant in public.
    benefits: {elemental: it can batter all within as it begins, fairest: it spares those you name}
    only if: [blizzard, earthquake, extreme cold, extreme heat, flooded, heavy rain, heavy winds, ice, inferno]
    otherwise: "Name its Tilts, as in: invoke elemental fury with heavy winds, ice. 'info elemental fury' lists them."
    options:
      blizzard: &tilt {cost: {glamour: 1}}
      earthquake: *tilt
      extreme cold: *tilt
      extreme heat: *tilt
      flooded: *tilt
      heavy rain: *tilt
      heavy winds: *tilt
      ice: *tilt
      inferno: *tilt
      wider: {note: 20 yards more., most: 10, cost: {glamour: 1}}
      lash: {note: Bashing to all within., if: elemental}
    success:
      - {give: chosen, to: others}
      - {immune: chosen, when: weather + magic, if: fairest + on another}
      - {damage: presence, kind: bashing, to: others, if: lash}

  oathbreakers punishment:
    name: Oathbreaker's Punishment
    kind: contract
    tags: [sword, royal, mind]
    note: Learn the worst promise that they have broken, and let it haunt them.
    cost: {glamour: 2}
    roll: {pool: wits + empathy + wyrd, less: composure}
    lasts: 14 days
    loophole: They have promised you something in this scene.
    benefits: {elemental: it brings them Notoriety, wizened: you learn every detail}
    success:
      - {ask: "What is the worst promise that {target} has broken and not made good?", if: not exceptional}
      - {track: "Will have {successes} waking nightmares, of a scene each, which oneiromancy can enter."}
      - {give: notoriety, if: elemental}
      - {refer: "{user} learns every detail.", if: wizened}
    exceptional: {ask: "What are all the promises that {target} has broken and not made good?"}
    dramatic failure: {ask: "{target} learns the worst promise that {user} has broken. What is it?"}

  red revenge:
    kind: contract
    tags: [sword, royal]
    note: Rage makes a monster of you.
    cost: {glamour: 3}
    target: self
    lasts: scene
    loophole: Be avenging somebody dear to you.
    benefits: {elemental: your weapon cuts deeper, ogre: your hits knock them down}
    success:
      - {modify: initiative, by: 3}
      - {modify: intimidation, by: 3}
      - {modify: strength, by: 3}
      - {modify: dexterity, by: 3}
      - {modify: stamina, by: 3}
      - {modify: armor, by: 3}
      - {modify: ballistic armor, by: 3}
      - {modify: damage, by: 1, when: close + not unarmed, if: elemental}
      - {on: hit, if: ogre, do: {give: knocked down, to: target, lasts: scene}}
      - {on: end, do: {end: berserk}}
      - {give: berserk}

  relentless pursuit:
    kind: contract
    tags: [sword, royal, contestable]
    note: You always know the way to your quarry.
    provisional: true
    cost: {glamour: 2}
    lasts: sun
    loophole: Hold a piece of them, or an Icon of theirs.
    benefits: {beast: you glimpse them as it begins, elemental: it can renew itself and grow}
    success:
      - {ask: "Which way is {user}'s quarry, about how far, and in what realm?"}
      - {track: You know the way to your quarry.}
      - {ask: "What does {user} glimpse of the quarry?", if: beast}
      - {lend: keep the scent, lasts: 7 days, if: elemental}

  keep the scent:
    kind: none
    note: Renew a pursuit at sunrise or sunset.
    cost: {glamour: 1}
    action: long
    uses: {times: 2, per: day}
    success:
      - {modify: dice, by: level at most 5, offer: in chasing the quarry, builds: true, lasts: 1 day}
      - {track: You know the way to your quarry., lasts: 1 day}

  thief of reason:
    kind: contract
    tags: [sword, royal, mind, maddening]
    note: Attack somebody's Clarity, at a risk to your own.
    provisional: true
    cost: {glamour: 1, willpower: 1}
    roll: {pool: presence + subterfuge + wyrd, less: resolve}
    loophole: They have doubted their own sanity aloud.
    benefits: {fairest: it can wait for up to a day, elemental: it cuts deeper}
    options:
      delay: {note: It waits until you end it with effects/end., if: fairest, cost: {glamour: 1}}
    success:
      - clarity attack: successes
        deeper: elemental * successes
        if: not delay
        harmed: [{gain: willpower, by: -1}, {clarity attack: 4, to: self}]
      - on: release
        if: delay
        lasts: 1 day
        do:
          clarity attack: successes
          deeper: elemental * successes
          harmed: [{gain: willpower, by: -1}, {clarity attack: 4, to: source}]
    dramatic failure: {give: dissociation}
