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
      - on ally down do give me +2 to attack for 2 turns as Fear of the Keeper
      - when my health < 50% and once do attempt hedgespin with shift=armor rating=2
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

  fetch:
    description: It has your face, your job and your mother's love. Under the skin it is string and last year's calendars.
    labels: {nature: ensorcelled}
    pools: {attack: 6, defense: 3, health: 7, nerve: 5}
    gear: [knife]
    lines:
      claim: [They like me better., You left. I stayed., "Which of us remembers her birthday?"]
    tactics:
      - when round = 1 do say claim
      - when round = 1 do threaten fetch
      - on power seen do give last attacker -2 to magic for 2 turns as Echo
      - when my health < 70% and once do heal me 2
      - otherwise attack last attacker
    phases:
      unravelling:
        when: my health < 40%
        text: A seam gives, and it stops troubling to look like anybody.
        become: bundle of sticks

  bundle of sticks:
    description: Twigs, twine and a stopped watch, in the clothes that it was wearing.
    labels: {nature: hobgoblin}
    pools: {attack: 7, defense: 1, health: 7, nerve: 8}
    gear: [claws]
    tactics:
      - otherwise attack nearest

  verderer:
    description: A Huntsman in a green so dark that it is nearly a hole. Its hounds are never far.
    labels: {nature: huntsman}
    traits: {strength: 4, dexterity: 3, stamina: 4, wits: 3, resolve: 4, composure: 4, weaponry: 4, brawl: 2,
             athletics: 1, survival: 4}
    gear: [spear, hard leather]
    tactics:
      - on hit and once do say Good. I was told that you had gone soft.
      - on ally down do give me +1 to attack for the fight as Cold Anger
      - otherwise attack strongest
    phases:
      the horn:
        when: my health < 60%
        text: It puts a horn to its mouth, and the note goes on too long.
        do: [call 1 thorn hounds, give room -1 to ranged for 3 turns as Blown Leaves]
        tactics: [otherwise attack weakest]

  thorn hounds:
    description: Low, quick and badly made. There seem to be more whenever you count.
    labels: {nature: hobgoblin}
    pools: {attack: 3, defense: 1, health: 2}
    mob: 3
    tactics:
      - otherwise attack nearest

  lady of the long table:
    description: One of the Gentry, in a guest's shape. Wherever she stands is the head of the table.
    labels: {seeming: fairest, contracts: "Murkblur, Overpowering Dread, Fae Cunning"}
    traits: {wyrd: 6, strength: 2, dexterity: 4, stamina: 3, wits: 4, presence: 5, manipulation: 5, resolve: 4,
             composure: 5, weaponry: 4, intimidation: 4, subterfuge: 4, athletics: 1}
    gear: [rapier]
    adjust: {health: 4, armor: 2}
    lines:
      welcome: [You left before the pudding., Your chair has been kept warm., "Elbows, child."]
    tactics:
      - when round = 1 do say welcome
      - when round = 1 do threaten gentry
      - do improvise
      - otherwise attack last attacker
    phases:
      the cloth is drawn:
        when: my health < 35%
        text: She dabs her lips and stands, and goes on standing up.
        become: the appetite
        wounds: reset
        do: [give enemies shaken, threaten 3]

  the appetite:
    description: What was sitting in the gown all along. It is mostly table, and the table is mostly teeth.
    labels: {nature: hobgoblin, size: 7}
    traits: {strength: 5, stamina: 3, brawl: 3, resolve: 5, composure: 5}
    gear: [fangs]
    tactics:
      - on enemy down do heal me 3
      - otherwise attack weakest

encounters:
  the long table:
    text: The trod ends at a dining room. There is a card at each place, and one has your name.
    npcs: {lady of the long table: 1, loyalist: 1}
    distance: 6
