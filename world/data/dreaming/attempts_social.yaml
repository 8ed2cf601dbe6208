ruleset: dreaming
format: 1

attempts:
  etiquette:
    title: Courtly etiquette
    group: social
    aliases: [courtly etiquette, court]
    about: Read what the court is not saying. To wound with good manners, see insult.
    example: difficulty=6
    shape: simple
    pool: [perception, etiquette]
    difficulty: 6
    results:
      1: '{name} catches the small digs.'
      2: '{name} can tell the old blood from the climbers.'
      3: '{name} sees at once who has the gossip worth hearing.'
      4: '{name} follows every slight, and how it was made.'
      5: '{name} reads the whole court like a page.'
    says:
      failure: The undercurrents pass {name} by.
      botch: '{name} reads the room exactly wrong.'

  insult:
    title: Courtly insult
    group: social
    about: A slight too well-mannered to be answered.
    example: target=Bob
    shape: simple
    pool: [manipulation, etiquette]
    difficulty: 6
    target: optional
    results:
      1: '{name} lands a small barb on {target}.'
      2: '{name} makes {target} look like an upstart.'
      3: What {name} says of {target} will be all over the court by night.
      4: '{name} cuts {target} dead, with a master''s touch.'
      5: '{name} says a thing of {target} that will be quoted for a century.'
    says:
      failure: The barb misses {target}.
      botch: '{name} is merely rude, and everyone sees it.'

  credibility:
    title: Credibility
    group: social
    aliases: [convince]
    about: Make somebody believe you. Five successes leave no doubt. Only you and the storyteller see whether it is true.
    example: target=Bob truth=2
    shape: simple
    pool: [manipulation, leadership]
    against: [intelligence, subterfuge]
    target: optional
    stand_in: the listener
    seen: private
    settings:
      truth:
        note: how much it helps that the story is true
        default: '0'
        choices:
          0: {aliases: ['no']}
          1: {aliases: ['yes'], harder: -1}
          2: {harder: -2}
          3: {harder: -3}
    results:
      1: To {target}, what {name} says is just possible.
      2: To {target}, what {name} says is plausible.
      3: To {target}, what {name} says is likely.
      4: '{name} leaves {target} with hardly a doubt.'
      5: '{name} leaves {target} completely convinced.'
    says:
      failure: '{name} is not believed by {target}.'
      botch: To {target}, {name} has been caught in a lie.

  facedown:
    title: Facedown
    group: social
    aliases: [face down, stare]
    about: >-
      Both roll each turn. The first to gather the other's Wits + 5 wins, though the loser can hold on for
      1 Willpower a turn.
    example: target=Bob
    shape: opposed
    pool: [charisma, intimidation]
    against: [willpower]
    target: required
    willpower_resists: true
    opposition: {way: race, pool: [charisma, intimidation], against: [willpower], goal: [wits], goal_plus: 5}
    says:
      success: '{target} looks away, and {name} wins.'
      held: '{target} will not look away.'

  fast talk:
    title: Fast-talk
    group: social
    aliases: [fasttalk]
    about: >-
      The target resists with Wits + Streetwise, and can shake it off for 1 Willpower. A failure hands
      them the floor. After a botch, you can never fast-talk them again.
    example: target=Bob
    shape: opposed
    pool: [manipulation, subterfuge]
    instead: {manipulation: [charisma, appearance], subterfuge: [expression, intimidation, knowledges]}
    against: [willpower]
    target: optional
    settings:
      successes: {note: how much confusing it takes, default: '1'}
    goal: successes
    failures: 1
    botch: bar
    willpower_resists: true
    answered_by: rebuttal
    opposition: {way: resist, pool: [wits, streetwise], difficulty: 6}
    says:
      success: '{name} leaves {target} thoroughly confused.'
      failure: '{name} falters.'
      lost: The floor belongs to {target}.
      botch: '{name} only makes {target} angry.'
      held: '{target} shakes off the patter.'
      barred: '{name} can never fast-talk {target} again.'

  rebuttal:
    title: Rebuttal
    group: social
    aliases: [rebut]
    about: Talk back to a fast-talker who has faltered. You keep the floor until you fail.
    example: target=Bob
    shape: extended
    pool: [manipulation, subterfuge]
    instead: {manipulation: [charisma, appearance], subterfuge: [expression, intimidation, knowledges]}
    against: [willpower]
    target: required
    failures: 1
    botch: end
    says:
      success: '{name} keeps {target} on the back foot.'
      failure: '{name} runs out of words.'
      lost: The floor is open again.
      botch: '{name} ties the story in knots, and loses the floor.'

  interrogation:
    title: Interrogation
    group: social
    aliases: [interrogate, question]
    about: >-
      Rolled in secret: the subject and the storyteller see how it went, and you do not. The subject can
      withstand a roll for 1 Willpower.
    example: target=Bob
    shape: simple
    pool: [manipulation, intimidation]
    against: [willpower]
    target: optional
    stand_in: the subject
    seen: secret
    botch: bar
    willpower_resists: true
    results:
      1: '{target} lets slip a scrap or two.'
      2: '{target} gives up some things that matter.'
      3: '{target} gives up a good deal worth knowing.'
      4: '{target} cannot stop talking.'
      5: '{target} tells all that matters.'
    says:
      failure: '{target} gives {name} nothing of use.'
      botch: '{target} tells {name} nothing, or tells lies.'
      held: '{target} withstands the questions, and gives up nothing.'
      barred: '{target} will never tell {name} anything true.'

  oration:
    title: Oration
    group: social
    aliases: [orate]
    about: One roll to sway a crowd, with no second try. For a speech of several turns, see speech.
    example: difficulty=7
    shape: simple
    pool: [charisma, leadership]
    difficulty: 7
    difficulties: &moods
      5: 'friendly: they came to cheer'
      7: 'usual: they have yet to decide'
      9: 'hostile: they brought things to throw'
    once: true
    results: &crowd
      1: The crowd hears {name} out, unmoved.
      2: The crowd is partly persuaded.
      3: The crowd comes over to {name}.
      4: The crowd hangs on every word.
      5: The crowd would follow {name} anywhere.
    says:
      failure: The crowd ignores {name}.
      botch: The crowd boos {name} down, and may do worse.

  speech:
    title: Long speech
    group: social
    aliases: [long speech]
    about: An oration over several turns. Each turn after the third is 1 harder than the last, and a botch ends it.
    example: successes=8
    shape: extended
    pool: [charisma, leadership]
    difficulty: 7
    difficulties: *moods
    settings:
      successes: {note: what it takes to win the crowd entirely, default: '5'}
    goal: successes
    harder_after: 3
    botch: end
    results: *crowd
    says:
      failure: The crowd's attention wanders.
      botch: The crowd boos {name} down, and may do worse.

  performance:
    title: Performance
    group: social
    aliases: [perform]
    about: Any Attribute will do, with an Ability that suits the act.
    example: pool=dexterity+performance difficulty=6
    shape: simple
    pool: [charisma, expression]
    instead: {charisma: [attribute], expression: [performance, subterfuge, etiquette]}
    difficulty: 6
    difficulties:
      4: 'eager: they love it already'
      6: 'usual: they are willing to be pleased'
      8: 'cold: they would rather be elsewhere'
    results:
      1: '{name} is passable, and the clapping is polite.'
      2: '{name} is sound, and the audience approves.'
      3: '{name} is good, and the pleasure is real.'
      4: '{name} is very fine, and the applause is loud.'
      5: '{name} is outstanding, and the house is in raptures.'
      6: '{name} is magnificent, and the talk of the town by morning.'
      7: '{name} gives the performance of a lifetime.'
    says:
      failure: '{name} is forgotten before the last note.'
      botch: It goes so badly that {name} cannot finish.

  seduction:
    title: Seduction
    group: social
    aliases: [seduce]
    about: >-
      Three stages, and a failure at any ends it. Each success after the first is a die for the next stage.
      It is for false pretenses: real feeling is roleplayed.
    example: target=Bob
    shape: staged
    target: required
    seen: private
    stages:
      opening line:
        pool: [appearance, subterfuge]
        instead: {appearance: [manipulation], subterfuge: [expression, lore]}
        against: [wits]
        plus: 3
        success: '{name} catches the interest of {target}.'
      witty exchange:
        pool: [wits, subterfuge]
        against: [intelligence]
        plus: 3
        success: '{name} and {target} strike sparks.'
      conversation:
        pool: [charisma, empathy]
        against: [perception]
        plus: 3
        success: '{name} wins the trust of {target}. What follows is for the players.'
    results:
      1: The hold is slight.
      3: The hold is firm.
      5: The hold is complete.
    says:
      failure: '{target} loses interest in {name}.'
      botch: '{target} sees straight through {name}.'
