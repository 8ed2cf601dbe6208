ruleset: lost
format: 1

# One that `repeats` takes a label, as in Allies (Police). Where a note speaks of Doors, chases, the Hedge or dreams,
# that part is the storyteller's.
traits:
  # A changeling's own.
  acute senses:
    kind: merit
    ratings: [1]
    needs: wits 3 or composure 3
    note: Your senses reach twice as far.
    does:
      - {modify: dice, by: wyrd, when: perception}
      - {grant: keen senses}
      - {modify: dice, by: wyrd, when: intelligence + composure, offer: to recall a detail}
  arcadian metabolism:
    {kind: merit, ratings: [2], note: "In the Hedge, bashing heals in a minute and lethal in a day."}
  brownies boon:
    kind: merit
    name: Brownie's Boon
    ratings: [1]
    note: Unwatched, ordinary extended work takes half the time; a quarter for 1 Glamour; an eighth if exceptional.
  cloak of leaves:
    kind: merit
    ratings: [1, 2, 3]
    needs: [autumn, mantle 3]
    does: {modify: dice, by: -dots, when: wounding + not resisting, against: true}
  cold hearted: {kind: merit, ratings: [3], needs: [winter, mantle 3], powers: [harden the heart]}
  defensive dreamscaping: {kind: merit, ratings: [2], powers: [dream defenses]}
  diviner: {kind: merit, needs: [composure 3, wits 3], powers: [divine]}
  dream warrior:
    kind: merit
    ratings: [1]
    needs: [wyrd 2, social attribute 3, specialty in brawl or specialty in weaponry]
    note: In a dream, an attack gives one more success towards a subtle shift in that fight.
  dreamweaver: {kind: merit, ratings: [3], needs: wyrd 3, powers: [master the dream]}
  dull beacon: {kind: merit, note: "Its dots come off your Wyrd, for how far a dropped Mask is felt."}
  elemental warrior:
    kind: merit
    tags: [style]
    needs: [dexterity 3 or wits 3, brawl 2 or firearms 2 or weaponry 2, elemental or elemental weapon or primal glory]
    powers: [long reach, draw on the element, elemental strikes]
    does:
      - {modify: exceptional, set: 3, when: attack, offer: with your element}
      - {modify: dodge, by: half wyrd, at: 2}
      - {grant: dodges guns, at: 2}
  enchanting performance:
    kind: merit
    tags: [style]
    ratings: [1, 2, 3]
    needs: [presence 3, expression 3]
    powers: [cutting verse, open another door, command performance]
  fae mount:
    kind: merit
    repeats: true
    provisional: true
    powers: [ride the mount]
    note: >-
      A steed of the Hedge: Size 7, Health 12, Speed 19, Defense 7, Initiative 5. Name one gift a dot in its label:
      Actormask, Armorshell, Burdenback, Chatterbox, Dreamspun, Hedgefoot, Manyleague or Thornbeast.
  faerie favor: {kind: merit, ratings: [3], note: "One boon from a True Fae. It brings Notoriety, and frees these dots."}
  fair harvest:
    kind: merit
    ratings: [1, 2]
    repeats: true
    note: Its label is one emotion. Harvest for that, and you do better; for any other, worse.
    does:
      - {modify: again, set: 8, when: harvest + its label}
      - {modify: again, set: 11, when: harvest + not its label}
      - {grant: rote, when: harvest + its label, at: 2}
      - {modify: successes, by: -1, when: harvest + not its label, at: 2}
  firebrand: {kind: merit, ratings: [2], needs: [summer, mantle 3], powers: [pick a fight]}
  gentrified bearing:
    kind: merit
    ratings: [2]
    needs: wyrd 2
    does:
      - {modify: dice, by: wyrd at most 5, when: intimidation + versus hobgoblin, stack: own}
      - {modify: dice, by: wyrd at most 5, when: intimidation + not versus hobgoblin, stack: own, offer: on hobgoblins}
  glamour fasting:
    kind: merit
    ratings: [1]
    note: With no Glamour, you are not Deprived until the chapter ends or your Willpower does.
    does: {grant: fasting}
  goblin bounty: {kind: merit, powers: [eat goblin fruit], note: Three common fruits or oddments a dot in each chapter.}
  hedge brawler:
    kind: merit
    ratings: [2]
    needs: brawl 2 or firearms 2 or weaponry 2
    note: An attack that gives up dice, and hits, has as many successes for Hedgespinning.
    does:
      - {modify: dice, by: -1, when: attack, stack: own, offer: in the Hedge, claim: spin one}
      - {modify: dice, by: -2, when: attack, stack: own, offer: in the Hedge, claim: spin two}
      - {modify: dice, by: -3, when: attack, stack: own, offer: in the Hedge, claim: spin three}
  hedge duelist:
    kind: merit
    tags: [style]
    ratings: [1, 2, 3]
    needs: [presence 2 or manipulation 2, brawl 2 or weaponry 2, social skill 2]
    powers: [emerald shield, press the wound]
    does:
      - {modify: dice, by: 1, when: attack + close, offer: in the Hedge}
      - {modify: damage, times: 0.5, when: attack + close, offer: in the Hedge}
  hedge sense:
    kind: merit
    ratings: [1]
    does:
      - {modify: dice, by: 2, when: seeking a way}
      - {modify: dice, by: 2, when: [survival, investigation], unless: seeking a way, offer: to find a way or a thing in the Hedge}
  hob kin: {kind: merit, ratings: [1], note: Peaceable hobs begin with one impression better.}
  lethal mien:
    kind: merit
    ratings: [2]
    does:
      - {grant: lethal blows, when: unarmed, offer: when you wish}
      - modify: damage
        by: 1
        when: [unarmed + beast + not afraid, unarmed + beast + unafraid, unarmed + gristlegrinder]
        offer: as your blows are lethal already
  manymask: {kind: merit, ratings: [3], needs: [wyrd 2, manipulation 3], powers: [alter the mask]}
  market sense: {kind: merit, ratings: [1], powers: [haggle]}
  noblesse oblige: {kind: merit, ratings: [1, 2, 3], needs: mantle 1, powers: [lead the court]}
  pandemoniacal: {kind: merit, ratings: [1, 2, 3], needs: wyrd 6, note: Adds its dots to Bedlam.}
  parallel lives:
    kind: merit
    ratings: [3]
    note: For 1 Willpower, you and your fetch share senses for Wyrd minutes, or a feeling.
    does: {modify: dice, by: 2, when: empathy, offer: to read your fetch or enter its dreams}
  rigid mask:
    kind: merit
    ratings: [3]
    needs: subterfuge 2
    note: No mortal or device reads your mood or your lies. Others must Clash.
    does:
      - {forbid: rolls, against: true, when: empathy + versus mundane}
      - {on: power, when: drop the mask, do: {damage: 1, kind: lethal}}
  stable trod: {kind: merit, repeats: true, note: "A road through the Hedge, rated by its dots. Once a story, roll them for fruit."}
  warded dreams: {kind: merit, ratings: [1, 2, 3], needs: resolve dots, note: Adds its dots to your Bastion's Fortification.}
  workshop:
    kind: merit
    repeats: true
    needs: hollow 1
    does: {modify: dice, by: dots, when: crafts, stack: own, offer: "there, in one of its crafts"}

  # Anyone's.
  alternate identity:
    kind: merit
    ratings: [1, 2, 3]
    repeats: true
    does: {modify: dice, by: 1 + dots / 3, when: subterfuge, stack: own, offer: to keep it up}
  anonymity:
    kind: merit
    needs: not fame
    note: Its dots come off any roll to trace you by records.
    does: {modify: dice, by: -dots, when: [computer, academics], unless: [resisting, magic], against: true}
  common sense: {kind: merit, ratings: [3], powers: [think twice]}
  danger sense:
    kind: merit
    ratings: [2]
    does:
      - {modify: dice, by: 2, when: ambush}
      - {modify: dice, by: 2, when: perception + not ambush, offer: to notice an ambush}
  direction sense: {kind: merit, ratings: [1], note: You take no penalty to find your way.}
  eidetic memory:
    kind: merit
    ratings: [2]
    note: You recall things with no roll.
    does: {modify: dice, by: 2, when: intelligence + composure, offer: for a buried detail}
  etiquette:
    kind: merit
    tags: [style]
    needs: [composure 3, socialize 2]
    note: >-
      1: Socialize sets your Doors. 4: a first roll at a good impression ignores Resolve and Composure.
      5: with all your Doors lost, you choose one of three Conditions.
    does:
      - {modify: dice, by: 2, when: social, offer: to tear somebody down, claim: put down, at: 2}
      - {modify: again, set: 8, when: social, offer: "to tear somebody down, for one impression", claim: put down, at: 2}
      - {modify: dice, by: status at least fame, when: social + contested, offer: where your standing counts, at: 3}
  fast reflexes: {kind: merit, ratings: [1, 2, 3], needs: wits 3 or dexterity 3, per_dot: {initiative: 1}}
  fast talking:
    kind: merit
    name: Fast-Talking
    tags: [style]
    needs: [manipulation 3, subterfuge 2]
    powers: [think fast]
    note: "4: for 1 Willpower, a Door opened by talk opens another. 5: when a mark's Vice pays off, roll for a Door."
    does:
      - {modify: dice, by: 1, when: social + contested, offer: as your mark has 1 less to resist with}
      - {modify: dice, by: 1, when: social, offer: with any apt Specialty, claim: patter, at: 2}
  fixer: {kind: merit, ratings: [2], needs: [contacts 2, wits 3], note: Services have 1 less Availability.}
  fleet of foot:
    {kind: merit, ratings: [1, 2, 3], needs: athletics 2, per_dot: {speed: 1}, note: Those who chase you on foot lose its dots.}
  giant:
    {kind: merit, ratings: [3], for_sale: false, needs: not small framed, does: {modify: size, set: 6, unless: transformed}}
  hardy:
    kind: merit
    ratings: [1, 2, 3]
    needs: stamina 3
    per_dot: {staying conscious: 1}
    does:
      - {modify: dice, by: dots, when: toxin}
      - {modify: dice, by: dots, when: stamina + not toxin, offer: "against illness, want or choking"}
  indomitable:
    kind: merit
    ratings: [2]
    needs: resolve 3
    does: [{modify: dice, by: 2, when: resisting + mind}, {modify: resistance, by: 2, when: mind}]
  inspiring: {kind: merit, ratings: [3], needs: presence 3, powers: [inspire]}
  interdisciplinary specialty:
    kind: merit
    ratings: [1]
    repeats: true
    needs: [skill 3, specialty in skill]
    does: {modify: dice, by: 1, when: skill + not unskilled, stack: own, offer: where that Specialty bears on a Skill you have}
  iron stamina:
    kind: merit
    ratings: [1, 2, 3]
    needs: stamina 3 or resolve 3
    per_dot: {wound penalty: 1}
    note: It offsets fatigue too.
  lucid dreamer:
    {kind: merit, ratings: [2], needs: [resolve 3, not changeling], does: {grant: lucid dreamer}, note: "Resolve + Composure to dream lucidly, and you wake at will."}
  parkour:
    kind: merit
    tags: [style]
    needs: [dexterity 3, athletics 2]
    powers: [flow]
    note: >-
      1: its dots come off the goal and the terrain of a chase on foot. 3: climb 10 + 5 x Athletics feet with no roll.
      5: after meditating, one Athletics action a turn is free.
    does: {modify: successes, by: 1, when: athletics, offer: to break a fall, at: 2}
  pusher: {kind: merit, ratings: [1], needs: persuasion 2, note: A bribe that is taken improves the impression by one more step.}
  small framed:
    kind: merit
    name: Small-Framed
    ratings: [2]
    for_sale: false
    needs: not giant
    does:
      - {modify: size, set: 4, unless: transformed}
      - {modify: dice, by: 2, when: stealth, offer: to hide}
  staff: {kind: merit, repeats: true, note: "Workers with one Skill a dot, who get 1 success with no roll."}
  striking looks:
    kind: merit
    ratings: [1, 2]
    repeats: true
    note: Others have its dots to remember you.
    does: {modify: dice, by: dots, when: social, stack: own, offer: where looks count}
  sympathetic: {kind: merit, ratings: [2], powers: [open up]}
  trained observer:
    kind: merit
    ratings: [1, 3]
    needs: wits 3 or composure 3
    does: [{modify: again, set: 9, when: perception}, {modify: again, set: 8, when: perception, at: 3}]
