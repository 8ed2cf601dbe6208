ruleset: lost
format: 1

powers:
  blessing of perfection:
    kind: contract
    tags: [jewels, common]
    note: For one action, your Wyrd stands in for a tool's quality or for somebody's Skill.
    cost: {glamour: 2}
    target: ally
    lasts: next roll
    loophole: Take a fee for it, and bury the fee.
    benefits: {fairest: "also Expression, Persuasion and Socialize", wizened: a tool keeps it for the scene}
    modes:
      tool: {note: Its bonus is your Wyrd.}
      computer: {target: other}
      crafts: {target: other}
      medicine: {target: other}
      expression: {target: other, if: fairest}
      persuasion: {target: other, if: fairest}
      socialize: {target: other, if: fairest}
    success:
      - {modify: chosen, set: wyrd}
      - {modify: dice, by: wyrd, when: skill, offer: with the blessed tool, if: tool + not wizened}
      - {modify: dice, by: wyrd, when: skill, offer: with the blessed tool, if: tool + wizened, lasts: scene}

  changing fortunes:
    kind: contract
    tags: [jewels, common]
    note: Tip the luck of somebody's next roll.
    cost: {glamour: 2}
    roll: {pool: wits + occult + wyrd, less: resolve}
    target: anyone
    lasts: next roll
    uses: {per: chapter, each target: true}
    loophole: Have had a dramatic failure in this scene.
    benefits: {ogre: a curse leaves them Shaken, wizened: can force a second throw}
    modes:
      bless: {note: For the better., target: ally}
      curse: {note: For the worse., target: enemy}
    options:
      reroll: {note: "Blessed, a failure is thrown again; cursed, a success.", if: wizened}
      delay: {note: "If exceptional, it waits until you end it with effects/end."}
    split:
      luck: {note: Two dice a success.}
      threshold: {note: Moves an exceptional success by one., most: 4}
    success:
      - {modify: dice, by: 2 * luck * (bless - curse), if: [luck + not delay, luck + not exceptional]}
      - {modify: exceptional, by: threshold * (curse - bless), if: [threshold + not delay, threshold + not exceptional]}
      - {grant: second chance, if: [bless + reroll + not delay, bless + reroll + not exceptional]}
      - {grant: second thoughts, if: [curse + reroll + not delay, curse + reroll + not exceptional]}
      - {give: shaken, lasts: sun, if: curse + ogre}
    exceptional:
      on: release
      if: delay
      lasts: scene
      do:
        - {modify: dice, by: 2 * luck * (bless - curse), lasts: next roll}
        - {modify: exceptional, by: threshold * (curse - bless), lasts: next roll}
        - {grant: second chance, lasts: next roll, if: bless + reroll}
        - {grant: second thoughts, lasts: next roll, if: curse + reroll}
    dramatic failure: {modify: dice, by: -2, lasts: next roll}

  light shy:
    name: Light-Shy
    kind: contract
    tags: [jewels, common, contestable, concealing]
    note: Nobody notices you, until you attack or use magic on somebody. Cameras still do.
    cost: {glamour: 1}
    loophole: Keep still in the dark for a minute.
    benefits: {darkling: it fools devices too, wizened: it can hide an object instead}
    options:
      object: {note: "A thing, and not you.", if: wizened}
    success:
      - {grant: unseen, if: not object}
      - {track: One object goes unnoticed., if: object}
      - {track: No device records it., if: darkling}
      - {on: attack, if: not object, do: {end: itself}}
      - {on: power, when: on another, if: not object, do: {end: itself}}

  murkblur:
    kind: contract
    tags: [jewels, common, wounding]
    note: Their sight goes out for a moment.
    cost: {glamour: 1}
    roll: {pool: manipulation + subterfuge + wyrd, versus: wits + wyrd}
    lasts: 1 turn
    loophole: Swallow an eye.
    benefits: {elemental: can give a Tilt of your element instead, wizened: they are Disoriented too}
    options:
      stunned: {if: elemental + not knocked down + not poisoned}
      knocked down: {if: elemental + not stunned + not poisoned}
      poisoned: {if: elemental + not stunned + not knocked down}
    success:
      - {give: blinded, level: 2, if: not stunned + not knocked down + not poisoned}
      - {give: chosen}
      - {give: disoriented, if: wizened}
    exceptional: {give: deafened, level: 2}
    dramatic failure: {give: disoriented}

  trivial reworking:
    kind: contract
    tags: [jewels, common, contestable]
    note: An ordinary thing wears a Mask of about its own shape.
    cost: {glamour: 1}
    loophole: Have handled the thing that it mimics in this scene.
    benefits: {darkling: it is harder to spot, wizened: it can be of any Size}
    success:
      - {track: "An item of Size 3 or less looks like another.", if: not wizened}
      - {track: An item of any Size looks like another., if: wizened}
      - {track: "Rolls to see through it are at -{manipulation}.", if: darkling}

  changeling hours:
    kind: contract
    tags: [jewels, royal]
    note: Run an object's time backwards or forwards, or stop it.
    cost: {glamour: 1}
    lasts: chapter
    loophole: Name somebody who once owned it.
    benefits: {elemental: it works on your element, wizened: stillness can be for good}
    modes:
      mend: {note: Somebody's most worn piece of gear., target: ally}
      decay: {note: Somebody's weapon or armor., target: enemy}
      stasis: {note: Nothing can harm somebody's gear., target: ally}
      scenery: {note: Any of these on a thing that is on no sheet., target: self}
    options:
      bulk: {note: Each 5 Size., most: 20, cost: {glamour: 1}}
      forever: {note: Stasis does not end., if: [wizened + stasis, wizened + scenery], cost: {willpower: 1}, lasts: until ended}
    success:
      - {batter: -crafts, if: mend + not fighting}
      - {batter: crafts, piercing: true, if: decay + not fighting}
      - {on: turn, lasts: crafts turns, if: mend + fighting, do: {batter: -1}}
      - {on: turn, lasts: crafts turns, if: decay + fighting, do: {batter: 1, piercing: true}}
      - {grant: unbreakable gear, if: stasis}
      - {track: "An object gains or loses 1 Structure a turn, up to {crafts}; or cannot be moved or harmed.", if: scenery}
      - {track: It can be a mass of your element., if: scenery + elemental}

  dance of the toys:
    kind: contract
    tags: [jewels, royal]
    note: A machine takes one order from you.
    cost: {glamour: 2}
    roll: manipulation + crafts + wyrd
    loophole: Write a new name on it, and call it by that.
    benefits: {beast: it takes complex orders, wizened: it can move about}
    success:
      - {lend: servant strikes, dots: successes, if: not exceptional}
      - {track: "A machine within {10 * wyrd} yards obeys. Strength + Resolve must beat {successes} to stop it."}
      - {track: It follows complex orders., if: beast}
      - {track: "It moves at Speed {wyrd}.", if: wizened}
    exceptional:
      - {lend: servant strikes, dots: successes, lasts: chapter}
      - {refer: "{user} can keep it by buying Retainer 1."}
    dramatic failure: {refer: "The machine turns on {user}."}

  hidden reality:
    kind: contract
    tags: [jewels, royal]
    note: Find a small feature that could have been there all along. It goes when nobody is watching.
    cost: {glamour: 1}
    target: self
    loophole: Make a show of searching for a minute.
    benefits: {fairest: can swap somebody's Virtue or Vice, wizened: can find a whole object}
    options:
      nature:
        note: In a person.
        if: fairest
        target: enemy
        roll: {pool: manipulation + subterfuge + wyrd, versus: resolve + wyrd}
      whole: {note: A whole object., if: wizened, cost: {glamour: 1}}
    success:
      - {track: A lifeless thing has a feature that nobody had seen it lack., if: not nature + not whole}
      - {track: An object is here that nobody had seen to be missing., if: whole + not nature}
      - {track: Has another Virtue or Vice., if: nature}

  stealing the solid reflection:
    kind: contract
    tags: [jewels, royal]
    note: Pull a reversed copy of something out of a mirror.
    provisional: true
    cost: {glamour: 1, willpower: 1}
    roll: strength + larceny + wyrd
    loophole: Its owner has said that they owe you.
    benefits: {fairest: can copy a person, wizened: can copy its magic}
    modes:
      object: {note: Anything that fits through., target: self}
      weapon: {note: The one in somebody's hand., target: other}
      person: {note: A friendly double., if: fairest, target: self}
    options:
      enchanted: {note: With its magic., if: wizened, cost: {glamour: 1}}
    success:
      - {modify: dice, by: 2, when: skill, offer: where the copy helps, stack: own, if: object + not exceptional}
      - {wield: target, to: self, if: weapon + not exceptional}
      - {lend: servant works, dots: 2 * wyrd, if: person + not exceptional}
      - {lend: servant strikes, dots: 2 * wyrd, if: person + not exceptional}
      - {ask: "What does the magic of {user}'s copy do?", to: self, if: enchanted}
    exceptional:
      - {modify: dice, by: 2, when: skill, offer: where the copy helps, stack: own, lasts: sun, if: object}
      - {wield: target, to: self, lasts: sun, if: weapon}
      - {lend: servant works, dots: 2 * wyrd, lasts: sun, if: person}
      - {lend: servant strikes, dots: 2 * wyrd, lasts: sun, if: person}
    dramatic failure:
      - {batter: wyrd, piercing: true, to: target, if: weapon}
      - {refer: "The original takes {wyrd} damage, past its Durability.", if: not weapon}

  tatterdemalions workshop:
    name: Tatterdemalion's Workshop
    kind: contract
    tags: [jewels, royal]
    note: Build an ordinary item in one turn, with no tools.
    cost: {glamour: 2}
    loophole: Wear old spectacles, and use old tools.
    benefits: {ogre: any materials will do, wizened: it can be of any Size}
    success:
      - {modify: dice, by: half wyrd up, when: crafts, offer: against the penalties for building it, lasts: next roll}
      - {say: "The next Crafts roll builds it, and can be spared no more dice than the work would cost."}
      - {say: It can be of Size 5 at most., if: not wizened}
      - {say: Any materials will do., if: ogre}
