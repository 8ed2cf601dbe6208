ruleset: dreaming
format: 1

# All provisional, and the last four most of all.
house_limits:
  balor: {willpower: 6}
  scathach: {sovereign: 0}

labels:
  house:
    open: true
    choices:
      aesin: {note: They talk with forest animals. Rapture gives them no Glamour.}
      ailil:
        note: Born schemers, who cannot admit an error or bear to lose face.
        powers: [admit error, lose face]
        does: [{modify: difficulty, by: -1, when: manipulation}, {grant: never botches, when: [politics, subterfuge]}]
      balor:
        note: Cold iron drains them of no Glamour. Each has a deformity, and Willpower 6 at most.
        does: {grant: iron proof}
      beaumayn: {note: "Visions come to them, when the storyteller chooses. The Thallain know them, and hunt them."}
      daireann:
        note: They brew a dose of poison or potion in each story, and cannot help boasting.
        powers: [brew, keep a secret]
      danaan:
        note: Never lost in the Dreaming, and easily lost outside it.
        powers: [find the silver path]
      dougal:
        note: Toil turns their Glamour into resolve. Each has a bodily handicap.
        powers: [second wind]
      eiluned:
        note: Gifted in the Arts, and trusted by few. It costs them to leave a mystery alone.
        powers: [leave a mystery]
        does: [{modify: successes, by: 1, when: cantrip + not resisting}, {modify: difficulty, by: 1, when: social}]
      fiona:
        note: They fear nothing, but for a lover's life. Their romances are doomed.
        does: {immune: fear}
      gwydion:
        note: They can hear a lie, but for an Eiluned's. Wounds and insults enrage them.
        powers: [hear a lie, bear an insult]
        does: {on: wound, when: badly hurt, per: scene, do: {test: willpower, difficulty: 5, failure: {give: berserk}}}
      leanhaun:
        note: Seducers, who age a year in each month without Rhapsody.
        does:
          - {modify: charisma, by: 1}
          - {modify: difficulty, by: -1, when: seduction}
          - {grant: never botches, when: seduction}
      liam:
        note: Mortals cost them less. They begin with one more Banality, and are held to be oathbreakers.
        free dot: [banality]
        does: {modify: glamour cost, by: -1, when: [versus mortal, enchant]}
      scathach:
        note: Silent warriors, who have no Sovereign, are scorned by most sidhe, and are loth to leave a fight.
        powers: [quit the field]
        does:
          - {modify: dice, by: 1, when: [brawl, melee]}
          - {modify: difficulty, by: -1, when: stealth}
          - {forbid: powers, when: sovereign}
          - {forbid: flee, unless: willing to go}
          - modify: difficulty
            by: 2
            when: [social + versus arcadian sidhe, social + versus autumn sidhe]
            unless: [versus fiona, versus liam]
      varich:
        note: They read the patterns of one whom they have studied, and cannot refuse a wager.
        powers: [read patterns, refuse a wager]

powers:
  admit error: &flaw
    kind: none
    tags: [mundane, frailty]
    note: Own that you were wrong.
    provisional: true
    action: reflexive
    roll: {pool: willpower, difficulty: 8}
    success: {say: "{user} masters the urge."}
    failure: &gives-in {say: "{user} cannot help it."}
    dramatic failure: *gives-in
  keep a secret: {<<: *flaw, note: Keep from boasting of one.}
  refuse a wager: {<<: *flaw, note: Turn down a bet.}
  bear an insult:
    <<: *flaw
    note: Keep your temper.
    roll: {pool: willpower, difficulty: 5}
    failure: {give: berserk}
    dramatic failure: {give: berserk}
  quit the field:
    <<: *flaw
    note: It takes 3 successes to leave a fight.
    roll: {pool: willpower, difficulty: 7}
    uses: {per: turn}
    success: {grant: willing to go, lasts: (successes - 2 at most 1) scenes}
  lose face:
    kind: none
    tags: [mundane, frailty]
    note: It lasts until a storyteller agrees that you have had a victory.
    action: reflexive
    target: self
    lasts: until ended
    success: {modify: difficulty, by: 1, when: social}
  brew:
    kind: none
    action: long
    uses: {per: story}
    success: {ask: "What does {user} brew?"}
  find the silver path:
    kind: none
    cost: {glamour: 1}
    success: {say: "{user} finds the Silver Path."}
  second wind:
    kind: none
    note: In hard bodily toil, Glamour becomes Willpower.
    action: reflexive
    uses: {per: story}
    cost: {glamour: 1}
    options: {more: {note: One more point., most: 9, cost: {glamour: 1}}}
    success: {gain: willpower, by: 1 + more}
  leave a mystery:
    kind: none
    tags: [mundane, frailty]
    action: reflexive
    cost: {willpower: 1}
    success: {say: "{user} lets it lie."}
  hear a lie:
    kind: none
    provisional: true
    roll: {pool: perception + kenning, versus: willpower}
    uses: {per: scene, each target: true}
    success:
      - {ask: "Was {target} lying to {user}?", if: not versus eiluned}
      - {say: "{user} cannot tell.", if: versus eiluned}
  read patterns:
    kind: none
    target: enemy
    uses: {per: scene}
    success: {ask: "What does {user} foresee of {target}?"}
