ruleset: lost
format: 1

# A new character starts with 2 in each Attribute, so that the draft can be played at once.
kinds:
  attribute: {title: Attributes, start: 2, low: 1, high: 10, xp: 4}
  skill: {title: Skills, high: 10, xp: 2}
  merit: {title: Merits, xp: 1, optional: true}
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
  grounded: {kind: merit, ratings: [3], needs: [spring, mantle 3], grants: {mental armor: 1}, note: Mild Clarity damage is 1 less.}
  # Provisional: the price of Combatant.
  combatant: {kind: merit, ratings: [2], grants: {nerve: 1}, note: Never freezes under fire.}
  boxing: {kind: merit, tags: [brawl style]}
  kung fu: {kind: merit, tags: [brawl style]}
  martial arts: {kind: merit, tags: [brawl style]}
  street fighting: {kind: merit, tags: [brawl style]}
  grappling: {kind: merit, ratings: [1, 2, 3], tags: [brawl style]}

  allies: {kind: merit, repeats: true, note: "One group, which does you favours worth its dots in a chapter."}
  contacts: {kind: merit, repeats: true, note: Circles that bring you news. Roll Manipulation and a Social Skill.}
  court goodwill:
    kind: merit
    aliases: [goodwill]
    repeats: true
    names: court
    note: With a court that is not your own. It is a Mantle there of 2 dots less, Allies of its dots, and Mentor 1.
  fame:
    kind: merit
    ratings: [1, 2, 3]
    repeats: true
    needs: not anonymity
    note: Others have its dots to find you.
    does: {modify: dice, by: dots, when: social, stack: own, offer: with admirers}
  hollow:
    kind: merit
    repeats: true
    note: A home in the Hedge, with features worth its dots. They come off rolls to trace you there; more Wyrd forces it.
  language: {kind: merit, repeats: true, note: One more tongue a dot.}
  library:
    kind: merit
    ratings: [1, 2, 3]
    repeats: true
    note: Its label is one Mental Skill.
    does: {modify: dice, by: dots, when: extended + its label, stack: own, offer: with its books to hand}
  mantle: {kind: merit, names: court, note: "Your standing in your court, which gives the first dot. info summer shows one."}
  mentor: {kind: merit, repeats: true, note: "Once a chapter, a success in one of three fields. They expect a return."}
  resources: {kind: merit, note: "Once a chapter, an item of Availability up to its dots; any of 2 less at will."}
  retainer: {kind: merit, repeats: true, note: "A helper with twice its dots in their field, and its dots in any other."}
  safe place:
    kind: merit
    repeats: true
    powers: [home ground]
    note: Its dots come off a break-in, and its traps deal up to as many lethal.
  status:
    kind: merit
    repeats: true
    note: Once a chapter, it blocks a lower Social Merit.
    does: {modify: dice, by: dots, when: social, stack: own, offer: within that group}
  token: {kind: merit, aliases: [tokens], repeats: true, powers: [use token, coax token], note: "A fae item, named in its label."}

labels:
  nature:
    default: changeling
    choices:
      changeling:
        tags: [clarity, glamour, fae, fae sight]
        powers: [kenning, drop the mask, restore the mask, strengthen the mask, portal, clash of wills, bedlam,
                 true to the needle, true to the thread, rest]
      hobgoblin: {tags: [glamour, fae, arcadian, fae sight], powers: [clash of wills]}
      huntsman:
        tags: [glamour, fae, arcadian, fae sight]
        powers: [clash of wills]
        does: {forbid: powers, against: true, when: winters curse}
      ensorcelled: {tags: [mundane, fae sight], powers: [rest]}
      mortal: {tags: [mundane], aliases: [human], powers: [rest]}
      animal: {tags: [mundane], note: Its Defense takes the higher of Wits and Dexterity.}
      vampire: {tags: [shrugs off bullets, bloodless, sun averse]}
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
    open: true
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
    open: true
    choices:
      spring: {free_dot: [mantle], aliases: [spring court, the spring court, court of desire]}
      summer: {free_dot: [mantle], aliases: [summer court, the summer court, court of wrath]}
      autumn: {free_dot: [mantle], aliases: [autumn court, the autumn court, court of fear, fall]}
      winter: {free_dot: [mantle], aliases: [winter court, the winter court, court of sorrow]}
      none: {aliases: [courtless, no court]}
  # Each example has a small act in keeping with it, and then a grave one.
  needle:
    required: true
    examples:
      bon vivant: Put pleasure before a problem; or before a bond that matters.
      chess master: Steer somebody; or steer them to others' harm.
      commander: Put your goal over theirs; or the many over your own.
      composer: Flout good taste at a cost; or champion what is vile.
      counselor: Set your own goal aside; or take somebody's blame.
      daredevil: Put others at risk; or somebody you love.
      dynamo: Act on half the facts; or rush into danger.
      protector: Guard somebody at your own expense; or lose a last chance by it.
      provider: Give up a treasure; or risk yourself or your dear ones to provide.
      scholar: Meddle with the unknown; or leave the world behind for it.
      storyteller: Tell a tale that shames somebody; or shames the mighty.
      teacher: Give advice that works; or risk yourself to teach.
      traditionalist: Refuse a new idea; or refuse help when in danger.
      visionary: Never use a method twice; or try a new one at your peril.
  thread:
    required: true
    examples:
      acceptance: Please somebody at your own expense; or risk yourself for one in need.
      anger: Pick a fight; or pick it with somebody stronger.
      family: Carry your kin's load; or risk yourself for them.
      friendship: Follow a friend into trouble; or into peril.
      hate: Withdraw in order to pursue it; or leave a group or a city for it.
      honor: Refuse a low act; or take the deadlier road.
      joy: Ignore somebody's pain; or cause it.
      love: Take pains for the one you love; or face death for them.
      memory: Relive it in spite of danger; or deny what is real.
      revenge: Strike back; or strike back past all reason.
  contracts: {limit: 4000, lists: contract}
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
