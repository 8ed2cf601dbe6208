ruleset: lost
format: 1

budgets:
  attributes: {points: [5, 4, 3], prices: {attribute: 1}, free: {attribute: 1}}
  skills: {points: [11, 7, 4], prices: {skill: 1}}
  specialties: {points: 3, prices: {specialty: 1}}
  merits and wyrd: {points: 10, prices: {merit: 1, wyrd: 5}, free: {wyrd: 1}, cap: {wyrd: 3}}

premades:
  night nurse:
    note: A Wizened who mends other people so as not to look at herself. Steady, and well anchored.
    labels: {seeming: wizened, kith: chatelaine, court: spring, needle: Provider, thread: Family, regalia: shield,
             contracts: "Blessing of Perfection, Shared Burden, Gift of Warm Breath, Changing Fortunes,
                         Fortifying Presence, Gift of Warm Blood"}
    traits: {intelligence: 3, wits: 4, resolve: 2, strength: 1, dexterity: 3, stamina: 2, presence: 2,
             manipulation: 2, composure: 3, medicine: 4, science: 2, investigation: 2, occult: 2, academics: 1,
             empathy: 3, persuasion: 2, subterfuge: 2, athletics: 2, drive: 1, stealth: 1,
             touchstone: 2, grounded: 3, resources: 1, contacts: 2, mantle: 3}
    touchstones: [Ruth on the day shift]
    gear: [reinforced clothes]
    specialties: {medicine: Trauma, empathy: Fear, occult: Goblin fruit}
  doorman:
    note: An Ogre who stands between the freehold and whatever knocks. Built for fist fights.
    labels: {seeming: ogre, kith: gristlegrinder, court: summer, needle: Protector, thread: Honor, regalia: sword,
             contracts: "Fae Cunning, Might of the Terrible Brute, Overpowering Dread, Vigilance of Ares,
                         Red Revenge, Vow of No Compromise"}
    traits: {intelligence: 1, wits: 3, resolve: 2, strength: 4, dexterity: 2, stamina: 3, presence: 3,
             manipulation: 1, composure: 3, brawl: 4, athletics: 3, weaponry: 2, survival: 1, drive: 1,
             intimidation: 3, streetwise: 3, empathy: 1, crafts: 2, medicine: 1, occult: 1,
             boxing: 4, combatant: 2, mantle: 2, touchstone: 1, resources: 2}
    touchstones: [Dee behind the bar]
    gear: [kevlar vest]
    specialties: {brawl: Close quarters, intimidation: Looming, streetwise: Nightclubs}
  hedge guide:
    note: A Darkling who knows the way there and back, and is a little less human each time.
    labels: {seeming: darkling, kith: helldiver, court: autumn, needle: Scholar, thread: Memory, regalia: steed,
             frailties: "taboo: must mark every fork in a path",
             contracts: "Pathfinder, Nevertread, Read Lucidity, Murkblur, Talon and Wing, Skinmask"}
    traits: {intelligence: 2, wits: 3, resolve: 2, strength: 2, dexterity: 4, stamina: 3, presence: 1,
             manipulation: 2, composure: 3, stealth: 3, survival: 3, athletics: 2, firearms: 2, weaponry: 1,
             occult: 3, investigation: 3, medicine: 1, subterfuge: 2, animal ken: 2,
             wyrd: 2, mantle: 1, hollow: 2, touchstone: 1, hedge sense: 1, token: 1}
    touchstones: [A brother who still leaves the light on]
    gear: [light revolver, knife]
    specialties: {survival: The Hedge, stealth: Darkness, occult: Hobgoblins}
