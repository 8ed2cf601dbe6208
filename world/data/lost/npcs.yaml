ruleset: lost
format: 1

# How a quick NPC's pools become traits.
pool_recipes:
  attack: {sums: [[strength, brawl], [strength, weaponry], [dexterity, firearms]]}
  defense: {sums: [[athletics]], less: 1, sets: {wits: 1}}
  health: {sums: [[stamina]], less: 5, label: health}
  nerve: {sums: [[resolve, composure]]}

# What `adjust` sets, and a tune searches.
knobs:
  attack: {figures: dice, when: attack, low: -4, high: 8}
  defense: {figures: defense, low: -2, high: 4}
  health: {figures: health, low: -3, high: 15}
  armor: {figures: armor, high: 4}

npcs:
  scarecrow:
    description: Sacking, straw and two mismatched boxing gloves. It has been waiting all day for someone to hit.
    practice: true
    pools: {attack: 4, defense: 1, health: 7}
    labels: {nature: hobgoblin}
    lines:
      coaching: [Chin down., "Try combat/odds before you swing.", "Type combat to see your moves.", "Again!"]
    tactics:
      - when my health < 50% do say Well struck. Come back any time.
      - when my health < 50% do surrender
      - when enemy health < 60% do say Enough for today. Bruises fade in a quarter of an hour each.
      - when enemy health < 60% do surrender
      - when chance 50% do say coaching
      - otherwise attack nearest

  briarwolf:
    description: A wolf's shape in woven bramble, walking now on four legs and now on two.
    labels: {nature: hobgoblin}
    traits: {strength: 3, dexterity: 3, stamina: 3, wits: 2, brawl: 3, athletics: 1, stealth: 3, survival: 3}
    gear: [claws]
    tactics:
      - when my health < 30% do flee
      - when round = 1 do emote lowers its head, and every thorn on its back stands up.
      - when allies >= 1 do attack ally's attacker
      - when distance > 12 do attack nearest with charge
      - otherwise attack weakest

  briarwolf matriarch:
    extends: briarwolf
    description: Old wood, grey with lichen. The others watch her to learn what they think.
    traits: {strength: 4, stamina: 4, brawl: 4}
    gear: [fangs]
    tactics:
      - when my health < 60% do call 2 briarwolf
      - when enemy is fleeing do attack nearest with leg
      - otherwise attack last attacker
      - otherwise attack weakest

  huntsman:
    description: Tall, courteous and hollow, in a coat of last year's leaves. It carries someone else's wanting where its heart should be.
    labels: {nature: huntsman}
    traits: {strength: 4, dexterity: 3, stamina: 4, wits: 3, resolve: 4, composure: 4, weaponry: 4, firearms: 3,
             brawl: 2, athletics: 1, survival: 4, combatant: 2}
    gear: [spear, hard leather]
    lines:
      summons: [You are missed at home., Your Keeper has kept your place., "Come quietly, and keep your name."]
    tactics:
      - when round = 1 do say summons
      - when round = 1 do threaten gentry
      - when attacked and my health < 50% do brace
      - when enemy is fleeing do attack nearest with leg
      - when enemies = 1 and target health < 40% do grapple weakest
      - otherwise attack strongest

  privateer:
    description: A changeling in a good raincoat, who sells other changelings and sleeps well.
    labels: {seeming: darkling, contracts: "Murkblur, Light-Shy, Fae Cunning"}
    traits: {dexterity: 3, wits: 3, manipulation: 3, firearms: 3, athletics: 2, stealth: 2, brawl: 1, weaponry: 1,
             subterfuge: 3}
    gear: [light revolver, knife, kevlar vest]
    tactics:
      - when my health < 40% do say Wait. I can give you names.
      - when my health < 40% do surrender
      - when ammo = 0 do reload
      - when round = 2 do invoke nearest with murkblur
      - when i am bleeding and distance > 10 do treat me
      - when round = 1 and distance > 15 do aim nearest
      - otherwise attack nearest

  thug:
    description: Paid by the hour, and not enough.
    labels: {nature: mortal}
    pools: {attack: 6, defense: 2, health: 7, nerve: 4}
    gear: [baton]
    tactics:
      - when ally is down and chance 50% do flee
      - otherwise attack random

encounters:
  wolf pack:
    text: The thorns on both sides of the path unfold, and have teeth.
    npcs: {briarwolf: 3}
    distance: 10
    ambush: true
  the hunt:
    text: A horn sounds, far too close.
    npcs: {huntsman: 1, briarwolf: 1}
    distance: 20
  shakedown:
    text: Two men step out of a doorway, and one of them says your name.
    npcs: {thug: 2}
    options: {lasting injuries: off}
