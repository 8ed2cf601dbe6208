ruleset: dreaming
format: 1

attempts:
  leadership:
    title: Leadership
    group: quick
    aliases: [lead, command]
    about: Give orders to followers.
    example: pool=manipulation
    shape: simple
    pool: [charisma, leadership]
    instead: {charisma: [manipulation]}
    difficulty: 6
    target: optional
    says:
      success: '{name} gives the order, and is obeyed.'
      failure: '{name} gives the order, and nobody stirs.'
      botch: '{name} gives the order, and it is badly misunderstood.'

  hot wire:
    title: Hot-wiring
    group: quick
    aliases: [hot wiring, hotwire]
    about: Start a car with no key. With the key, it takes no roll.
    example: difficulty=6
    shape: simple
    # Provisional: this pool and difficulty.
    pool: [dexterity, larceny]
    instead: {dexterity: [wits], larceny: [repair, technology]}
    difficulty: 6
    says:
      success: The engine catches for {name}.
      failure: The engine will not turn over for {name}.
      botch: '{name} shorts something out.'

  unjam:
    title: Unjamming a gun
    group: quick
    about: Clear a jam in one turn.
    example: difficulty=7
    shape: simple
    combat_move: unjam
    pool: [wits, firearms]
    difficulty: 7
    says:
      success: '{name} clears the jam.'
      failure: '{name} cannot clear the jam this turn.'
      botch: '{name} makes the jam worse.'

  get up:
    title: Getting up
    group: quick
    aliases: [stand, get to feet]
    about: Spring up with dice spared from another action. Taking the whole turn over it needs no roll.
    example: dice=2
    shape: simple
    pool: [dexterity, athletics]
    difficulty: 4
    easiest: 4
    combat_move: stand
    says:
      success: '{name} springs up.'
      failure: '{name} is still on the ground.'
      botch: '{name} gets halfway up, and sprawls.'

  balance:
    title: Keeping balance
    group: quick
    about: Jog or run over bad ground.
    example: difficulty=7
    shape: simple
    pool: [dexterity]
    difficulty: 6
    says:
      success: '{name} stays upright.'
      failure: '{name} slips.'
      botch: '{name} goes down hard.'

  skim:
    title: Skimming a book
    group: quick
    aliases: [look up]
    about: Find one fact in a book, in a hurry.
    example: difficulty=7
    shape: simple
    pool: [intelligence, investigation]
    instead: {intelligence: [wits, perception]}
    difficulty: 6
    says:
      success: '{name} finds the page.'
      failure: '{name} cannot find the page.'
      botch: '{name} seizes on the wrong passage.'

  sneak up:
    title: Sneaking up
    group: quick
    about: Get behind an enemy in one turn.
    example: target=Guard
    shape: simple
    pool: [dexterity, stealth]
    against: [perception, alertness]
    target: optional
    stand_in: the enemy
    seen: private
    surprises: true
    says:
      success: '{name} gets behind {target} unseen.'
      failure: '{name} is detected by {target}.'
      botch: '{name} blunders right into {target}.'
