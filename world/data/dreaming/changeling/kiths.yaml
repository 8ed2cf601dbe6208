ruleset: dreaming
format: 1

labels:
  kith:
    choices:
      arcadian sidhe:
        note: "Unearthly Beauty, and Noble Bearing: no cantrip can make a fool of them. Banality weighs double."
        powers: [dazzle]
        does:
          - &beauty {modify: appearance, by: 2}
          - &bearing {grant: never botches, when: [etiquette, politics]}
          - {modify: banality gained, times: 2}
      autumn sidhe:
        note: "Unearthly Beauty, and Noble Bearing: no cantrip can make a fool of them. Mortals who come close adore them."
        powers: [dazzle, adoration]
        does: [*beauty, *bearing]
      boggan:
        note: "Craftwork: unwatched, it takes a third of the time. They read a group at a glance, and cannot refuse real need."
        powers: [social dynamics, refuse the needy]
        does: {grant: never botches, when: crafts}
      clurichaun:
        note: They vanish in a twinkling and start fights with a word. A week from their hoard is a Banality trigger.
        powers: [twinkling of an eye, fighting words]
      eshu:
        note: "Serendipity: never lost. Talecraft: an adventure worth the telling earns 1 XP. Refusing a dare is a Banality trigger."
        powers: [serendipity, talecraft]
        does: {grant: never botches, when: [empathy, performance]}
      nocker:
        note: They make things work, and mend them by temper. Under stress, their work is apt to fail.
        powers: [make it work, fix it, test the work]
      piskey:
        note: Nimble, and at home in any company. Their fingers are light.
        powers: [blending in, keep hands still]
        does: {modify: dexterity, by: 1}
      pooka:
        note: They take one animal's shape, and draw out confidences. The plain truth comes hard.
        powers: [shapechange, confidante, tell the truth]
      redcap:
        note: "Dark Appetite: they eat anything, and can bite in a fight. Bullies, and known for it."
        powers: [dark appetite]
        does:
          - {modify: difficulty, by: -2, when: intimidation}
          - {grant: never botches, when: intimidation}
          - {modify: difficulty, by: 2, when: social, unless: intimidation}
      satyr:
        note: Their music loosens all who hear, and they are tireless. Resisting temptation is a Banality trigger.
        powers: [gift of pan]
        does: [{modify: stamina, by: 1}, {grant: never botches, when: athletics}]
      selkie:
        note: With their coat they are seals, and graceful in water. If the coat is destroyed, so is the fae self.
        powers: [seal form, take to the water]
        does:
          - {modify: difficulty, by: -2, when: dexterity + in the water}
          - {grant: never botches, when: athletics + in the water}
      sluagh:
        note: They squirm out of anything but cold iron, and miss little. They can only whisper.
        powers: [squirm, pierce illusion, see ghosts]
        does:
          - {modify: difficulty, by: -1, when: perception}
          - {modify: difficulty, by: 2, when: social, unless: versus sluagh}
      troll:
        note: "Titan's Power comes with each of their first two oaths, and goes with a broken one. Duty holds them, and betrayal enrages."
        powers: [stand firm]
        does:
          - {modify: strength, by: oaths at most 2, unless: oathbreaker}
          - {modify: bruised levels, by: oaths at most 2, unless: oathbreaker}
          - {grant: never botches, when: [athletics, alertness]}
          - {modify: dice, by: 2, when: [resisting + sway, stand firm]}
          - {on: betrayed, do: {test: willpower, difficulty: 8, failure: {give: berserk}}}
  seeming:
    choices:
      childling: {note: Rejecting a new idea is a Banality trigger. Failing to overcome Banality is not.}
      wilder: {note: Refusing an adventure is a Banality trigger. A chimerical killing in an escapade is not.}
      grump: {note: Failing a dependant is a Banality trigger. Banal company and places are not.}

powers:
  dazzle:
    kind: none
    note: While the Wyrd is on you, onlookers can only stare.
    only if: wyrd
    otherwise: That takes the Wyrd. See help wyrd.
    targets: 20
    uses: {per: scene, each target: true}
    success: {test: willpower, difficulty: 8, tags: [resisting, sway], failure: {forbid: [violence, powers], lasts: appearance turns}}
  adoration:
    kind: none
    note: A mortal whom you have enchanted, or dealt closely with, may be fixated on you.
    action: long
    target: enemy
    roll: {pool: glamour, versus: willpower}
    provisional: true
    success: {give: fascinated, lasts: story}
  social dynamics:
    kind: none
    tags: [mundane]
    roll: perception + empathy
    uses: {per: scene}
    options: {subterfuge: {note: In place of Empathy., pool: perception + subterfuge}}
    success: {ask: "With {successes} successes, what does {user} see of this group's ties?"}
  refuse the needy: &frailty
    kind: none
    tags: [mundane, frailty]
    note: Turn away somebody in real need, who is no sworn foe.
    action: reflexive
    roll: {pool: willpower, difficulty: 8}
    success: {say: "{user} masters the urge."}
    failure: &gives-in {say: "{user} cannot help it."}
    dramatic failure: *gives-in
  keep hands still: {<<: *frailty, note: Leave something that you could steal.}
  tell the truth: {<<: *frailty, note: Give a straight answer.}
  stand firm: {<<: *frailty, note: Refuse to be turned from your duty.}
  twinkling of an eye:
    kind: none
    note: Vanish to a hiding place nearby, but never from iron.
    options: {held: {note: From somebody's grip., cost: {glamour: 1}}}
    success: [{end: bound, if: held}, {say: "{user} is suddenly elsewhere."}]
  fighting words:
    kind: none
    uses: {per: scene, each target: true}
    success: {test: willpower, difficulty: 8, tags: [resisting, sway], failure: {give: spoiling for a fight}}
  serendipity:
    kind: none
    note: Find your way, though magic has hidden it.
    cost: {glamour: 1}
    success: {say: "{user} takes the right turning."}
  talecraft:
    kind: none
    tags: [mundane]
    action: long
    uses: {per: story}
    success: {ask: "Is the adventure of {user} worth the telling? If so: xp/award {user}=1"}
  make it work:
    kind: none
    note: A chimerical device that does not last, and that mortals cannot see.
    action: long
    cost: {glamour: 1}
    options: {more: {note: A grander one., most: 2, cost: {glamour: 1}}}
    roll: intelligence + crafts
    success: {track: "A contraption, of {successes} successes."}
  fix it:
    kind: none
    tags: [mundane]
    roll: intelligence + crafts
    options: {threats: {note: By frightening it., pool: manipulation + intimidation}}
    success: {say: "The machine runs again for {user}."}
  test the work:
    kind: none
    tags: [mundane, frailty]
    note: Something of your making is put under stress. It fails on a 1.
    action: reflexive
    roll: {pool: "1", difficulty: 2}
    success: {say: "The work of {user} holds."}
    dramatic failure: &fails {say: "The work of {user} fails."}
    failure: *fails
  blending in:
    kind: none
    note: Pass as one of the company. Perception + Kenning at 8 sees through it.
    success: {grant: blending in}
  shapechange:
    kind: none
    note: Take your animal's shape. It cannot be done before mortals.
    lasts: until ended
    options: {watched: {note: Before the fae or the enchanted., cost: {glamour: 1}}}
    success: {grant: in animal form}
  confidante:
    kind: none
    tags: [mundane, sway]
    provisional: true
    action: long
    roll: {pool: perception + empathy, versus: willpower}
    options: {subterfuge: {note: In place of Empathy., pool: perception + subterfuge}}
    uses: {per: scene, each target: true}
    success: {say: "{target} owes {user} {successes} true answers."}
  dark appetite:
    kind: none
    note: Eat something tough or poisonous, and take no harm.
    cost: {glamour: 1}
    success: {immune: poison}
  gift of pan:
    kind: none
    action: long
    targets: 20
    uses: {per: scene, each target: true}
    success: {test: willpower, difficulty: 8, tags: [resisting, sway], failure: {give: uninhibited}}
  seal form:
    kind: none
    note: With your coat and a little sea water.
    lasts: until ended
    success: [{grant: in animal form}, {grant: in the water}]
  take to the water:
    kind: none
    tags: [mundane]
    note: For when you are swimming. You can hold your breath for hours.
    action: reflexive
    success: {grant: in the water}
  squirm:
    kind: none
    tags: [mundane]
    note: Slip any bonds but cold iron.
    roll: {pool: dexterity + athletics, difficulty: 6}
    options: {bars: {note: Through bars., roll: {pool: dexterity + athletics, difficulty: 9}}}
    success: [{end: bound}, {say: "{user} slips free."}]
  pierce illusion:
    kind: none
    cost: {willpower: 1}
    roll: {pool: perception + alertness, difficulty: 7}
    success: {modify: piercing, by: 10}
  see ghosts:
    kind: none
    roll: {pool: perception + kenning, difficulty: 7}
    uses: {per: scene}
    options: {talk: {note: And speak with them., cost: {glamour: 1}}}
    success: {ask: "What ghosts does {user} find here?"}
