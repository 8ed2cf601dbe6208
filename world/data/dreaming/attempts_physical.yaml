ruleset: dreaming
format: 1

attempts:
  climb:
    title: Climbing
    group: physical
    aliases: [climbing]
    about: Each success is five feet. A botch is a fall from the height reached, and the next try costs 1 Willpower.
    example: feet=25 difficulty=6
    shape: extended
    pool: [dexterity, athletics]
    difficulties:
      2: 'easy: thick branches all the way up'
      4: 'simple: rock with holds to spare'
      6: 'straightforward: a tree whose branches bend'
      8: 'treacherous: hardly anything to grip'
      10: 'extreme: all but smooth'
    settings:
      feet: {note: the height, aliases: [height], high: 1000}
    goal: feet
    per_success: 5
    botch: fall
    says:
      success: '{name} reaches the top.'
      failure: '{name} finds no way up this turn.'
      botch: '{name} slips and falls.'

  strength:
    title: Feat of strength
    group: physical
    aliases: [feat, feats, feat of strength, feats of strength, lift]
    about: >-
      Enough Strength does it with no roll. Otherwise each success on one Willpower roll adds a step of
      Strength, up to five. Give the feat or the weight.
    example: feat=flip a car
    shape: simple
    rule: strength
    pool: [willpower]
    difficulty: 9
    once: true
    says:
      success: '{name} heaves, and it gives.'
      failure: '{name} strains, and nothing gives.'
      short: '{name} shifts it a little, and no more.'
      botch: '{name} strains, and something goes badly wrong.'

  jump:
    title: Jumping
    group: physical
    aliases: [jumping, leap]
    about: One roll, all or nothing. A success is four feet across, or two feet up. A run-up adds Athletics.
    example: feet=12 kind=running drop=20
    shape: simple
    pool: [strength, athletics]
    difficulty: 3
    difficulties:
      2: a body made for leaping
      3: the usual jump
      5: a gale, or a narrow landing
    settings:
      feet: {note: the distance, aliases: [distance, height]}
      kind:
        aliases: [direction, type]
        default: running
        choices:
          running: {note: 'across, with a run-up', aliases: [horizontal, across]}
          standing: {note: 'across, on Strength alone', aliases: [broad], pool: [strength]}
          up: {note: 'straight up, on Strength alone', aliases: [vertical], pool: [strength], per_success: 2}
      drop: {note: the feet fallen on a miss, optional: true, low: 0, high: 1000}
    goal: feet
    per_success: 4
    says:
      success: '{name} makes the jump.'
      failure: '{name} falls short.'
      botch: '{name} trips at the take-off, and falls.'

  pursuit:
    title: Pursuit
    group: physical
    aliases: [pursue, chase]
    about: >-
      Gather successes to match the quarry's lead, which is two for each turn of head start, or else what
      the quarry rolls. Halfway is near enough for a better shot.
    example: lead=3
    shape: opposed
    pool: [dexterity, athletics]
    difficulty: 6
    target: optional
    moves: true
    stand_in: the quarry
    opposition: {way: lead, pool: [dexterity, athletics], difficulty: 6, per_turn: 2}
    settings:
      lead: {note: turns of head start, aliases: [headstart, start], optional: true, high: 100}
      halfway:
        default: 'no'
        choices: {'no': {}, 'yes': {note: close only half of the gap, times: 0.5}}
    says:
      success: '{name} closes the gap on {target}.'
      failure: '{name} gains no ground.'
      botch: '{name} stumbles, and loses all the ground gained.'

  repair:
    title: Repair
    group: physical
    aliases: [fix]
    about: Name the job, or give its difficulty and successes. A botch damages the device, and the work starts over.
    example: job=stalled car
    shape: extended
    pool: [dexterity, repair]
    settings:
      job:
        optional: true
        choices:
          simple mechanical: {sets: {difficulty: 4, successes: 3}}
          soldering: {sets: {difficulty: 5, successes: 2}}
          electronic fault: {aliases: [electronic malfunction], sets: {difficulty: 5, successes: 5}}
          new part: {aliases: [fitting], sets: {difficulty: 6, successes: 10}}
          stalled car: {sets: {difficulty: 6, successes: 5}}
          tough auto: {sets: {difficulty: 7, successes: 10}}
          overhaul: {aliases: [system overhaul], sets: {difficulty: 8, successes: 20}}
          glitch: {aliases: [technical glitch], sets: {difficulty: 9, successes: 2}}
      successes: {note: the size of the job}
      chimerical:
        default: 'no'
        choices:
          'no': {}
          'yes': {note: twice the successes outside a freehold, times: 2, unless_freehold: true}
          glamour: {note: 'chimerical, but with a source of Glamour at hand'}
      nocker:
        default: 'no'
        choices: {'no': {}, 'yes': {note: 'nocker-made, and harder for all others', harder: 2, spares: nocker}}
    goal: successes
    says:
      success: '{name} has it working again.'
      failure: '{name} tinkers, to no effect.'
      botch: '{name} damages the device, and must begin again.'

  shadow:
    title: Shadowing
    group: physical
    aliases: [shadowing, tail]
    about: >-
      Each success follows the subject for a turn. One failure loses sight of them, and a second loses them
      for good. A wary subject grows suspicious; trading places with a partner (attempt/swap) clears that.
    example: target=Bob turns=6
    shape: opposed
    pool: [perception, stealth]
    instead: {stealth: [streetwise]}
    difficulty: 6
    easiest: 5
    hardest: 9
    difficulties:
      5: clear weather, and just enough of a crowd
      6: the usual street
      9: a crush of people, or a downpour
    target: optional
    moves: true
    stand_in: the subject
    partners: true
    seen: private
    settings:
      turns: {note: the length of the subject's journey, aliases: [successes]}
      wary:
        default: 'yes'
        choices: {'yes': {note: the subject looks behind}, 'no': {}}
      trained:
        default: 'no'
        choices: {'no': {note: partners roll at +1}, 'yes': {note: the partners have done this together before}}
    goal: turns
    failures: 2
    botch: end
    opposition:
      way: watch
      pool: [perception, investigation]
      instead: {investigation: [streetwise]}
      against: [stealth]
      plus: 5
      results:
        1: '{target} has a hunch that something is off.'
        2: '{target} suspects a tail.'
        3: '{target} is all but sure of being followed.'
        4: '{target} knows that somebody is following.'
        5: '{target} spots {name}.'
    says:
      success: '{name} follows {target} all the way.'
      failure: '{name} loses sight of {target}.'
      lost: The quarry is gone for good, and the chase is off.
      botch: '{name} loses {target}, and walks into some fresh trouble.'

  sneak:
    title: Sneaking
    group: physical
    aliases: [sneaking, hide]
    about: Gather successes to get where you are going. Any failure gives you away.
    example: target=Guard successes=4
    shape: extended
    pool: [dexterity, stealth]
    against: [perception, alertness]
    target: optional
    moves: true
    stand_in: the guard
    seen: private
    settings:
      successes: {note: how far there is to go}
    goal: successes
    failures: 1
    botch: end
    says:
      success: '{name} gets there unseen.'
      failure: '{name} makes a sound.'
      lost: '{name} is detected by {target}.'
      botch: '{name} blunders into the open, and is detected by {target}.'

  estimate:
    title: Sizing up a sneak
    group: physical
    about: Learn how many successes a sneak that the storyteller has set will take.
    example: difficulty=7
    shape: simple
    pool: [perception, stealth]
    difficulty: 7
    seen: private
    reveals: sneak
    says:
      success: '{name} takes the measure of the ground, and may know how many successes it needs.'
      failure: '{name} cannot judge the distance.'
      botch: '{name} misjudges the ground entirely.'

  drive:
    title: Stunt driving
    group: physical
    aliases: [driving, stunt, stunt driving]
    about: >-
      The vehicle's maneuverability caps the pool. Each 10 mph above the safe speed adds 1 to the
      difficulty, and past 10 the stunt fails outright. A target must copy a stunt that comes off.
    example: vehicle=sedan difficulty=5 speed=90
    shape: simple
    rule: driving
    pool: [dexterity, drive]
    instead: {dexterity: [perception]}
    hardest: 7
    difficulties:
      2: 'gentle: a change of lane'
      4: 'sharp: a tight corner'
      6: 'wild: a skid to block the road'
      7: 'reckless: a half turn on the handbrake'
    target: optional
    moves: true
    settings:
      speed: {note: in mph; the cruising speed if left out, aliases: [mph], optional: true, high: 1000}
      safe: {note: the stunt's safe speed; the cruising speed if left out, optional: true, high: 1000}
    says:
      success: '{name} pulls it off.'
      failure: '{name} cannot hold the road.'
      botch: '{name} loses all control, and crashes.'
