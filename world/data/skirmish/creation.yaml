ruleset: skirmish
format: 1

budgets:
  stats: {points: 30, prices: {stat: 1}}

premades:
  monster hunter:
    note: A human with a steady aim and a prayer that burns.
    labels: {species: human}
    traits: {strength: 4, dexterity: 6, constitution: 5, perception: 7, intelligence: 5, charisma: 3,
             marksman: 1, wind up: 1, smite: 1}
  thorn witch:
    note: A Faeryn who fights from the air, with brambles and fire.
    labels: {species: faeryn}
    traits: {strength: 2, dexterity: 6, constitution: 3, perception: 5, intelligence: 8, charisma: 6,
             wings: 1, ensnare: 1, fire bolt: 1}
  night stalker:
    note: A vampire who is seldom seen, and hard to refuse.
    labels: {species: vampire}
    traits: {strength: 6, dexterity: 7, constitution: 4, perception: 4, intelligence: 3, charisma: 6,
             veil: 1, mesmerize: 1, blur: 1}
  pack leader:
    note: A werebeast with three shapes, who never comes alone.
    labels: {species: werebeast}
    traits: {strength: 7, dexterity: 5, constitution: 7, perception: 5, intelligence: 3, charisma: 3,
             brawler: 1, keen senses: 1, call wolf: 1}
  pit envoy:
    note: A daemon who bargains first, and unfolds afterwards.
    labels: {species: daemon}
    traits: {strength: 5, dexterity: 4, constitution: 5, perception: 4, intelligence: 5, charisma: 7,
             true form: 1, enchanter: 1, mind spike: 1}
