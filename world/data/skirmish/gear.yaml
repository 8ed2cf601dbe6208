ruleset: skirmish
format: 1

weapons:
  knife: {kind: bladed, bonus: 1}
  sword: {kind: bladed, bonus: 2}
  club: {kind: blunt, bonus: 1}
  mace: {kind: blunt, bonus: 2}
  axe: {kind: axe, bonus: 2}
  spear: {kind: long, bonus: 3, hands: 2}
  greatsword: {kind: long, bonus: 3, hands: 2}
  silver dagger: {kind: bladed, bonus: 1, material: silver}
  cold iron poker: {kind: blunt, bonus: 1, material: cold iron}
  sanctified blade: {kind: bladed, bonus: 2, material: sanctified}
  torch: {kind: blunt, bonus: 1, material: fire}
  light handgun: {kind: ranged, bonus: 2, rounds: 7}
  heavy handgun: {kind: ranged, bonus: 4, rounds: 7}
  machine gun: {kind: ranged, bonus: 6, rounds: 30, hands: 2}
  shotgun: {kind: ranged, bonus: 7, rounds: 6, hands: 2}
  rifle: {kind: ranged, bonus: 7, rounds: 10, hands: 2}
  crossbow: {kind: ranged, bonus: 7, rounds: 1, hands: 2}
  bow: {kind: ranged, bonus: 5, rounds: 10, hands: 2}

armor:
  light armor: {rating: 1}
  heavy armor: {rating: 2}
