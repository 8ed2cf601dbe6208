ruleset: skirmish
format: 1

# How a quick NPC's pools become stats.
pool_recipes:
  attack: {sums: [[strength], [perception]]}
  defense: {sums: [[dexterity]]}
  health: {sums: [[constitution]], less: 10}
  magic: {sums: [[intelligence], [charisma]]}

# What `adjust` sets, and a tune searches.
knobs:
  attack: {figures: dice, when: attack, low: -4, high: 8}
  defense: {figures: dice, when: defense, low: -3, high: 5}
  health: {figures: constitution, low: -2, high: 15}
  armor: {figures: armor, high: 4}

npcs:
  goon:
    description: A borrowed suit, a length of pipe, and no idea what his employer really is.
    pools: {attack: 6, defense: 4, health: 12}
    gear: [club]
    lines:
      bluster: [Nothing personal., The boss says you were warned., "Hold still, and this goes quicker."]
    tactics:
      - when round = 1 do say bluster
      - when my health < 30% do say Enough! I only get paid for the door.
      - when my health < 30% do surrender
      - when i am fleeing do flee
      - when ally is down and chance 50% do flee
      - when enemies = 1 and enemy is flying and enemy is not flying low do flee
      - otherwise attack nearest

  lamplighter:
    description: A retired verger with a crossbow under her raincoat. She writes each name in a hymn book, and crosses it out after.
    traits: {strength: 4, dexterity: 6, constitution: 5, perception: 7, intelligence: 6, charisma: 2,
             marksman: 1, smite: 1}
    gear: [crossbow, silver dagger, light armor]
    lines:
      litany: [I have your name written down., It is later than you think., "Somebody ought to have buried you properly."]
    tactics:
      - when round = 1 do say litany
      - when i am held do attack nearest with silver dagger
      - when distance < 10 do back
      - when target is flying and ammo = 0 do attack nearest with smite
      - when ammo = 0 do reload
      - otherwise attack weakest with crossbow

  velvet widow:
    description: Dressed for a funeral that was held in 1911. She asks you to dance, and is already leading.
    labels: {species: vampire}
    traits: {strength: 6, dexterity: 6, constitution: 3, perception: 4, intelligence: 3, charisma: 8,
             veil: 1, mesmerize: 1, blur: 1, bat form: 1}
    lines:
      invitation: [You have such a loud heart., Do stay. Everyone does., "Look at me, dear. There."]
    tactics:
      - when round = 1 do say invitation
      - when my health < 20% do flee
      - when i am not invisible do use veil
      - otherwise cast strongest with mesmerize
      - when i am hurt do feed weakest
      - when enemy is flying and enemy is not flying low do shift bat form
      - otherwise attack weakest

  scrapyard howler:
    description: By day he crushes cars. By night he does it without the machine.
    labels: {species: werebeast}
    traits: {strength: 6, dexterity: 3, constitution: 8, perception: 5, intelligence: 3, charisma: 3, brawler: 1}
    lines:
      warning: [Yard's closed., You climbed the wrong fence., "Can't you read? It says beware of the dog."]
    tactics:
      - when round = 1 do say warning
      - when attacked and i am held do struggle
      - when i am not shifted and my health < 50% do shift full form
      - when i am not shifted do shift half form
      - when my health < 40% and once do shift full form
      - when enemies = 1 and enemy is flying and enemy is not flying low and round >= 4 do flee
      - when enemies = 1 do grab nearest with strike
      - otherwise attack last attacker

  moth queen:
    description: A Faeryn in a gown of grey wings, not all of them her own. Every lamp in the street leans towards her.
    labels: {species: faeryn}
    traits: {strength: 2, dexterity: 6, constitution: 3, perception: 5, intelligence: 9, charisma: 5,
             wings: 1, ensnare: 1, fire bolt: 1, cleanse: 1}
    lines:
      lure: [Come closer to the light., "Such dull little things, and they burn so well."]
    tactics:
      - when round = 1 do say lure
      - when my health < 25% do flee
      - when i am not flying do use wings
      - when target is fleeing do cast nearest with ensnare
      - when allies >= 1 and i am not holding do cast strongest with ensnare
      - otherwise cast weakest with fire bolt

  debt collector:
    description: A daemon in bicycle clips, with a ledger chained to his wrist. Your grandmother's signature is in it.
    labels: {species: daemon}
    traits: {strength: 5, dexterity: 4, constitution: 5, perception: 4, intelligence: 4, charisma: 8,
             true form: 1, enchanter: 1, mind spike: 1, call spirit: 1}
    lines:
      terms: [This is your final reminder., "The interest, I am afraid, is compound.", I do not make the rules. I only enjoy them.]
    tactics:
      - when round = 1 do say terms
      - when i am concentrating do concentrate
      - when distance > 10 and once do use call spirit
      - otherwise cast weakest with mind spike
      - when i am not shifted do emote sets down the ledger, and comes out of his skin.
      - when i am not shifted do shift true form
      - otherwise attack weakest

encounters:
  final reminder:
    text: A bicycle bell rings at the end of the alley. The two men behind it did not come by bicycle.
    npcs: {debt collector: 1, goon: 2}
    distance: 15
  last dance:
    text: The ballroom doors lock themselves, and the gramophone begins.
    npcs: {velvet widow: 1}
    ambush: true
    options: {escape: off}
