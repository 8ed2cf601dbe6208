ruleset: lost
format: 1

powers:
  boon of the scuttling spider:
    kind: contract
    tags: [steed, common]
    note: Walls, ceilings and ice are as good as a floor.
    cost: {glamour: 1}
    loophole: Swallow a live spider.
    benefits: {beast: can restrain in a grapple at once, darkling: +2 to Stealth up there}
    success:
      - {track: You move and act as usual on any surface.}
      # The Tilt, and not the element of the same name.
      - {immune: ice, when: weather}
      - {grant: webbing, if: beast}
      - {modify: dice, by: 2, when: stealth, offer: on a wall or ceiling, if: darkling}

  dreamsteps:
    kind: contract
    tags: [steed, common, mind]
    note: Touch a sleeper, and walk into their dream.
    provisional: true
    cost: {glamour: 1}
    roll: {pool: intelligence + empathy + wyrd, versus: resolve + warded dreams}
    binding: true
    loophole: Hold something that comforted a child.
    benefits: {beast: they can wake Spooked, fairest: you are Informed about them}
    options:
      haunt: {note: Once a chapter., if: beast + not has haunted}
    success:
      - {track: "You are in somebody's Bastion, in dream form.", to: self}
      - {give: spooked, if: haunt}
      - {grant: has haunted, to: self, lasts: chapter, if: haunt}
      - {give: informed, to: self, if: fairest}
    exceptional: {modify: dice, by: -1, when: dreamsteps + resisting}
    dramatic failure:
      - {give: flesh too solid, lasts: scene}
      - {track: "You are in somebody's Bastion, in your own flesh."}
      - {modify: dice, by: 1, when: dreamsteps + resisting, to: target}

  nevertread:
    kind: contract
    tags: [steed, common, contestable]
    note: You leave no trail that ordinary means can follow.
    cost: {glamour: 1}
    loophole: Leave a clue to who you are.
    benefits: {beast: it covers companions, wizened: the trail is trapped}
    success:
      - {track: Only magic can track you.}
      - {track: "It covers {2 * stealth} others.", if: beast}
      - {track: "The trail is trapped, as a Safe Place of {dexterity} dots is.", if: wizened}

  pathfinder:
    kind: contract
    tags: [steed, common]
    note: Sense the nearest market, Hollow, fruit or Gate of Horn in the Hedge.
    cost: {glamour: 1}
    loophole: Have been hurt by the Hedge in this scene.
    benefits: {beast: you sense what lurks there, wizened: you know the fruit}
    success:
      - {ask: "Which way, and how far, is the nearest of what {user} seeks?"}
      - {ask: "How many creatures are near it, and what do they intend?", if: beast}
      - {refer: "{user} knows what any fruit there does.", if: wizened}

  seven league leap:
    name: Seven-League Leap
    kind: contract
    tags: [steed, common]
    note: One jump carries you a very long way.
    cost: {glamour: 1}
    action: reflexive
    target: self
    loophole: Wear boots that you stole from a foe in this scene.
    benefits: {beast: you stay swift for the scene, ogre: you can land on somebody}
    options:
      pounce:
        note: An unarmed attack.
        if: ogre
        action: instant
        target: enemy
        roll: {pool: strength + brawl, bonus: 2, less: defense}
    success:
      - {modify: speed, by: 10 * wyrd, lasts: 1 turn, to: self, if: fighting}
      - {refer: "A Strength + Athletics jump of {user}'s covers {10 * wyrd} yards.", to: self}
      - {modify: speed, by: 10, to: self, if: beast}
      - {refer: "{user} has the Edge in a chase on foot.", to: self, if: beast}
      - {damage: successes, kind: bashing, tags: weapon, if: pounce}
      - {give: knocked down, lasts: scene, if: pounce}

  chrysalis:
    kind: contract
    tags: [steed, royal, concealing]
    note: Take an animal's body, senses and speech.
    provisional: true
    cost: {glamour: 2}
    target: self
    repertoire: 2 + 2 * beast
    loophole: Stand beside such an animal, where it lives.
    benefits: {beast: four shapes and not two, ogre: the largest shapes}
    modes:
      rat: {values: {might: 1, grace: 4, vigor: 2, bulk: 1, stride: 4}}
      raven: {values: {might: 1, grace: 3, vigor: 2, bulk: 2, stride: 10}}
      cat: {values: {might: 1, grace: 5, vigor: 3, bulk: 2, stride: 7}}
      snake: {values: {might: 1, grace: 4, vigor: 1, bulk: 2, stride: 3}}
      hound: {values: {might: 3, grace: 3, vigor: 3, bulk: 4, stride: 7}}
      wolf: {values: {might: 4, grace: 3, vigor: 3, bulk: 4, stride: 7}}
      stag: {values: {might: 3, grace: 4, vigor: 3, bulk: 6, stride: 10}}
      horse: {values: {might: 4, grace: 3, vigor: 4, bulk: 7, stride: 12}}
      bear: {values: {might: 5, grace: 2, vigor: 4, bulk: 7, stride: 5}}
      shark: {values: {might: 5, grace: 3, vigor: 4, bulk: 7, stride: 8}}
      rhinoceros: {if: ogre, values: {might: 7, grace: 2, vigor: 6, bulk: 12, stride: 6}}
      elephant: {if: ogre, values: {might: 9, grace: 2, vigor: 7, bulk: 15, stride: 6}}
    success:
      - {grant: transformed, sole: true}
      - {modify: strength, set: might}
      - {modify: dexterity, set: grace}
      - {modify: stamina, set: vigor}
      - {modify: size, set: bulk}
      - {modify: species factor, set: stride}
      - {wield: claws}
      - {forbid: [two hands, fighting styles, ranged attacks]}
      - {appear: [mask, mien], as: "An ordinary chosen, to all appearances."}

  flickering hours:
    kind: contract
    tags: [steed, royal]
    note: In the Hedge, time runs at twice or half its pace for those you name.
    cost: {glamour: 1}
    target: self
    loophole: Break an old clock.
    benefits: {beast: those met later join for nothing, elemental: you leave Ice behind you}
    modes:
      haste: {note: Twice the pace.}
      slow: {note: Half the pace.}
    options:
      company:
        note: Others too.
        cost: {willpower: 1}
        target: anyone
        roll: {pool: wits + occult + wyrd, versus: resolve + wyrd, if unwilling: true}
      frost: {note: Ice in your wake., if: elemental}
    targets: 1 + 39 * company
    success:
      - {modify: speed, by: (wyrd at most 3) - target fleet of foot at least 0, lasts: sun, if: haste}
      - {track: "In the Hedge, time runs twice as fast. They have the Edge in a chase.", lasts: sun, if: haste}
      - {track: "In the Hedge, time runs half as fast.", lasts: sun, if: slow}
      - {track: Anyone met in the Hedge can be included., to: self, if: beast}
      - {give: ice, to: others, if: frost}

  leaping toward nightfall:
    kind: contract
    tags: [steed, royal]
    note: With a touch, send a person or a thing some days ahead. Nothing calls them back.
    provisional: true
    cost: {glamour: 3, willpower: 1}
    roll: {pool: intelligence + occult + wyrd, versus: resolve + wyrd}
    target: anyone
    binding: true
    loophole: Destroy a piece of them, or an Icon of theirs.
    benefits: {beast: they arrive Disoriented, darkling: they forget this scene}
    options:
      object: {note: Of Size 10 at most., target: self, roll: intelligence + occult + wyrd}
    success:
      - {track: "Gone into the future, to return to the same spot.", lasts: successes days, if: not object}
      - {track: "An object is gone into the future, to return to the same spot.", lasts: successes days, if: object}
      - {on: end, lasts: successes days, if: beast + not object, do: {give: disoriented}}
      - {refer: "{target} will not remember this scene.", if: darkling + not object}
    exceptional: {refer: "They can arrive beside somebody to whom {user} is in debt."}
    dramatic failure: {ask: "Who or what is sent instead? A person comes back Spooked, and a thing Volatile."}

  mirror walk:
    kind: contract
    tags: [steed, royal, concealing]
    note: Step or reach through to any mirror that you have touched. Those holding hands with you follow.
    cost: {glamour: 1, willpower: 1}
    roll: wits + survival + wyrd
    loophole: Name somebody who is reflected at the far end.
    benefits: {beast: can stay between the mirrors, elemental: you come out unseen}
    success:
      - {say: "{user} passes through the glass."}
      - {modify: dice, by: 2, offer: between the mirrors, if: beast}
      - {grant: unseen, lasts: successes minutes, if: elemental}
    exceptional: {track: The way stays open in both directions.}
    dramatic failure: {give: lost}

  talon and wing:
    kind: contract
    tags: [steed, royal]
    note: Borrow an animal's gait, senses or claws.
    target: self
    loophole: Eat a piece of that animal.
    benefits: {beast: you do not tire, darkling: your claws can carry venom}
    only if: [gait, senses, talons]
    otherwise: "Say what you borrow: invoke talon and wing with gait, senses or talons."
    options:
      gait: {note: Speed., cost: {glamour: 1}}
      senses: {note: Even in the dark., cost: {glamour: 1}}
      talons: {note: "Bashing becomes lethal, and lethal aggravated.", cost: {glamour: 1}}
      venom: {note: Grave poison., if: darkling + talons, cost: {glamour: 1}}
    success:
      - {modify: speed, by: 10, if: gait}
      - {modify: dice, by: 3, when: perception, if: senses}
      - {track: Darkness costs you no dice., if: senses}
      - {grant: worse blows, when: unarmed, if: talons}
      - {immune: fatigued, if: beast}
      - on: hit
        when: unarmed
        if: venom
        do:
          - {give: poisoned, level: 2, to: target}
          - {modify: dice, by: -wyrd, when: toxin, to: target}
