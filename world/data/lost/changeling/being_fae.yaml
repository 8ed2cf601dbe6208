ruleset: lost
format: 1

kinds:
  contract: {title: Contracts, high: 1, xp: 3}

# For lines to grant, and other lines to test.
states: [transformed, walled in, cold proof, has haunted, strangling ivy, goblin sighted, afraid, unafraid, generous needle,
         hedge, on a trod, in the thorns, in a hollow, eased terrain, in a dream, intruding, lucid dreamer,
         has amaranthine, has odinroot, has faerie peach, has liars apple, has ogre pepper]

# Provisional: `fruit`, the figures of `debt`, and the last four. Prices are for a common Contract and a royal one.
fae:
  fruit: {1: 3, 2: 7, 4: 13, 7: 29, 9: 101, 10: 1000} # The most that can be carried, from each Wyrd.
  prices: {favoured: [2, 3], regalia: [3, 4], court: [3, 4], goblin: [2, 2], benefit: 1}
  picks: {common: 4, favoured: 2, royal: 2}
  debt: {limit: 10, die: 1, condition: 4, persistent: 8}
  frailties: {2: minor, 4: minor, 6: major, 8: minor, 10: major}
  goodwill gap: 2
  court emotion: 1
  hungry from: 6
  frailty dice: {minor: -3, major: -5}

labels:
  concept: {limit: 200}
  background: {limit: 4000}
  regalia:
    required: true
    choices: {crown: {}, jewels: {}, mirror: {}, shield: {}, steed: {}, sword: {}}
  frailties: {limit: 1000}
  other merits: {limit: 1000, at creation: false}
  size: {between: [1, 100], default: 5, at creation: false}
  species factor: {between: [0, 100], default: 5, at creation: false}
  health: {between: [1, 100], at creation: false}

# Provisional: the severity.
triggers:
  reaping: {severity: 4, text: You reap a mortal}

weapons:
  iron bar: {damage: 1, dice: 2, initiative: -2, strength: 2, blunt: true, material: iron}
  cold iron knife: {damage: 0, dice: 1, initiative: -1, throwable: true, material: cold iron}
  cold iron sword: {damage: 3, dice: 3, initiative: -3, strength: 2, material: cold iron}

powers:
  kenning:
    kind: none
    command: kenning
    note: Each success senses one supernatural being or effect nearby, though not what it is.
    provisional: true
    cost: {willpower: 1}
    roll: clarity
    only if: lucid
    otherwise: Kenning needs a clear head, with damage in fewer than half of your Clarity boxes.
    success:
      - {reveal: the supernatural, most: successes}
      - {refer: "{user} senses up to {successes} supernatural things, counting any that are on no sheet."}
      - ask: >-
          {user} has {successes} questions about one find: its nature, weakness, trigger, duration, Regalia,
          strength or promise.
        if: goblin sighted
    exceptional: {ask: "What detail does {user} sense?"}

  drop the mask:
    kind: none
    command: mask/drop
    note: Everyone sees your mien, and every success with a Contract is exceptional.
    provisional: true
    cost: {glamour: 1}
    only if: not unmasked
    otherwise: Your Mask is down already.
    success:
      - {end: [needs mask, strengthen the mask]}
      - {grant: unmasked}
      - {modify: exceptional, set: 1, when: contract + not resisting}
      - {modify: least successes, set: wyrd, when: contract + not resisting + not own court}
      - {modify: least successes, set: wyrd at least mantle, when: contract + not resisting + own court}
      - refer: >-
          Gates within {10 * (wyrd - dull beacon at least 0)} yards open, the fae within
          {wyrd - dull beacon at least 0} miles notice, and those who track {user} add that many dice.
    binding: true

  restore the mask:
    kind: none
    command: mask/restore
    note: Put back a Mask that you dropped.
    provisional: true
    cost: {glamour: 1}
    only if: unmasked
    otherwise: Your Mask is not down.
    success: {end: drop the mask}

  strengthen the mask:
    kind: none
    command: mask/strengthen
    tags: [contestable, concealing]
    note: Even the fae see only your Mask, though your shadow still tells.
    provisional: true
    cost: {glamour: 1}
    action: reflexive
    only if: not unmasked
    otherwise: Your Mask is down. mask/restore puts it back.
    success: {grant: masked}

  portal:
    kind: none
    command: portal
    note: Nothing but iron can keep you in.
    provisional: true
    cost: {glamour: 1}
    success:
      - {slip: true}
      - {refer: "A lock that holds {user} in opens, unless it is iron; or a gate opens for {wyrd} turns."}

  clash of wills:
    kind: none
    command: clash
    tags: [seeking]
    note: >-
      Settles two powers that contradict each other. Each side rolls Wyrd and the better of Resolve and Composure;
      with Mantle for a court's power at work, and 1 to 4 for one that lasts a night, a week, a month or a year.
    provisional: true
    action: reflexive
    roll: {pool: clash, versus: clash, ties again: true}
    uses: {per: scene, each target: true}
    only if: [working magic, bound]
    otherwise: A Clash sets one power against another, and you have none at work.
    success: {prevail: true}

  bedlam:
    kind: none
    command: bedlam
    tags: [mind, seeking]
    note: One passion floods everyone who can see or hear you, friends too.
    provisional: true
    cost: {glamour: 1, willpower: 1}
    roll: {pool: manipulation + wyrd, versus: composure + wyrd, bonus: more + pandemoniacal}
    targets: 40
    modes: &passions [wanton, competitive, frightened, lethargic]
    options:
      more: {note: One die., most: 5, cost: {glamour: 1}}
    success: {give: chosen}
    exceptional: {give: spooked}
    dramatic failure: &mob {refer: "The crowd turns on {user}."}

  wild bedlam:
    kind: none
    command: bedlam/unleash
    tags: [mind, seeking]
    note: At low Clarity, the storyteller can set Bedlam loose unbidden. It costs nothing, and gives a Beat.
    provisional: true
    action: reflexive
    roll: {pool: manipulation + wyrd, versus: composure + wyrd, bonus: pandemoniacal}
    targets: 40
    only if: not lucid
    otherwise: Bedlam gets loose only with damage in half the Clarity boxes or more.
    modes: *passions
    success: [{give: chosen}, &spent {end: wild bedlam, to: self}]
    exceptional: {give: spooked}
    failure: *spent
    dramatic failure: [*mob, *spent]

  true to the needle:
    kind: none
    command: regain/needle
    tags: [anchor, mundane]
    note: A small act in keeping with your Needle. For one at grave cost, add all=<how> to ask for all your Willpower.
    provisional: true
    action: reflexive
    uses: {per: scene}
    success: [{gain: willpower, earned: true, if: not generous needle}, {gain: willpower, by: 2, earned: true, if: generous needle}]

  true to the thread:
    kind: none
    command: regain/thread
    tags: [anchor, mundane]
    note: A small act in keeping with your Thread. For one at grave cost, add all=<how> to ask for all your Willpower.
    provisional: true
    action: reflexive
    uses: {per: scene}
    success: {gain: willpower, earned: true}

  rest:
    kind: none
    command: rest
    tags: [mundane]
    note: A night's sleep.
    action: long
    uses: {per: day}
    success: [{gain: willpower, if: not ravaged + not sleepless}, {end: [fatigued, lethargic]}]
