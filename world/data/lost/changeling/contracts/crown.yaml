ruleset: lost
format: 1

powers:
  hostile takeover:
    kind: contract
    tags: [crown, common, contestable]
    note: A home takes you for one of its own.
    cost: {glamour: 2}
    loophole: Carry something of the owner's.
    benefits: {beast: its guard animals obey, fairest: +2 in a Clash}
    success:
      - {track: "One dwelling's ordinary locks, alarms, beasts and hobs let you by, with {presence} companions in sight."}
      - {track: Its guard animals obey you., if: beast}
      - {modify: dice, by: 2, when: clash of wills, if: fairest}
      - {refer: A magical dwelling takes a Clash of Wills. It does nothing if a resident knows this Contract.}

  mask of superiority:
    kind: contract
    tags: [crown, common, mind]
    note: One group takes you for somebody important.
    cost: {glamour: 1}
    roll: presence + subterfuge + wyrd
    loophole: Dress as they do.
    benefits: {fairest: one Door fewer, ogre: believers are easier to intimidate}
    success:
      - {modify: status, set: presence at least status}
      - {modify: dice, by: presence, when: social + not intimidation, offer: within that group}
      - {modify: dice, by: presence + ogre * (successes at most 5), when: intimidation, offer: within that group}
      - {refer: "After a slip, {user} contests Presence + Subterfuge against Wits + Empathy."}
      - {refer: Its members have one Door fewer., if: fairest}
    exceptional: {modify: allies, set: presence at least allies}
    dramatic failure: {refer: "The group turns against {user}."}

  paralyzing presence:
    kind: contract
    tags: [crown, common, mind, fear]
    note: Awe roots them to the spot.
    cost: {glamour: 2}
    roll: {pool: presence + intimidation + wyrd, versus: composure + wyrd, bonus: 3 * fairest}
    lasts: scene
    loophole: Touch a target who is alone.
    benefits: {darkling: can roll Manipulation, fairest: +3 dice}
    options:
      guile: {note: With Manipulation., if: darkling, pool: manipulation + intimidation + wyrd}
    success: {give: insensate}
    exceptional: {give: cowed}
    dramatic failure: {give: shaken}

  summon the loyal servant:
    kind: contract
    tags: [crown, common]
    note: A little servant of some nearby stuff follows simple orders. Power 1, Finesse 3, Resistance 2; iron harms it.
    cost: {glamour: 1}
    loophole: Have done that substance a kindness in this scene.
    benefits: {elemental: can fuse with it, fairest: can keep one in a Hollow}
    modes: [fire, water, earth, air, ice, lightning, wood]
    options:
      fuse: {note: Wear it as a body., if: elemental, cost: {glamour: 1, willpower: 1}}
      keep: {note: It stays in your Hollow., if: fairest, cost: {willpower: 1}}
    success:
      - {track: "A servant of {chosen} attends you.", if: not fuse}
      - {lend: servant strikes, dots: 4, if: not fuse}
      - {lend: servant works, dots: 4, if: not fuse}
      - {modify: damage taken, times: 0, when: chosen, if: fuse}
      - {modify: dexterity, set: dexterity at least 3, if: fuse}
      - {modify: stamina, set: stamina at least 2, if: fuse}
      - {modify: damage, by: 1, when: close, if: fuse}
      - {grant: lethal blows, when: close, if: fuse}
      - {track: A servant keeps your Hollow., if: keep, lasts: until ended}

  tumult:
    kind: contract
    tags: [crown, common, mind]
    note: Read somebody's troubles, and add to them.
    cost: {glamour: 2}
    roll: {pool: presence + empathy + wyrd, less: resolve}
    loophole: Hide a paper bird on them.
    benefits: {fairest: "can give Inspired, Swooned or Wanton", ogre: "can give Bestial, Cowed or Frightened"}
    split:
      unspent: {note: Whatever you do not assign.}
      delay: {note: It waits until you end it with effects/end., most: 1}
      disoriented: {most: 1}
      guilty: {most: 1}
      lost: {most: 1}
      obsession: {most: 1}
      paranoid: {most: 1}
      spooked: {most: 1}
      stoic: {most: 1}
      withdrawn: {most: 1}
      inspired: {most: 1, if: fairest}
      swooned: {most: 1, if: fairest}
      wanton: {most: 1, if: fairest}
      bestial: {most: 1, if: ogre}
      cowed: {most: 1, if: ogre}
      frightened: {most: 1, if: ogre}
    exceptional split: 1
    success:
      - {reveal: conditions, among: [disoriented, guilty, lost, obsession, paranoid, spooked, stoic, withdrawn]}
      - {reveal: conditions, among: [inspired, swooned, wanton], if: fairest}
      - {reveal: conditions, among: [bestial, cowed, frightened], if: ogre}
      - {give: chosen, lasts: scene, if: not delay}
      - {on: release, lasts: chapter, if: delay, do: {give: chosen, lasts: scene}}
    dramatic failure: {give: disoriented, lasts: scene}

  discreet summons:
    kind: contract
    tags: [crown, royal]
    note: Reach out of sight, and bring back a small thing or a hob.
    roll: manipulation + persuasion + wyrd
    target: self
    loophole: The thing is an enemy's, or the hob is richly paid.
    benefits: {darkling: any large shadow will serve, fairest: the hob stays until sunrise or sunset}
    modes:
      item: {note: "Size 1, Availability 3.", cost: {glamour: 1}}
      knife: {cost: {glamour: 1}}
      light pistol: {cost: {glamour: 1}}
      hob: {note: "For one task. Its reluctance costs 2 dice.", cost: {glamour: 2}, roll: {pool: manipulation + persuasion + wyrd, bonus: -2}}
    provisional: true
    success:
      - {wield: chosen}
      - {modify: dice, by: 3, when: skill, offer: where the summoned item helps, if: item + not exceptional}
      - {lend: servant works, dots: 6, if: hob + not fairest}
      - {lend: servant works, dots: 6, if: hob + fairest, lasts: sun}
      - {say: It comes out of a shadow., if: darkling}
    exceptional:
      - {modify: dice, by: 5, when: skill, offer: "where the summoned item, of up to Size 5, helps", if: item}
      - {say: The hob is eager to please., if: hob}
    dramatic failure:
      - {give: volatile, if: not hob}
      - {refer: "A hob comes, and means to betray {user}.", if: hob}

  masterminds gambit:
    name: Mastermind's Gambit
    kind: contract
    tags: [crown, royal]
    note: A plan or an archive, made in minutes, for one goal. End it when that goal is won or lost.
    cost: {glamour: 2}
    action: long
    lasts: chapter
    loophole: Write on paper that is fifty years old.
    benefits: {elemental: an archive can last the story, fairest: it can be an organization}
    options:
      archive: {note: It covers a Mental Specialty., if: elemental, cost: {willpower: 1}, lasts: story}
    success:
      - {modify: dice, by: 5, offer: towards its goal}
      - {track: It can take the form of an organization., if: fairest}

  pipes of the beastcaller:
    kind: contract
    tags: [crown, royal]
    note: Every animal of one kind, for miles, comes to do a simple task.
    cost: {glamour: 1}
    roll: manipulation + animal ken + wyrd
    target: self
    loophole: Dance as that animal moves.
    benefits: {beast: sense through them and command from afar, fairest: can call a second kind}
    options:
      hostile:
        note: Name the beast that resists.
        target: enemy
        roll: {pool: manipulation + animal ken + wyrd, versus: resolve + composure}
      second: {note: Another species., if: fairest, cost: {glamour: 1}}
    success:
      - {track: "{1 + second} species within {animal ken} miles will do one task.", to: self, if: not exceptional}
      - {track: "You share their senses, and command them from afar.", to: self, if: beast}
    exceptional: {track: "{1 + second} species within {animal ken} miles take fresh orders.", to: self, lasts: 24 hours}
    dramatic failure: {refer: "The animals come, and attack {user}."}

  the royal court:
    kind: contract
    tags: [crown, royal, contestable]
    note: Nobody at this gathering can begin violence. It cannot stop a fight.
    cost: {glamour: 3, willpower: 1}
    only if: not fighting
    otherwise: The Royal Court cannot stop a fight that has begun.
    loophole: Give a speech of five minutes.
    benefits: {fairest: bars threats too, wizened: bars attacks on the mind too}
    success:
      - {forbid: violence, to: place}
      - {forbid: [rolls, powers], when: intimidation, to: place, if: fairest}
      - {forbid: powers, when: [maddening, fear], to: place, if: wizened}

  spinning wheel:
    kind: contract
    tags: [crown, royal]
    note: Pose an event that is likely enough, and fate leans towards it. End it when it happens.
    provisional: true
    cost: {glamour: 3, willpower: 1}
    action: long
    roll: {pool: intelligence + occult + wyrd, less: resolve, goal: wyrd at least resistance}
    target: anyone
    lasts: 28 days
    uses: {times: wyrd, per: month}
    loophole: Prick the target with a needle, for 1 lethal.
    benefits: {fairest: "a good fate is +3, and Inspires you", ogre: "an ill fate is +3, and leaves you Steadfast"}
    options:
      good: {note: A kind fate., if: fairest}
      ill: {note: A cruel one., if: ogre}
    success:
      - {modify: dice, by: (successes at most 5) + 3 * (good + ill at most 1), offer: towards that fate, claim: fate}
      - {modify: dice, by: -(successes at most 5), offer: against that fate, claim: defiance}
      - {give: inspired, to: self, if: good, lasts: until resolved}
      - {give: steadfast, to: self, if: ill, lasts: until resolved}
    exceptional: {ask: "What way out of this fate does {user} allow?"}
    dramatic failure: {track: The storyteller will turn one of your rolls into a dramatic failure., lasts: story}

  servant strikes:
    kind: none
    note: What you summoned attacks. It acts through you, and cannot itself be attacked.
    action: reflexive
    roll: {pool: dots, less: defense}
    success: {damage: successes, kind: bashing, tags: weapon}

  servant works:
    kind: none
    note: What you summoned tries the task that you pose.
    action: reflexive
    roll: dots
    success: {say: It is done.}
