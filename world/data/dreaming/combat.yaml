ruleset: dreaming
format: 1

# A game's own maneuver is typed as an option: combat/attack Bob=headbutt.
maneuvers:
  punch: {difficulty: 6}
  kick: {difficulty: 7, damage: 1}
  bite: {difficulty: 5, damage: 1, kith: redcap}
  grapple: {difficulty: 6, effect: grapple}
  slam: {name: body slam, difficulty: 7, effect: slam}
  break: {name: joint break, difficulty: 8, damage: 2, needs: {brawl: 4, strength: 2}, effect: break}
  snap: {name: neck snap, difficulty: 9, damage: 3, needs: {brawl: 5, strength: 2}, effect: snap}
  sweep: {armed: true, harder: 1, weapon_tag: pole, effect: sweep}
  slice: {name: tendon slice, armed: true, difficulty: 9, needs: {melee: 4, dexterity: 2}, weapon_tag: blade, effect: slice}
  sap: {name: sapping blow, armed: true, difficulty: 7, effect: sap}
  riposte: {armed: true, difficulty: 6}

cover: {flat: 1, pole: 2, wall: 3, head: 4}

# The difficulty of dodging a shot, and where the dodger ends up.
terrain:
  corner: {difficulty: 2, cover: wall, note: Full cover is half a step away.}
  near: {difficulty: 4, cover: wall, note: Full cover is one dive away.}
  far: {difficulty: 6, cover: wall, note: Full cover is a short run away.}
  partial: {difficulty: 7, cover: pole, note: There is only partial cover.}
  open: {difficulty: 8, cover: flat, note: There is no cover at all.}

fire_heat: {candle: 3, torch: 5, burner: 7, chemical: 9, molten: 10}
fire_size: {torch: 1, bonfire: 2, inferno: 3}

# By Stamina.
breath_seconds: {1: 30, 2: 60, 3: 120, 4: 240, 5: 480, 6: 900, 7: 1200, 8: 1800}

# The time to leave each level. Provisional: the last.
healing_days: {1: 1, 2: 3, 3: 7, 4: 30, 5: 90, 6: 90, 7: 150}

# By Banality. Provisional.
mists_minutes: {0: 1, 1: 60, 2: 360, 3: 720, 4: 1440, 5: 4320, 6: 10080, 7: 20160, 8: 43200, 9: 172800, 10: 525600}

# One that `mends` goes when the last wound does.
conditions:
  unconscious: {note: Out cold until the scene ends., forbids: [actions, defense]}
  bound: {note: Tied fast. Attacks need no roll to hit., forbids: [actions, defense]}
  broken arm: {note: The arm is useless until the wounds heal., tags: [mends], forbids: [two hands]}
  broken leg: {note: No more than a walk until the wounds heal., tags: [mends], forbids: [running]}
  cut wrist: {note: The hand is useless until the wounds heal., tags: [mends], forbids: [two hands]}
  hamstrung: {note: 'No more than a walk, until a storyteller says that it is mended.', forbids: [running]}
  broken neck: {note: Paralysed. Nothing heals by itself until it is set in a freehold., tags: [mends], forbids: [actions], does: [{forbid: natural healing}]}

marks:
  behind: {name: Unseen, note: 'They have crept up on somebody: surprise if a fight begins, or one attack from the rear.'}
  airless: {name: Seconds Without Air, note: Nothing heals until they breathe again., does: [{forbid: natural healing}]}
  wyrd: {name: The Wyrd, note: 'The mien is visible to all, and chimerical damage is real.'}
  enchanted: {note: 'They see the fae, and chimerical damage can touch them.'}
  cut off: {note: Glamour and all Arts are barred.}
  barred: {note: One Art can be neither cast nor Unleashed.}
  ire: {name: "The Dragon's Ire", note: More dice to split each turn.}
  ire botched: {name: Botched Ire, note: Dice are lost from the first action of each turn.}
