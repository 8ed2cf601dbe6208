ruleset: lost
format: 1

# A curse is a breaking point: bp/set pool=curse.
seemings:
  beast: {regalia: steed, curse: Your rashness costs somebody else dearly}
  darkling: {regalia: mirror, curse: A secret that you relied on proves untrue}
  elemental: {regalia: sword, curse: You are bullied or forced into something}
  fairest: {regalia: crown, curse: "What you did, or left undone, hurts your allies"}
  ogre: {regalia: shield, curse: Somebody who is not your enemy flees or cringes from you}
  wizened: {regalia: jewels, curse: A nasty surprise catches you out}

labels:
  seeming:
    choices:
      beast:
        note: Quick, and armed by nature, until fear takes hold.
        powers: [face the fear]
        does:
          - {modify: initiative, by: 3, unless: afraid + not unafraid}
          - {modify: speed, by: 3, unless: afraid + not unafraid}
          - {grant: lethal blows, when: unarmed, unless: afraid + not unafraid}
      darkling: {note: "Can melt into shadow, smoke or the like.", powers: [melt away]}
      elemental: {note: Can act through their element., powers: [reach through the element]}
      fairest: {note: Can spend Willpower for somebody else., powers: [lend your will]}
      ogre: {note: Can beat the fight out of a foe., powers: [terrible blow]}
      wizened:
        note: Can make one material into another.
        powers: [transmute]
        does: {on: surprised, do: {refer: "That may be {user}'s curse: bp/call with the trigger curse."}}

powers:
  face the fear:
    kind: none
    note: Keep a Beast's blessing while afraid.
    cost: {glamour: 1}
    action: reflexive
    lasts: 3 turns
    only if: afraid
    otherwise: "That is for when you are Frightened, Shaken or Spooked."
    success: {grant: unafraid}

  melt away:
    kind: none
    tags: [concealing]
    note: Become part of a shadow, a mist or the like that you touch.
    cost: {willpower: 1}
    target: self
    lasts: 3 turns
    options:
      watched: {note: Somebody is looking. A fight always counts., cost: {glamour: 1}}
    only if: [watched, not fighting]
    otherwise: "In a fight you are watched: invoke melt away with watched."
    success:
      - {grant: intangible}
      - {grant: unseen}
      - {modify: damage taken, times: 0, unless: [magic, bodiless blow]}
      - {forbid: violence, unless: [magic, versus intangible]}

  reach through the element:
    kind: none
    note: While you touch your element, this turn's action reaches 3 yards. Below half Willpower, it costs Glamour.
    cost: {glamour: resolve + composure - 2 * willpower at most 1 at least 0}
    action: reflexive
    target: self
    lasts: 1 turn
    success: {modify: reach, set: 3, when: unarmed}

  lend your will:
    kind: none
    note: Your Willpower helps somebody else, in place of their own.
    cost: {willpower: 1}
    action: reflexive
    target: other
    lasts: next roll
    options:
      resist: {note: "To resist, and not to roll."}
      defend: {note: "For their Defense in this turn, and not to roll.", if: fighting + not resist}
      distrusted: {note: A Condition of distrust lies between you., cost: {glamour: 1}}
    success:
      - {modify: dice, by: 3, unless: willpower, if: not resist + not defend}
      - {modify: resistance, by: 2, if: resist}
      - {modify: defense, by: 2, lasts: 1 turn, if: defend}

  terrible blow:
    kind: none
    note: The next blow of yours that does harm leaves them Beaten Down.
    cost: {glamour: 1}
    action: reflexive
    target: self
    loophole: Be fighting for somebody else.
    success:
      on: hit
      do:
        - {give: beaten down, level: damage at most 1, to: target, lasts: 3 turns}
        - {end: itself, level: damage}

  transmute:
    kind: none
    note: With tools, your next piece of work turns one material into another.
    options:
      jury rigged: {note: In one action., cost: {glamour: 1}}
    success: {track: What you next build can be of another material. It counts as a +5 item.}
