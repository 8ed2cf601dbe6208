ruleset: lost
format: 1

labels:
  kith:
    choices:
      artist:
        powers: [tools of the trade]
        does: {modify: exceptional, set: 3, when: [crafts, expression], offer: in your own art}
      bright one:
        powers: [dazzle]
        does: {modify: exceptional, set: 3, when: socialize, offer: to hold everyone's attention}
      chatelaine:
        powers: [borrow standing]
        does: {modify: exceptional, set: 3, when: empathy, offer: to tell what somebody wants just now}
      gristlegrinder:
        powers: [swallow whole]
        does:
          - {modify: exceptional, set: 3, when: brawl, offer: grappling in order to eat}
          - {grant: lethal blows, when: unarmed, offer: with your teeth, claim: bite}
      helldiver:
        powers: [dive, resurface]
        does: {modify: exceptional, set: 3, when: larceny, offer: in the Hedge or another realm}
      hunterheart:
        powers: [hunters gaze]
        does: {modify: exceptional, set: 3, when: [investigation, survival], offer: to track the fae}
      leechfinger:
        powers: [leech]
        does: {modify: exceptional, set: 3, when: medicine, offer: to judge somebody's health}
      mirrorskin:
        powers: [new face]
        does: {modify: exceptional, set: 3, when: stealth, offer: in disguise}
      nightsinger:
        powers: [siren song]
        does: {modify: exceptional, set: 3, when: expression, offer: in singing or composing}
      notary:
        powers: [witness a pledge]
        does: {modify: exceptional, set: 3, when: politics, offer: on fae pledges}
      playmate:
        powers: [kiss it better]
        does: {modify: exceptional, set: 3, when: persuasion, offer: to be liked}
      snowskin:
        powers: [cold shoulder]
        does: {modify: exceptional, set: 3, when: subterfuge, offer: to hide a feeling}

powers:
  tools of the trade:
    kind: none
    note: Your tools appear, and your next work of art is the better for them.
    cost: {glamour: 1}
    success: [{modify: dice, by: wyrd at most 5, when: [crafts, expression], lasts: next roll}, {track: You have your tools.}]

  dazzle:
    kind: none
    tags: [wounding]
    note: Your light hurts the foes who see it.
    cost: {glamour: 1}
    targets: 40
    lasts: 1 turn
    success: [{damage: 1, kind: bashing}, {modify: dice, by: -2, when: [physical, mental]}]

  borrow standing:
    kind: none
    note: Use the Social Merits of somebody here. The credit goes to them.
    cost: {glamour: 1}
    roll: manipulation + socialize
    target: other
    success:
      # Or the last loan would count as their own.
      - {end: borrow standing, to: self}
      - {modify: allies, set: allies at least target allies, to: self}
      - {modify: contacts, set: contacts at least target contacts, to: self}
      - {modify: fame, set: fame at least target fame, to: self}
      - {modify: mentor, set: mentor at least target mentor, to: self}
      - {modify: resources, set: resources at least target resources, to: self}
      - {modify: retainer, set: retainer at least target retainer, to: self}
      - {modify: status, set: status at least target status, to: self}
      - {modify: dice, by: target status, when: social, offer: within their group, claim: borrowed status, to: self}
      - {modify: dice, by: target fame, when: social, offer: with their admirers, claim: borrowed fame, to: self}
    intrusive: true

  swallow whole:
    kind: none
    tags: [wounding]
    note: Gulp down somebody smaller than you, whom you have restrained.
    cost: {glamour: 1}
    roll: stamina + survival
    success:
      - {give: swallowed, level: size - target size at most 1, if: versus bound}
      - {say: "{target} is not held fast, and gets clear.", if: not versus bound}

  dive:
    kind: none
    note: Fade out of the world, the slower as your Clarity is low. Resurface brings you back.
    cost: {glamour: 1}
    roll: dexterity + occult
    target: self
    only if: not submerged
    otherwise: You are out of the world already.
    binding: true
    success:
      - {give: submerged, if: not fighting}
      - {modify: damage taken, times: 0, unless: [magic, iron], lasts: &fading (10 - clarity at least 1) turns, if: fighting}
      - {forbid: [violence, flee, rolls], lasts: *fading, if: fighting}
      - {on: end, lasts: *fading, if: fighting, do: {give: submerged}}

  resurface:
    kind: none
    note: Come back from a dive.
    cost: {glamour: 1}
    roll: dexterity + occult
    target: self
    only if: submerged
    otherwise: That is for coming back from a dive.
    success: {end: submerged}

  hunters gaze:
    name: Hunter's Gaze
    kind: none
    tags: [mind, fear]
    note: Meet their eyes, and they freeze or run, as their player says. Your bare blows on them are lethal.
    cost: {glamour: 1}
    roll: {pool: presence + wyrd, versus: composure + wyrd}
    lasts: scene
    modes: [insensate, frightened]
    success: [{give: chosen}, {grant: lethal blows, when: unarmed + source, against: true}]

  leech:
    kind: none
    tags: [wounding]
    note: After a turn's touch, their life eases your wounds; twice over, from a changeling.
    cost: {glamour: 1}
    success:
      - {damage: 1, kind: bashing, if: not versus changeling}
      - {damage: 2, kind: bashing, if: versus changeling}
      - {ease: 1, to: self, if: not versus changeling}
      - {ease: 2, to: self, if: versus changeling}

  new face:
    kind: none
    tags: [contestable, concealing]
    note: Your Mask becomes what you pose, until you change it again.
    cost: {glamour: 1}
    action: reflexive
    roll: wits + subterfuge + wyrd
    lasts: until ended
    options:
      mien: {note: The mien too., cost: {glamour: 1}}
    success: [{appear: mask, as: pose}, {appear: mien, as: pose, if: mien}]

  siren song:
    kind: none
    tags: [mind, contestable]
    note: Those who hear you stand rapt, until badly hurt.
    cost: {glamour: 1}
    roll: {pool: presence + expression + wyrd, versus: composure + wyrd}
    targets: 40
    lasts: scene
    success:
      - {give: swooned}
      - {forbid: [violence, flee, retreat], unless: deafened}
      - {forbid: powers, unless: [clash of wills, deafened]}
      - {on: wound, do: {end: itself, level: damage + 1 - bearer stamina}}

  witness a pledge:
    kind: none
    note: The next pledge that is offered where you are, in this scene, costs no Glamour, and you keep every word of it.
    uses: {per: chapter}
    success: {grant: witnessing}

  kiss it better:
    kind: none
    note: Heal bruises at the price of mild Clarity damage, and cuts at that of severe.
    cost: {glamour: 1}
    target: other
    success:
      - {heal: clarity, kind: bashing, after: {clarity: -healed, kind: mild, to: self}}
      - {heal: clarity, kind: lethal, after: {clarity: -healed, kind: severe, to: self}}

  cold shoulder:
    kind: none
    tags: [mind, fear]
    note: Cut somebody dead, before onlookers.
    cost: {glamour: 1}
    roll: {pool: presence + intimidation + wyrd, versus: composure + wyrd}
    success:
      - {give: shaken}
      - {modify: dice, by: -2, when: social + shaken + versus changeling, lasts: chapter}
      - {modify: dice, by: -2, when: social + shaken + not versus changeling, offer: with changelings, lasts: chapter}
