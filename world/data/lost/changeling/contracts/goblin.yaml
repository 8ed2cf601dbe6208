ruleset: lost
format: 1

# Each success with one of these adds a point of Goblin Debt.
powers:
  blessing of forgetfulness:
    kind: contract
    tags: [goblin, common, mind]
    note: A touch replaces one event with a dull memory.
    cost: {glamour: 2}
    roll: {pool: manipulation + subterfuge + wyrd, versus: composure + wyrd}
    lasts: until ended
    loophole: The event hurt them, and you had a hand in it.
    success: {track: "Has forgotten one event, until shown proof.", if: not exceptional}
    exceptional: {track: Has forgotten one event. No ordinary proof brings it back.}
    dramatic failure: {say: "{user} forgets the last five minutes."}

  glib tongue:
    kind: contract
    tags: [goblin, common]
    note: A mortal believes your next lie, unless it is plainly false.
    cost: {glamour: 1}
    lasts: next roll
    loophole: Have told somebody else a harmful lie in this scene.
    success:
      - {modify: dice, by: wyrd at most 5, when: subterfuge, unless: magic}
      - {refer: "A mortal believes the lie with no roll."}

  goblins eye:
    name: Goblin's Eye
    kind: contract
    tags: [goblin, common]
    note: Your kenning tells you what a thing is, and can Clash with what hides it.
    cost: {glamour: 1}
    loophole: Rub the ash of an owl's feather on your eyelids.
    success: {grant: goblin sighted}

  goblins luck:
    name: Goblin's Luck
    kind: contract
    tags: [goblin, common]
    note: A blind choice among a few comes out a little in your favour.
    cost: {glamour: 1}
    loophole: A rival gains by it too.
    success: {say: "{user}'s guess is a lucky one."}

  huntsmans clarion:
    name: Huntsman's Clarion
    kind: contract
    tags: [goblin, common]
    note: In the Hedge, learn whether the Gentry, their servants or your fetch are near, though not where.
    cost: {glamour: 2}
    roll: wits + empathy + wyrd
    loophole: Keep a blindfold on.
    success:
      - {ask: "Is any of the Gentry, a Huntsman, another Arcadian or {user}'s fetch within {wyrd} miles?"}
      - {track: You will know if they come near., if: not exceptional}
    exceptional: {track: You will know if they come near., lasts: sun}
    dramatic failure: {give: hunted}

  lost visage:
    kind: contract
    tags: [goblin, common, contestable]
    note: When the scene ends, mortals forget your face and your name.
    cost: {glamour: 2}
    binding: true
    loophole: Leave behind something that says who you are.
    success:
      - {track: Mortals here will forget you. The supernatural can Clash; the Gentry and Huntsmen remember.}
      - {on: end, do: {say: "The mortals here forget who {user} was."}}

  mantle mask:
    kind: contract
    tags: [goblin, common, contestable, concealing]
    note: Your mien shows another court's Mantle, or none.
    cost: {glamour: 1}
    loophole: Paint that court's signs on yourself.
    modes: [none, spring, summer, autumn, winter]
    success: {appear: court, as: chosen}

  sight of truth and lies:
    kind: contract
    tags: [goblin, common, contestable]
    note: You hear each knowing lie for what it is, until you tell one.
    cost: {glamour: 1}
    loophole: It is a formal occasion.
    success:
      - {track: You hear lies. A magical one takes a Clash.}
      - {ask: "Which of the things said to {user} in this scene are knowing lies?"}

  uncanny:
    kind: contract
    tags: [goblin, common]
    note: Your next ordinary, unopposed roll is rote.
    cost: {glamour: 2}
    action: reflexive
    lasts: next roll
    loophole: Have no dots in its Skill.
    success: {grant: rote, unless: [magic, resisting, contested, attack, grapple, harvest]}

  wayward guide:
    kind: contract
    tags: [goblin, common, contestable]
    note: Mortals lose their way. On yourself, it throws off magical trackers.
    cost: {glamour: targets}
    target: anyone
    targets: 40
    loophole: Become Confused.
    success:
      - {give: lost, if: on another + versus mundane}
      - {track: Magical trackers must win a Clash to follow you., if: not on another}
