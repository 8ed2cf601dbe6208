ruleset: dreaming
format: 1

states: [untangled, in animal form, blending in, in the water, willing to go]

kinds:
  merit: {title: Merits, high: 7, xp: 3, optional: true, catch all: merit}
  flaw: {title: Flaws, high: 7, optional: true, catch all: flaw}

budgets:
  merits: {points: 0, prices: {merit: 1}, freebie_price: 1}
  flaws: {points: 7, prices: {flaw: 1}, pays: true}

traits:
  merit: {kind: merit, repeats: true, provisional: true, note: "Any Merit, by its label and points, as in merit (Acute Sense)=1."}
  flaw: {kind: flaw, repeats: true, provisional: true, note: "Any Flaw, by its label and points. Up to 7 points give as many freebies."}
  awareness: {kind: ability, group: talents}
  talent: {kind: ability, group: talents, repeats: true, note: "A secondary Talent, as in talent (Artistry)=2. Roll it by its label."}
  skill: {kind: ability, group: skills, repeats: true, note: A secondary Skill.}
  knowledge: {kind: ability, group: knowledges, repeats: true, note: A secondary Knowledge.}

labels:
  antithesis: {required: true, limit: 200}
  musing threshold: {limit: 200}
  ravaging threshold: {limit: 200}
  treasured cantrip: {}
  birthrights: {limit: 400}
  frailty: {limit: 400}
  kind:
    choices:
      changeling: {powers: &fae [counterweave, seek, untangle, wyrd luck, invoke the autumn, enchant]}
      gallain: {powers: *fae}
      chimera: {powers: [seek, untangle]}

marks:
  wyrd: {does: [{grant: wyrd}, {grant: tens again}]}
  enchanted: {does: {on: end, do: {give: misted, level: bearer banality at least 1}}}

conditions:
  embers: {tags: [helpful, imposed], note: "Slain, and waiting to rise.", does: {on: end, do: {revive: true}}}
  misted:
    provisional: true
    lasts: day
    note: The Mists take what they saw while enchanted. The higher its level, which is their Banality, the less is left.
  oathbreaker: {tags: [imposed], persistent: true, note: Their word is known to be broken. Only atonement ends it.}
  uninspired: {tags: [imposed], note: They can create nothing., does: {modify: dice, by: -100, when: [expression, performance, crafts]}}
  poisoned: {tags: [poison], note: Poison is at work in them.}
  diseased: {tags: [disease], note: They are ill.}
  frightened: {tags: [fear], lasts: scene, note: They want only to be away.}
  fascinated: {tags: [sway], lasts: scene, note: They can think of nothing else.}
  uninhibited: {tags: [sway], lasts: scene, note: They do as they have always wished to.}
  spoiling for a fight: {tags: [sway], lasts: scene, note: They will start one.}
  berserk: {lasts: scene, note: "They attack, and do not flee.", forbids: [flee]}

# What the `banality` command lists. `only` is whose it is, and `spares` is who ignores it.
triggers:
  new idea: {text: Rejecting a new idea, only: childling}
  adventure: {text: Refusing an adventure, only: wilder}
  dependant: {text: Failing somebody who depends on you, only: grump}
  hoard: {text: Over a week away from your hoard, only: clurichaun}
  dare: {text: "Refusing a bet, a dare or a quest", only: eshu}
  temptation: {text: Resisting temptation, only: satyr}
  overcome: {text: Failing to overcome Banality, spares: childling}
  escapade: {text: A chimerical killing during an escapade, spares: wilder}
  banal company: {text: Banal company or places, spares: grump}
  oath: {text: Breaking an oath}
  iron: {text: Wielding cold iron}
  killing: {text: Killing a changeling's fae self}
  destroying: {text: Destroying a Treasure or a chimera}

powers:
  counterweave:
    kind: none
    command: cast/counter
    note: Unpicks one cantrip on somebody, which must be no stronger than your successes.
    provisional: true
    cost: {glamour: 1}
    roll: {pool: wits + gremayre, difficulty: 8}
    modes: {curse: {note: One that harms them., target: ally}, boon: {note: One that helps them., target: enemy}}
    success:
      - {dispel: cantrip, only: harmful, one: true, to: target, if: curse}
      - {dispel: cantrip, only: helpful, one: true, to: target, if: boon}
  seek:
    kind: none
    note: For the scene, you notice whoever is veiled with no more successes than yours.
    roll: {pool: perception + kenning, difficulty: 8}
    uses: {per: scene}
    success: {modify: piercing, by: successes}
  wyrd luck:
    kind: none
    note: Your next roll is made twice, and the better stands.
    action: reflexive
    only if: wyrd
    otherwise: That takes the Wyrd. See help wyrd.
    cost: {glamour: 1}
    success: {grant: second chance, lasts: next roll}
  invoke the autumn:
    kind: none
    tags: [mundane]
    note: For a turn, nothing chimerical can touch you. It is a Banality trigger.
    action: reflexive
    target: self
    cost: {willpower: 1}
    lasts: turn
    success: [{grant: autumnal}, {immune: chimerical}, {banality trigger: invoking the Autumn}]
  enchant:
    kind: none
    note: A token or a morsel, freely taken, lets a mortal see the fae for a day for each point in it.
    provisional: true
    action: long
    target: other
    cost: {glamour: 1}
    options: {more: {note: One more day., most: 9, cost: {glamour: 1}}}
    success: {enchant: 1 + more, to: target}
