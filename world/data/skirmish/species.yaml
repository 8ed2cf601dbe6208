ruleset: skirmish
format: 1

body:
  hit_points: 10
  hospital_hours: 72
  feeding: 3
  revived_at: 3

materials:
  silver: A silver edge or bullet.
  sanctified: A blessed weapon, holy water or a prayer.
  fire: Flame, natural or conjured.
  sunlight: Direct daylight.
  cold iron: Wrought iron, but not steel.
  poison: Venom or a drug.

species:
  human: {heal_hours: 120, hospital: true}
  faeryn: {heal_hours: 120, hospital: true}
  vampire:
    heal_hours: 24
    armor: 1
    banes: fire
    feeds: true
    destroyed_by: [fire, sunlight]
    limb_days: 7
  werebeast:
    heal_hours: 3
    banes: silver
    powers: [beast form, half form, full form]
  daemon: {heal_hours: 3, banes: sanctified}
