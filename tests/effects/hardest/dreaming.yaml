ruleset: dreaming
format: 1

# The cantrips that ask most of the effects vocabulary. What it cannot say is left to `ask` or `say`.
conditions:
  embers:
    note: Fallen, and waiting to rise.
    does:
      - on: end
        do:
          - {heal: 7, kind: aggravated}
          - {heal: 7, kind: real}
          - {heal: 7, kind: chimerical}
          - {gain: willpower, by: 10}
          - {gain: glamour, by: 10}
          - {ask: "If {user} died or lies in a coma, bring them back."}

cantrips:
  burning thew:
    lasts: 1 + longer turns
    modes: {body: {}, weapon: {}}
    split:
      might: {note: '+1 Strength, or +1 damage die.'}
      longer: {note: One more turn.}
    success:
      - {modify: strength, by: might, if: body}
      - {modify: damage, by: might, if: weapon}

  confounding coils:
    lasts: successes turns
    success: {modify: difficulty, by: 2, when: attack, unless: iron, against: true}

  dream logic:
    lasts: [turn, minute, hour, scene, day]
    success:
      - {modify: difficulty, by: 3, when: [mental, social]}
      - {say: "{target} follows suggestions, short of a Willpower roll at difficulty 8."}

  storm shroud:
    lasts: successes turns
    success:
      - {on: struck, when: close, unless: source, do: &shock {test: "3", success: {damage: rolled, kind: real, to: target}}}
      - {on: hit, when: close, unless: source, do: *shock}

  phoenix song:
    lasts: scene
    success:
      on: falling
      do:
        - {give: embers, lasts: [day, scene, hour, minute, turn]}
        - {end: itself}
    target: ally

  terror of the long night:
    lasts: scene
    success:
      - {forbid: [violence, powers], toll: 1, if: versus mortal}
      - {gain: willpower, by: -1, if: not versus mortal}
      - test: willpower
        difficulty: 8
        if: not versus mortal
        failure: {forbid: [violence, powers], toll: 1}

  engulf:
    target: anyone
    lasts: successes turns
    modes:
      burn: {note: The target burns.}
      cloak: {note: Whoever touches the target burns.}
    success:
      - {on: turn, if: burn, do: {damage: 1, kind: aggravated}}
      - {on: struck, when: close, if: cloak, do: {damage: 1, kind: aggravated, to: target}}
