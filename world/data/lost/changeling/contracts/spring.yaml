ruleset: lost
format: 1

powers:
  cupids arrow:
    name: Cupid's Arrow
    kind: contract
    tags: [spring, common, mind]
    note: With a touch, learn what they most want, and turn it elsewhere.
    cost: {glamour: 1}
    roll: {pool: wits + empathy + mantle, versus: composure + wyrd}
    loophole: Hold living ivy in flower.
    success:
      - {reveal: conditions, among: [wanton, swooned, obsession, inspired]}
      - {ask: "What does {target} most desire? {user} can turn that on something else, for the scene."}
    exceptional: {ask: "What stands between {target} and that desire?"}
    dramatic failure: {ask: "What does {user} wrongly think that {target} desires?"}

  dreams of the earth:
    kind: contract
    tags: [spring, common, mind]
    note: Somebody in sight falls asleep. Only a lethal wound wakes them.
    cost: {glamour: 2}
    roll: {pool: presence + expression + mantle, versus: composure + wyrd}
    loophole: Get sand in their eyes, with Dexterity + Athletics less their Defense.
    success: {give: asleep, lasts: successes minutes, if: not exceptional}
    exceptional: {give: asleep, lasts: scene}
    dramatic failure: {give: asleep, lasts: mantle minutes}

  gift of warm breath:
    kind: contract
    tags: [spring, common]
    note: A touch leaves them rested and well.
    cost: {glamour: 1}
    target: ally
    loophole: Feed them something that you cooked.
    success: [{heal: 1000, kind: bashing}, {end: [fatigued, illness]}]

  springs kiss:
    name: Spring's Kiss
    kind: contract
    tags: [spring, common]
    note: It pours, for as many miles as your Mantle.
    cost: {glamour: 1}
    loophole: Wear yellow rain boots and a hat to match.
    options:
      flood: {note: A foot of water., cost: {glamour: 1}}
    success: [{give: heavy rain, to: place}, {give: flooded, to: place, if: flood}]

  wyrd faced stranger:
    name: Wyrd-Faced Stranger
    kind: contract
    tags: [spring, common, mind, concealing]
    note: You look like whoever they most want to see.
    cost: {glamour: 1}
    roll: {pool: presence + subterfuge + mantle, versus: composure + wyrd}
    targets: 40
    loophole: Carry a keepsake of theirs.
    success:
      - {modify: dice, by: mantle, when: social, offer: to keep up the likeness, to: self, if: not exceptional, stack: own}
      - {appear: [mask, mien], as: pose, to: self, if: not exceptional}
      - {ask: "Whom does {target} most want to see?", to: self}
    exceptional:
      - {modify: dice, by: mantle, when: social, offer: to keep up the likeness, to: self, lasts: sunrise, stack: own}
      - {appear: [mask, mien], as: pose, to: self, lasts: sunrise}
    dramatic failure: {ask: "{user} looks like whoever {target} least wants to see. Who is that?"}

  blessing of spring:
    kind: contract
    tags: [spring, royal]
    note: A season's growth and healing, all of which is taken back when the scene ends.
    cost: {glamour: 2}
    roll: intelligence + medicine + mantle
    target: self
    loophole: Tie ribbons on them, and dance round them.
    modes:
      person:
        note: Anyone who can think.
        cost: {willpower: 1}
        target: ally
        roll: {pool: intelligence + medicine + mantle, versus: stamina + wyrd}
      growth: {note: A plant or a beast that is on no sheet.}
    success:
      - {end: unconscious, if: person}
      - {modify: health, by: target wounds, if: person}
      - {grant: staunched, if: person}
      - {suspend: illness, if: person}
      - {suspend: clarity, most: 1, ordinary: true, if: person + not exceptional}
      - {modify: clarity, by: 1 at most target clarity damage, if: person + not exceptional}
      - {on: end, if: person, do: {say: "{user} needs three days' food."}}
      - {track: Something has a season's growth., if: growth + not exceptional}
    exceptional:
      - {suspend: mends, if: person}
      - {suspend: clarity, most: 1, if: person}
      - {modify: clarity, by: 2 at most target clarity damage, if: person}
      - {track: Something has a year's growth., if: growth}
    dramatic failure: {give: fatigued, to: target, if: person}

  gift of warm blood:
    kind: contract
    tags: [spring, royal]
    note: Each success makes one wound a step lighter.
    cost: {glamour: 1, willpower: 1}
    roll: wits + medicine + mantle
    target: ally
    loophole: Give your own blood, for 1 lethal.
    success: {ease: successes}
    exceptional: {heal: 1000, kind: bashing}
    dramatic failure:
      - {ease: -1, to: target}
      - {refer: "If that would kill {target}, 1 Willpower prevents it.", to: target, if: versus dying}

  pandoras gift:
    name: Pandora's Gift
    kind: contract
    tags: [spring, royal]
    note: Within an hour of meeting somebody, begin to make what they crave, in half the time.
    cost: {glamour: 2}
    lasts: sun
    loophole: They have given you something in this scene, for nothing.
    success:
      - {modify: dice, by: 3, when: social, offer: with the gift as a bribe}
      - {lend: bribe taken}

  bribe taken:
    kind: none
    note: The gift has done its work.
    action: reflexive
    success: [{gain: glamour, earned: true}, {end: pandoras gift}]

  prince of ivy:
    kind: contract
    tags: [spring, royal]
    note: The plants here grapple for you. One grasp a turn is free; your action buys another, and so does your Defense.
    provisional: true
    cost: {glamour: 2, willpower: 1}
    roll: presence + expression + mantle
    loophole: Stand barefoot on soil and bleed, for 1 lethal.
    success:
      - {lend: ivy grasps, dots: successes + 3}
    exceptional: {grant: strangling ivy}
    dramatic failure:
      - on: turn
        lasts: mantle turns
        do: {test: strength + athletics, modifier: -2, failure: {give: immobilized, lasts: 1 turn}}
      - {refer: "The plants attack {user}'s side for {mantle} turns."}

  ivy grasps:
    kind: none
    note: A plant takes hold of somebody within 3 yards of it.
    action: reflexive
    roll: {pool: dots, less: defense}
    options:
      effort: {note: "One grasp, with your action.", action: instant}
      abandon: {note: "A second target for the free grasp, with your Defense for the turn."}
    success:
      - {give: immobilized, lasts: scene}
      - {on: turn, when: bound, if: strangling ivy, do: {damage: 1, kind: bashing, tags: wood}}
      - {forbid: defense, to: self, lasts: 1 turn, if: abandon}
    failure: &exposed {forbid: defense, lasts: 1 turn, if: abandon}
    dramatic failure: *exposed
    targets: 1 + abandon * (1 - effort)

  waking the inner fae:
    kind: contract
    tags: [spring, royal, mind]
    note: Their appetites wake, and feed you when you tempt them. One victim at a time.
    cost: {glamour: 1}
    roll: {pool: manipulation + expression + mantle, versus: composure + wyrd}
    lasts: story
    loophole: Tell them a secret desire of yours.
    success: [{give: wanton}, {lend: tempt the woken, to: self}]
    exceptional: {give: obsession, persistent: true, lasts: until resolved}
    dramatic failure: [{give: reckless}, {forbid: powers, when: true to the thread}]

  tempt the woken:
    kind: none
    note: You have led your victim into temptation. They must still be Wanton.
    target: other
    action: reflexive
    uses: {per: scene}
    success: {gain: willpower, earned: true, to: self, if: versus wanton}
