ruleset: skirmish
format: 1

powers:
  # Bonuses
  brawler: {passive: true, mundane: true, bonus: {hand to hand: 1, grab: 1}}
  marksman: {passive: true, mundane: true, bonus: {ranged: 1}}
  keen senses: {passive: true, bonus: {spot: 2}}
  enchanter: {passive: true, mental_attempts: 2}
  wind up: {mundane: true, bonus: {close attack: 3}, once: true}
  blood surge: {species: vampire, bonus: {strength: 2}}
  frenzy: {species: [werebeast, daemon], bonus: {close attack: 4}, forbids: defense}
  blessing: {target: ally, bonus: {all: 1}, turns: 3}

  # Armor
  tough hide: {species: [werebeast, daemon], passive: true, armor: 1}
  barkskin: {species: faeryn, armor: 2}
  ward: {target: ally, armor: 3, sustained: true}

  # Forms
  beast form: {species: werebeast, form: true, bonus: {strength: 1, dexterity: 1}}
  half form: {species: werebeast, form: true, bonus: {strength: 2, dexterity: 2}, armor: 1}
  full form: {species: werebeast, form: true, bonus: {strength: 4, dexterity: 4}, armor: 1}
  horned form: {species: daemon, form: true, bonus: {strength: 1, charisma: 1}}
  true form: {species: daemon, form: true, bonus: {strength: 3}, armor: 1, flight: true}
  bat form: {species: vampire, form: true, bonus: {dodge: 1}, debuff: {strength: 3}, flight: true}

  # Flight, invisibility and speed
  wings: {species: [faeryn, daemon], flight: true}
  levitate: {flight: true, turns: 3}
  veil: {species: [faeryn, vampire], invisibility: true}
  blink out: {invisibility: true, turns: 2}
  sprinter: {passive: true, mundane: true, speed: 5}
  blur: {species: [vampire, werebeast], passive: true, speed: 10}
  haste: {target: ally, speed: 10}

  # Attacks
  fire bolt: {roll: magic, damage: true, material: fire}
  smite: {species: human, roll: magic, damage: true, material: sanctified}
  storm call: {roll: magic, dice: 6, damage: true, concentration: 2}
  wither: {roll: magic, defense: mental defense, dice: -1, damage: true, ignores_armor: true}
  venom: {species: [werebeast, daemon], roll: hand to hand, damage: true, ignores_armor: true, material: poison}
  mind spike: {roll: mental, dice: 2, damage: true}
  mesmerize: {species: [vampire, faeryn, daemon], roll: mental, forbids: action, turns: 1}
  halt: {roll: mental, forbids: [flee, move], turns: 3}
  read mind: {roll: mental, note: The target's player tells you one thought or memory.}

  # Holds
  ensnare: {roll: magic, hold: far}
  shadow grip: {species: [vampire, daemon], roll: magic, hold: near}

  # Debuffs, and their cure
  hex: {roll: magic, defense: mental defense, debuff: {all: 1}}
  dread: {species: [vampire, daemon], debuff: {attack: 1}, turns: 2}
  sapping touch: {needs_hold: true, debuff: {strength: 2}}
  cleanse: {target: ally, cleanses: true}

  # Summons
  call wolf: {summons: {name: wolf, dice: 4, hit_points: 5}}
  call spirit: {concentration: 2, summons: {name: spirit, dice: 5, hit_points: 4, armor: 1, roll: magic, range: 20}}
