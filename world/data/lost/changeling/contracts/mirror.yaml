ruleset: lost
format: 1

powers:
  glimpse of a distant mirror:
    kind: contract
    tags: [mirror, common]
    note: Look out of any surface that has shown your face. Those beside you see it too.
    cost: {glamour: 1}
    loophole: Use a sworn enemy's mirror.
    benefits: {beast: also one that shows somebody pledged to you or naming you, darkling: "with sound, both ways if you wish"}
    success:
      - {ask: "What does {user} see through the far mirror?", if: not darkling}
      - {ask: "What does {user} see and hear through the far mirror?", if: darkling}
      - {track: A far mirror is open to you.}
      - {track: "It can be one that shows somebody pledged to you, or naming you.", if: beast}

  know the competition:
    kind: contract
    tags: [mirror, common, mind]
    note: Learn what drives somebody, over a game.
    cost: {glamour: 1}
    action: long
    roll: {pool: manipulation + socialize + wyrd, versus: composure + wyrd}
    targets: 1 + darkling * (wyrd - 1)
    loophole: It was they who proposed the game.
    benefits: {beast: can find them once before dawn, darkling: reads as many players as your Wyrd}
    success:
      - {reveal: anchors}
      - {ask: "What is one Aspiration of {target}'s?", if: not exceptional}
      - {lend: find the rival, to: self, lasts: sunrise, if: beast}
    exceptional: {ask: "What are two Aspirations of {target}'s?"}
    dramatic failure: [{reveal: anchors}, {refer: "{target} learns one Aspiration of {user}'s."}]

  find the rival:
    kind: none
    action: reflexive
    success: [{ask: "Where is the one whom {user} read, and what are they doing?"}, {end: know the competition}]

  portents and visions:
    kind: contract
    tags: [mirror, common, mind]
    note: See what made somebody, or what is coming to them.
    cost: {glamour: 1}
    action: long
    roll: {pool: manipulation + occult + wyrd, versus: composure + wyrd}
    loophole: Tear up a picture of them.
    benefits: {darkling: can see an old crime, elemental: can see their next violence}
    modes:
      past: {note: A turning point or their last deal.}
      future: {note: The likeliest of the next few days.}
      crime: {note: It leaves them Guilty., if: darkling}
      violence: {note: They will be a Giant in it., if: elemental}
    success:
      - {ask: "What turning point, or latest deal, does {user} see in {target}'s past?", if: past}
      - {ask: "What is likeliest to befall {target} in the next few days?", if: future}
      - {give: informed, to: self, if: future}
      - {ask: "What crime does {user} see in {target}'s past?", if: crime}
      - {give: guilty, if: crime}
      - {ask: "What is the next violence that {target} will meet?", if: violence}
      - {lend: foretold stature, lasts: story, if: violence}
    exceptional: {ask: "Which Condition does the vision leave on {target}?"}
    dramatic failure: [{ask: "What false vision does {user} see?"}, {give: paranoid}]

  foretold stature:
    kind: none
    note: The violence that was foreseen has come.
    action: reflexive
    only if: fighting
    otherwise: That waits for the fight that was foreseen.
    success: [{modify: size, set: 6, unless: transformed}, {end: portents and visions}]

  read lucidity:
    kind: contract
    tags: [mirror, common, mind]
    note: Learn how somebody's Clarity stands.
    cost: {glamour: 1}
    roll: {pool: manipulation + empathy + wyrd, versus: composure + wyrd}
    loophole: Touch their skin.
    benefits: {beast: "if exceptional, can attack their Clarity", darkling: "if exceptional, softens their next Clarity attack"}
    options:
      # A choice is a tag too, and this is the one that The Royal Court bars.
      maddening: {note: "If exceptional, attack it.", if: beast}
    success: {reveal: clarity}
    exceptional:
      - {ask: "What caused {target}'s latest Clarity damage?"}
      - {clarity attack: successes, if: maddening}
      - {modify: clarity attack, by: -wits, lasts: chapter, once: true, if: darkling}
    dramatic failure: {ask: "What wrong reading of {target}'s Clarity does {user} get?"}

  walls have ears:
    kind: contract
    tags: [mirror, common]
    note: An object tells you its secrets.
    loophole: Let mortals overhear a secret of yours.
    benefits: {darkling: you are Informed about its owner, wizened: can see further into its past}
    only if: [weakness, handling, history]
    otherwise: "Say what you ask it: invoke walls have ears with weakness, handling or history."
    options:
      weakness: {note: How to break or mend it., cost: {glamour: 1}}
      handling: {note: How to use it., cost: {glamour: 1}}
      history: {note: Who last held it., cost: {glamour: 1}}
      further: {note: One more moment of its past., if: wizened + history, most: 10, cost: {glamour: 1}}
    success:
      - {modify: dice, by: intelligence, when: [crafts, computer, science], offer: to mend or alter it, claim: weakness, if: weakness}
      - {track: It has half its Durability against you., if: weakness}
      - {modify: again, set: 9, offer: when using it, claim: handling, if: handling}
      - {ask: "Who last handled the object, and who was within 3 yards? {user} sees {1 + further} such moments.", if: history}
      - {give: informed, if: darkling, to: self}

  props and scenery:
    kind: contract
    tags: [mirror, royal, contestable, concealing]
    note: Become the object that you pose.
    cost: {glamour: 1, willpower: 1}
    roll: manipulation + persuasion + wyrd
    target: self
    loophole: Do it in the open, with nobody looking.
    benefits: {darkling: can last until sunrise or sunset, ogre: can be twice your Size}
    options:
      lingering: {note: Until sunrise or sunset., if: darkling, lasts: sun}
      # Not `most: size`, which would read the last shape and let each use outgrow it.
      small: {note: "Size less than your own, for no successes.", most: 4}
      huge: {note: "Size more than your own, for no successes.", if: ogre, most: 5}
    split:
      durability: {note: Armor.}
      smaller: {note: Size.}
      larger: {note: Size.}
      mobility: {note: Speed., most: 5}
    success:
      - {grant: transformed, sole: true}
      - {appear: [mask, mien], as: pose}
      - {appear: [seeming, kith, court]}
      - {forbid: violence}
      - {modify: armor, by: durability}
      - {modify: size, by: huge + larger - small - smaller}
      - {modify: speed, set: mobility}
    exceptional: {refer: "For 3 XP, {user} can keep this shape, to take for 1 Glamour with no roll."}
    dramatic failure: {clarity attack: half wyrd up}

  reflections of the past:
    kind: contract
    tags: [mirror, royal]
    note: A surface shows again something that it once reflected.
    roll: intelligence + occult + wyrd
    target: self
    loophole: Bleed on it, for 1 lethal.
    benefits: {darkling: can ken what you see, fairest: one who is seen is Leveraged}
    modes:
      week: {cost: {glamour: 1}}
      month: {cost: {glamour: 2}}
      season: {cost: {glamour: 3}}
      year: {cost: {glamour: 4}}
      decade: {cost: {glamour: 5}}
    success:
      - {ask: "What does the surface show {user}, from within the last {chosen}?"}
      - {refer: "{user} can use kenning on the vision.", if: darkling}
      - {refer: "One person in the vision is Leveraged by {user}.", if: fairest}
    exceptional: {refer: The vision shows more than the surface faced.}
    dramatic failure: [{ask: "What false scene does {user} see?"}, {give: paranoid}]

  riddle kith:
    name: Riddle-Kith
    kind: contract
    tags: [mirror, royal, contestable, concealing]
    note: A mien shows another kith.
    cost: {glamour: 1}
    roll: manipulation + larceny + wyrd
    target: ally
    loophole: Have given one of that kith a gift, for nothing.
    benefits: {darkling: the blessing changes too, elemental: the seeming can look different too}
    modes: [artist, bright one, chatelaine, gristlegrinder, helldiver, hunterheart, leechfinger, mirrorskin,
            nightsinger, notary, playmate, snowskin]
    options:
      forced:
        note: It is a breaking point for you.
        target: enemy
        roll: {pool: manipulation + larceny + wyrd, versus: composure + wyrd}
      keep: {note: "If exceptional, and on yourself, 1 Willpower makes it last.", most: willpower at most 1}
      as beast: &seeming {note: Seems so., if: elemental}
      as darkling: *seeming
      as elemental: *seeming
      as fairest: *seeming
      as ogre: *seeming
      as wizened: *seeming
    success:
      - {appear: kith, as: chosen}
      - {become: kith, as: chosen, if: darkling}
      - {appear: seeming, as: beast, if: as beast}
      - {appear: seeming, as: darkling, if: as darkling}
      - {appear: seeming, as: elemental, if: as elemental}
      - {appear: seeming, as: fairest, if: as fairest}
      - {appear: seeming, as: ogre, if: as ogre}
      - {appear: seeming, as: wizened, if: as wizened}
      - {clarity attack: 3, to: self, if: forced}
    exceptional:
      - {gain: willpower, by: -1, to: self, if: keep + not on another}
      - {appear: kith, as: chosen, lasts: until ended, if: keep + not on another}
    dramatic failure: {become: kith, to: target, lasts: scene}

  skinmask:
    kind: contract
    tags: [mirror, royal, contestable, concealing]
    note: Wear the looks of somebody here, or of somebody you have met, as you pose them.
    cost: {glamour: 2}
    target: ally
    loophole: Hold something of theirs.
    benefits: {darkling: a face worn three times can be kept, fairest: +3 to pass as them}
    options:
      kindred: {note: They are like who you would have become., cost: {willpower: 1}}
    success:
      - {appear: [mask, mien, seeming, kith, court], as: target, to: self, if: on another}
      - {appear: [mask, mien], as: pose, to: self, if: not on another}
      - {appear: [seeming, kith, court], to: self, if: not on another}
      - {modify: dice, by: 3, when: social, offer: to pass as them, to: self, if: fairest}
      - {refer: "A face worn three times can be bought as an Alternate Identity, and then costs 1 Glamour.", to: self, if: darkling}

  unravel the tapestry:
    kind: contract
    tags: [mirror, royal]
    note: The last few seconds happen again. Once a story, it saves you from death unbidden.
    cost: {glamour: 2, willpower: 1}
    action: reflexive
    roll: wits + occult + wyrd
    target: self
    loophole: Be owed a debt from this scene.
    benefits: {darkling: you start a few yards ahead, wizened: your first attack catches them out}
    does:
      - {grant: foresight}
      - on: wound
        when: dying + fighting
        per: story
        cost: {glamour: 2, willpower: 1}
        do: [{rewind: true}, {give: spooked}]
    success:
      - {rewind: true}
      - {modify: speed, by: stealth, lasts: 1 turn, if: darkling}
      - {grant: surprising, lasts: 1 turn, if: wizened}
    exceptional:
      - {modify: again, set: 8, lasts: 1 turn, if: fighting}
      # Outside a fight, a turn would last for the whole scene.
      - {modify: again, set: 8, lasts: next roll, if: not fighting}
    dramatic failure: [{give: insensate}, {modify: initiative, by: -20, lasts: fight}]
