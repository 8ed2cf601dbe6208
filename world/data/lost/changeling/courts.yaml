ruleset: lost
format: 1

# `dots` is the Mantle, or an outsider's Court Goodwill less 2. Of one Mantle's offers, a roll has the best.
mantles:
  spring:
    emotion: desire
    powers: [cross a line, turn to joy]
    does:
      - &courtly {modify: dice, by: dots, when: social, unless: magic, stack: own, offer: with that court and its friends}
      - {modify: dice, by: dots, when: social, unless: magic, stack: own, offer: to attract or seduce}
      - {modify: dice, by: dots, when: social, unless: magic, stack: own, offer: to urge excess, at: 2}
      - {modify: dice, by: dots, when: skill, unless: magic, stack: own, offer: in teamwork for an ally's goal, at: 3}
      - {grant: generous needle, at: 4}
  summer:
    emotion: wrath
    powers: [put anger to use, stand guard, break through]
    does:
      - *courtly
      - {modify: dice, by: dots, when: intimidation, unless: magic, stack: own, offer: to intimidate}
      - {modify: dice, by: dots, when: attack, stack: own, offer: guarding the freehold from the fae, at: 2}
      - {grant: aggravated blows, when: attack + not conjured, offer: defending one of the freehold, claim: champion, at: 5}
  autumn:
    emotion: fear
    powers: [brave the unknown, settle accounts, echo the spell]
    does:
      - *courtly
      - {modify: dice, by: dots, when: [academics, investigation, occult], unless: magic, stack: own, offer: researching the Gentry or Faerie}
      - {modify: dice, by: dots, when: [intimidation, expression], unless: magic, stack: own, offer: to frighten, at: 2}
      - {modify: glamour cost, by: -1, when: contract + versus arcadian, at: 3}
  winter:
    emotion: sorrow
    powers: [ease a grief, take the fight out]
    does:
      - *courtly
      - {modify: dice, by: dots, when: stealth, unless: magic, stack: own, offer: to spy unnoticed}
      - {modify: dice, by: dots, when: subterfuge, unless: magic, stack: own, offer: to hide the truth, at: 2}
      - {on: surrender, at: 3, do: {modify: dice, by: dots, when: social, unless: magic}}
      - {modify: wound penalty, set: 0, at: 5}
      - {modify: dice a wound, by: 1, when: physical, unless: magic, at: 5}

powers:
  cross a line:
    kind: none
    tags: [mundane]
    note: You have overstepped for the sake of a desire.
    action: reflexive
    uses: {per: scene}
    success: &fed {gain: glamour, earned: true}
  put anger to use:
    {kind: none, tags: [mundane], note: Anger has brought a goal nearer., action: reflexive, uses: {per: scene}, success: *fed}
  brave the unknown:
    {kind: none, tags: [mundane], note: You have faced a new danger to study it., action: reflexive, uses: {per: scene}, success: *fed}
  ease a grief:
    {kind: none, tags: [mundane], note: You have comforted somebody., action: reflexive, uses: {per: scene}, success: *fed}

  turn to joy:
    kind: none
    at: 5
    note: A Clarity Condition becomes Inspired, and a box of Clarity heals.
    target: ally
    uses: {per: chapter}
    modes: [confused, distracted, withdrawn, dissociation, shaken, spooked, broken, numb, delusional, fugue, sleepwalking]
    success:
      - {clarity: 1, if: versus chosen}
      - {give: inspired, if: versus chosen}
      - {end: chosen}

  stand guard:
    kind: none
    at: 3
    note: You are somebody's guard or champion.
    action: reflexive
    success: [{modify: armor, by: dots}, {modify: ballistic armor, by: dots}]

  break through:
    kind: none
    at: 4
    note: An ordinary barrier gives way, with no roll.
    success: {say: "{user} breaks through."}

  settle accounts:
    kind: none
    at: 4
    target: self
    uses: {per: story}
    success: {gain: goblin debt, by: -dots}

  echo the spell:
    kind: none
    at: 5
    note: Turn magic that struck you in this scene on anyone.
    cost: {glamour: 2}
    target: anyone
    success: {ask: "{user} copies magic that struck them, at {target}. What does it do?"}

  take the fight out:
    kind: none
    at: 4
    tags: [mind]
    note: They are Beaten Down in any fight in this scene, unless they spend 2 Willpower.
    cost: {glamour: 1}
    # Not the Tilt itself, which would end with the first fight.
    success:
      - {forbid: violence, toll: 1}
      - {on: surrender, unless: beaten down, do: [{gain: willpower, earned: true}, {gain: beats, earned: true}]}
      - {lend: find the fight again}

  find the fight again:
    kind: none
    tags: [mundane]
    cost: {willpower: 2}
    action: reflexive
    success: {end: take the fight out}
