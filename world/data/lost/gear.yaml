ruleset: lost
format: 1

# `dice` is the rating under the first_edition option. Ranges are short, medium and long, in yards.
# `rounds` counts the one in the chamber.
weapons:
  brass knuckles: {skill: brawl, damage: 0, dice: 1, blunt: true}
  knife: {damage: 0, dice: 1, initiative: -1, throwable: true}
  baton: {damage: 1, dice: 2, initiative: -1, strength: 2, blunt: true}
  rapier: {damage: 1, dice: 2, initiative: -2, pierce: 1}
  machete: {damage: 2, dice: 2, initiative: -2, strength: 2}
  spear: {damage: 2, dice: 3, initiative: -2, strength: 2, hands: 2, throwable: true}
  sword: {damage: 3, dice: 3, initiative: -3, strength: 2}
  # Provisional: the axe's first-edition dice.
  fire axe: {damage: 3, dice: 3, initiative: -4, strength: 3, hands: 2, again: 9}
  light revolver: {skill: firearms, gun: true, damage: 1, dice: 2, strength: 2, ranges: [20, 40, 80], rounds: 6}
  heavy revolver: {skill: firearms, gun: true, damage: 2, dice: 3, initiative: -2, strength: 3, ranges: [35, 70, 140], rounds: 6}
  light pistol: {skill: firearms, gun: true, damage: 1, dice: 2, strength: 2, ranges: [20, 40, 80], rounds: 18}
  heavy pistol: {skill: firearms, gun: true, damage: 2, dice: 3, initiative: -2, strength: 3, ranges: [30, 60, 120], rounds: 8}
  small smg: {skill: firearms, gun: true, damage: 1, dice: 2, initiative: -2, strength: 2, ranges: [25, 50, 100], rounds: 31, automatic: true}
  shotgun: {skill: firearms, gun: true, damage: 3, dice: 4, initiative: -4, strength: 3, ranges: [20, 40, 80], rounds: 6, hands: 2, again: 9}
  assault rifle: {skill: firearms, gun: true, damage: 3, dice: 4, initiative: -3, strength: 3, ranges: [150, 300, 600], rounds: 43, hands: 2, automatic: true}
  rifle: {skill: firearms, gun: true, damage: 4, dice: 5, initiative: -5, strength: 2, ranges: [200, 400, 800], rounds: 6, hands: 2}
  crossbow: {skill: firearms, damage: 2, dice: 3, initiative: -5, strength: 3, ranges: [40, 80, 160], rounds: 1, hands: 2, reload_turns: 3}
  # Our own, for creatures.
  claws: {skill: brawl, damage: 1, dice: 1, hands: 0}
  fangs: {skill: brawl, damage: 2, dice: 2, hands: 0}
  burning talons: {skill: brawl, damage: 0, dice: 1, hands: 0, harm: aggravated}

armor:
  reinforced clothes: {general: 1}
  kevlar vest: {general: 1, ballistic: 3, covers: [torso]}
  flak jacket: {general: 2, ballistic: 4, defense: -1, covers: [torso, arms]}
  plate: {general: 4, ballistic: 2, defense: -2, speed: -3}
  # Provisional: these Speeds, what leather and mail cover, and the helmet.
  riot gear: {general: 3, ballistic: 5, defense: -2, speed: -1}
  hard leather: {general: 2, defense: -1, covers: [torso, arms]}
  chainmail: {general: 3, ballistic: 1, defense: -2, speed: -2, covers: [torso, arms]}
  helmet: {slot: head, general: 2, ballistic: 2, covers: [head]}
