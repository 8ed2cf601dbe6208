ruleset: lost
format: 1

# A new character starts with 2 in each Attribute, so that the draft can be played at once.
kinds:
  attribute: {title: Attributes, start: 2, low: 1, high: 10, xp: 4}
  skill: {title: Skills, high: 10, xp: 2}
  merit: {title: Merits, xp: 1}
  wyrd: {title: Wyrd, start: 1, low: 1, high: 10, xp: 5}

specialty_kinds: [skill]
specialty_xp: 1

traits:
  intelligence: {kind: attribute, group: mental, aliases: [int]}
  wits: {kind: attribute, group: mental, aliases: [wit]}
  resolve: {kind: attribute, group: mental, aliases: [res]}
  strength: {kind: attribute, group: physical, aliases: [str]}
  dexterity: {kind: attribute, group: physical, aliases: [dex]}
  stamina: {kind: attribute, group: physical, aliases: [sta, stam]}
  presence: {kind: attribute, group: social, aliases: [pre, pres]}
  manipulation: {kind: attribute, group: social, aliases: [man, manip]}
  composure: {kind: attribute, group: social, aliases: [com, comp]}

  academics: {kind: skill, group: mental}
  computer: {kind: skill, group: mental, aliases: [computers]}
  crafts: {kind: skill, group: mental}
  investigation: {kind: skill, group: mental}
  medicine: {kind: skill, group: mental}
  occult: {kind: skill, group: mental}
  politics: {kind: skill, group: mental}
  science: {kind: skill, group: mental}
  athletics: {kind: skill, group: physical}
  brawl: {kind: skill, group: physical}
  drive: {kind: skill, group: physical}
  firearms: {kind: skill, group: physical}
  larceny: {kind: skill, group: physical}
  stealth: {kind: skill, group: physical}
  survival: {kind: skill, group: physical}
  weaponry: {kind: skill, group: physical}
  animal ken: {kind: skill, group: social}
  empathy: {kind: skill, group: social}
  expression: {kind: skill, group: social}
  intimidation: {kind: skill, group: social}
  persuasion: {kind: skill, group: social}
  socialize: {kind: skill, group: social, aliases: [socialise]}
  streetwise: {kind: skill, group: social}
  subterfuge: {kind: skill, group: social}

  wyrd: {kind: wyrd}

  touchstone: {kind: merit, aliases: [touchstones], per_dot: {touchstones: 1}, note: One more touchstone a dot.}
  icon: {kind: merit, aliases: [icons], per_dot: {clarity: 1}, for_sale: false, note: One more Clarity box a dot.}
  grounded: {kind: merit, ratings: [3], grants: {mental armor: 1}, note: Mild Clarity damage is 1 less.}
  # Provisional: the price of Combatant.
  combatant: {kind: merit, ratings: [2], grants: {nerve: 1}, note: Never freezes under fire.}
  boxing: {kind: merit, tags: [brawl style]}
  kung fu: {kind: merit, tags: [brawl style]}
  martial arts: {kind: merit, tags: [brawl style]}
  street fighting: {kind: merit, tags: [brawl style]}
  grappling: {kind: merit, ratings: [1, 2, 3], tags: [brawl style]}

  # These are recorded, and can be rolled; the story decides what they do.
  allies: {kind: merit}
  contacts: {kind: merit}
  court goodwill: {kind: merit}
  fame: {kind: merit, ratings: [1, 2, 3]}
  hollow: {kind: merit}
  language: {kind: merit}
  library: {kind: merit, ratings: [1, 2, 3]}
  mantle: {kind: merit}
  mentor: {kind: merit}
  resources: {kind: merit}
  retainer: {kind: merit}
  safe place: {kind: merit}
  status: {kind: merit}
  token: {kind: merit}

labels:
  nature:
    default: changeling
    choices:
      changeling: {tags: [clarity, glamour, fae sight]}
      hobgoblin: {tags: [glamour, fae sight]}
      ensorcelled: {tags: [fae sight]}
      mortal: {}
      vampire: {tags: [shrugs off bullets, bloodless]}
  seeming:
    required: true
    choices:
      beast: {free_dot: [resolve, stamina, composure]}
      darkling: {free_dot: [wits, dexterity, manipulation]}
      elemental: {free_dot: [resolve, stamina, composure]}
      fairest: {free_dot: [intelligence, strength, presence]}
      ogre: {free_dot: [intelligence, strength, presence]}
      wizened: {free_dot: [wits, dexterity, manipulation]}
  kith:
    choices:
      artist: {}
      bright one: {}
      chatelaine: {}
      gristlegrinder: {}
      helldiver: {}
      hunterheart: {}
      leechfinger: {}
      mirrorskin: {}
      nightsinger: {}
      notary: {}
      playmate: {}
      snowskin: {}
  court:
    default: none
    choices: {spring: {}, summer: {}, autumn: {}, winter: {}, none: {}}
  needle: {}
  thread: {}
  contracts: {limit: 1000}
  mask: {limit: 2000, descriptive: true}
  mien: {limit: 2000, descriptive: true}

# Provisional: the mien guide.
wyrd:
  1: {glamour: 10, per_turn: 1, trait_maximum: 5, mien: &hints "Almost human. It takes a second look to catch the odd eyes or the scent of moss."}
  2: {glamour: 11, per_turn: 2, trait_maximum: 5, mien: *hints}
  3: {glamour: 12, per_turn: 3, trait_maximum: 5, mien: &plain "Nobody who sees it could call it human: horn buds, bark at the wrists, frost for hair."}
  4: {glamour: 13, per_turn: 4, trait_maximum: 5, mien: *plain}
  5: {glamour: 15, per_turn: 5, trait_maximum: 5, mien: &limbs "Whole limbs have turned: a stag's legs, an arm of river stone."}
  6: {glamour: 20, per_turn: 6, trait_maximum: 6, mien: *limbs}
  7: {glamour: 25, per_turn: 7, trait_maximum: 7, mien: &body "Most of the body belongs to Faerie. The human parts are the surprise."}
  8: {glamour: 30, per_turn: 8, trait_maximum: 8, mien: *body}
  9: {glamour: 50, per_turn: 10, trait_maximum: 9, mien: &gentry "A story walking. Other changelings wonder whether the Gentry have come."}
  10: {glamour: 75, per_turn: 15, trait_maximum: 10, mien: *gentry}
