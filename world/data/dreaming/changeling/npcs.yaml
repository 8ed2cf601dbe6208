ruleset: dreaming
format: 1

npcs:
  duke of ashes:
    description: A sidhe whose freehold burned with him in it. He has not been told, and still expects the proper forms.
    labels: {kith: autumn sidhe, seeming: grump, court: unseelie}
    traits: {strength: 3, dexterity: 4, stamina: 3, wits: 3, charisma: 4, alertness: 2, melee: 4, dodge: 2,
             intimidation: 4, gremayre: 3, dragons ire: 4, fae: 3, actor: 3, glamour: 7, willpower: 6}
    gear: [chimerical rapier, chimerical light armor]
    adjust: {health: 4, armor: 1}
    tactics:
      - when round = 1 do say You will address me as Your Grace.
      - when once and i am not under attack do attempt facedown on strongest
      - on power seen and once do give enemies -1 to cantrip for 2 turns as Smoke
      - do improvise
      - otherwise attack last attacker
    phases:
      remembering:
        when: my health < 50%
        text: He looks at his hands, and remembers the fire. So does the fire.
        become: the burning hall
        wounds: reset

  the burning hall:
    description: Rafters, banners and a staircase, all alight, and all in the shape of a man.
    labels: {kind: chimera}
    traits: {strength: 4, dexterity: 3, stamina: 2, wits: 2, brawl: 3, glamour: 6, banality: 1}
    gear: [chimerical fangs]
    tactics:
      - when enemy is unenchanted and i am not wyrd do wyrd
      - when enemy is unenchanted and i am not wyrd do flee
      - otherwise attack weakest
