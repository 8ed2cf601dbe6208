ruleset: skirmish
format: 1

kinds:
  stat: {title: Stats, start: 1, low: 1, high: 10, xp: 2, xp_times_rating: true}
  power: {title: Powers, high: 1, xp: 10}

traits:
  strength: {kind: stat, group: body, aliases: [str]}
  dexterity: {kind: stat, group: body, aliases: [dex]}
  constitution: {kind: stat, group: body, aliases: [con]}
  perception: {kind: stat, group: mind, aliases: [per, perc]}
  intelligence: {kind: stat, group: mind, aliases: [int]}
  charisma: {kind: stat, group: mind, aliases: [cha]}

labels:
  species: {default: human}
  bane: {}
  concept: {descriptive: true}

# A bonus or a debuff can name a stat, one of these rolls, one of their groups, or `all`.
rolls:
  hand to hand: {stat: strength, groups: [attack, close attack], aliases: [punch, brawl, unarmed]}
  melee: {stat: strength, groups: [attack, close attack]}
  ranged: {stat: perception, groups: [attack]}
  magic: {stat: intelligence, groups: [attack]}
  mental: {stat: charisma, groups: [attack], answer: mental defense}
  grab: {stat: strength, answer: dodge}
  dodge: {stat: dexterity, groups: [defense]}
  parry: {stat: dexterity, groups: [defense]}
  mental defense: {stat: perception, groups: [defense]}
  struggle: {stat: strength, groups: [defense]}
  initiative: {stat: dexterity}
  persuasion: {stat: charisma, aliases: [persuade, lie, lying], answer: insight}
  insight: {stat: intelligence, answer: persuasion}
  stealth: {stat: dexterity, aliases: [hide, sneak], answer: spot}
  spot: {stat: perception, aliases: [search], answer: stealth}

conditions:
  cornered: {note: There is no way out., forbids: flee}
  destroyed: {note: The body is past all healing and reviving., does: [{grant: destroyed}]}
  lost arm: {note: An arm is gone., tags: limb, forbids: two hands}
  lost leg: {note: 'A leg is gone, and half their speed.', tags: limb, does: [{modify: speed, times: 0.5}]}
  lost hand: {note: A hand is gone., tags: limb, forbids: two hands}
  lost finger: {note: A finger is gone., tags: limb}

marks:
  criticals: {name: criticals, note: Critical hits taken., does: [{modify: dice, by: -level}]}
