ruleset: lost
format: 1

# `fear`, `emotional` and `illness` are for powers that end them or keep them off. `exiled` takes away the Mantle.
# What is on `offer` depends on the story: a roll claims it, or the storyteller rolls with it.
conditions:
  amnesia:
    persistent: true
    note: Memories are missing. Clarity damage is +2 dice. Recovering them resolves it.
    grants: {clarity damage: 2}
  arcadian dreams:
    persistent: true
    note: A mortal's pull towards the one they were promised to. Reunion, or that one's death, resolves it.
    does: {modify: dice, by: 1, when: survival, offer: to find the way to them}
  berserk:
    tags: [emotional]
    note: Each turn, roll to hold back, or attack whoever is nearest. -3 to all but attacks.
    grants: {clarity damage: 1}
    effects: [{dice: -3, unless: [attack, grapple, resisting]}]
    does:
      on: turn
      do:
        test: resolve + composure
        tags: resisting
        failure:
          - {say: "{user} must attack whoever is nearest."}
          - {forbid: [flee, retreat, powers], lasts: next turn}
  bestial:
    tags: [emotional]
    provisional: true
    note: -2 to Defense, and to curb an impulse. Wounding somebody badly resolves it.
    grants: {defense: -2}
    does:
      - {modify: dice, by: -2, when: [resolve, composure], offer: to curb an impulse}
      - {modify: exceptional, set: 3, when: intimidation + not resisting, against: true}
  blind:
    persistent: true
    tags: [imposed]
    note: -3 to attacks and perception, which go by other senses. A roll by sight is a chance die.
    effects: [{dice: -3, to: [attack, perception]}]
    does: {grant: chance die, when: [perception, ranged], offer: by sight alone}
  competitive:
    tags: [emotional]
    provisional: true
    note: -2 in contests, unless Willpower is spent. A dare is exceptional at 3. A contest that ends in a breaking point resolves it.
    effects: [{dice: -2, to: [contested], unless: [willpower]}]
    does: {modify: exceptional, set: 3, when: persuasion + not resisting, against: true}
  cowed:
    tags: [emotional]
    note: -2 to Physical and Social rolls against its source, unless Willpower is spent. Hurting or cowing them resolves it.
    grants: {clarity damage: 1}
    does:
      - {modify: dice, by: -2, when: [physical + source, social + source], unless: willpower, stack: own}
      - {modify: dice, by: -2, when: [physical, social], unless: [willpower, source], stack: own, offer: against its source}
  demoralized:
    tags: [emotional]
    lasts: 7 days
    note: -4 Initiative, -2 to resist, and Willpower adds only 1 to an attack. Winning a fight resolves it.
    grants: {clarity damage: 1, initiative: -4}
    effects: [{dice: -2, to: [attack + willpower, resisting + resolve, resisting + composure]}]
    does: {modify: resistance, by: -2, when: [resolve, composure]}
  deprived:
    tags: [imposed, no beat]
    note: -1 to Stamina, Resolve and Composure rolls, until the craving is met. For want of Glamour, any will do.
    effects: [{dice: -1, to: [stamina, resolve, composure]}]
  disoriented:
    note: -2 to Physical rolls, and no ranged attacks. A landmark or a friend resolves it.
    grants: {clarity damage: 1}
    effects: [{dice: -2, to: [physical]}]
    forbids: [ranged attacks]
  dream infiltrator:
    tags: [imposed]
    note: A dream has noticed you. Subtle shifts cost 1 more. It can be cashed in for a small waking effect.
    does:
      - {modify: dice, by: -2, when: social, offer: with the dream's people}
      - {modify: dice, by: -3, when: stealth, offer: in that dream}
  dream intruder:
    tags: [imposed]
    note: A dream resents you. Every shift costs 1 more, and such failures are dramatic. It can be cashed in for a real effect.
    does:
      - {modify: dice, by: -3, when: social, offer: with the dream's people}
      - {modify: dice, by: -4, when: stealth, offer: in that dream}
  dream assailant:
    tags: [imposed]
    note: A dream fights you. Paradigm shifts cost 2 more, and there are no subtle ones. It can be cashed in for a grave effect.
    does: {modify: dice, by: -5, when: [social, stealth], offer: in that dream}
  fatigued:
    note: -1 to all rolls for each level, which is six hours awake. Sleep resolves it.
    does: {modify: dice, by: -(level - iron stamina at least 0), stack: own}
  fragile:
    note: An item breaks after as many uses as its maker has dots of Skill.
  frightened:
    tags: [fear, emotional]
    provisional: true
    lasts: scene
    note: Must get away from its source. Standing up to them costs Willpower.
    does: [{grant: afraid}, {forbid: [violence, powers, rolls], when: source, toll: 1}]
  glamour addicted:
    persistent: true
    tags: [imposed]
    note: >-
      Needs half Wyrd in Glamour every Resolve days, or is Deprived and takes 1 lethal a day, as the storyteller
      counts. An exceptional harvest resolves it.
    grants: {clarity damage: 1}
  goblin queen:
    persistent: true
    tags: [imposed, exiled]
    note: A Hedge Denizen with goblin Status 4 and Retainers of Wyrd dots, who can leave the Hedge for Wyrd hours a day.
    grants: {clarity damage: 2}
    does:
      - {grant: debt free}
      - {forbid: powers, when: court contract}
      - {modify: retainer, set: retainer at least wyrd}
      - {modify: dice, by: 4, when: social, offer: among goblins}
  guilty:
    tags: [emotional]
    note: -2 to resist Empathy, Intimidation and Subterfuge. Confession and amends resolve it.
    does:
      # In a contest it is the other side's bonus, which needs no claim.
      - {modify: dice, by: -2, when: [resolve, composure], unless: contested, offer: "against Empathy, Intimidation or Subterfuge"}
      - {modify: dice, by: 2, when: [empathy, intimidation, subterfuge], unless: resisting, against: true}
  hedge addiction:
    persistent: true
    note: A mortal needs Resolve + Composure to keep out of the Hedge, at -1 for each visit in this story.
  hedge denizen:
    persistent: true
    tags: [imposed, exiled]
    note: >-
      Belongs to the goblins. No Mantle, new court Contracts or favoured prices; Goblin Contracts bring no Debt.
      Deprived outside the Hedge. Working off Debt and then healing Clarity resolves it.
    grants: {clarity damage: 1}
    does: {grant: debt free}
  hunted:
    persistent: true
    tags: [imposed]
    note: Something serious is on the trail. Stopping it resolves this.
    grants: {clarity damage: 1}
  informed:
    tags: [helpful]
    note: Resolve it before a related roll, whose result is then one step better.
    does: {on: resolved, do: {grant: lifted, lasts: next roll}}
  inspired:
    tags: [helpful]
    note: Resolve it before a related roll, which is then exceptional at 3. It gives 1 Willpower too.
    does: {on: resolved, do: [{modify: exceptional, set: 3, lasts: next roll}, {gain: willpower, earned: true}]}
  lethargic:
    tags: [emotional]
    note: Cannot spend Willpower, and has -1 for each level past the first, which is six hours awake. Sleep resolves it.
    forbids: [willpower]
    does: {modify: dice, by: 1 - level, at: 2, stack: own}
  leveraged:
    note: One demand cannot be refused. Obeying, or finding leverage in turn, resolves it.
  lost:
    note: Gets no nearer to the goal. Finding the way, or giving up, resolves it.
    grants: {clarity damage: 1}
  madness:
    persistent: true
    note: Once a chapter, the storyteller takes up to 10 less Clarity in dice from a Mental or Social roll.
  mute:
    persistent: true
    tags: [imposed]
    note: Cannot speak.
  notoriety:
    note: Those who know have one more Door. A cleared name resolves it.
    does: {modify: dice, by: -2, when: social, offer: with those who know}
  oathbreaker:
    persistent: true
    tags: [imposed]
    note: -1 to Social rolls with changelings, and no part in a sealing. Amends to all, and to the Wyrd, resolve it.
    grants: {clarity damage: 1}
    does:
      - {modify: dice, by: -1, when: social + versus changeling, stack: own}
      - {modify: dice, by: -1, when: social + not versus changeling, stack: own, offer: with changelings}
  obliged:
    persistent: true
    tags: [imposed, helpful]
    note: A bargain hides them. Huntsmen must Clash to track them, and once a chapter no fae finds them at their duty.
  obsession:
    tags: [emotional]
    note: 9-again in its pursuit, and no 10-again on anything else. Letting go resolves it.
    does: [{modify: again, set: 11}, {modify: again, set: 9, offer: in its pursuit}]
  paranoid:
    tags: [emotional]
    note: -2 to perception and Social rolls, and in calling on others. A safe week resolves it.
    grants: {clarity damage: 1}
    effects: [{dice: -2, to: [perception, social, allies, contacts, status, mentor, retainer]}]
  ravaged:
    tags: [imposed, until rested]
    note: -2 to all rolls, and no Willpower from sleep. Full Willpower resolves it.
    grants: {clarity damage: 1}
    effects: [{dice: -2}]
  reckless:
    tags: [emotional]
    note: -2 to notice things. A rash act that does harm resolves it.
    effects: [{dice: -2, to: [perception]}]
  soul shocked:
    tags: [imposed, until rested]
    note: Killed in a dream. Keeps only the successes of a Willpower roll, and anchors give none. Full Willpower resolves it.
    does: {forbid: powers, when: anchor}
  steadfast:
    tags: [helpful]
    note: Resolve it before a roll. A failure is then 1 success, or a chance die an ordinary one.
    does: {on: resolved, do: {grant: unfailing, lasts: next roll}}
  stoic:
    tags: [emotional]
    note: Heals no Clarity, and has -2 to Hedgespinning. Choosing to be read resolves it.
    forbids: [clarity healing]
    does:
      - {modify: dice, by: 2 + (1 - subterfuge at least 0), when: subterfuge, offer: to hide a feeling}
      - {modify: dice, by: -2, when: hedgespinning}
  swooned:
    tags: [emotional]
    note: -2 to harm its source, who has +2 to Social rolls on them. Taking a risk for them resolves it.
    does:
      - {modify: dice, by: -2, when: [attack + source, wounding + source + not resisting]}
      - {modify: dice, by: -2, when: attack + not source, offer: against the one they swoon for}
      - {modify: dice, by: 2, when: social + source + not resisting, against: true}
  volatile:
    note: With one item, any failure is dramatic, and leaves its bonus 2 lower. That resolves it.
    does: {grant: treacherous, when: skill, offer: with that item}
  wanton:
    tags: [emotional]
    provisional: true
    note: Its source tempts them exceptionally at 3. Indulging as far as a breaking point resolves it.
    does:
      - {modify: dice, by: -2, when: [resolve, composure], offer: against temptation}
      - {modify: exceptional, set: 3, when: social + source + not resisting, against: true}

  # Our own, for what some powers do.
  asleep:
    tags: [imposed, no beat]
    lasts: scene
    note: Only a lethal wound wakes them early.
    forbids: [actions, defense]
    does: {on: wound, when: [lethal, aggravated], do: {end: itself}}
  bodiless:
    tags: [imposed, no beat]
    lasts: scene
    note: Only magic, iron and others like them can touch them, or be touched.
    does:
      - {grant: intangible}
      - {modify: damage taken, times: 0, unless: [magic, iron, bodiless blow]}
      - {forbid: violence, unless: [magic, versus intangible]}
  in irons:
    tags: [imposed, no beat, iron]
    note: No Defense, and no move but to struggle. Portaling is no help.
    forbids: [defense]
    does: {grant: bound}
  submerged:
    tags: [imposed, no beat]
    note: A Helldiver is unseen and bodiless, until they invoke resurface.
    does:
      - {grant: unseen}
      - {grant: intangible}
      - {modify: damage taken, times: 0, unless: [magic, iron, bodiless blow]}
      - {forbid: violence, unless: versus intangible}
  swallowed:
    tags: [imposed, no beat, brief]
    lasts: scene
    note: Takes 2 lethal a turn. Struggling out takes 5 successes.
    grants: {bonds: 5}
    forbids: [defense]
    does: [{grant: bound}, {on: turn, do: {damage: 2, kind: lethal}}]
