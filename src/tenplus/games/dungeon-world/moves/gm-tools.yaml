# The GM's buttons. In each, `you` is the person whom it is used on.
procedures:
  attack:
    tool: An NPC deals damage
    inputs:
      attacker: {one_of: Who is the deadliest attacker?, among: npcs - you}
      more_attackers: {number: How many others attack with it?}
      behind_cover: &cover {number: "Cover (1 partial, 2 major)", max: 2}
      stuns: &stuns {yes_no: It is stun damage}
    do:
      amount: damage
      by: attacker
      target: you
      with: {cover: behind_cover, stun: stuns}
      parts: [{label: Other attackers, plus: more_attackers}]

  hurt:
    tool: Deal other damage
    inputs:
      severity:
        one_of: How bad is it?
        choices: {d4: "d4: scrapes and bruises", d6: "d6: it draws blood", d8: "d8: it breaks bones",
                  d10: "d10: it could kill"}
        write_in: true
        default: d6
      through_armor: {yes_no: "It ignores armor, as magic, poison and huge things do"}
      piercing_by: {number: Piercing, if: not through_armor}
      behind_cover: *cover
      stuns: *stuns
    do:
      amount: damage
      by: gm
      target: you
      with: {base: severity, ignores_armor: through_armor, pierce: piercing_by, cover: behind_cover, stun: stuns}

  restore-hp:
    tool: Heal
    inputs:
      restored: {text: "How much? Dice or a number", default: d8}
    do: {amount: healing, by: gm, target: you, parts: [{label: Healing, plus: restored}]}

  award-xp:
    tool: Award XP
    inputs:
      award: {number: How much XP?, min: 1, default: 1}
    do: {call: mark-xp, with: {marks: award}}

  give-treasure:
    tool: Give treasure
    inputs:
      coins: {number: Coins}
      treasure: {one_of: An item, among: catalogue.item, optional: true}
    do:
      - {add: coins, to: coin}
      - {add: treasure, to: gear}

  end-journey:
    tool: End a journey, and mark off rations
    on_people: false
    inputs:
      distance: {number: "The distance, in rations", min: 1, default: 1}
    do:
      - let: {neglected: "['trailblazer', 'scout', 'quartermaster'] - pcs.jobs", saved: table.rations_saved}
      - {say: "Nobody was {neglected}, which counts as a roll of 6.", if: pcs.jobs and neglected}
      - for: pcs where not it.dead
        do:
          - amount: rations
            by: them
            target: them
            parts: [{label: Distance, plus: distance}, {label: Quartermaster, plus: -saved}]
          - {remove: jobs, from: jobs}
      - {set: table.rations_saved, to: 0}

  raise-from-death:
    tool: Bring back from death
    do:
      - {set: dead, to: false}
      - {set: marked_by_death, to: false}
      - {set: hp, to: "max(hp, 1)"}
