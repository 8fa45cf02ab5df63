# What the wizard's and the cleric's magic share. A spell that lasts is copied into `active_spells`, with whom it is on.
# Its changes read that copy as `this`, so they end when it leaves the list.
kinds:
  spell:
    name: Spell
    fixed: true
    fields:
      level: {min: 0, max: 9, about: Cantrips and rotes are level 0.}
      school: {type: text}
      ongoing: {type: flag}
      strain: {label: Penalty to cast, min: 0, about: "While it is ongoing, this comes off your rolls to Cast a Spell."}
      subjects: {type: list, of: people, label: Cast on}
      detail: {type: text}
      # The rest is kept by the rules.
      aimed: {type: flag, edit: rules}  # it needs a target
      untargeted: {type: flag, edit: rules}  # it has no targets to double, not even things
      area: {type: flag, edit: rules}  # it catches bystanders
      lingers: {type: flag, edit: rules}  # it lasts, though the book does not call it ongoing
      one_at_a_time: {type: flag, edit: rules}
      ends_on_casting: {type: flag, edit: rules}
      bars_casting: {type: flag, edit: rules}
      active: {type: flag, edit: rules}
      power: {default: 1, edit: rules}  # 2 if its effects were doubled
      maximized: {type: flag, edit: rules}
      servant: {type: person, edit: rules}
      bound_to: {type: text, edit: rules}  # the weapon that it enchants, or the spell that it holds
    row: [level, school, ongoing, strain, subjects, detail]

sheet:
  wizard_level: {is: level - wizard_offset, edit: rules}
  cleric_level: {is: level - cleric_offset, edit: rules}
  spell_strain: {is: "sum(active_spells, it.strain)", edit: rules}
  strongest_ongoing: {is: "highest(active_spells where it.ongoing, it.level)", edit: rules}
  mimicking: {type: flag, is: active_spells has 'mimic', edit: rules}
  # How the latest spell was cast, for its own steps to read.
  spell_targets: {type: list, of: people, edit: rules}
  spell_power: {default: 1, edit: rules}
  spell_spread: {default: 1, edit: rules}  # 2 if its targets were doubled
  spell_maximized: {type: flag, edit: rules}

npc:
  summoner: {type: person, leads: true, show: setup, about: The caster whose spell keeps it here.}

procedures:
  release-spell:
    inputs:
      spell: &spell {one_of: Which spell?, among: catalogue.spell, optional: true}
      others: {some_of: Whom else does it catch?, among: everyone}
      boosts: {some_of: How is it empowered?, choices: [doubled, maximized, more-targets]}
    do:
      - {call: end-spells, with: {ended: active_spells where it.ends_on_casting or (it.one_at_a_time and it.entry == spell.entry)}}
      - ask:
          more_targets: {some_of: Who are the further targets?, among: everyone - target - others, write_in: true,
                         max: "count(target + others)", if: boosts has 'more-targets' and target}
      - {set: spell_targets, to: "[target, others, more_targets]"}
      - {set: spell_power, to: 2 if boosts has 'doubled' else 1}
      - {set: spell_spread, to: 2 if boosts has 'more-targets' else 1}
      - {set: spell_maximized, to: boosts has 'maximized'}
      - new: spell
        if: spell.ongoing or spell.lingers
        from: spell.entry
        to: active_spells
        as: lasting
        with: {name: spell.name, text: spell.text, level: spell.level, ongoing: spell.ongoing, strain: spell.strain,
               subjects: spell_targets if spell.aimed or not spell.entry else nobody, power: spell_power,
               maximized: spell_maximized, active: true}
      - use: lasting or spell

  end-spells:
    inputs:
      ended: {some_of: Which spells?, among: active_spells}
    do:
      while: ended
      do:
        - let: {ending: first(ended)}
        - let: {ended: ended - ending}
        - {set: ending.servant.shelved, to: true, if: ending.servant}
        - {remove: ending.detail, from: ending.subjects.diseases, if: ending.entry == 'contagion'}
        - {spend: "held['dominion']", of: dominion, if: ending.entry == 'dominate'}
        - {remove: ending, from: active_spells}

  end-strongest-spell:
    do: {call: end-spells, with: {ended: first(active_spells where it.ongoing and it.level == strongest_ongoing)}}

  # Lists more copies of spells that are prepared or granted more than once.
  copy-spells:
    inputs:
      repeated: {some_of: Which spells?, among: catalogue.spell}
      copies: {number: How many more of each?}
      divine: {yes_no: Are they granted by a god?}
    do:
      while: copies > 0 and repeated
      do:
        - let: {copies: copies - 1, left: repeated}
        - while: left
          do:
            - let: {spell: first(left)}
            - let: {left: left - spell}
            - &copy
              new: spell
              if: divine
              to: granted
              from: spell.entry
              with: {name: spell.name, text: spell.text, level: spell.level, ongoing: spell.ongoing, strain: spell.strain}
            - {<<: *copy, if: not divine, to: prepared}

  spell-damage:
    inputs:
      spell: *spell
      throws: &throws {number: How many dice?, default: 1}
      die: &die {number: Of how many sides?, default: 6}
      through_armor: {yes_no: Does it ignore armor?}
    do:
      amount: damage
      target: spell_targets
      with: {base: "'0'", ignores_armor: through_armor}
      parts: &spell-dice
        - {label: "{spell}", plus: "{throws * spell_power}d{die}", if: not spell_maximized}
        - {label: "{spell}, maximized", plus: throws * die, if: spell_maximized}

  spell-healing:
    inputs: {spell: *spell, throws: *throws, die: *die}
    do: {amount: healing, target: spell_targets, parts: *spell-dice}

  # A zombie or a summoned monster. A score of 13 is +1, and one of 16 is +2.
  raise-servant:
    inputs:
      spell: *spell
      boons: {some_of: Its traits, choices: [talented, durable, deadly]}
      deals: {text: Its damage}
      caster_level: {number: The caster's level}
    do:
      - ask:
          called: {text: What do you call it?}
          talent: {one_of: Which of its stats is +2?, among: stats, if: boons has 'talented'}
      - let: {vigor: 1 + (2 * caster_level if boons has 'durable' else 0)}
      - new: npc
        as: raised
        with: {name: called, summoner: you, hp: vigor, max_hp: vigor, damage_die: "'d8' if boons has 'deadly' else deals",
               strength: 13, dexterity: 13, constitution: 13, intelligence: 13, wisdom: 13, charisma: 13}
      - {set: "raised[score_of[talent]]", to: 16, if: talent}
      - {set: spell.servant, to: raised}
      - {set: spell.subjects, to: raised}

moves:
  end-a-spell:
    name: End a Spell
    group: Spells
    learned: true
    trigger: When you dismiss a spell of yours, or it runs its course
    text: Its effects end, and so does any penalty that it gave you.
    sheet:
      active_spells: {type: list, of: spell}
    inputs:
      ended: {one_of: Which spell?, among: active_spells, auto: true}
    requires: [{need: active_spells, else: You have no spell to end.}]
    do: {call: end-spells, with: {ended: ended}}

catalogue:
  item:
    common-scroll:
      moves:
        read-common-scroll:
          name: Read a Common Scroll
          group: Gear
          trigger: When you read out a scroll whose spell you can cast, or your class lists
          text: The spell takes effect with no roll, and the scroll is spent.
          target: {label: On whom?, among: everyone, write_in: true, optional: true}
          inputs:
            spell:
              one_of: Which spell does it hold?
              among: (wizard_spells if moves has 'spellbook' else nobody) + (cleric_spells if moves has 'commune' else nobody) + spellbook
            others: {some_of: Whom else does it catch?, among: everyone - target, if: spell.area}
          requires:
            - {need: moves has 'spellbook' or moves has 'commune', else: You cannot cast spells.}
            - {need: target or not spell.aimed, else: "{spell} needs a target."}
          do:
            - {remove: 1, from: this.uses}
            - {call: release-spell, with: {spell: spell, others: others}}
