ruleset: lost
format: 1

# The first sanction of each kind is the one that holds if none is named.
pledges:
  sealing:
    aliases: [seal]
    note: Holds somebody to what they have just said that they will do.
    maker: changeling + not oathbreaker
    party: not oathbreaker
    otherwise: A changeling seals, and no Oathbreaker can seal or be sealed.
    cost: {glamour: 1}
    binds: others
    released by: maker
    sanctions:
      weariness: &weariness {does: {gain: willpower, by: -1}}
      bruise: &bruise {does: {damage: 1, kind: bashing}}
      ill luck: &ill-luck {does: {modify: dice, by: -1}}
      fumbling: &fumbling {among: skill, does: {modify: dice, by: -2, when: chosen}}
      stumble: &stumble {does: {modify: dice, by: -3, when: &at-stake [attack, contract, contested], lasts: next roll}}
      petty curse: {does: {track: A petty curse that the storyteller describes.}}
      sleeplessness: {cost: &strengthened {willpower: 1}, does: &sleepless {forbid: regaining willpower, lasts: 1 day}}
      wound: {cost: *strengthened, does: &wound {damage: 1, kind: lethal}}
      beating: {cost: *strengthened, does: &beating {damage: 3, kind: bashing}}
      faint heart: {cost: *strengthened, does: &faint-heart {forbid: willpower}}
      worse luck: {cost: *strengthened, does: &worse-luck {modify: dice, by: -2}}
      bungling: {cost: *strengthened, among: skill, does: {modify: dice, by: -3, when: chosen}}
      disaster: {cost: *strengthened, does: &disaster {modify: dice, by: -5, when: *at-stake, lasts: next roll}}
      contract:
        note: One of the sealer's Contracts strikes, as the storyteller rules.
        cost: *strengthened
        does: {ask: "Which of the sealer's Contracts strikes {user}, and to what effect?"}

  oath: &oath
    aliases: [personal oath, personal]
    note: Binds two of the fae for good. It may carry one boon.
    provisional: true
    maker: fae
    party: fae
    otherwise: Only the fae swear oaths.
    each pays: {glamour: 1}
    boons:
      glamour: {note: "Once a chapter, either can give the other Glamour: invoke share glamour.", does: {lend: share glamour}}
      willpower: {note: "Once a chapter, either can give the other Willpower: invoke share willpower.", does: {lend: share willpower}}
      heart: {does: {modify: dice, by: 1, offer: to help or defend the other, claim: oath, stack: oath}}
    sanctions:
      none: {note: Nothing besides what any broken oath brings.}
      weariness: *weariness
      bruise: *bruise
      ill luck: *ill-luck
      fumbling: *fumbling
      stumble: *stumble
      sleeplessness: {does: *sleepless}
      wound: {does: *wound}
      beating: {does: *beating}
      faint heart: {does: *faint-heart}
      worse luck: {does: *worse-luck}
      disaster: {does: *disaster}
      soured contracts: {does: {modify: dice, by: -2, when: contract, lasts: story}}
    broken: [{give: oathbreaker}, {breaking point: oathbreaking}]
    wronged: {breaking point: betrayed}

  enmity:
    <<: *oath
    aliases: [hostile oath, hostile, rivalry]
    note: Two of the fae swear to be each other's foe. It may give each one edge against the other.
    boons:
      blows: {does: {modify: dice, by: 1, when: attack + source, stack: oath}}
      words: {does: {modify: dice, by: 1, when: social + source, stack: oath}}
      wards: {does: {modify: dice, by: -1, when: contract + source, against: true, stack: oath}}

  court oath:
    <<: *oath
    aliases: [court]
    note: Joins a court, which gives Mantle 1. Add court=<its name>.
    others: [0, 0]
    maker: changeling
    otherwise: Only a changeling joins a court.
    joins: court
    reviewed: true
    released by: staff
    boons: {}
    broken: [{give: oathbreaker}, {breaking point: oathbreaking}, {refer: "{user} keeps their court and Mantle until staff change them with 'stat'."}]

  motley:
    <<: *oath
    aliases: []
    note: A few changelings who stand together. See help motley.
    others: [1, 11]
    fellowship: true
    pools: {hollow: 5, stable trod: 5, workshop: 5, token: 10}
    boons: {}

  freehold:
    <<: *oath
    aliases: []
    note: The changelings of one place. Staff found it, and approve who joins. See help freehold.
    others: [0, 500]
    fellowship: true
    reviewed: true
    wronged: []
    boons: {}

  bargain:
    note: A mortal who has seen your mien pays for a service. You are Obliged, which hides you.
    provisional: true
    maker: changeling
    party: mundane
    otherwise: A bargain is between a changeling and a mortal.
    cost: {glamour: 1}
    sworn: {give: obliged, if: maker}
    broken: {refer: "Word of the default may bring {user} Notoriety.", if: maker}

powers:
  share glamour: &share
    kind: none
    tags: [mundane]
    note: Give Glamour to the one to whom you are sworn.
    target: other
    only if: its giver
    otherwise: That is only for the one with whom you swore that oath.
    uses: {per: chapter, each target: true}
    cost: {glamour: 1}
    options: {more: {note: One more point., most: 9, cost: {glamour: 1}}}
    success: {gain: glamour, by: 1 + more, to: target}
  share willpower:
    <<: *share
    note: Give Willpower to the one to whom you are sworn.
    cost: {willpower: 1}
    options: {more: {note: One more point., most: 2, cost: {willpower: 1}}}
    success: {gain: willpower, by: 1 + more, to: target}
