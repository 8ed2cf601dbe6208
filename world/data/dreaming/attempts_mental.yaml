ruleset: dreaming
format: 1

attempts:
  dream:
    title: Dream interpretation
    group: mental
    aliases: [dream interpretation, interpret]
    about: Say what you think the dream means. For each success, the storyteller puts one mistake right.
    example: dreamer=self
    shape: simple
    pool: [perception, enigmas]
    difficulty: 7
    settings:
      dreamer:
        note: whose dream it is
        default: self
        # Provisional: these three steps.
        choices:
          self: {aliases: [me, own]}
          friend: {harder: 1}
          acquaintance: {harder: 2}
          stranger: {harder: 3}
    says:
      success: '{name} sees into the dream. Mistakes for the storyteller to put right: {successes}.'
      failure: The dream keeps its meaning from {name}.
      botch: '{name} is sure of a meaning, and it is the wrong one.'

  research:
    title: Research
    group: mental
    about: >-
      The first roll takes an hour, then a day, a week, a month and a year. Stop whenever you know enough.
      A deep subject may take 10 or 20 successes.
    example: difficulty=6 successes=10
    shape: extended
    pool: [intelligence, research]
    instead: {research: [knowledges, streetwise, etiquette, subterfuge]}
    difficulties:
      2: 'common: anyone could tell you'
      4: 'documented: in any number of books'
      6: 'accessible: there for those who look'
      8: 'obscure: few have written it down'
      10: 'buried: somebody hid it well'
    settings:
      successes: {note: what the whole story takes, default: '5'}
      wait:
        default: 'no'
        choices: {'no': {note: the time passes in the story}, 'yes': {note: it must pass on the real clock too}}
    goal: successes
    minutes: [60, 1440, 10080, 43200, 525600]
    results:
      1: '{name} has the obvious facts.'
      3: '{name} has much of the story.'
      5: '{name} has the whole story.'
    says:
      failure: '{name} turns up nothing new.'
      botch: '{name} has been following a false lead, and must begin again.'

  search:
    title: Search
    group: mental
    about: Search one place. More successes find more, and too few earn a hint.
    example: difficulty=8 successes=3
    shape: simple
    pool: [perception, investigation]
    difficulty: 7
    difficulties:
      7: 'tucked: put out of sight'
      8: 'hidden: with some care'
      10: 'vanished: the work of an expert'
    settings:
      successes: {note: what it takes to find it, default: '1'}
    goal: successes
    says:
      success: '{name} finds it. The more successes, the more is found.'
      short: '{name} does not find it, but has earned a hint from the storyteller.'
      failure: '{name} finds nothing.'
      botch: '{name} finds nothing, and makes a mess of the place.'

  track:
    title: Tracking
    group: mental
    aliases: [tracking]
    about: >-
      Each good roll follows the trail for a turn of five minutes, and each success after the first makes the
      next roll 1 easier. A miss makes it 1 harder, and above 10 the trail is lost.
    example: turns=4 difficulty=8
    shape: extended
    pool: [perception, survival]
    instead: {survival: [investigation]}
    difficulty: 8
    difficulties:
      6: 'fresh: new prints in soft ground'
      8: 'usual: some hours old'
      10: 'faint: old, and rained on'
    settings:
      turns: {note: the length of the trail}
      city:
        default: 'no'
        choices: {'no': {}, 'yes': {note: rolls Investigation, pool: [perception, investigation]}}
    goal: turns
    trail: true
    minutes: [5]
    says:
      success: '{name} comes to the end of the trail.'
      failure: '{name} casts about for the trail.'
      botch: '{name} has been following the wrong marks, and is back at the start.'
      lost: The trail is lost. {name} would have to start afresh.
