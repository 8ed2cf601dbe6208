ruleset: dreaming
format: 1

# A permanent point comes only from one that staff have set, with attempt/set. Those are not counted against the limits.
attempts:
  reverie:
    group: epiphanies
    tags: [epiphany]
    about: Inspire a Dreamer whom you have studied. Each of yours can give once a week.
    example: use=glamour
    provisional: true
    shape: simple
    pool: [manipulation, expression]
    instead: {expression: ability}
    difficulty: 6
    only if: &awake glamour + not fighting
    otherwise: &who That is for the fae, at peace.
    uses: {times: dreamers at least 1, per: week}
    settings:
      use: &use
        note: what its Glamour goes to
        default: glamour
        choices: {glamour: {}, banality: {note: a temporary point for each}, imbalance: {note: all of it heals one}}
      threshold: {note: whether it is within your Musing Threshold, default: "no", choices: {"yes": {}, "no": {}}}
    says: {success: "The Dreamer's work catches light.", failure: "It needs another week's study.", botch: The Dreamer is blocked.}
    success: &epiphany
      - {gain: glamour, by: successes, if: not banality + not imbalance}
      - {gain: banality, by: -successes, if: banality}
      - {temper: imbalances, by: -1, if: imbalance}
    exceptional: {temper: glamour, if: threshold + called for}

  rapture:
    group: epiphanies
    tags: [epiphany]
    about: Find Glamour in a work of your own. The difficulty is 6, plus your Banality, less your Glamour.
    example: pool=dexterity+crafts
    provisional: true
    shape: simple
    pool: [intelligence, expression]
    instead: {intelligence: attribute, expression: ability}
    difficulty: 6
    harder: {Banality: banality, Glamour: -glamour}
    only if: glamour + not fighting + not aesin
    otherwise: That is for the fae, at peace; and House Aesin gains nothing by it.
    uses: {per: week}
    settings: {use: *use}
    says: {success: "{name} is carried away.", failure: Nothing comes., botch: The work turns to ash.}
    success: *epiphany
    exceptional: [{gain: glamour, by: 10, if: not banality + not imbalance}, {temper: glamour, if: called for}]
    dramatic failure: {gain: banality}

  ravaging:
    group: epiphanies
    tags: [epiphany]
    about: Tear the Glamour out of a mortal. It is a Banality trigger.
    example: use=glamour
    provisional: true
    shape: simple
    pool: [banality]
    difficulty: 6
    target: optional
    stand in: the Dreamer
    only if: [glamour + not fighting + not aimed, glamour + not fighting + not versus glamour]
    otherwise: The fae do that to mortals, and not in a fight.
    uses: {times: dreamers at least 1, per: week}
    settings: {use: *use}
    says: {success: "{name} takes it from {target}.", failure: "{name} gets nothing.", botch: "It tears {name} instead."}
    success:
      - {gain: glamour, by: successes, if: not banality + not imbalance}
      - {gain: banality, by: -successes, if: banality}
      - {temper: imbalances, by: -1, if: imbalance}
      - {give: uninspired, to: target, lasts: successes days}
      - &ravager {banality trigger: Ravaging}
    failure: [{gain: banality}, *ravager]
    dramatic failure: [{temper: banality}, *ravager]

  rhapsody:
    group: epiphanies
    about: Pour Glamour into an artist, whose one masterpiece holds dross. They never create again. It is outlawed.
    example: invest=3
    provisional: true
    shape: simple
    pool: [manipulation, expression]
    difficulty: 7
    target: optional
    stand in: the artist
    only if: [glamour + not fighting + not aimed, glamour + not fighting + not versus glamour]
    otherwise: The fae do that to mortals, and not in a fight.
    uses: {per: story}
    settings: {invest: {note: Glamour, high: 5}}
    cost: {glamour: invest}
    bonus: {invested: invest}
    says: {success: "{target} burns out in one great work.", failure: "{target} is blocked.", botch: "{target} is deadened."}
    success: [{gain: dross, by: 2 * successes}, {give: uninspired, persistent: true, to: target}, &outlaw {banality trigger: Rhapsody}]
    failure: [{give: uninspired, to: target, lasts: invest months}, *outlaw]
    dramatic failure: [{temper: banality, to: target}, *outlaw]

  revelry:
    group: epiphanies
    about: A scene of your kith's own delight fills you with Glamour.
    example: for a night of dancing
    shape: simple
    unrolled if: always
    only if: *awake
    otherwise: *who
    uses: {per: story}
    says: {success: "{name} revels."}
    success: {gain: glamour, by: 10}

  dross:
    title: Using dross
    group: epiphanies
    about: Use up something that holds Glamour.
    example: points=2
    shape: simple
    unrolled if: always
    only if: glamour
    otherwise: Only the fae can use dross.
    settings: {points: {high: 10, default: "1"}}
    cost: {dross: points}
    says: {success: It crumbles.}
    success: {gain: glamour, by: points}
