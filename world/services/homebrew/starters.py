"""The kinds of homebrew that have a name, and a text to begin each from."""

KINDS: dict[str, tuple[tuple[str, ...], dict[str, str]]] = {
    "merit": (("traits",), {"kind": "merit"}),
    "contract": (("powers",), {"kind": "contract"}),
    "power": (("powers",), {}),
    "cantrip": (("cantrips",), {}),
    "condition": (("conditions",), {}),
    "kith": (("labels", "kith", "choices"), {}),
    "weapon": (("weapons",), {}),
    "armor": (("armor",), {}),
    "trigger": (("triggers",), {}),
    "encounter": (("encounters",), {}),
}
"""Where each goes, and the fields that make it one."""

TEXTS = {
    "npc": """\
ruleset: lost
npcs:
  bramble knight:
    description: A suit of rusted plate, full of something green.
    pools: {attack: 7, defense: 2, health: 8, nerve: 5}
    gear: [knife]
    tactics:
      - when my health < 30% do flee
      - otherwise attack weakest
""",
    "boss": """\
ruleset: lost
npcs:
  winter king:
    description: A crown of icicles, and somebody underneath.
    pools: {attack: 8, defense: 3, health: 9, nerve: 7}
    gear: [sword]
    tactics:
      - on hit and once do say You will be sorry for that.
      - otherwise attack last attacker
    phases:
      thaw:
        when: my health < 50%
        text: The ice sloughs off him, and what is left moves faster.
        wounds: reset
        do: [give enemies -1 to attack for 2 turns as Meltwater]
        tactics: [otherwise attack weakest]
""",
    "encounter": """\
ruleset: lost
encounters:
  the ditch:
    text: The reeds part.
    npcs: {briarwolf: 2}
    distance: 10
""",
    "contract": """\
ruleset: lost
powers:
  glass stare:
    kind: contract
    tags: [mirror, common]
    note: They see themselves as you do, and falter.
    cost: {glamour: 1}
    roll: {pool: presence + occult + wyrd, versus: resolve + wyrd}
    lasts: successes turns
    loophole: Show them their own reflection.
    success: {modify: dice, by: -2, when: physical}
    exceptional: {give: blinded}
    dramatic failure: {give: shaken, to: self}
""",
    "merit": """\
ruleset: lost
traits:
  roof runner:
    kind: merit
    note: The gutters are your high street.
    ratings: [1, 2, 3]
    needs: [athletics 2]
    per_dot: {speed: 1}
""",
    "condition": """\
ruleset: lost
conditions:
  haunted:
    note: Something follows you. -1 to Stealth.
    effects: [{dice: -1, to: [stealth]}]
""",
    "kith": """\
ruleset: lost
labels:
  kith:
    choices:
      lamplighter:
        note: You kept your Keeper's halls lit.
        does: {modify: dice, by: 2, when: investigation}
""",
    "weapon": """\
ruleset: lost
weapons:
  iron poker: {damage: 1, dice: 2, initiative: -1, blunt: true, material: iron}
""",
    "trigger": """\
ruleset: lost
triggers:
  old song: {severity: 2, suffered: true, text: You hear the tune that your Keeper hummed}
""",
}
