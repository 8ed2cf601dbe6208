ruleset: dreaming
format: 1

cantrips:
  creeping shadows:
    note: Shadows do as you ask.
    modes: {menace: {note: They loom.}, stealth: {note: They cover.}, hide: {note: They keep a thing from being found.}}
    success:
      - {modify: difficulty, by: -successes, when: intimidation, if: menace}
      - {modify: difficulty, by: -successes, when: stealth, if: stealth}
      - {modify: difficulty, by: successes, up to: 9, when: [perception, investigation], against: true, if: hide}
  autumn eyes:
    note: You see where a thing is failing.
    modes:
      weakness: {note: For the next attack on it., target: enemy}
      health: {note: "How it fares; and at 3 successes, any curse or doom.", target: anyone}
    success:
      - {modify: damage, by: successes, when: attack, against: true, if: weakness}
      - {on: struck, do: {end: autumn eyes}, if: weakness}
      - {diagnose: successes, if: health}
  the poisoned apple:
    note: A touch poisons. A thing poisons whoever next uses it.
    provisional: true
    tags: [poison]
    success: {damage: successes, kind: real}
  the withering:
    note: Ten years of age for each success. It never kills, and a thing withers for good.
    tags: [curse]
    must beat: true
    lasts: [glamour turns, scene, day, glamour days, 2 * glamour days, 3 * glamour days]
    split: {age: {note: A decade.}, longer: &longer {note: One step longer., most: 5}}
    success: [{modify: dice, by: -(half age), when: physical}, {track: "{age} decades older."}]
  shivers:
    note: A haunting.
    tags: [curse]
    target: enemy
    lasts: successes * glamour days
    modes: {distraction: {note: It is hard to concentrate.}, sleeplessness: {note: Sleep gives no Willpower.}}
    success: {track: Haunted.}
    ruled: [{modify: dice, by: -1, when: mental, if: distraction}, {forbid: regaining willpower, if: sleeplessness}]

  awaken:
    note: Rouses what lies dormant.
    buys: [a dead engine turns over, a sleeper wakes, a seed flowers, a forgotten thing stirs, even Stasis ends]
    success: {track: Roused.}
    ruled: {end: stasis, level: successes - 4}
  verdant reclamation:
    note: Growth overruns it. Machines stop, and a person is held until they tear free.
    provisional: true
    target: enemy
    success: [{forbid: [violence, running, flee, defense]}, {lend: tear free, dots: successes}]
  well of life:
    note: A thing becomes a fount of healing.
    lasts: [minute, hour, scene, day, week]
    modes:
      touched: {note: A level a turn.}
      near: {note: A level a scene.}
      eaten: {note: "Every real level, and one aggravated."}
    success:
      - {on: turn, do: {heal: 1, kind: real}, if: touched}
      - {heal: 1, kind: real, if: near}
      - {on: turn, per: scene, do: {heal: 1, kind: real}, if: near}
      - {heal: 7, kind: real, if: eaten}
      - {heal: 1, kind: aggravated, if: eaten}
  faerie ring:
    note: Those within are hard to find, or to harm by magic. Whoever breaks in is cursed until the full moon.
    provisional: true
    tags: [veil]
    lasts: sunrise
    buys: [an intruder gets a rash, an intruder is ill, an intruder is lame, an intruder is witless, an intruder has no powers]
    success: {modify: difficulty, by: successes, when: [magic + not source, perception, investigation], against: true}
    ruled: {forbid: powers, lasts: (successes - 4) * 15 days}
  renewal:
    note: What is dead or ruined returns in its prime, for a while.
    cost: {willpower: 1}
    for the dead: true
    recast: {times: 1, per: month, each target: true}
    lasts: successes scenes
    success: {track: "Renewed, and never past sunrise."}
    ruled: [{revive: true}, {on: end, do: {ask: "Renewal has ended. {user} is as they were."}}]

  flicker flies:
    note: Motes give a torch's light, and a mood that you choose.
    success: {track: Lit by motes.}
    ruled: {modify: difficulty, by: -1, when: social}
  enkindle:
    note: What they feel now goes to its extreme. A thing holds it for hours.
    tags: [sway]
    target: enemy
    lasts: successes minutes
    success: {track: Their feeling is at its height.}
  aphrodisia:
    note: It fascinates, and compels nothing.
    success: {track: "Fascinates all whose Willpower is under {successes}."}
  vestas blessing:
    note: You sense intruders, and guests who stay the night wake restored.
    provisional: true
    binding: true
    lasts: sunrise
    recast: {times: 1, per: day, each target: true}
    success:
      on: end
      do:
        - {gain: glamour, by: (successes - 1 at least 1) + 10 * (successes / 5), earned: true}
        - {gain: willpower, by: successes - 1 + 10 * (successes / 5), earned: true}
  the beltane blade:
    note: Summer's fire, rolled against the target's Banality. From 5 successes it is aggravated, and burns Banality away.
    provisional: true
    success:
      - {damage dice: successes, kind: real, difficulty: target banality, if: not exceptional}
      - {damage dice: successes, kind: aggravated, difficulty: target banality, if: exceptional}
      - {gain: banality, by: -(half successes), if: exceptional}

  chill:
    note: A harmless cold.
    lasts: successes turns
    success: {modify: difficulty, by: 1}
  hardened heart:
    note: Nothing sways them, and they cannot rouse themselves.
    provisional: true
    target: anyone
    lasts: [turn, minute, hour, scene, day]
    success:
      - {immune: [sway, fear]}
      - {forbid: willpower}
      - {modify: successes, by: -100, when: social + not cantrip, against: true}
  terror of the long night:
    note: Any act but flight or hiding costs Willpower.
    tags: [fear]
    resisted: {if: versus glamour, willpower: 1, pool: willpower}
    success: {forbid: [violence, powers], toll: 1}
  sculpt:
    note: Ice in any shape with no moving parts, a cubic foot a turn. Only magic melts it.
    lasts: [turn, minute, hour, scene, day]
    success: {track: A shape of ice.}
  stasis:
    note: Frozen, unchanging and unharmed.
    target: enemy
    lasts: [scene, day, week, month, year]
    strength: 5 * successes
    resisted: {if: versus glamour, willpower: 1, pool: stamina, difficulty: 9}
    success: [{forbid: [actions, natural healing]}, {immune: [real, chimerical, aggravated, iron]}]

powers:
  tear free:
    kind: none
    tags: [mundane]
    note: Break out of Verdant Reclamation.
    roll: {pool: strength + athletics, goal: dots + 1}
    success: {end: verdant reclamation}
