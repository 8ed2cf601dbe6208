ruleset: lost
format: 1

# Every figure here is provisional. They are the least certain in the rules.

# What `place` can make of a room.
marks:
  open hedge: {tags: [place], note: "The Hedge, off any road.", does: {grant: hedge}}
  trod:
    tags: [place, rated]
    note: A road through the Hedge, rated from 1 to 5.
    does: [{grant: hedge}, {grant: on a trod}, {modify: trod rating, set: level}]
  thorns: {tags: [place], note: The worst of the Hedge., does: [{grant: hedge}, {grant: in the thorns}]}
  hollow: {tags: [place], note: A home in the Hedge., does: [{grant: hedge}, {grant: in a hollow}]}

attempts:
  gate:
    title: Opening a gate
    group: hedge
    about: Any opening that can be closed, or a mirror. One that was opened in the last season is dormant, and free.
    example: dormant=no
    provisional: true
    shape: simple
    unrolled if: always
    tags: [magic]
    settings:
      dormant: &yes-no {default: "no", choices: {"yes": {}, "no": {}}}
      key: {<<: *yes-no, note: whether you have its Key}
    only if: [changeling, key]
    otherwise: Only a changeling opens a gate without its Key.
    cost: {glamour: 1 - dormant - key}
    says: {success: "{name} opens the gate."}
    success: {say: "It stays open for {wyrd} turns."}

  navigate:
    title: Navigating the Hedge
    group: hedge
    aliases: [navigation, travel]
    about: A race against the Hedge, a roll a turn. With no haste, a trip by trod needs none.
    example: waypoints=1 haste=2
    provisional: true
    shape: extended
    pool: [wits, survival]
    tags: [seeking a way]
    only if: hedge
    otherwise: &not-hedge This room is not the Hedge. A builder or a storyteller marks one with 'place'.
    unrolled if: on a trod + unhurried
    settings:
      haste:
        default: unhurried
        choices:
          unhurried: {note: no more, aliases: ["0"]}
          brisk: {note: 1 more success, aliases: ["1"], sets: {hurry: 1}}
          hard: {note: 2 more, aliases: ["2"], sets: {hurry: 2}}
          headlong: {note: 3 more, aliases: ["3"], sets: {hurry: 3}}
      waypoints: {low: 0, high: 10, default: "0"}
      deadline: *yes-no
      edge: {<<: *yes-no, note: whether the Hedge has the Edge}
      bedlam: {default: "no", choices: {"no": {note: none is loose}, "yes": {note: +2 for the Hedge, sets: {frenzy: 2}}, exceptional: {note: +3, sets: {frenzy: 3}}}}
    needs: 8 - wyrd + waypoints + hurry + changeling * ((4 - clarity at least 0) at most 3)
    rival:
      name: The Hedge
      dice:
        base: 5
        trod: -trod rating
        Thorns: 3 * in the thorns
        Faerie Peach: -eased terrain * (1 + 2 * in the thorns)
        emotions: turmoil
        low Clarity: 1 - lucid
        deadline: 2 * deadline
        the Edge: 2 * edge
        Bedlam: frenzy
        turns gone: rolls
    botch: end
    says:
      success: "{name} finds the way."
      failure: "{name} makes no headway."
      botch: "The path closes behind {name}."
      lost: The Hedge has won.
    success: [{gain: beats, earned: true, if: lost}, {end: lost}]
    failure: {give: lost}

  hedgespin:
    title: Hedgespinning
    group: hedge
    aliases: [hedgespinning, spin]
    about: Bend the Hedge a little as you act. The action takes one success, and the rest buy the shift.
    example: shift=armor rating=2
    provisional: true
    shape: simple
    pool: [wits, crafts]
    instead: &any-action {wits: attribute, crafts: skill}
    tags: [hedgespinning]
    only if: hedge + fae
    otherwise: Only the fae spin, and only in the Hedge. A builder or a storyteller marks a room with 'place'.
    cost: {glamour: 1}
    settings:
      shift:
        choices:
          tool: {note: A die for each success on your next roll., sets: {scaled: 1}}
          armor: {note: A point for each success until next turn., sets: {scaled: 1}}
          weapon: {note: One with that Availability., sets: {scaled: 1}}
          bearing: {note: 1 success. Which way something lies., sets: {price: 1}}
          tilt: {note: 2 successes. A Personal Tilt., sets: {price: 2}}
          terrain: {note: 3 successes. A small change in the ground., sets: {price: 3}}
          the edge: {note: 4 successes. The Edge in a chase., aliases: [edge], sets: {price: 4}}
      rating: &rating {note: "for a tool, armor or a weapon", high: 5, default: "1"}
    needs: 1 + price + scaled * rating
    says: {success: "The Hedge gives way to {name}.", short: "{name} acts, but the Hedge does not shift."}
    success:
      - {modify: dice, by: rating, lasts: next roll, if: tool}
      - {modify: armor, by: rating, stack: woven, lasts: 1 turn, if: armor}
      - {refer: "{user} has a weapon of Availability {rating}, for the scene.", if: weapon}
      - {ask: "{user} asks for a bearing.", if: bearing}
      - {ask: "{user} has bought a Personal Tilt. Which, and on whom?", if: tilt}
      - {say: "The ground shifts, as {user} says.", if: terrain}
      - {track: You have the Edge., if: the edge}

  paradigm:
    title: A paradigm shift
    group: hedge
    about: Remake the Hedge. It takes an exceptional success, and the Hedge rolls against you.
    example: shift=fruit
    provisional: true
    shape: simple
    pool: [wits, crafts]
    instead: *any-action
    tags: [hedgespinning]
    only if: hedge + changeling
    otherwise: Only a changeling does that, and only in the Hedge.
    cost: {glamour: 1}
    settings:
      shift:
        choices:
          fruit: {note: 5 successes. One goblin fruit., sets: {price: 5}}
          weather: &weather {note: 5 successes. An Environmental Tilt., sets: {price: 5}}
          scenery: &scenery {note: 7 successes. New surroundings., sets: {price: 7}}
          grade: {note: 9 successes. The terrain is one grade better or worse., sets: {price: 9}}
    needs: price
    rival: {name: The Hedge, dice: {base: 5, trod: -trod rating, Thorns: 3 * in the thorns}}
    says: {success: "The Hedge remakes itself for {name}.", short: "The Hedge will not be remade by {name}."}
    success:
      - {gain: goblin fruit, if: fruit}
      - {ask: "{user} has bought an Environmental Tilt. Which?", if: weather}
      - {say: "The scenery changes, as {user} says.", if: scenery}
      - {ask: "{user} has changed the terrain by a grade. 'place' records it.", if: grade}
      - {end: stoic}

  forage:
    title: Foraging
    group: hedge
    aliases: [foraging]
    about: A goblin fruit for each success. An exceptional one also finds the rare kind that you seek. You keep one of those.
    example: seeking=amaranthine
    provisional: true
    shape: simple
    pool: [wits, survival]
    tags: [seeking a way]
    only if: hedge
    otherwise: *not-hedge
    uses: {per: day}
    settings:
      seeking: {default: common, choices: {common: {}, amaranthine: {}, odinroot: {}, faerie peach: {}, liars apple: {}, ogre pepper: {}}}
    says: {success: "{name} finds fruit.", failure: "{name} finds nothing fit to eat."}
    success: {gain: goblin fruit, by: successes}
    exceptional:
      - {grant: has amaranthine, lasts: until ended, if: amaranthine}
      - {grant: has odinroot, lasts: until ended, if: odinroot}
      - {grant: has faerie peach, lasts: until ended, if: faerie peach}
      - {grant: has liars apple, lasts: until ended, if: liars apple}
      - {grant: has ogre pepper, lasts: until ended, if: ogre pepper}

  eat:
    title: Eating goblin fruit
    group: hedge
    aliases: [eat fruit, fruit]
    about: Each gives the fae a point of Glamour.
    example: kind=common
    provisional: true
    shape: simple
    unrolled if: always
    settings:
      kind:
        default: common
        choices:
          common: {note: Only the Glamour., cost: {goblin fruit: 1}}
          amaranthine: {note: Heals 1 aggravated., if: has amaranthine}
          odinroot: {note: "1 Willpower, and a Clarity attack of 1 die.", if: has odinroot}
          faerie peach: {note: The terrain is a grade easier for a day., if: has faerie peach}
          liars apple: {note: You can say nothing true until the second sunrise., if: has liars apple}
          ogre pepper: {note: "You win contests of fear, and have -2 to keep control.", if: has ogre pepper}
    says: {success: "{name} eats it."}
    success:
      - {gain: glamour}
      - {end: forage, if: not common}
      - {heal: 1, kind: aggravated, if: amaranthine}
      - {gain: willpower, if: odinroot}
      - {clarity attack: 1, if: odinroot}
      - {grant: eased terrain, lasts: 1 day, if: faerie peach}
      - {track: You can say nothing true., lasts: 2 days, if: liars apple}
      - {track: "You win any contest of fear, and have -2 to keep control.", lasts: sunrise, if: ogre pepper}

  lucid:
    title: The Gate of Ivory
    group: dreams
    aliases: [ivory, lucid dream]
    about: Asleep, you know that you dream.
    example: for a night's search
    provisional: true
    shape: simple
    pool: [resolve, composure]
    only if: [changeling + not fighting, lucid dreamer + not fighting]
    otherwise: It takes a changeling or a Lucid Dreamer, asleep.
    says: {success: "{name} dreams, and knows it.", failure: "{name} dreams as anyone does."}
    success: {grant: in a dream}

  bastion:
    title: Entering a Bastion
    group: dreams
    aliases: [enter]
    about: From your own dream or from the Hedge, beat a sleeper's Fortification, which is their Resolve.
    example: target=Bob
    provisional: true
    shape: simple
    pool: [presence, empathy]
    instead: {presence: attribute, empathy: skill}
    target: optional
    stand in: the sleeper
    afar: true
    seen: private
    only if: [changeling + in a dream, changeling + hedge]
    otherwise: First dream lucidly, with attempt/roll lucid, or go by the Hedge.
    uses: {per: scene, each target: true}
    settings:
      fortification: {note: for a sleeper who has no sheet, high: 10, default: "2"}
    needs: 1 + aimed * (target resolve + target warded dreams) + (1 - aimed) * fortification
    says: {success: "{name} is in the dream of {target}.", short: "The Bastion holds.", failure: The Bastion holds.}
    success:
      - {grant: in a dream}
      - {grant: intruding}
      - {grant: sleepless, lasts: 1 day, binding: true, if: not hedge}

  dreamweave:
    title: Dreamweaving
    group: dreams
    aliases: [dreamweaving, weave]
    about: >-
      As Hedgespinning, in dream form. In another's dream each paradigm shift makes you an Infiltrator, an Intruder and then
      an Assailant, and shifts cost more.
    example: shift=tool rating=2
    provisional: true
    shape: simple
    pool: [presence, manipulation]
    instead: {presence: composure, manipulation: composure}
    tags: [dreamweaving]
    seen: private
    only if: in a dream + not fighting
    otherwise: You are in no dream. attempt/roll lucid begins one.
    cost: {glamour: changeling}
    settings:
      shift:
        choices:
          tool: {note: A die for each success on your next weaving., if: &unfought not dream assailant, sets: {scaled: 1, subtle: 1}}
          armor: {note: A point for each success until next turn., if: *unfought, sets: {scaled: 1, subtle: 1}}
          weapon: {note: One with that Availability., if: *unfought, sets: {scaled: 1, subtle: 1}}
          bearing: {note: 1 success. Which way something lies., if: *unfought, sets: {price: 1, subtle: 1}}
          tilt: {note: 2 successes. A Personal Tilt., if: *unfought, sets: {price: 2, subtle: 1}}
          terrain: {note: 3 successes. A small change., if: *unfought, sets: {price: 3, subtle: 1}}
          the edge: {note: 4 successes. The Edge in a chase., if: *unfought, aliases: [edge], sets: {price: 4, subtle: 1}}
          weather: {<<: *weather, if: changeling}
          scenery: {<<: *scenery, if: changeling}
      rating: *rating
    needs: >-
      subtle + price + scaled * rating + (1 - subtle) * (exceptional at - 5)
      + intruding * (subtle * dream infiltrator + dream intruder + 2 * dream assailant)
    says: {success: "The dream gives way to {name}.", short: "The dream keeps its shape."}
    success:
      - {modify: dice, by: rating, when: dreamweaving, lasts: next roll, if: tool}
      - {refer: "{user} has bought that shift in the dream.", if: [armor, weapon, bearing, tilt, terrain, the edge, weather, scenery]}
      - {give: dream assailant, if: [weather + intruding + dream intruder, scenery + intruding + dream intruder]}
      - {end: dream intruder, if: dream assailant}
      - {give: dream intruder, if: [weather + intruding + dream infiltrator, scenery + intruding + dream infiltrator]}
      - {end: dream infiltrator, if: dream intruder}
      - give: dream infiltrator
        if:
          - weather + intruding + not dream intruder + not dream assailant
          - scenery + intruding + not dream intruder + not dream assailant
