ruleset: dreaming
format: 1

# `forms` adds entries such as "chimerical sword" and "iron knife". Iron that is not `small` is +1 difficulty.
# Hand weapons add `damage` to Strength. `range` is in yards, and `rounds` counts the one in the chamber.
# Provisional: the hand weapons, except the club's difficulty and the lance's damage.
weapons:
  sap: {difficulty: 4, damage: 0, tags: [small, light]}
  club: {difficulty: 4, damage: 1, reach: 2, tags: [light], forms: [chimerical]}
  bat: {difficulty: 4, damage: 1, reach: 2}
  knife: {difficulty: 4, damage: 1, balance: 1, tags: [blade, small, light], forms: [chimerical, iron]}
  dagger: {difficulty: 4, damage: 1, balance: 0, tags: [blade, small, light], forms: [chimerical, iron]}
  hatchet: {difficulty: 5, damage: 1, balance: 1, tags: [blade, small], forms: [iron]}
  short sword: {difficulty: 4, damage: 2, reach: 2, tags: [blade, light], forms: [chimerical, iron]}
  rapier: {difficulty: 5, damage: 3, reach: 3, tags: [blade, light], forms: [chimerical]}
  sword: {difficulty: 6, damage: 4, reach: 3, tags: [blade], forms: [chimerical, iron]}
  saber: {difficulty: 6, damage: 4, reach: 3, tags: [blade, cavalry], forms: [chimerical]}
  great sword: {difficulty: 7, damage: 6, reach: 4, hands: 2, tags: [blade], forms: [chimerical]}
  axe: {difficulty: 7, damage: 5, reach: 2, tags: [blade], forms: [chimerical, iron]}
  mace: {difficulty: 5, damage: 2, reach: 2, forms: [chimerical]}
  staff: {difficulty: 4, damage: 3, reach: 4, hands: 2, tags: [pole], forms: [chimerical]}
  spear: {difficulty: 6, damage: 3, reach: 5, balance: 0, tags: [pole], forms: [chimerical, iron]}
  lance: {difficulty: 8, damage: 3, reach: 6, tags: [pole, brittle], forms: [chimerical]}

  rock: {skill: athletics, balance: 0}
  potato: {skill: athletics, balance: 0}
  pie: {skill: athletics, balance: -1}
  dart: {skill: athletics, balance: 1, forms: [iron]}
  javelin: {skill: athletics, damage: 2, balance: 1, forms: [chimerical]}

  short bow: {skill: archery, damage: 2, strength: 2, range: 60, rounds: 1, rate: 3, hands: 2, tags: [saddle], forms: [chimerical]}
  long bow: {skill: archery, damage: 4, strength: 3, range: 120, rounds: 1, rate: 3, hands: 2, forms: [chimerical]}
  crossbow: {skill: archery, difficulty: 5, damage: 3, strength: 2, range: 90, rounds: 1, hands: 2, reload_turns: 2, tags: [crossbow, saddle], forms: [chimerical, iron]}
  heavy crossbow: {skill: archery, difficulty: 5, damage: 5, strength: 3, range: 110, rounds: 1, hands: 2, reload_turns: 3, tags: [crossbow, saddle]}

  light revolver: {skill: firearms, damage: 4, range: 12, rate: 3, rounds: 6, reload_turns: 1}
  heavy revolver: {skill: firearms, damage: 6, range: 35, rate: 2, rounds: 6, reload_turns: 1}
  light pistol: {skill: firearms, damage: 4, range: 20, rate: 4, rounds: 18}
  heavy pistol: {skill: firearms, damage: 5, range: 30, rate: 3, rounds: 8}
  rifle: {skill: firearms, difficulty: 7, damage: 8, range: 200, rounds: 6, hands: 2}
  scoped rifle: {skill: firearms, difficulty: 7, damage: 8, range: 200, rounds: 6, hands: 2, tags: [scope]}
  small smg: {skill: firearms, difficulty: 7, damage: 4, range: 25, rate: 3, rounds: 31, tags: [automatic, unaimed]}
  large smg: {skill: firearms, damage: 4, range: 50, rate: 3, rounds: 31, hands: 2, tags: [automatic, unaimed]}
  assault rifle: {skill: firearms, difficulty: 7, damage: 7, range: 150, rate: 3, rounds: 43, hands: 2, tags: [automatic]}
  shotgun: {skill: firearms, damage: 8, range: 20, rounds: 6, hands: 2, tags: [unaimed]}
  semi auto shotgun: {skill: firearms, damage: 8, range: 20, rate: 3, rounds: 9, hands: 2, tags: [unaimed]}

  # Our own, for creatures.
  claws: {skill: brawl, damage: 1, hands: 0, forms: [chimerical]}
  fangs: {skill: brawl, difficulty: 5, damage: 1, hands: 0, forms: [chimerical]}
  prodigal claws: {skill: brawl, damage: 1, hands: 0, harm: aggravated}

# Provisional: the five suits from light armor to sidhe plate.
armor:
  reinforced clothing: {soak: 1}
  armor t shirt: {soak: 2, penalty: 1}
  kevlar vest: {soak: 3, penalty: 1, forms: [talisman]}
  flak jacket: {soak: 4, penalty: 2}
  riot gear: {soak: 5, penalty: 3}
  light armor: {soak: 1, forms: [chimerical]}
  composite armor: {soak: 2, penalty: 1, forms: [chimerical]}
  heavy armor: {soak: 3, penalty: 1, forms: [chimerical]}
  full armor: {soak: 4, penalty: 2, forms: [chimerical]}
  sidhe plate: {soak: 5, penalty: 3, forms: [chimerical, talisman]}
  shield: {slot: shield, guard: 1}
  great shield: {slot: shield, guard: 2}
  horse: {slot: mount, forms: [chimerical]}
  warhorse: {slot: mount, trained: true, forms: [chimerical]}
  iron arrows: {slot: iron quiver}
