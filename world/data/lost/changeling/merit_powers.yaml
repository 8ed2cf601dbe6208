ruleset: lost
format: 1

# What Merits let their owners do. `dots` is the Merit's.
powers:
  harden the heart:
    kind: none
    note: Set one Clarity Condition aside for the scene.
    cost: {willpower: 1}
    action: reflexive
    uses: {per: scene}
    success: {suspend: clarity, most: 1}
  dream defenses:
    kind: none
    note: For when you are in a dream.
    action: reflexive
    success: {modify: defense, by: half wyrd}
  divine:
    kind: none
    action: long
    uses: {times: dots, per: chapter}
    success: {ask: "{user} puts a question of yes or no to their own dream."}
  master the dream:
    kind: none
    cost: {willpower: 1}
    action: reflexive
    uses: {per: scene}
    success: {modify: exceptional, set: 3, when: dreamweaving, lasts: next roll}
  long reach:
    kind: none
    at: 3
    cost: {glamour: 1}
    action: reflexive
    success: [{modify: reach, by: 10}, {modify: range, by: 10}]
  draw on the element:
    kind: none
    at: 4
    note: For while you are touching it.
    action: reflexive
    success:
      - {modify: health, by: half wyrd}
      - {modify: staying conscious, by: half wyrd}
      - {modify: dice, by: half wyrd, when: toxin}
      - {modify: dice, by: half wyrd, when: stamina + not toxin, offer: against fatigue}
  elemental strikes:
    kind: none
    at: 5
    cost: {glamour: 1}
    action: reflexive
    target: self
    modes: [blinded, deafened, knocked down]
    success: {on: hit, do: {give: chosen, to: target, lasts: scene}}
  cutting verse:
    kind: none
    tags: [mundane]
    note: A performance makes somebody a laughing stock.
    roll: {pool: presence + expression, less: composure}
    success: {modify: dice, by: -(successes at most 5), when: social, unless: source}
  open another door:
    kind: none
    at: 2
    cost: {glamour: 1}
    action: reflexive
    success: {refer: "The Door that {user}'s performance opened opens another."}
  command performance:
    kind: none
    at: 3
    note: The first whom you name is Inspired; all of them, if it is exceptional.
    cost: {glamour: 1}
    action: long
    roll: presence + expression
    target: other
    targets: 40
    does: {grant: rote, when: command performance}
    success: {give: inspired, if: [not further target, exceptional]}
  ride the mount:
    kind: none
    note: For the Hedge. An option is for a mount that has that gift.
    provisional: true
    options:
      actormask: {note: Outside the Hedge., cost: {glamour: 1}}
      manyleague: {note: "Twice the Speed, and its dots on Initiative."}
    success:
      - {modify: speed, set: 19 + 19 * manyleague}
      - {modify: initiative, by: dots, if: manyleague}
      - {lend: mount attacks}
  mount attacks:
    kind: none
    tags: [mundane]
    provisional: true
    action: reflexive
    options:
      thornbeast: {note: "For a mount that has that gift: 2 more dice, and 2 more damage."}
    modes:
      bite: {note: 5 dice., pool: "5"}
      kick: {note: "6 dice, and 2 more damage.", pool: "6"}
    roll: {pool: "5", less: defense, bonus: 2 * thornbeast}
    success: {damage: successes + 2 * kick + 2 * thornbeast, kind: lethal, tags: weapon}
  pick a fight:
    kind: none
    tags: [mundane]
    note: You have provoked one.
    action: reflexive
    uses: {per: scene}
    only if: fighting
    otherwise: That is for a fight that you have provoked.
    success: {gain: willpower, earned: true}
  eat goblin fruit:
    kind: none
    tags: [mundane]
    uses: {times: 3 * dots, per: chapter}
    success: {gain: glamour}
  emerald shield:
    kind: none
    at: 2
    note: For the Hedge.
    action: reflexive
    success: {modify: armor, by: 2, stack: woven}
  press the wound:
    kind: none
    at: 3
    note: In the Hedge, your attack on them in this turn gains what their wounds cost them.
    action: reflexive
    target: enemy
    success: {modify: dice, by: target pain, when: attack + source, against: true, lasts: 1 turn}
  alter the mask:
    kind: none
    note: One feature of your Mask changes, as you pose it. At Wyrd 5, once a chapter, all of it can.
    cost: {glamour: 1}
    uses: {times: wyrd, per: chapter}
    success: {appear: mask, as: pose, lasts: until ended}
  haggle:
    kind: none
    tags: [mundane]
    action: long
    target: self
    uses: {per: chapter}
    success: {gain: goblin debt, by: -1}
  lead the court:
    kind: none
    note: Those of your court who follow you are the better for it.
    cost: {willpower: 1}
    target: other
    targets: 40
    success:
      - {modify: initiative, by: dots, if: spring + versus spring}
      - {modify: dice, by: dots, when: resolve, if: summer + versus summer}
      - {modify: dice, by: dots, when: contract + not resisting, if: autumn + versus autumn}
      - {modify: dice, by: dots, when: composure, if: winter + versus winter}
      - modify: dice
        by: 2
        when: social + source
        if: [spring + versus spring, summer + versus summer, autumn + versus autumn, winter + versus winter]
  think twice:
    kind: none
    tags: [mundane]
    roll: wits + composure
    uses: {per: chapter}
    success: {ask: "What does common sense tell {user} about this choice?"}
  think fast:
    kind: none
    at: 3
    tags: [mundane]
    note: If your next Subterfuge roll fails, it is thrown again.
    action: reflexive
    uses: {per: scene}
    success: {grant: second chance, when: subterfuge, lasts: next roll}
  inspire:
    kind: none
    tags: [mundane]
    roll: presence + expression
    target: other
    targets: 40
    uses: {per: scene}
    success: {give: inspired}
  flow:
    kind: none
    at: 4
    tags: [mundane]
    note: Your next run, jump or climb is rote.
    cost: {willpower: 1}
    action: reflexive
    target: self
    success:
      - {grant: rote, when: athletics + not attack, lasts: next roll}
      - {forbid: defense, lasts: 1 turn, if: fighting}
  open up:
    kind: none
    tags: [mundane]
    note: Let somebody in, and two of their Doors open.
    target: self
    modes: [leveraged, swooned]
    success: [{give: chosen}, {refer: "Two Doors open to {user}."}]
  use token:
    kind: none
    note: Wake a token of yours. Its drawback follows.
    provisional: true
    cost: {glamour: 1}
    loophole: Pay its catch.
    success: {ask: "What does {user}'s token do, and what is its drawback?"}
  coax token:
    kind: none
    note: Wake a token by Wyrd alone.
    provisional: true
    roll: wyrd
    uses: {per: scene}
    success: {ask: "What does {user}'s token do, and what is its drawback?"}
  home ground:
    kind: none
    note: For when you are in your Safe Place.
    tags: [mundane]
    action: reflexive
    success: {modify: initiative, by: dots}
