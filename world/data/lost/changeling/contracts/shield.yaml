ruleset: lost
format: 1

powers:
  cloak of night:
    kind: contract
    tags: [shield, common, concealing]
    note: In poor light, you and your companions are hard to notice, until one draws attention.
    cost: {glamour: 1}
    target: ally
    targets: dexterity at least ogre * stamina
    loophole: Everyone dresses for burglary.
    benefits: {darkling: it outlasts being noticed, ogre: covers as many as your Stamina}
    success:
      - {modify: dice, by: half wyrd up, when: stealth}
      - {on: attack, if: not darkling, do: {end: itself}}
      - {modify: dice, by: half wyrd up, when: stealth, to: self}
      - {on: attack, to: self, if: not darkling, do: {end: itself}}
      - {refer: "One Stealth roll serves them all, and hiding takes none of them an action.", to: self}

  fae cunning:
    kind: contract
    tags: [shield, common]
    note: You are never quite where the blow was aimed.
    cost: {glamour: 2}
    action: reflexive
    loophole: Challenge a foe to fight you now.
    benefits: {elemental: adds Resolve to Initiative and Speed, ogre: weapons that hit you are damaged}
    success:
      - {grant: defense against guns}
      - {grant: defense when surprised}
      - {modify: deflection, by: presence}
      - {modify: initiative, by: resolve, if: elemental}
      - {modify: speed, by: resolve, if: elemental}
      - {on: struck, when: close + not unarmed + not conjured, if: ogre, do: {batter: stamina, to: target}}

  shared burden:
    kind: contract
    tags: [shield, common]
    note: Bleed, so that somebody else heals twice as much. No magic heals what you take.
    cost: {glamour: 2}
    target: other
    loophole: Hold a strip of their attacker's skin.
    benefits: {ogre: they heal three times as much, wizened: lethal is healed first}
    options:
      burden: {note: The lethal that you take; 1 unless you say., most: 10}
    success:
      - {heal: (2 + ogre) * (burden at least 1), kind: bashing, then: lethal, if: not wizened}
      - {heal: (2 + ogre) * (burden at least 1), kind: lethal, then: bashing, if: wizened}
      - {damage: burden at least 1, kind: lethal, tags: sacrifice, to: self}

  thorns and brambles:
    kind: contract
    tags: [shield, common]
    note: Briars ring you and go where you go. In the Hedge they stay put, and spare nobody.
    cost: {glamour: 2}
    radius: wyrd
    loophole: Scatter thorns from the Hedge behind you.
    benefits: {darkling: you keep the Glamour that is drained, ogre: the briars are harder to slip}
    modes:
      leechweed: {note: Drains those who hurry through it.}
      briarpatch: {note: Snares them.}
      field of thorns: {note: Cuts them.}
    success:
      - on: move
        to: others
        if: leechweed
        per: turn
        do:
          - {gain: glamour, by: -(damage - 2 at most wyrd + 1 - level at most 1 at least 0), if: not darkling}
          - {gain: glamour, by: -(damage - 2 at most wyrd + 1 - level at most 1 at least 0), stolen: true, if: darkling}
          - {deepen: damage - 2 at most 1 at least 0}
      - on: move
        to: others
        if: briarpatch
        do:
          test: dexterity + athletics
          modifier: -ogre * strength
          failure: &snared
            - {give: immobilized}
            # Their Durability is Wyrd, in place of the -2 of ordinary bonds.
            - {modify: dice, by: 2 - wyrd, when: strength + athletics + immobilized, lasts: fight}
      - on: move
        to: others
        if: field of thorns
        per: turn
        do: {test: wyrd, to: source, success: {damage: rolled, kind: lethal, tags: [wood, weapon], to: self}}

  trapdoor spiders trick:
    name: Trapdoor Spider's Trick
    kind: contract
    tags: [shield, common, contestable]
    note: The opening that you just went through seems shut, or not to be there.
    cost: {glamour: 1}
    loophole: Lure a foe through it first.
    benefits: {ogre: your allies see it truly, wizened: it fools every sense}
    options:
      lingering: {note: Until sunrise or sunset., cost: {willpower: 1}, lasts: sun}
    success:
      - {track: An opening is hidden from sight., if: not wizened}
      - {track: An opening is hidden from every sense., if: wizened}
      - {track: Your allies are not fooled., if: ogre}

  fortifying presence:
    kind: contract
    tags: [shield, royal, mind]
    note: A scene in your company mends somebody's Clarity, though not its Conditions.
    cost: {glamour: 2}
    action: long
    roll: {pool: presence + empathy + wyrd, versus: resolve + wyrd}
    target: other
    uses: {per: scene}
    loophole: Call them your friend before witnesses.
    benefits: {fairest: softens their next Clarity attack, ogre: can attack their Clarity instead}
    modes:
      mild: {note: Two boxes.}
      severe: {note: One box.}
      # A choice is a tag too, and this is the one that The Royal Court bars.
      maddening: {note: You can never mend them afterwards., if: ogre, target: enemy}
    success:
      - {clarity: 2, kind: mild, if: mild}
      - {clarity: 1, kind: severe, if: severe}
      - {modify: clarity attack, by: -presence, lasts: story, once: true, if: fairest + not maddening}
      - {clarity attack: empathy, if: maddening}
      - {forbid: powers, against: true, when: fortifying presence + source + not maddening, lasts: until ended, if: maddening, binding: true}
    exceptional: {modify: attached touchstones, by: 1, lasts: until ended, once: true, if: not maddening}
    dramatic failure: {clarity attack: 2}

  hedgewall:
    kind: contract
    tags: [shield, royal]
    note: A fort of thorns grows round you and those you name. Its walls have Durability 3 and Size 8.
    cost: {glamour: 2, willpower: 1}
    roll: {pool: intelligence + survival + wyrd, goal: 5}
    target: ally
    targets: 40
    radius: 10 * wyrd
    loophole: Plant a seed from the Hedge.
    benefits: {beast: foes inside lose heart, ogre: can last until sunrise or sunset}
    options:
      lingering: {note: Until sunrise or sunset., if: ogre, lasts: sun}
      leechweed: {note: If exceptional., if: not briarpatch + not field of thorns}
      briarpatch: {note: If exceptional., if: not leechweed + not field of thorns}
      field of thorns: {note: If exceptional., if: not leechweed + not briarpatch}
    success:
      - {grant: walled in}
      - {grant: walled in, to: self}
      - {modify: dice, by: -3, when: attack + ranged + not versus walled in, against: true}
      - {modify: dice, by: -3, when: attack + ranged + not versus walled in, against: true, to: self}
      - {on: attacked, when: close + not versus walled in, per: turn, do: {damage: 1, kind: lethal, tags: wood, to: target}}
      - {on: attacked, when: close + not versus walled in, per: turn, to: self, do: {damage: 1, kind: lethal, tags: wood, to: target}}
      - {modify: dice, by: -2, when: resolve + not walled in, to: others, if: beast}
    exceptional:
      - on: move
        unless: walled in
        to: others
        if: leechweed
        per: turn
        do:
          - {gain: glamour, by: -(damage - 2 at most wyrd + 1 - level at most 1 at least 0)}
          - {deepen: damage - 2 at most 1 at least 0}
      - {on: move, unless: walled in, to: others, if: briarpatch, do: {test: dexterity + athletics, failure: *snared}}
      - on: move
        unless: walled in
        to: others
        if: field of thorns
        per: turn
        do: {test: wyrd, to: source, success: {damage: rolled, kind: lethal, tags: [wood, weapon], to: self}}
    failure: {refer: "In the Hedge, this counts as a dramatic failure."}
    dramatic failure: [{give: lost, to: target}, {give: lost}]

  pure clarity:
    kind: contract
    tags: [shield, royal]
    note: One breaking point from your own act passes you by. Use it with bp/waive.
    cost: {glamour: 2, willpower: 1}
    roll: resolve + composure + wyrd
    target: self
    uses: {per: scene}
    loophole: Wear one gauntlet of metal and one glove of silk.
    benefits: {fairest: it covers what others do to you, ogre: it can cover an ally}
    options:
      ally: {note: Somebody else., if: ogre, target: other}
    success:
      - {grant: absolved, unless: suffered, if: not fairest}
      - {grant: absolved, if: fairest}
    exceptional: {modify: mental armor, by: 2, lasts: until ended, once: true}
    dramatic failure: {give: dissociation}

  vow of no compromise:
    kind: contract
    tags: [shield, royal]
    note: With a touch, one aggravated wound becomes lethal.
    cost: {glamour: 1, willpower: 1}
    target: ally
    loophole: Destroy an image or a servant of the Gentry.
    benefits: {ogre: you are Inspired to avenge it, elemental: no touch is needed in your element}
    success:
      - {ease: 1, kind: aggravated}
      - {give: stoic, to: self}
      - {give: inspired, to: self, if: ogre}
      - {say: It needs no touch while they are in the user's element., to: self, if: elemental}

  whispers of morning:
    kind: contract
    tags: [shield, royal]
    note: You and what you carry turn to mist. Only magic, iron and others like you can touch you.
    cost: {glamour: 2}
    target: self
    loophole: Carry no weapon and wear no armor.
    benefits: {ogre: can bring one person along, wizened: can take small things in and out}
    options:
      along:
        note: One more person.
        if: ogre
        target: anyone
        roll: {pool: presence + occult + wyrd, versus: stamina + wyrd, if unwilling: true}
    success:
      - {give: bodiless, lasts: scene, if: along + on another}
      - &mist {grant: intangible, to: self}
      - &untouched {modify: damage taken, times: 0, unless: [magic, bodiless blow], to: self}
      - &harmless {forbid: violence, unless: [magic, versus intangible], to: self}
      - &carrying {track: You can take things of Size 1 in and out., to: self, if: wizened}
    # The roll decides only whether the other comes too.
    failure: &alone [*mist, *untouched, *harmless, *carrying]
    dramatic failure: *alone
