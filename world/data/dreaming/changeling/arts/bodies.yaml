ruleset: dreaming
format: 1

cantrips:
  backward glance:
    note: You see its past.
    buys: [back an hour, back a day, back a week, back a month, back a year]
    success: {ask: "What does {user} see in the past of {target}, at {successes} successes?"}
  effect and cause:
    note: Events about it fall out of order. Wits + Gremayre at 8 frees one for the scene, with 'invoke untangle'.
    lasts: [turn, minute, hour, scene, day]
    success: {modify: dice, by: -3, against: true, unless: [source, versus untangled]}
  set in stone:
    note: It does not age, decay or heal, and can still be hurt.
    target: anyone
    lasts: [day, week, month, year, 10 years]
    success: {forbid: natural healing}
  deja vu:
    note: They lose this turn, and then know what is coming.
    target: anyone
    recast: {difficulty: 1, per: scene}
    lasts: 1 turn
    success: [{forbid: [violence, powers, flee]}, {on: end, do: {modify: difficulty, by: -3, lasts: successes turns}}]
  time dilation:
    note: Time passes for it all at once.
    target: anyone
    buys: [a week passes, a month passes, a year passes, a decade passes, a century passes]
    success: {say: "Time rushes over {target}."}

  burning thew:
    note: Strength floods a body, or a weapon.
    lasts: 1 + longer turns
    modes: {body: {note: For Strength.}, weapon: {note: For damage.}}
    split: {might: {note: A dot or a die.}, longer: {note: One more turn.}}
    success: [{modify: strength, by: might, if: body}, {modify: damage, by: might, if: weapon}]
  confounding coils:
    note: Blows go astray, but for cold iron's.
    lasts: successes turns
    success: {modify: difficulty, by: 2, up to: 9, when: attack, unless: iron, against: true}
  dragonscales:
    note: Blows bite less, but for cold iron's.
    lasts: successes turns
    success: {modify: damage difficulty, by: 2, up to: 9, unless: iron, against: true}
  holly strike:
    note: A lance of green fire.
    provisional: true
    effect if: not c20 holly strike
    success: {damage dice: willpower + glamour + successes - 1, kind: real, if: c20 holly strike}
  tripping the ire:
    note: Dice for a fight, one fewer each turn.
    lasts: successes turns
    recast: {times: 1, per: scene, each target: true}
    modes:
      attack: {note: For attacks.}
      damage: {note: For damage.}
      soak: {note: For soaking.}
      cantrips: {note: For cantrips.}
    success:
      - {modify: dice, by: &ebbing successes + 1 - level, when: attack, if: attack}
      - {modify: damage, by: *ebbing, if: damage}
      - {modify: soak, by: *ebbing, if: soak}
      - {modify: dice, by: *ebbing, when: cantrip, if: cantrips}
      - {on: turn, do: {deepen: 1}}

  ensnare:
    note: Something tangles them.
    lasts: successes turns
    success: [{modify: speed, times: 0.5}, {modify: difficulty, by: 3, when: physical}]
  mooch:
    note: One thing comes to your hand. Perception + Alertness at 8 notices.
    intrusive: true
    success: {track: Something of theirs is missing.}
    ruled: {test: perception + alertness, difficulty: 8, success: {say: "{target} notices the loss."}}
  effigy:
    note: A solid copy of something in view. A living one repeats one act.
    tags: [illusion]
    lasts: [turn, minute, 10 minutes, hour, scene]
    success: {track: They have a double.}
  gimmix:
    note: You move it from afar, with Art + Realm as Strength for one shove, or as Dexterity for fine work.
    target: anyone
    resisted: {pool: strength + athletics}
    lasts: successes turns
    success: {track: Moved by an unseen hand.}
    ruled: {damage dice: successes, kind: real}
  smoke and mirrors:
    note: A weightless illusion of sight, sound and smell.
    tags: [illusion]
    extended: {glamour: 1}
    lasts: [minute, hour, scene, day, week]
    success: {track: An illusion.}

  sparrows and nightingales:
    note: One feature changes, to something that it could have been.
    tags: [veil]
    intrusive: true
    lasts: [scene, day, glamour days, month, 366 days]
    success: {track: One feature is changed.}
  worms and giants:
    note: It shrinks or grows.
    intrusive: true
    modes: {grow: {note: Larger.}, shrink: {note: Smaller.}}
    buys: [3/4 or 1.5 times the size, 1/2 or 2 times, 1/4 or 2.5 times, 1/8 or 3 times, 1/16 or 3.5 times]
    success: [{track: Grown., if: grow}, {track: Shrunk., if: shrink}]
  thousandskins:
    note: An animal's body, with their own mind.
    intrusive: true
    lasts: [glamour turns, scene, day, glamour days, 2 * glamour days, 3 * glamour days]
    split: {scope: {note: "At 0, one of the same size with no gifts; at 5, any beast.", most: 5}, longer: &longer {note: One step longer., most: 5}}
    success: {track: "In a beast's shape, of scope {scope}."}
  beastskin:
    note: They gain an animal's features.
    intrusive: true
    lasts: [glamour turns, scene, day, glamour days, 2 * glamour days, 3 * glamour days]
    split: {features: {note: One feature.}, longer: *longer}
    success: {track: "{features} animal features."}
  chimeric exultation:
    note: They become a beast of legend, with a power for each success. 1 Glamour renews it.
    intrusive: true
    lasts: glamour minutes
    success: {track: "A legendary beast, with {successes} powers."}

  willow whisper:
    note: You whisper with a beast, a plant or a thing, but never cold iron.
    success: {ask: "{user} has {successes} questions for {target}."}
  eldritch prime:
    note: You conjure an element.
    provisional: true
    buys: [a cup or a torch, a bucket or a brazier, a shower or a bonfire, a flood or a blaze, an inferno]
    success: {track: An element is conjured about them.}
    ruled: {damage: successes, kind: aggravated}
  oakenshield:
    note: Bark takes the first blows. A recast replaces it.
  elder form:
    note: They become an element.
    provisional: true
    lasts: [glamour turns, glamour minutes, 5 * glamour minutes, 30 * glamour minutes, glamour hours]
    modes:
      air: {note: "Unseen, and afloat."}
      earth: {note: Hard and slow.}
      water: {note: Slips bonds and breathes water.}
      wood: {note: "Rooted, sure and healing."}
      fire: {note: "Proof against fire, and burning to the touch."}
    success:
      - {grant: unseen, if: air}
      - {modify: soak, by: 3, if: earth}
      - {modify: speed, times: 0.5, if: earth}
      - {modify: difficulty, by: 1, when: dodge, if: earth}
      - {modify: dexterity, by: 1, if: water}
      - {end: bound, if: water}
      - {immune: bound, if: water}
      - {forbid: running, if: wood}
      - {modify: difficulty, by: -1, when: [dexterity, stamina], if: wood}
      - {on: turn, per: scene, do: {heal: 1, kind: real}, if: wood}
      - {modify: damage taken, times: 0, when: fire, if: fire}
      - {on: hit, when: close, per: turn, do: &burn {damage: 1, kind: aggravated, tags: fire, to: target}, if: fire}
      - {on: struck, when: close, per: turn, do: *burn, if: fire}
    target: ally
  heather balm:
    note: Wounds close.
    provisional: true
    only if: heather balm allowed
    otherwise: This game plays without Heather Balm. Well of Life, Spring 3, heals.
  dance of the five kings:
    note: The elements at hand obey you.
    provisional: true
    modes:
      strike: {note: They wound., target: enemy}
      hinder: {note: They get in the way., target: enemy}
      shape: {note: They take a new form., target: ally}
    success:
      - {damage: successes, kind: real, if: strike}
      - {modify: difficulty, by: successes, lasts: next roll, if: hinder}
      - {say: "The elements take the shape that {user} asks.", if: shape}

  kindle:
    note: A harmless heat.
    lasts: successes turns
    success: {modify: difficulty, by: 1}
  illuminate:
    note: A light in which weaker veils fail, and lies come hard.
    provisional: true
    target: anyone
    success:
      - {dispel: [veil, illusion], strength: successes - 1, weaker: suspend}
      - {modify: dice, by: -successes, when: [subterfuge, stealth]}
  purify:
    note: Burns out poison, disease, a curse or a harmful cantrip. One that is stronger is only set aside for the scene.
    success: {dispel: [poison, disease, curse, cantrip], only: harmful, stronger: suspend}
  engulf:
    note: Flame wraps them.
    lasts: successes turns
    modes:
      burn: {note: They burn., target: enemy}
      cloak: {note: Whoever touches them burns., target: ally}
    success:
      - {on: turn, if: burn, do: {damage: 1, kind: aggravated, tags: fire}}
      - {on: struck, when: close, per: turn, if: cloak, do: *burn}
      - {on: hit, when: close, per: turn, if: cloak, do: *burn}
  phoenix song:
    note: If they are slain in this scene, but not by cold iron, they rise again whole.
    target: ally
    buys: [they would rise after a day, after the scene, after an hour, after a minute, after a turn]
    success: {on: wound, when: slain, do: [{give: embers, lasts: [day, scene, hour, minute, turn]}, {end: itself}]}

  howling gale:
    note: A wind at their back, or in their face. A thing is driven at your Glamour in miles an hour.
    lasts: glamour minutes
    modes: {tailwind: {note: Faster., target: ally}, headwind: {note: Slower., target: enemy}}
    buys: [too weak to tell, twice or half the speed, twice or half the speed, four times or a quarter, four times or a quarter]
    success:
      - {modify: speed, doublings: (half successes) * (tailwind - headwind)}
  electric gremlins:
    note: Electronics fail around them.
    tags: [curse]
    target: enemy
    lasts: [scene, day, glamour days, 2 * glamour days, 3 * glamour days]
    success: {track: Electronics fail near them.}
  hurricane speed:
    note: They move like the storm. A thing is halved in weight for each success.
    lasts: glamour turns
    success: [{modify: initiative, by: successes}, {modify: dexterity, by: half successes}]
  storm shroud:
    note: Lightning shocks whoever touches them, but for you.
    lasts: successes turns
    success:
      - {on: struck, when: close, unless: source, do: &shock {damage dice: 3, kind: real, to: target}}
      - {on: hit, when: close, unless: source, do: *shock}
  lord of levin:
    note: A bolt from the open sky, or from a Storm Shroud.
    success: [{damage dice: 4 + successes, kind: aggravated}, {modify: dice, by: -2, lasts: 2 turns}]

  hopscotch:
    note: A safe leap.
    buys: [1 storey or 30 feet, 2 storeys or 60 feet, 5 storeys or 150 feet, 10 storeys or 300 feet, anywhere in sight]
    lasts: turn
    success: {track: Ready to leap.}
  quicksilver:
    note: A burst of speed, next turn.
    effect of: acts
    split:
      acts: {note: An extra action.}
      pace: {note: Their speed doubles.}
      throw: {note: A die of damage with something thrown.}
    effect if: acts
    success:
      - {modify: speed, doublings: pace, lasts: next turn, if: pace}
      - {modify: damage, by: throw, when: ranged + not gun, lasts: next turn, if: throw}
  portal passage:
    note: A door through up to ten feet of anything.
    lasts: successes minutes
    success: {track: A door stands open for them.}
  wind runner:
    note: Flight, with riders. Whoever is aloft when it ends falls.
    lasts: [glamour turns, glamour minutes, 5 * glamour minutes, 30 * glamour minutes, glamour hours]
    success: {track: Flying.}
    ruled: {forbid: violence, when: close, against: true}
  flicker flash:
    note: They vanish to a place of their own choosing, which they know, can see, or hold a piece of.
    buys: [they go after 4 turns, after 3 turns, after 2 turns, after 1 turn, at once]
    lasts: (5 - successes at least 1) turns
    success: {track: About to vanish.}

powers:
  untangle:
    kind: none
    note: See the true order of events about one who is under Effect and Cause.
    roll: {pool: wits + gremayre, difficulty: 8}
    uses: {per: scene}
    success: {grant: untangled}
