ruleset: dreaming
format: 1

kinds:
  attribute: {title: Attributes, start: 1, low: 1, high: 10, xp: 4, xp_times_rating: true}
  ability: {title: Abilities, high: 10, xp: 2, xp_new: 3, xp_times_rating: true}
  background: {title: Backgrounds, high: 6}
  art: {title: Arts, xp: 4, xp_new: 7, xp_times_rating: true}
  realm: {title: Realms, xp: 3, xp_new: 5, xp_times_rating: true}
  glamour: {title: Glamour, start: 4, low: 1, high: 10, xp: 3, xp_times_rating: true}
  willpower: {title: Willpower, start: 4, low: 1, high: 10, xp: 2, xp_times_rating: true}
  banality: {title: Banality, start: 3, high: 10}
  nightmare: {title: Nightmare, high: 9}
  imbalance: {title: Imbalances, high: 10}

specialty_kinds: [attribute, ability]

traits:
  strength: {kind: attribute, group: physical, aliases: [str]}
  dexterity: {kind: attribute, group: physical, aliases: [dex]}
  stamina: {kind: attribute, group: physical, aliases: [sta, stam]}
  charisma: {kind: attribute, group: social, aliases: [cha]}
  manipulation: {kind: attribute, group: social, aliases: [man, manip]}
  appearance: {kind: attribute, group: social, aliases: [app]}
  perception: {kind: attribute, group: mental, aliases: [per, perc]}
  intelligence: {kind: attribute, group: mental, aliases: [int]}
  wits: {kind: attribute, group: mental, aliases: [wit]}

  alertness: {kind: ability, group: talents}
  athletics: {kind: ability, group: talents}
  brawl: {kind: ability, group: talents}
  dodge: {kind: ability, group: talents}
  empathy: {kind: ability, group: talents}
  expression: {kind: ability, group: talents}
  intimidation: {kind: ability, group: talents}
  kenning: {kind: ability, group: talents}
  leadership: {kind: ability, group: talents}
  streetwise: {kind: ability, group: talents}
  subterfuge: {kind: ability, group: talents}
  animal ken: {kind: ability, group: skills}
  archery: {kind: ability, group: skills}
  crafts: {kind: ability, group: skills}
  drive: {kind: ability, group: skills}
  etiquette: {kind: ability, group: skills}
  firearms: {kind: ability, group: skills}
  larceny: {kind: ability, group: skills}
  melee: {kind: ability, group: skills}
  performance: {kind: ability, group: skills}
  repair: {kind: ability, group: skills}
  ride: {kind: ability, group: skills}
  stealth: {kind: ability, group: skills}
  survival: {kind: ability, group: skills}
  academics: {kind: ability, group: knowledges}
  computer: {kind: ability, group: knowledges, aliases: [computers]}
  enigmas: {kind: ability, group: knowledges}
  gremayre: {kind: ability, group: knowledges}
  investigation: {kind: ability, group: knowledges}
  law: {kind: ability, group: knowledges}
  lore: {kind: ability, group: knowledges}
  medicine: {kind: ability, group: knowledges}
  politics: {kind: ability, group: knowledges}
  research: {kind: ability, group: knowledges}
  science: {kind: ability, group: knowledges}
  technology: {kind: ability, group: knowledges}

  remembrance: {kind: background}
  title: {kind: background, note: '1 Squire, 2 Knight, 3 Baron, 4 Count, 5 Duke, 6 monarch.'}
  chimera: {kind: background}
  contacts: {kind: background}
  dreamers: {kind: background, note: One mortal a dot. Each can give Reverie once a week.}
  holdings: {kind: background, note: "A freehold's rating: the Glamour that its sleepers share each night."}
  mentor: {kind: background}
  resources: {kind: background}
  retinue: {kind: background}
  treasure: {kind: background, note: "It casts one cantrip of up to its level, with its dots as successes: cast treasure."}

  autumn: {kind: art}
  chicanery: {kind: art}
  chronos: {kind: art}
  contract: {kind: art}
  dragons ire: {kind: art, name: "Dragon's Ire"}
  legerdemain: {kind: art}
  metamorphosis: {kind: art}
  naming: {kind: art}
  oneiromancy: {kind: art}
  primal: {kind: art}
  pyretics: {kind: art}
  skycraft: {kind: art}
  soothsay: {kind: art}
  sovereign: {kind: art}
  spring: {kind: art}
  summer: {kind: art}
  wayfare: {kind: art}
  winter: {kind: art}

  actor: {kind: realm}
  fae: {kind: realm}
  nature: {kind: realm}
  prop: {kind: realm}
  scene: {kind: realm}
  time: {kind: realm}

  glamour: {kind: glamour}
  willpower: {kind: willpower, aliases: [wp]}
  banality: {kind: banality}
  nightmare: {kind: nightmare}
  imbalances: {kind: imbalance}

labels:
  kind:
    default: changeling
    choices:
      changeling: {tags: [kithain, glamour, fae sight]}
      gallain: {tags: [glamour, fae sight]}
      chimera: {tags: [glamour, fae sight]}
      kinain: {tags: [touched, fae sight]}
      enchanted: {name: Enchanted mortal, tags: [touched, fae sight]}
      mortal: {}
      animal: {}
  kith:
    required: true
    choices:
      arcadian sidhe: {}
      autumn sidhe: {}
      boggan: {}
      clurichaun: {}
      eshu: {}
      nocker: {}
      piskey: {}
      pooka: {}
      redcap: {}
      satyr: {}
      selkie: {}
      sluagh: {}
      troll: {}
  seeming:
    required: true
    choices:
      childling: {free_dot: [glamour]}
      wilder: {free_dot: [glamour, willpower]}
      grump: {free_dot: [willpower]}
  court:
    choices: {seelie: {}, unseelie: {}}
  house: {}
  legacies: {required: true}
  mask: {limit: 2000, descriptive: true}
  mien: {limit: 2000, descriptive: true}

# Provisional: the two kinds of sidhe.
affinities:
  arcadian sidhe: time
  autumn sidhe: fae
  boggan: actor
  clurichaun: actor
  eshu: scene
  nocker: prop
  piskey: actor
  pooka: nature
  redcap: nature
  satyr: fae
  selkie: nature
  sluagh: prop
  troll: fae

health_levels:
  1: {name: Bruised, dice: 0}
  2: {name: Hurt, dice: -1}
  3: {name: Injured, dice: -1}
  4: {name: Wounded, dice: -2}
  5: {name: Mauled, dice: -2}
  6: {name: Crippled, dice: -5}
  7: {name: Incapacitated, dice: -5}
