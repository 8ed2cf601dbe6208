ruleset: dreaming
format: 1

freebies: 15

budgets:
  attributes: {points: [7, 5, 3], prices: {attribute: 1}, free: {attribute: 1}, freebie_price: 5}
  abilities: {points: [13, 9, 5], prices: {ability: 1}, cap: {ability: 3}, freebie_price: 2}
  backgrounds: {points: 5, prices: {background: 1}, freebie_price: 1}
  arts: {points: 3, prices: {art: 1}, freebie_price: 5}
  realms: {points: 5, prices: {realm: 1}, freebie_price: 2}
  extra glamour: {points: 0, prices: {glamour: 1}, free: {glamour: 4}, freebie_price: 3}
  extra willpower: {points: 0, prices: {willpower: 1}, free: {willpower: 4}, freebie_price: 1}
  extra banality: {points: 0, prices: {banality: 1}, free: {banality: 3}}

premades:
  courier:
    note: An eshu who is never late and never takes the same road twice. A good first caster.
    labels: {kith: eshu, seeming: wilder, court: seelie, legacies: Wayfarer / Rogue, antithesis: Keeping to a timetable}
    traits: {strength: 2, dexterity: 4, stamina: 2, charisma: 4, manipulation: 3, appearance: 3, perception: 2,
             intelligence: 1, wits: 3, alertness: 2, athletics: 3, dodge: 3, expression: 2, kenning: 1,
             streetwise: 2, drive: 2, larceny: 1, melee: 2, performance: 2, stealth: 2, enigmas: 2, gremayre: 1,
             lore: 2, contacts: 3, remembrance: 2, wayfare: 3, chicanery: 1, fae: 2, actor: 2, prop: 1, scene: 2,
             glamour: 6, willpower: 7}
    specialties: {dexterity: Rooftops, charisma: Tall tales}
  oathsworn:
    note: A troll knight who has never broken a promise, or needed a second blow.
    labels: {kith: troll, seeming: grump, court: seelie, legacies: Paladin / Beast, antithesis: Reading the small print,
             treasured cantrip: burning thew}
    traits: {strength: 4, dexterity: 3, stamina: 3, charisma: 3, manipulation: 1, appearance: 2, perception: 3,
             intelligence: 2, wits: 3, alertness: 2, athletics: 2, brawl: 3, dodge: 2, intimidation: 2,
             leadership: 2, etiquette: 2, melee: 4, ride: 2, survival: 2, law: 2, politics: 2, medicine: 1,
             title: 2, remembrance: 2, treasure: 1, dragons ire: 2, primal: 3, fae: 2, prop: 2, nature: 1,
             glamour: 5, willpower: 5}
    specialties: {melee: Great swords, strength: Holding the line}
  herbwife:
    note: A boggan who keeps the freehold's kitchen, its gossip and its wounded.
    labels: {kith: boggan, seeming: grump, court: seelie, legacies: Crafter / Riddler, antithesis: Serving a packet meal}
    traits: {strength: 2, dexterity: 2, stamina: 2, charisma: 3, manipulation: 3, appearance: 2, perception: 4,
             intelligence: 3, wits: 3, alertness: 1, empathy: 3, kenning: 3, subterfuge: 2, crafts: 3,
             etiquette: 1, survival: 1, enigmas: 2, gremayre: 3, investigation: 2, lore: 3, medicine: 3,
             holdings: 2, dreamers: 2, remembrance: 1, primal: 4, soothsay: 1, fae: 2, actor: 3, nature: 1,
             glamour: 5, willpower: 5}
    specialties: {perception: What people hide}
