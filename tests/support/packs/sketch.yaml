# A small game of our own that uses every construct for whole playbooks.
format: 1
id: sketch
name: Sketch
stats:
  str: {label: STR, score: strength, is: "modifier[strength] - count(debilities where it == weak)"}
  int: {label: INT, score: intelligence, is: "modifier[intelligence]"}
stat_range: {min: -4, max: 3}
lookups:
  modifier: {3-: -3, 4-5: -2, 6-8: -1, 9-12: 0, 13-15: 1, 16-17: 2, 18+: 3}
sheet:
  strength: {min: 1, max: 18, default: 10}
  intelligence: {min: 1, max: 18, default: 10}
  hp: {label: HP, min: 0, max: max_hp, default: max_hp, show: pool}
  base_hp: {show: setup}
  max_hp: {label: Maximum HP, is: base_hp + strength, show: setup}
  damage_die: {type: text, default: d6}
  armor: {is: "highest(gear, it.armor) + gear.shield"}
  weight: {is: gear.weight, label: Weight carried}
  level: {min: 1, default: 1}
  coin: {min: 0}
  debilities: {type: list, choices: [weak, stunned], show: boxes}
  gear: {type: list, of: item}
  bonds: {type: list, of: bond}
npc:
  hp: {label: HP, min: 0, default: 6}
  armor: {min: 0}
  damage_die: {type: text, default: d6, label: Damage}
table:
  stash: {type: list, of: item, label: The party's stash}
sections:
  - {label: Body, fields: [hp, armor, debilities]}
  - {label: Abilities, fields: [str, int]}
  - {own: true}
  - {label: Gear, fields: [gear, weight, coin]}
  - {label: Bonds, fields: [bonds]}
  - {label: Advances, fields: [advances], folded: true}
creation:
  stats: {assign: [16, 9]}
  bond: {new: bond, to: bonds, with: {name: sentence, partner: target}}

kinds:
  item:
    name: Item
    fields:
      tags: {type: list}
      damage: {}
      armor: {min: 0}
      shield: {min: 0, label: Extra armor}
      uses: {min: 0}
      weight: {min: 0}
    row: [tags, damage, armor, shield, uses, weight]
    used_up: [uses]
  spell:
    name: Spell
    fixed: true
    fields: {level: {min: 0}}
    row: [level]
  bond:
    name: Bond
    fields: {partner: {type: person}}

catalogue:
  item:
    rations: {name: Rations, tags: [ration], uses: 5, weight: 1}
    long-sword: {name: Long sword, group: Weapons, tags: [close], damage: 1, weight: 2}
    chainmail: {name: Chainmail, armor: 1, weight: 1}
    lucky-ring: {name: Lucky ring, changes: [{field: armor, plus: 1}]}
    potion:
      name: Healing potion
      uses: 1
      moves:
        drink-potion:
          name: Drink a Potion
          do: [{amount: healing, target: you, parts: [{label: Potion, plus: 10}]}, {remove: 1, from: this.uses}]
  spell:
    light: {name: Light, level: 0, text: A thing that you touch glows.}
    missile:
      name: Magic Missile
      level: 1
      text: Bolts leap from your fingers.
      do: {amount: damage, with: {base: "'2d4'"}}

amounts:
  damage:
    label: Damage
    inputs:
      base: {text: Dice in place of your own, optional: true}
      weapon: {one_of: With what?, among: gear, optional: true}
    min: 0
    parts:
      - {label: Base damage, plus: base or damage_die}
      - {label: "{weapon}", plus: weapon.damage}
      - {label: Armor, plus: -target.armor}
    do: {remove: total, from: target.hp}
  healing:
    label: Healing
    do: {add: total, to: target.hp}

moves:
  hack:
    name: Hack
    target: Whom?
    inputs:
      weapon: {one_of: With what?, among: gear where it.tags has 'close', optional: true, default: first(gear where it.tags has 'close')}
    roll: str
    results:
      hit: {amount: damage, with: {weapon: weapon}}
      7-9: {offer: They hit back, by: gm, do: {amount: damage, by: target, target: you}}
  level-up:
    name: Level Up
    do:
      - {add: 1, to: level}
      - keep: true
        ask:
          learned: {one_of: Your new move, among: learnable where it.playbook == playbook, into: moves}
  advance:
    name: Advance
    do: {keep: true, ask: {taken: {one_of: Take an advance, among: open_advances, into: advances}}}

playbooks:
  fighter:
    name: The Fighter
    names: [Brann, Isolde]
    looks: {Eyes: [hard, weary], Hair: [shorn, wild]}
    values: {base_hp: 10, damage_die: d10, gear: [rations, long-sword]}
    ask:
      race: {one_of: Your people, among: [fighter-human], into: moves}
      kit:
        one_of: Take one
        choices:
          mail: {text: Chainmail, gear: [chainmail]}
          purse: {text: Two potions and 22 coins, gear: [potion, potion], coin: 22}
    bonds: [___ owes me their life., I have sworn to protect ___.]
    moves:
      fighter-human:
        name: Human
        learnable: false
        text: Once a battle, have any damage rolled again.
        sheet: {rerolled: {type: flag, label: Reroll used, resets: scene}}
        changes:
          - {amount: damage, whose: any, if: not bearer.rerolled, when: you have it rolled again, reroll: true, after: {set: rerolled, to: true}}
      merciless: {name: Merciless, level: 2, text: +1d4 damage., changes: [{amount: damage, plus: d4}]}
      bloodthirsty: {name: Bloodthirsty, level: 3, replaces: merciless, text: +1d8 damage., changes: [{amount: damage, plus: d8}]}
      iron-hide: {name: Iron Hide, level: 2, text: +1 armor., changes: [{field: armor, plus: 1}]}
      scent-of-blood:
        name: Scent of Blood
        level: 2
        changes: [{moves: [hack], results: {hit: {forward: d4, amount: damage, against: target}}}]
      grit:
        name: Grit
        level: 2
        needs: [iron-hide]
        changes: [{amount: damage, whose: against, when: you grit your teeth, becomes: total / 2}]
  wizard:
    name: The Wizard
    values: {base_hp: 4, damage_die: d4}
    moves:
      spellbook:
        name: Spellbook
        starting: true
        sheet: {spellbook: {type: list, of: spell}}
        ask: {spellbook: {some_of: Your first spells, among: catalogue.spell where it.level == 1, min: 1, max: 1}}
        when_learned: {add: catalogue.spell where it.level == 0, to: spellbook}
      prepare:
        name: Prepare Spells
        starting: true
        sheet: {prepared: {type: list, of: spell}}
        inputs: {chosen: {some_of: Which?, among: spellbook}}
        requires: [{need: chosen.level <= level + 1, else: That is too many levels.}]
        do: {set: prepared, to: chosen}
      cast:
        name: Cast a Spell
        starting: true
        target: {label: At whom?, optional: true}
        inputs: {spell: {one_of: Which?, among: prepared}}
        roll: int
        results:
          hit: {use: spell}
  nova:
    name: The Nova
    stats: [{strength: 9, intelligence: 16}, {strength: 13, intelligence: 13}]
    advances:
      flare: {text: Unlock a flare, times: 2, do: {keep: true, ask: {flare: {one_of: Which?, among: learnable where it.group == 'Flares', into: moves}}}}
      retire: {text: Retire, if: count(advances) >= 2}
    moves:
      burn:
        name: Burn
        starting: true
        sheet: {burn: {min: 0, resets: scene}}
        ask: {flares: {some_of: Your flares, among: all_moves where it.group == 'Flares', min: 1, max: 1, into: moves}}
        do: {add: 3, to: burn}
      moat: {name: Moat, group: Flares, trigger: When you raise a barrier, costs: {burn: 1}}
      snatch: {name: Snatch, group: Flares, trigger: When you seize a thing, uses: 2, renews: session}
  doomed:
    name: The Doomed
    stats: {strength: 12, intelligence: 12}
    moves:
      doom:
        name: Doom
        starting: true
        trigger: When you bring your doom closer
        sheet: {doom: {min: 0, max: 2}}
        do: {add: 1, to: doom}
        triggers:
          doom-fills: {when: doom >= 2, do: [{set: doom, to: 0}, {new: clock, with: {name: "'The end'", size: 4}}]}
      bolstered:
        name: Bolstered
        inputs: {which: {one_of: Which move?, among: [cast, moat]}}
        do: [{add: 1, to: doom}, {allow: which}]
