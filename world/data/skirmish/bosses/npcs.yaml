ruleset: skirmish
format: 1

npcs:
  night mayor:
    description: Elected unopposed, every year since the gasworks opened. His chain of office has one more link than it did.
    labels: {species: daemon}
    traits: {strength: 5, dexterity: 4, constitution: 6, perception: 5, intelligence: 7, charisma: 6,
             fire bolt: 1, true form: 1}
    adjust: {health: 10, armor: 2, attack: 2}
    tactics:
      - when round = 1 do say Is there any other business?
      - on ally down do heal me 2
      - do improvise
      - otherwise attack last attacker
    phases:
      emergency session:
        when: my health < 50%
        text: He bangs a gavel on nothing, and the nothing opens.
        do: [call 1 aldermen, give me +2 armor for 3 turns as Privilege]
        tactics:
          - when i am not shifted do shift true form
          - otherwise attack weakest

  aldermen:
    description: Grey men in grey coats, all of one opinion.
    pools: {attack: 3, defense: 2, health: 11}
    mob: 2
    tactics:
      - otherwise attack nearest
