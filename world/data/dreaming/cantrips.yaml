ruleset: dreaming
format: 1

# What each does is under changeling/arts. An effect is a short form: heal, wound, quicken or shield.
# Provisional: per_success for Heather Balm and Holly-Strike.
cantrips:
  creeping shadows: {art: autumn, level: 1, type: either}
  autumn eyes: {art: autumn, level: 2, type: chimerical}
  the poisoned apple: {art: autumn, level: 3, type: wyrd}
  the withering: {art: autumn, level: 4, type: wyrd}
  shivers: {art: autumn, level: 5, type: chimerical}

  trick of the light: {art: chicanery, level: 1, type: chimerical}
  veiled eyes: {art: chicanery, level: 2, type: either}
  dream logic: {art: chicanery, level: 3, type: chimerical}
  veiled mind: {art: chicanery, level: 4, type: either}
  lost in the mists: {art: chicanery, level: 5, type: either}

  backward glance: {art: chronos, level: 1, type: chimerical}
  effect and cause: {art: chronos, level: 2, type: wyrd}
  set in stone: {art: chronos, level: 3, type: wyrd}
  deja vu: {art: chronos, level: 4, type: wyrd, name: "Déjà Vu"}
  time dilation: {art: chronos, level: 5, type: wyrd}

  done deal: {art: contract, level: 1, type: chimerical}
  liars bell: {art: contract, level: 2, type: chimerical, name: "Liar's Bell"}
  castigate: {art: contract, level: 3, type: chimerical}
  casual contract: {art: contract, level: 4, type: chimerical}
  sanctified words: {art: contract, level: 5, type: chimerical}

  burning thew: {art: dragons ire, level: 1, type: chimerical}
  confounding coils: {art: dragons ire, level: 2, type: chimerical}
  dragonscales: {art: dragons ire, level: 3, type: chimerical}
  holly strike: {art: dragons ire, level: 4, type: wyrd, name: "Holly-Strike", effect: wound, per_success: 1}
  tripping the ire: {art: dragons ire, level: 5, type: chimerical}

  ensnare: {art: legerdemain, level: 1, type: either}
  mooch: {art: legerdemain, level: 2, type: either}
  effigy: {art: legerdemain, level: 3, type: either}
  gimmix: {art: legerdemain, level: 4, type: wyrd}
  smoke and mirrors: {art: legerdemain, level: 5, type: either}

  sparrows and nightingales: {art: metamorphosis, level: 1, type: either}
  worms and giants: {art: metamorphosis, level: 2, type: wyrd}
  thousandskins: {art: metamorphosis, level: 3, type: wyrd}
  beastskin: {art: metamorphosis, level: 4, type: wyrd}
  chimeric exultation: {art: metamorphosis, level: 5, type: wyrd}

  between the lines: {art: naming, level: 1, type: chimerical}
  nickname: {art: naming, level: 2, type: wyrd}
  saining: {art: naming, level: 3, type: wyrd}
  runic imprint: {art: naming, level: 4, type: wyrd}
  reweaving: {art: naming, level: 5, type: wyrd}

  dream walk: {art: oneiromancy, level: 1, type: wyrd}
  dream craft: {art: oneiromancy, level: 2, type: chimerical}
  dream portal: {art: oneiromancy, level: 3, type: wyrd}
  manifest: {art: oneiromancy, level: 4, type: either}
  dream puppet: {art: oneiromancy, level: 5, type: wyrd}

  willow whisper: {art: primal, level: 1, type: chimerical}
  eldritch prime: {art: primal, level: 2, type: wyrd}
  oakenshield: {art: primal, level: 3, type: wyrd, effect: shield}
  elder form: {art: primal, level: 4, type: wyrd, name: "Elder-Form"}
  heather balm: {art: primal, level: 4, type: wyrd, effect: heal, per_success: 1}
  dance of the five kings: {art: primal, level: 5, type: wyrd}

  kindle: {art: pyretics, level: 1, type: wyrd}
  illuminate: {art: pyretics, level: 2, type: either}
  purify: {art: pyretics, level: 3, type: wyrd}
  engulf: {art: pyretics, level: 4, type: wyrd}
  phoenix song: {art: pyretics, level: 5, type: wyrd}

  howling gale: {art: skycraft, level: 1, type: wyrd}
  electric gremlins: {art: skycraft, level: 2, type: chimerical}
  hurricane speed: {art: skycraft, level: 3, type: wyrd}
  storm shroud: {art: skycraft, level: 4, type: wyrd}
  lord of levin: {art: skycraft, level: 5, type: wyrd}

  omen: {art: soothsay, level: 1, type: chimerical}
  seers wisp: {art: soothsay, level: 2, type: chimerical, name: "Seer's Wisp"}
  tattletale: {art: soothsay, level: 3, type: chimerical}
  augury: {art: soothsay, level: 4, type: chimerical}
  fate fire: {art: soothsay, level: 5, type: chimerical}

  protocol: {art: sovereign, level: 1, type: wyrd}
  grandeur: {art: sovereign, level: 2, type: wyrd}
  guest list: {art: sovereign, level: 3, type: wyrd}
  dictum: {art: sovereign, level: 4, type: wyrd}
  geas: {art: sovereign, level: 5, type: wyrd}

  awaken: {art: spring, level: 1, type: either}
  verdant reclamation: {art: spring, level: 2, type: wyrd}
  well of life: {art: spring, level: 3, type: wyrd}
  faerie ring: {art: spring, level: 4, type: wyrd}
  renewal: {art: spring, level: 5, type: wyrd}

  flicker flies: {art: summer, level: 1, type: chimerical, name: "Flicker-Flies"}
  enkindle: {art: summer, level: 2, type: chimerical}
  aphrodisia: {art: summer, level: 3, type: chimerical}
  vestas blessing: {art: summer, level: 4, type: wyrd, name: "Vesta's Blessing"}
  the beltane blade: {art: summer, level: 5, type: wyrd}

  hopscotch: {art: wayfare, level: 1, type: wyrd}
  quicksilver: {art: wayfare, level: 2, type: wyrd, effect: quicken}
  portal passage: {art: wayfare, level: 3, type: wyrd}
  wind runner: {art: wayfare, level: 4, type: wyrd}
  flicker flash: {art: wayfare, level: 5, type: wyrd}

  chill: {art: winter, level: 1, type: wyrd}
  hardened heart: {art: winter, level: 2, type: chimerical}
  terror of the long night: {art: winter, level: 3, type: chimerical}
  sculpt: {art: winter, level: 4, type: wyrd}
  stasis: {art: winter, level: 5, type: wyrd}
