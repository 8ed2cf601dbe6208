ruleset: dreaming
format: 1

cantrips:
  trick of the light:
    note: It is taken for something like it. A turn's scrutiny, with Perception + Kenning at 8, sees the truth.
    provisional: true
    tags: [veil]
    lasts: successes turns
    success: {track: Taken for something else.}
  veiled eyes:
    note: Eyes slide past. A seeker needs as many successes, with 'invoke seek'.
    tags: [veil]
    lasts: [turn, minute, hour, scene, day]
    success: {grant: unseen}
  dream logic:
    note: Nothing makes sense. They follow suggestions, short of a Willpower roll at 8; 1 Willpower refuses a shocking one.
    tags: [sway]
    lasts: [turn, minute, hour, scene, day]
    success: {modify: difficulty, by: 3, when: [mental, social]}
  veiled mind:
    note: Everyone forgets it, but those whom more Realms spare.
    tags: [veil]
    lasts: [hour, scene, day, week, month]
    success: {track: Forgotten by all.}
  lost in the mists:
    note: They believe that they are somebody else. Perception + Kenning at 9 notices; then Willpower at 8 wins a turn.
    tags: [sway]
    target: enemy
    lasts: [hour, scene, day, week, month]
    success: {track: Living a false life.}

  done deal:
    note: Seals an oath. Whoever breaks it will botch once for each success, when the storyteller says.
    intrusive: true
    binding: true
    lasts: until ended
    success:
      - {track: Their oath is sealed.}
      - {on: forsworn, do: {ask: "{user} has broken a sealed oath, and owes {successes} botches. cast/enforce brings each."}}
    ruled: {grant: doomed, lasts: next roll}
  liars bell:
    note: You learn at once who breaks an oath to you, and your cantrips find them more easily.
    unrolled: true
    target: self
    lasts: until ended
    success:
      on: betrayed
      do:
        - {say: "{user} hears a bell: {target} has broken faith."}
        - {modify: difficulty, by: -1, when: cantrip + source, against: true, to: target, lasts: bearer glamour days}
        - {modify: glamour cost, by: -1, when: cantrip + source, against: true, to: target, lasts: bearer glamour days}
  castigate:
    note: When an oath to you is broken, one cantrip of yours reaches the breaker anywhere, and unasked.
    target: self
    lasts: until ended
    success: {on: betrayed, do: [{grant: castigated, to: target, lasts: day}, {end: itself}]}
  casual contract:
    note: Your Done Deal also binds boasts and idle words.
    unrolled: true
    target: self
    lasts: until ended
    success: {track: Done Deal binds idle words.}
  sanctified words:
    note: A sealed oath brings gifts. The storyteller says when each is due.
    lasts: until ended
    split:
      die: {note: A die in each scene.}
      resolve: {note: A point of Willpower.}
      token: {note: A token of the oath.}
      power: {note: Two buy a point of Glamour.}
      inspiration: {note: Two buy one.}
      bestowment: {note: Three buy one.}
      cleansing: {note: Three take away 3 Banality on fulfilment.}
    success: {track: Their oath is blessed.}
    ruled:
      - {modify: dice, by: die, lasts: next roll, if: die}
      - {gain: willpower, by: resolve}
      - {gain: glamour, by: half power}
      - {gain: banality, by: -3 * (cleansing / 3)}

  between the lines:
    note: You grasp any tongue or code.
    target: self
    success: {modify: dice, by: successes, when: [enigmas, investigation, perception + subterfuge, perception + empathy]}
  nickname:
    note: All see them as the name says.
    tags: [curse]
    target: enemy
    lasts: [scene, day, week, month, year]
    success: {track: "Seen as the name says, and restored only by acting it."}
    ruled: {forbid: regaining willpower}
  saining:
    note: You learn a True Name.
    target: anyone
    binding: true
    extended: {glamour: 1}
    goal: 3 * target willpower
    lasts: until ended
    success: {modify: difficulty, by: -5, when: magic + source, against: true}
  runic imprint:
    note: A rune raises an Attribute, or with 'lower' saps it.
    target: ally
    extended: {glamour: 1}
    lasts: [minute, scene, day, week, month]
    modes: [strength, dexterity, stamina, charisma, manipulation, appearance, perception, intelligence, wits]
    options: {lower: {note: It lowers., target: enemy}}
    split: {points: {note: A dot., most: 5}, longer: {note: One step longer., most: 4}}
    success: [{modify: chosen, by: points, if: not lower}, {modify: chosen, by: -points, if: lower}]
  reweaving:
    note: Rewrites one whose True Name you know.
    provisional: true
    target: enemy
    after: saining
    extended: {glamour: 1, willpower: 1}
    lasts: [day, week, month, year, until ended]
    split:
      depth: {note: "1 a habit, 2 interests, 3 Court, 4 Legacies, 5 Attributes or form.", most: 5}
      longer: {note: One step longer., most: 4}
    success: {track: "Rewoven, to a depth of {depth}."}

  dream walk:
    note: You enter a sleeper's dream. Only chimerical harm counts there, and it is no rest.
    intrusive: true
    options: {link: {note: A lasting way back., cost: {willpower: 1}}}
    success: [{track: A visitor walks in their dream.}, {track: Linked to a dream walker., lasts: until ended, if: link}]
  dream craft:
    note: You shape a dream that colours their days, whenever the trigger that you name comes up.
    provisional: true
    lasts: successes days
    modes: {sweet: {note: A good dream., target: ally}, bitter: {note: A nightmare., target: enemy}}
    success: {track: A dream stays with them.}
    ruled:
      - {gain: willpower, by: sweet - bitter}
      - {modify: dice, by: 2 * (sweet - bitter), lasts: scene}
  dream portal:
    note: You travel through a dream to its sleeper.
    extended: {glamour: 1}
    success: {track: "Carried through a dream, with the bulk of {successes} adults."}
  manifest:
    note: Something dreamt becomes a chimera, until the dreamer next sleeps. 1 Glamour a day keeps it.
    lasts: day
    options: {solid: {note: Real for a scene., cost: {willpower: 1}}}
    buys: [a piece of voile, a tool, a small creature, a large one, a mighty one]
    success: {track: A dream made chimera.}
  dream puppet:
    note: You wear a sleeper's body, with its Physical traits.
    tags: [sway]
    target: enemy
    cost: {willpower: 1}
    buys: [a jolt wakes them, a blow wakes them, a wound wakes them, an aggravated wound wakes them, only Kenning and Willpower wake them]
    success: {track: Worn like a puppet.}

  omen:
    note: A glimpse of what is in somebody.
    intrusive: true
    recast: {glamour: 1, per: story, each target: true}
    buys: [their next plan, their Court or manner, their long goal, their true nature, a secret]
    success: {ask: "What does {user} learn of {target}, at {successes} successes?"}
  seers wisp:
    note: A light leads you to what you seek. More successes find a safer road.
    lasts: glamour hours
    recast: {times: 1, per: story, each target: true}
    success: [{track: A wisp leads the way., to: self}, {ask: "Where does the wisp lead {user}, in search of {target}?"}]
  tattletale:
    note: You see through it at will, and so do your cantrips of sight.
    intrusive: true
    lasts: successes days
    success: [{track: Somebody can look through them.}, {ask: "What does {user} see through {target}?"}]
  augury:
    note: Clues towards a future that you choose.
    recast: {times: 1, per: story, each target: true}
    success: {ask: "{user} is owed {successes} clues about {target}."}
  fate fire:
    note: Fate turns on one roll, which the storyteller picks, and for the rest of that scene.
    lasts: story
    modes: {blessing: {note: For them., target: ally}, curse: {note: Against them., target: enemy}}
    success: {track: Fate waits for its moment.}
    ruled:
      - {modify: successes, by: (successes - 1) * (blessing - curse), lasts: next roll}
      - {modify: successes, by: blessing - curse, lasts: scene}

  protocol:
    note: Etiquette is law.
    provisional: true
    tags: [sway]
    target: enemy
    resisted: &peer {if: peer, willpower: 1}
    success: {track: Bound by etiquette.}
    ruled: {modify: dice, by: -successes}
  grandeur:
    note: You are hard to defy. Public shame ends it.
    target: self
    success: [{modify: successes, by: successes, when: social}, {forbid: [violence, powers], toll: 1, against: true}]
  guest list:
    note: Nobody enters, touches or uses it without leave. The supernatural can try, for 1 Willpower and a roll at 8.
    lasts: [hour, scene, day, week, month]
    success:
      - {forbid: violence, against: true, unless: [source, versus glamour]}
      - {forbid: violence, toll: 1, against: true, when: versus glamour, unless: source}
  dictum:
    note: One short order. A harmful one allows Willpower at 9, and the supernatural can stall a turn for each point.
    provisional: true
    tags: [sway]
    target: enemy
    resisted: *peer
    lasts: until ended
    success: {track: Under an order.}
  geas:
    note: A quest or a ban, with a curse for failing. It can ask nothing impossible, and no harm to self or kin.
    provisional: true
    tags: [sway, curse]
    target: enemy
    resisted: *peer
    lasts: until ended
    modes:
      minor: {note: A small curse., cost: {glamour: 3}}
      moderate: {note: A real one., cost: {glamour: 5}}
      severe: {note: A grave one., cost: {glamour: 7}}
      daunting: {note: A ruinous one., cost: {glamour: 10}}
      minor by will: {note: Paid in Willpower., cost: {willpower: 3}}
      moderate by will: {note: Paid in Willpower., cost: {willpower: 5}}
      severe by will: {note: Paid in Willpower., cost: {willpower: 7}}
      daunting by will: {note: Paid in Willpower., cost: {willpower: 10}}
      legendary: {note: A permanent dot of Willpower.}
    success: [{track: Under a geas.}, {temper: willpower, by: -1, to: self, if: legendary}]
