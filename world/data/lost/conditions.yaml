ruleset: lost
format: 1

# Tags: `clarity` ones are offered by breaking points, and heal Clarity when resolved.
# Only a storyteller ends an `imposed` one. Resolving gives a Beat, except with `no beat`.
conditions:
  confused:
    tags: [clarity]
    note: Thoughts slide off each other. -2 to Intelligence and Wits rolls.
    effects: [{dice: -2, to: [intelligence, wits]}]
  distracted:
    tags: [clarity]
    note: Everything tugs at the attention. -2 to perception, and no extended actions.
    effects: [{dice: -2, to: [perception]}]
    forbids: [extended actions]
  withdrawn:
    tags: [clarity, emotional]
    note: Other people are too much to bear. -2 to Social rolls.
    effects: [{dice: -2, to: [social]}]
  dissociation:
    tags: [clarity]
    note: Life seems to be happening to somebody else.
  shaken:
    tags: [clarity, fear, emotional]
    note: The fright has not worn off, and will show at a bad moment.
    does: {grant: afraid}
  spooked:
    tags: [clarity, fear, emotional]
    note: Something uncanny has hold of the imagination.
    does: {grant: afraid}
  broken:
    tags: [clarity, emotional]
    persistent: true
    note: The fight has gone out. -2 to Social and Resolve rolls, and -5 to Intimidation.
    effects: [{dice: -2, to: [social, resolve]}, {dice: -5, to: [intimidation]}]
  numb:
    tags: [clarity]
    persistent: true
    note: The ordinary world is felt through thick gloves. -2 to mundane Physical rolls.
    effects: [{dice: -2, to: [physical], unless: [magic]}]
  delusional:
    provisional: true
    tags: [clarity]
    persistent: true
    note: One false thing has become certain.
  fugue:
    provisional: true
    tags: [clarity]
    persistent: true
    note: Hours go missing under strain.
  sleepwalking:
    tags: [clarity]
    persistent: true
    note: Dream and waking no longer keep to their own sides.
  comatose:
    tags: [clarity, imposed]
    note: Lost in a dream, and unable to act.
    forbids: [actions]

  # Provisional: what each Tilt does. One that `mends` ends when its wound has healed.
  arm wrack:
    tags: [tilt, mends, imposed, no beat]
    note: An arm is useless, and drops what it held. -2 to attacks. At level 2 it is both, and Physical rolls are -3.
    forbids: [two hands]
    effects: [{dice: -2, to: [attack]}]
    does:
      - {modify: dice, by: -3, when: physical, at: 2, stack: own}
      - {grant: chance die, when: [weaponry, firearms, crafts, larceny], at: 2}
  leg wrack:
    tags: [tilt, mends, imposed, no beat]
    note: A leg will not bear weight. Half Speed, and -2 to Athletics and Defense. At level 2 it is both, and they crawl.
    effects: [{dice: -2, to: [athletics]}]
    forbids: [full speed]
    does: [{grant: prone, at: 2}, {modify: defense, by: -2}]
  blinded:
    tags: [tilt, mends, imposed, no beat]
    note: Half Defense, and -3 to attacks and perception. At level 2 it is both eyes, with no Defense and -5.
    effects: [{dice: -3, to: [attack, perception]}]
    forbids: [full defense]
    does: [{modify: dice, by: -5, when: [attack, perception], at: 2, stack: own}, {forbid: defense, at: 2}]
  stunned:
    tags: [tilt, brief, imposed, no beat]
    note: Half Defense, and the next action is lost.
    forbids: [full defense]
    does: [{grant: stunned}]
  knocked down:
    tags: [tilt, brief, imposed, no beat]
    note: Prone. Attackers have +2 close by, and -2 at range.
    does:
      - {grant: prone}
      - {modify: dice, by: 2, when: attack + not distant, against: true}
      - {modify: dice, by: -2, when: attack + distant, against: true}
  immobilized:
    tags: [tilt, brief, imposed, no beat]
    note: No Defense, and no move but to struggle.
    forbids: [defense]
    does: [{grant: bound}]
  tied up:
    tags: [imposed, no beat]
    note: No Defense, and no move but to struggle.
    forbids: [defense]
    does: [{grant: bound}]
  unconscious:
    tags: [imposed, no beat]
    note: Out cold, until the last health box is clear.
    forbids: [actions, defense]
    does: [{grant: unconscious}]
  shapeshifted:
    tags: [no beat]
    note: In a body that no fighting style was made for.
    forbids: [fighting styles]
