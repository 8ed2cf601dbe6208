ruleset: dreaming
format: 1

# The gains are provisional. They are rationed as rewards are.
pledges:
  clasped hands: &oath
    note: Friendship for life.
    provisional: true
    others: [1, 11]
    maker: glamour
    party: glamour
    otherwise: Only the fae swear oaths.
    sworn: [&titan {modify: oaths, by: 1, if: troll}, &heartened {gain: willpower, earned: true}]
    broken: [&forsworn {give: oathbreaker}, &trigger {banality trigger: breaking an oath}, {gain: willpower, by: -2}]
    wronged: {gain: willpower, by: -2}
  accepted burden: {<<: *oath, note: A task taken on before witnesses., others: [0, 11]}
  fealty:
    <<: *oath
    note: Its maker swears to serve the other, and is harder to sway.
    others: [1, 1]
    binds: maker
    cost: {willpower: 1}
    sworn: [{modify: oaths, by: 1, if: troll + maker}, {modify: difficulty, by: -2, when: resisting + sway, stack: fealty, if: maker}]
    broken: [*forsworn, *trigger, {gain: willpower, by: -3}, {refer: "At worst, {user} is blind for a year and a day."}]
    wronged: []
  escheat:
    <<: *oath
    note: Its maker, a liege, takes the other as a vassal.
    others: [1, 1]
    binds: maker
    cost: {glamour: 1}
    sworn: {modify: oaths, by: 1, if: troll + maker}
    broken: [*forsworn, *trigger, {gain: banality}]
    wronged: []
  guardianship:
    <<: *oath
    note: To keep a person, a place or a thing from harm.
    others: [0, 1]
    party: []
    binds: maker
    sworn: {modify: oaths, by: 1, if: troll + maker}
    broken: [*forsworn, *trigger, {track: Never two nights in one bed., lasts: 100 years}]
    wronged: []
  true hearts:
    <<: *oath
    note: Two lovers. An epiphany that they share gives each 1 more Glamour.
    others: [1, 1]
    each pays: {glamour: 1}
    sworn: [*titan, {lend: share an epiphany}]
    broken: [*forsworn, *trigger, {gain: banality}]
    wronged: {gain: banality}
  long road:
    <<: *oath
    note: A quest. The sanction is for failing it, unless it is sworn as one that cannot be abandoned.
    others: [0, 11]
    sworn: [*titan, *heartened, {gain: glamour, earned: true}]
    sanctions:
      failure: {does: [{gain: willpower, by: -3}, {gain: glamour, by: -3}]}
      abandonment: {does: [{gain: glamour, by: -10}, {temper: willpower, by: -1}, {gain: banality, by: 2}]}
    broken: [*forsworn, *trigger]
    wronged: []
  crossed blades:
    <<: *oath
    note: Enmity until one of you falls. Only its maker swears, and names the foe in its words.
    others: [0, 0]
    sworn: *titan
    kept: [{gain: willpower}, {gain: glamour}]
    broken: [*forsworn, *trigger, {temper: willpower, by: -1}, {track: A scarred face., lasts: until ended}]
    wronged: []

powers:
  share an epiphany:
    kind: none
    tags: [mundane]
    note: Your next epiphany, here with your love, gives 1 more.
    target: other
    only if: its giver
    otherwise: That is only for the one with whom you swore that oath.
    success: {modify: successes, by: 1, when: epiphany, lasts: next roll, to: self}
