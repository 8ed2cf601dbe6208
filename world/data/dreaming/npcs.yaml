ruleset: dreaming
format: 1

# How a quick NPC's pools become traits.
pool_recipes:
  attack: {sums: [[dexterity, melee], [dexterity, brawl], [dexterity, firearms], [dexterity, archery], [dexterity, athletics]]}
  dodge: {sums: [[dexterity, dodge]]}
  damage: {sums: [[strength]]}
  soak: {sums: [[stamina]]}
  initiative: {sums: [[wits, alertness]]}

# What `adjust` sets, and a tune searches.
knobs:
  # Dice alone would do little: successes add no damage, and a split pool is cut to the smaller of the two.
  attack: {figures: [dice, damage], when: attack, low: -2, high: 6}
  defense: {figures: successes, when: defense, high: 4}
  health: {figures: bruised levels, high: 12}
  armor: {figures: soak, low: -2, high: 5}

npcs:
  toll knight:
    description: A sidhe in dented finery, who holds a footbridge that nobody else has wanted for thirty years.
    labels: {kith: autumn sidhe, seeming: wilder, court: seelie}
    traits: {strength: 2, dexterity: 4, stamina: 3, wits: 3, perception: 2, alertness: 3, melee: 4, dodge: 2, brawl: 1,
             athletics: 2, etiquette: 3, title: 2, remembrance: 3, glamour: 5, willpower: 5}
    gear: [chimerical rapier, chimerical light armor]
    stances: {reserve: '2'}
    lines:
      salute: [The toll is one honest bout., "Guard yourself, and mind the third plank.", At last. A customer.]
    tactics:
      - when round = 1 do say salute
      - when my health < 30% do say The bridge is yours. Do oil the gate.
      - when my health < 30% do surrender
      - when i am not in the ire and glamour >= 4 do ire
      - when attacked and my health < 60% and chance 50% do parry all
      - when target is unenchanted do stroke nearest
      - when i am ready to riposte do riposte last attacker with reserve 2
      - when enemy is about to attack and chance 30% do parry riposte
      - otherwise attack last attacker

  gutter redcap:
    description: She has eaten a bicycle for a bet, and is looking at you in much the same way.
    labels: {kith: redcap, seeming: grump, court: unseelie}
    traits: {strength: 4, dexterity: 3, stamina: 3, wits: 2, alertness: 2, brawl: 4, melee: 2, dodge: 1, athletics: 2,
             intimidation: 4, banality: 5}
    gear: [reinforced clothing]
    tactics:
      - when round = 1 do emote picks something shiny from between her teeth.
      - when my health < 30% and outnumbered do flee
      - when i am holding on do wrestle
      - when target is on the ground do break nearest with leg
      - when enemy is a spellcaster and chance 50% do grapple spellcaster
      - when round = 1 and chance 50% do slam nearest
      - otherwise bite weakest

  thornwife:
    description: A sluagh in a coat of hedge clippings. She whispers, and the holly leans in to listen.
    labels: {kith: sluagh, seeming: grump, court: unseelie}
    traits: {strength: 2, dexterity: 3, stamina: 2, wits: 4, perception: 4, alertness: 3, dodge: 3, melee: 2, gremayre: 4,
             dragons ire: 4, primal: 4, fae: 3, actor: 4, glamour: 7, willpower: 5}
    gear: [staff]
    tactics:
      - when my health < 30% do flee
      - when ally health < 60% do cast weakest ally with heather balm realms=fae
      - when once and i am not under attack do cast me with oakenshield realms=fae split=6 bunk=1:she bites an acorn in two
      - when target is unenchanted do cast nearest with holly strike realms=actor
      - when i am not under attack do cast strongest with holly strike realms=fae bunk=2:she winds holly round her bare throat
      - otherwise cast strongest with holly strike realms=fae
      - otherwise attack nearest with reserve 2

  stair lurker:
    description: The extra step at the top of the stairs in the dark, grown legs. A child dreamed it, and moved house.
    labels: {kind: chimera}
    traits: {strength: 3, dexterity: 3, stamina: 2, wits: 3, alertness: 1, brawl: 3, dodge: 2, athletics: 3, stealth: 4,
             glamour: 5, banality: 1}
    gear: [chimerical fangs]
    tactics:
      - when my health < 30% do flee
      - when enemy is unenchanted and i am not wyrd do wyrd
      - when enemy is unenchanted and i am not wyrd do flee
      - otherwise rear weakest
      - otherwise flank weakest
      - otherwise attack weakest

  iron bailiff:
    description: A mortal in a grey mackintosh, with a list of things that should not exist and a pen to cross them off.
    labels: {kind: mortal}
    traits: {strength: 2, dexterity: 3, stamina: 3, wits: 3, perception: 3, alertness: 2, firearms: 3, melee: 3, brawl: 2,
             dodge: 2, athletics: 1, willpower: 7, banality: 8}
    gear: [light revolver, iron dagger, armor t shirt]
    lines:
      notice: [This will all be much simpler afterwards., You are not on any register.]
    tactics:
      - when round = 1 do say notice
      - when my health < 40% do flee
      - when ammo = 0 and distance <= 2 do draw iron dagger
      - when distance > 25 and i am not in cover do cover
      - when distance > 10 and i am not aiming do aim nearest
      - when my health < 80% and willpower > 4 do attack nearest with wp
      - otherwise attack nearest

  freehold rowdy:
    description: Somebody's cousin, three cups in, and certain that you said something.
    labels: {kith: satyr, seeming: wilder}
    pools: {attack: 5, dodge: 4, damage: 3, soak: 2, initiative: 4}
    gear: [club]
    tactics:
      - when ally is down and chance 50% do surrender
      - when my health < 50% do flee
      - when i am under attack and chance 25% do dodge
      - otherwise attack random

encounters:
  the toll bridge:
    text: A lantern is unshuttered on the footbridge, and somebody clears his throat.
    npcs: {toll knight: 1}
    distance: 6
  lights out:
    text: The landing light fails. There are more stairs than there were.
    npcs: {stair lurker: 2}
    ambush: true
  the holly gate:
    text: The hedge closes behind you. Something whispers, and something else chews.
    npcs: {thornwife: 1, gutter redcap: 1}
    distance: 12
