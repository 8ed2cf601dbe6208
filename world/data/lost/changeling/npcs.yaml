ruleset: lost
format: 1

npcs:
  loyalist:
    description: Still wears the livery, and has the Keeper's temper on loan.
    labels: {seeming: elemental, contracts: "Elemental Weapon, Primal Glory, Overpowering Dread"}
    traits: {wyrd: 3, strength: 3, stamina: 3, presence: 3, weaponry: 3, survival: 2, intimidation: 3, athletics: 1}
    gear: [hard leather]
    tactics:
      - when round = 1 do invoke with elemental weapon with sword
      - when round = 2 do invoke with primal glory with fire
      - when round = 4 do invoke strongest with overpowering dread
      - otherwise attack nearest

  black bear:
    description: It was only after the bins.
    labels: {nature: animal, size: 7, species factor: 5}
    traits: {strength: 5, stamina: 4, intelligence: 1, brawl: 3}
    gear: [claws]
    tactics:
      - when my health < 50% do flee
      - otherwise attack nearest
