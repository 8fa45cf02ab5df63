format: 1
id: chasing-adventure
name: Chasing Adventure
about: Fast fantasy adventure, with chases, favours owed, and conditions in place of hit points.
credit: >-
  An unofficial pack, in our own words, for Chasing Adventure by Spencer Moore. The Lamplighter, the Courier, the screen,
  the kinds of Ominous Force and the random tables are ours.
license: MIT for this pack's wording and its two playbooks. The game belongs to its author.
accent: "#a23b2a"
advantage: true
house:
  - Advantage and Disadvantage cancel one for one.
  - Forward is used up by the next roll that it applies to, even if it is cancelled there.
  - You choose whether Armor absorbs a condition, and which stat a condition marks.
  - An NPC is out of the action at 3 conditions, unless the GM sets another number. Nobody who is out of the action rolls.
  - An Ominous Force is a front or a plain clock. When they advance, the GM says which ones tick.
  - A new character's other three stats are 0.
  - An option is picked at most once unless the move says otherwise. If too few are on offer, you pick them all.

stats:
  str: STR
  dex: DEX
  int: INT
  wis: WIS
  cha: CHA
stat_range: {min: -1, max: 3}

sheet:
  conditions:
    type: map
    of: stats
    about: Rolling a marked stat has Disadvantage and earns 1 XP.
  locked: {type: list, of: stats, label: Locked conditions, show: boxes, about: Only a Level Up removes one.}
  xp: {min: 0, label: XP}
  level: {min: 1, default: 1}
  armor: {min: 0, max: armor_rating, show: pool, about: Each point absorbs one condition from physical harm.}
  armor_rating:
    min: 0
    label: Undamaged Armor
    about: Your most Armor, which comes back when you Settle In. Raise this first.
  damaged_armor: {min: 0, label: Damaged Armor}
  wealth: {min: 0}
  drive: {type: text}
  favor: {type: map, of: people, label: Favors, about: "Whom you Favor, and why.", npc: true}
  assets: {type: list, of: asset}
  followed_by: {type: list, of: people, label: Followers, is: npcs where it.follows == you}
  out: {type: flag, label: Out of the action, edit: gm, npc: true}
  dead: {type: flag, edit: gm, show: setup}
  retired: {type: flag, edit: gm, show: setup}

npc:
  conditions: {min: 0, max: condition_limit}
  condition_limit: {min: 1, default: settings.npc_conditions, label: Conditions it can take, show: setup}
  armor: {min: 0}
  follows: {type: person, leads: true, about: Name a PC to make this their follower.}
  want: {type: text}
  qualities: {type: list}
  costs: {type: list}
  cost_due: {type: text, label: Cost to fulfil, edit: gm, about: Clear this once the Cost is met.}

sections:
  - {fields: [str, dex, int, wis, cha]}
  - {label: Conditions, fields: [conditions, locked, out]}
  - {label: Armor, fields: [armor, armor_rating, damaged_armor]}
  - {label: Growth, fields: [xp, level, drive]}
  - {own: true}
  - {label: People, fields: [favor, followed_by]}
  - {label: As a follower, fields: [follows, want, qualities, costs, cost_due]}
  - {label: Belongings, fields: [wealth, assets, gear]}

kinds:
  asset:
    name: Asset
    fields:
      tags: {type: list}
      uses: {min: 0}
    row: [tags, uses]

settings:
  npc_conditions: {label: Conditions that put an NPC out, default: 3, min: 1, max: 12}
  free_insight: {label: Insight for "two questions", default: 2, min: 1, max: 5}
  shared_advantage: {label: Advantages that Ponder and Examine give each PC, default: 1, min: 0, max: 3}
  insider_advantage: {label: Advantages from a helper inside a chase, default: 1, min: 1, max: 2}
  levels_gained: {label: Levels that a Level Up gives, default: 1, min: 1, max: 3}
  other_stats: {label: A new character's other three stats, default: 0, min: -1, max: 1}

creation:
  stats: {assign: [2, 1, settings.other_stats, settings.other_stats, settings.other_stats]}
  ask:
    drive: {text: What drives you?, optional: true}

ready_made:
  maren:
    name: Maren Tull
    about: A lamplighter who walked out past the last lamp.
    answers: {playbook: lamplighter, moves: [read-the-dark], str: 2, dex: 0, int: 0, wis: 1, cha: 0,
              drive: Bring someone safely home}
  quill:
    name: Quill
    about: A courier who has never lost a letter, and has read them all.
    answers: {playbook: courier, moves: [known-face], str: 0, dex: 2, int: 0, wis: 0, cha: 1,
              drive: Get somewhere before anyone thinks it possible}
  oswin:
    name: Oswin Fell
    about: A toll clerk turned courier, with a head full of old maps.
    answers: {playbook: courier, moves: [back-ways], str: 0, dex: 1, int: 2, wis: 0, cha: 0,
              drive: Prove a map wrong}

requires:
  - {need: not out, else: "{you} is out of the action until the GM brings them back."}

changes:
  - label: Marked condition
    if: pc and (conditions + locked) has stat
    advantage: -1
    after: {add: 1, to: xp}

# Steps that several moves call. Inside one, `you` is whoever it was called for.
procedures:
  take-condition:
    tool: Inflict a condition
    inputs:
      physical: {yes_no: Can Armor absorb it?, default: true}
    do:
      - if: pc
        do:
          - label: Take a condition
            ask:
              use_armor: {yes_no: Armor absorbs it, if: physical and armor > 0, instead: true}
              condition: {one_of: Mark a stat, among: stats - conditions}
              condition_name: {text: Name the condition, optional: true, if: stats - conditions}
          - if: stats - conditions
            do: {add: condition, to: conditions, as: condition_name}
            else: {make: crumble, if: not use_armor and not out}
        else:
          - ask:
              use_armor: {yes_no: "Does {you}'s Armor absorb it?", if: physical and armor > 0}
          - if: not use_armor
            do:
              - {add: 1, to: conditions}
              # One who was brought back at their limit goes out again.
              - {set: out, to: true, if: conditions >= condition_limit}
      - {remove: 1, from: armor, if: use_armor}

  give-favor:
    do:
      - if: favor has target
        do: {make: appease, target: target}
        else: {add: target, to: favor}

  offer-favor:
    do:
      - ask:
          accepts: {yes_no: "Do you agree to Favor {target}?"}
      - {call: give-favor, if: accepts}

  share-answer:  # one Advantage each, unless the table has changed the setting
    do:
      - let: {left: settings.shared_advantage}
      - while: left > 0
        do:
          - {forward: advantage, when: you first act on the answer, for: pcs}
          - let: {left: left - 1}

  advance-forces:
    tool: Advance the Ominous Forces
    on_people: false
    do:
      - for: gm
        do:
          - secret: true
            ask:
              forces: {some_of: Which Ominous Forces advance?, among: clocks}
          - {add: 1, to: forces.filled}

  bring-back:
    tool: Bring back into the action
    do: {set: out, to: false}

  change-playbook:
    do:
      - ask:
          new_playbook: {one_of: Your new playbook, among: playbooks - playbook, write_in: true}
      - {remove: moves where it.starting, from: moves}
      - {set: playbook, to: new_playbook}
      - {add: learnable where it.playbook == playbook and it.starting, to: moves}

  raise-stat:
    inputs:
      standing_at: {number: The stat's present value}
    do:
      - ask:
          raise: {one_of: Which stat?, among: "stats where you[it] == standing_at"}
      - add: 1
        to: you[raise]

  borrow-move:
    do:
      - ask:
          new_move: {one_of: Which move?, among: learnable where it.playbook != playbook and it.level < 10, write_in: true}
      - {add: new_move, to: moves}

triggers:
  crumble:
    when: pc and count(conditions) >= 5
    do: {make: crumble, if: conditions - locked}  # locking the fifth is part of a Crumble already
  npc-out:
    when: npc and conditions >= condition_limit
    do: {set: out, to: true}

races:
  chase: {name: Chase, score: edge, goal: 3, ties: most-pcs, ends: its-over}

moves:
  # Adventure moves

  defy:
    name: Defy
    group: Adventure
    trigger: When you press on with a danger or an obstacle bearing down on you
    roll:
      stat:
        str: to tough it out or force your way
        dex: to be quick or deft
        int: to think fast or sideways
        wis: to keep your head or trust your senses
        cha: to charm, scheme or smooth things over
    results:
      10+: The danger passes you by.
      7-9: It passes only at a steep cost or after an ugly choice, which the GM names.

  engage:
    name: Engage
    group: Adventure
    trigger: When you fight a foe face to face
    house:
      - Whoever takes a condition chooses its stat, or has Armor absorb it.
      - The blow that you take falls on your helpers too.
    target: Who do you fight?
    roll: str
    results:
      10+:
        - You each deal the other a condition. Then pick one of these.
        - {call: take-condition, for: target}
        - choose: 1
          options:
            avoid: Dodge or shrug off their blow
            extra:
              text: Deal a second condition
              do: {call: take-condition, for: target}
            take: Get something away from them
        - {call: take-condition, for: you + helpers, if: not picked has 'avoid'}
      7-9:
        - You each deal the other a condition.
        - {call: take-condition, for: target + you + helpers}

  let-fly:
    name: Let Fly
    group: Adventure
    trigger: When you shoot or throw at a target in plain view
    house:
      - Whoever takes a condition chooses its stat, or has Armor absorb it.
      - The Disadvantage falls on your helpers too.
    target: Who do you aim at?
    roll: dex
    results:
      10+:
        - A clean shot deals a condition.
        - {call: take-condition, for: target}
      7-9:
        - You deal a condition. Then pick one of these.
        - {call: take-condition, for: target}
        - choose: 1
          options:
            exposed: You end up somewhere dangerous
            off-balance:
              text: You take Disadvantage Forward
              do: {forward: disadvantage, for: you + helpers}

  ponder:
    name: Ponder
    group: Adventure
    trigger: When you search your memory about something
    text: >-
      Put one question to the GM, and say how you could know. You might ask where a thing lies, what
      caused it, how best to go about something, or what is said of someone.
    house: ["On a hit each PC gets one Advantage, claimed when they first act on the answer."]
    roll: int
    results:
      10+: The answer is true, full and useful.
      7-9: The answer is true, but hazy, slanted or partial.
      hit:
        - You and your allies each have Advantage the first time that you act on it.
        - call: share-answer

  examine:
    name: Examine
    group: Adventure
    trigger: When you take a hard look at a tense situation
    text: >-
      Put one question to the GM. You might ask what is concealed, how to get the better of things,
      what an act would lead to, or who truly runs things.
    house: ["On a hit each PC gets one Advantage, claimed when they first act on the answer."]
    roll: wis
    results:
      10+: You get a true answer, and true answers to what follows from it.
      7-9: You get a true answer.
      hit:
        - You and your allies each have Advantage the first time that you act on it.
        - call: share-answer

  scrutinize:
    name: Scrutinize
    group: Adventure
    trigger: When a talk with someone turns personal or probing
    text: If they Favor you, gain 1 more Insight, even on a miss.
    house: ["Insight belongs to one conversation with one person, and lapses when it ends."]
    target: Who are you talking to?
    roll: wis
    results:
      10+: [Gain 2 Insight., let: {gained: 2}]
      7-9: [Gain 1 Insight., let: {gained: 1}]
    after:
      - {let: {gained: gained + 1}, if: target.favor has you}
      - {hold: gained, about: target}
    hold_name: Insight
    spend: >-
      Each Insight buys a true answer from their player about what they think, feel or want, such as
      their goal, or how to win their Favor.

  compel:
    name: Compel
    group: Adventure
    trigger: When you lean on someone with a favour, coin, a promise or a threat
    text: Say what you want of them. If they Favor you, you may spend that for Advantage.
    house:
      - On a 7-9, an NPC's price in Favor applies only if you accept it.
      - A PC's two questions are 2 Insight about you.
    target: Who do you compel?
    inputs:
      use_favor: {yes_no: Spend their Favor for Advantage, if: target.favor has you}
    do: {remove: you, from: target.favor, if: use_favor}
    roll:
      stat: cha
      modifiers:
        - {label: Their Favor, advantage: 1, if: use_favor}
    results:
      10+:
        - if: target.npc
          do: An NPC does it.
          else:
            - A PC who goes along gains your Favor. One who refuses loses it, and takes Disadvantage Forward.
            - let: {reward: true, penalty: true}
      7-9:
        - if: target.npc
          do:
            - An NPC has a price, which the GM chooses.
            - choose: 1
              by: gm
              options:
                service: "Price: you do something for them"
                favor:
                  text: "Price: you Favor them afterwards"
                  do: {call: offer-favor}
          else:
            - For a PC, choose the reward or the penalty.
            - choose: 1
      6-:
        - if: target.npc
          do: With an NPC, the GM says what happens.
          else:
            - A PC may at once ask you two questions, as with Scrutinize.
            - {hold: settings.free_insight, of: scrutinize, about: you, for: target}
    options:
      reward:
        text: "Reward: if they go along, you Favor them"
        do: {let: {reward: true}}
      penalty:
        text: "Penalty: if they refuse, they take Disadvantage Forward and lose your Favor"
        do: {let: {penalty: true}}
    after:
      - if: reward or penalty
        do:
          - by: target
            ask:
              complies: {yes_no: "Do you do as {you} wants?"}
          - {call: give-favor, if: complies and reward}
          - if: not complies and penalty
            do:
              - {forward: disadvantage, for: target}
              - {remove: target, from: favor}

  cooperate:
    name: Cooperate
    group: Adventure
    trigger: When you help a companion before they roll
    text: >-
      They have Advantage, once for each helper, and what it costs them falls on you as well. From
      outside a chase you join their side. From inside one, the effort costs you a condition.
    house:
      - A condition or Disadvantage from the roll's result falls on each helper. Push Yourself's strain does not.
      - A helper from outside a chase joins the roller's side. One inside it still grants just one Advantage.
      - Nobody Cooperates with their own roll.
    joins: {when: before}
    do:
      - {adjust: advantage, shared_by: you}
      - if: side and roller.side  # both are in a chase already
        do:
          - {adjust: advantage, if: settings.insider_advantage > 1}
          - {call: take-condition, with: {physical: false}}
        else: {join: roller}

  push-yourself:
    name: Push Yourself
    group: Adventure
    trigger: When you give one act everything that you have
    text: Roll with Advantage. Afterwards the strain gives you a condition that Armor cannot absorb.
    house: [The strain does not fall on your helpers.]
    joins: {when: before, whose: own}
    do: {adjust: advantage}
    after: {call: take-condition, with: {physical: false}}

  settle-in:
    name: Settle In
    group: Adventure
    trigger: When the group stops to rest, for an hour or for weeks
    text: >-
      The Ominous Forces advance. Everyone Levels Up as often as their XP allows, clears their unlocked
      conditions and gets their undamaged Armor back.
    house:
      - The GM says which Ominous Forces tick.
      - Damaged Armor is a separate count that resting leaves alone.
    by: anyone
    do:
      - call: advance-forces
      - for: pcs
        do:
          - {remove: conditions - locked, from: conditions}
          - {set: armor, to: armor_rating}
          - while: xp >= 5 and not shelved
            do: {make: level-up}

  # Peripheral moves

  end-of-session:
    name: End of Session
    group: Peripheral
    trigger: When play ends for the day
    text: Answer together. Each yes is 1 XP for everyone. Whoever fulfilled their Drive marks 1 more.
    by: anyone
    at: session-end
    inputs:
      questions:
        questions:
          - Did we learn something big about the world or its people?
          - Did we reach a memorable place for the first time, or leave one much changed?
          - Did we get the better of a worthy foe, obstacle or trial?
    do:
      - for: pcs
        do:
          - {add: questions, to: xp}
          - ask:
              drive_met: {yes_no: Did you fulfil your Drive?}
          - {add: 1, to: xp, if: drive_met}

  crumble:
    name: Crumble
    group: Peripheral
    trigger: When you mark your fifth condition, or cannot go on for some other reason
    text: >-
      You are out of the action until the GM brings you back. Say how, and choose one. If you live, clear
      your unlocked conditions, and the Ominous Forces advance.
    house:
      - The fifth condition sets this off, as does any beyond it.
      - You may lock any unlocked stat, marking it if need be.
      - Changing playbook swaps your starting moves, and keeps all else.
    do:
      - {set: out, to: true}
      - {stop: An NPC has nothing to choose., if: npc}
      - choose: 1
      - if: not dead
        do:
          - {remove: conditions - locked, from: conditions}
          - {add: locked, to: conditions}
          - call: advance-forces
    options:
      lock:
        text: Lock a condition. It still earns XP, and only a Level Up removes it
        if: stats - locked
        do:
          - ask:
              lock: {one_of: Lock which?, among: stats - locked}
          - {add: lock, to: locked}
      playbook:
        text: Take up a new playbook
        confirm: Take up a new playbook? You will lose this one's starting moves.
        do: {call: change-playbook}
      die:
        text: Die
        confirm: Does your character die? They will leave play.
        do:
          - {set: dead, to: true}
          - {set: shelved, to: true}

  epiphany:
    name: Epiphany
    group: Peripheral
    trigger: When your heart changes
    text: Say why, and write a new Drive.
    inputs:
      drive: {text: Your new Drive}
    do: {set: drive, to: drive}

  level-up:
    name: Level Up
    group: Peripheral
    trigger: When you have Settled In with at least 5 XP
    text: Spend 5 XP, gain a level and choose one.
    house:
      - It raises your level by 1. The one that reaches level 10 may take the level-10 options.
      - Each once-only option is listed twice, so its benefit can be had twice.
      - Moves and Assets can always be written in. Any other option is on offer only if it has something to change.
    requires:
      - {need: xp >= 5, else: You need 5 XP.}
    do:
      - {remove: 5, from: xp}
      - {add: settings.levels_gained, to: level}
      - choose: 1
    options:
      stat-to-1:
        text: Raise a +0 stat to +1
        if: stats where you[it] == 0
        do: {call: raise-stat, with: {standing_at: 0}}
      advanced-move:
        text: Learn an advanced move of your playbook
        do:
          - ask:
              new_move: {one_of: Which move?, among: learnable where it.playbook == playbook and it.level < 10, write_in: true}
          - {add: new_move, to: moves}
      asset:
        text: Gain an Asset
        do:
          - ask:
              asset: {text: What is it?, optional: true}
          - {add: asset, to: assets, as: true}  # with `as`, one left blank is added unnamed
      unlock:
        text: Be rid of a locked condition
        if: pc and locked
        do:
          - ask:
              unlock: {one_of: Which one?, among: locked}
          - {remove: unlock, from: locked}
          - {remove: unlock, from: conditions}
      playbook:
        text: Take up a new playbook
        confirm: Take up a new playbook? You will lose this one's starting moves.
        do: {call: change-playbook}
      stat-to-2: &stat-to-2
        text: Raise a +1 stat to +2 (once)
        once: true
        if: stats where you[it] == 1
        do: {call: raise-stat, with: {standing_at: 1}}
      stat-to-2-again: *stat-to-2
      borrowed-move: &borrowed-move
        text: Learn a move of another playbook (once)
        once: true
        do: {call: borrow-move}
      borrowed-move-again: *borrowed-move
      master-move:
        text: Learn a level-10 move of your playbook (from level 10)
        if: level >= 10
        do:
          - ask:
              new_move: {one_of: Which move?, among: learnable where it.playbook == playbook and it.level >= 10, write_in: true}
          - {add: new_move, to: moves}
      stat-to-3:
        text: Raise a +2 stat to +3 (from level 10)
        if: level >= 10 and (stats where you[it] == 2)
        do: {call: raise-stat, with: {standing_at: 2}}
      retire:
        text: Retire somewhere safe (from level 10)
        confirm: Does your character retire? They will leave play.
        if: level >= 10
        do:
          - {set: retired, to: true}
          - {set: shelved, to: true}

  track-down:
    name: Track Down
    group: Peripheral
    trigger: When you leave safety behind for a long hunt
    text: You have Advantage if you know where the quarry is.
    house: ["Armor does not absorb the fatigue, which falls on your helpers too."]
    inputs:
      knows_location: {yes_no: You already know where the quarry is}
      companions: {some_of: Who travels with you?, among: pcs - you}
    roll:
      modifiers:
        - {label: You know where, advantage: 1, if: knows_location}
    results:
      10+: [Choose one., choose: 1]
      7-9: [Choose two., choose: 2]
      6-: [All three happen., choose: 3]
    options:
      fatigue:
        text: The road wears on you. Every PC who travels takes a condition
        do: {call: take-condition, with: {physical: false}, for: you + companions + helpers}
      noticed: The quarry or someone else spots you, and responds
      impeded: Something serious blocks your way

  connect:
    name: Connect
    group: Peripheral
    trigger: When you say that you know someone useful, and seek them out
    text: Declare that you Favor them, and you have Advantage.
    house: ["If you Favor them already, declaring it makes you Appease."]
    target: {label: Who do you know?, among: npcs, write_in: true, optional: true}
    inputs:
      declare_favor: {yes_no: "You Favor them, for Advantage"}
    do: {call: give-favor, for: you, if: declare_favor and target}  # `for`, so that the dice do not wait
    roll:
      stat: cha
      modifiers:
        - {label: You Favor them, advantage: 1, if: declare_favor}
    results:
      10+: They can help, and are easily found.
      7-9:
        - They can help, but the GM chooses one.
        - choose: 1
          by: gm
          options:
            grudge: They resent you, or are wary of you
            trouble: They have troubles of their own
            distant: They are distant, in hiding, held somewhere or elusive

  ask-around:
    name: Ask Around
    group: Peripheral
    trigger: When you Examine by collecting gossip
    text: Spend 1 Wealth for Advantage.
    joins: {when: before, whose: own, moves: [examine]}
    requires:
      - {need: wealth >= 1, else: You have no Wealth.}
    do:
      - {remove: 1, from: wealth}
      - adjust: advantage

  compensate:
    name: Compensate
    group: Peripheral
    trigger: When you Compel someone who can be bought
    text: 1 Wealth gives Advantage. 2 Wealth is a 10+ with no roll.
    joins: {when: before, whose: own, moves: [compel]}
    inputs:
      wealth: {number: Wealth offered, min: 1, max: "min(2, you.wealth)"}
    requires:
      - {need: you.wealth >= 1, else: You have no Wealth.}
    do:
      - {remove: wealth, from: you.wealth}
      - if: wealth == 1
        do: {adjust: advantage}
        else: {band: 10+}

  rejoin:
    name: Rejoin
    group: Peripheral
    trigger: When you are back after missing a session or more, and tell where you were
    roll:
      stat:
        str: for a fight or a breakout
        dex: for something secret or unlawful
        int: for rare lore or an invention
        wis: for a scandal uncovered, a long road, a retreat or a vision
        cha: for a new ally, a new circle or a curious purchase
    results:
      10+:
        - It went well. Gain 2 XP and Advantage Forward.
        - {add: 2, to: xp}
        - forward: advantage
      7-9:
        - Much happened. Gain 2 XP, and the GM names a side effect or two.
        - {add: 2, to: xp}
      6-: It went badly. The GM says what trouble trails you back to the group.

  # Chase moves. `side`, `rivals` and `leaders` come from the race above.

  start-the-chase:
    name: Start the Chase
    group: Chase
    trigger: When you give chase, or flee
    text: Each side starts at 0 Edge. There are usually two, but there may be more.
    target: Who is on the other side?
    inputs:
      allies: {some_of: Who is with you?, among: everyone - you - target}
      their_allies: {some_of: Who is with them?, among: everyone - you - target - allies}
      third_side: {some_of: Is there a third side?, among: everyone - you - target - allies - their_allies}
    do:
      start: chase
      sides: [you + allies, target + their_allies, third_side]

  gain-the-edge:
    name: Gain the Edge
    group: Chase
    trigger: When you try to pull ahead in a chase
    text: Risk 1 to 3 Edge. Until a side has 3, the GM tells how the chase goes on.
    house: [Edge can pass 3.]
    requires:
      - {need: side, else: You are not in a chase. Start the Chase first.}
      - {need: not (sides where it.edge >= 3), else: The chase is ending.}
    inputs:
      risk: {number: Edge that you risk, min: 1, max: 3}
    roll:
      stat:
        str: to raise or smash obstacles
        dex: to dash, hide or weave
        int: to mislead, or to outthink a danger of the place
        wis: to keep eyes and ears open
        cha: to go in disguise, or to goad
    results:
      10+:
        - Your side gains what you risked.
        - {advance: side, by: risk}
      7-9:
        - Your side gains it, and so does a rival side of your choice.
        - ask:
            rival: {one_of: Which rival gains it?, among: rivals, auto: true}
        - {advance: side + rival, by: risk}
      6-:
        - A rival side of the GM's choice gains it.
        - by: gm
          ask:
            rival: {one_of: Which rival gains it?, among: rivals, auto: true}
        - {advance: rival, by: risk}

  its-over:
    name: It's Over
    group: Chase
    trigger: When a side reaches 3 Edge
    text: >-
      The most Edge wins, then the most PCs. If that is tied too, whoever last Gained the Edge picks the
      winner, and another side to get 1 more Edge. Each losing side may spend its Edge, 1 for 1.
      In an Avalanche, each PC who loses Crumbles.
    house: ["A losing side spends from none to all of its Edge at once, and may repeat an option."]
    requires:
      - {need: sides where it.edge >= 3, else: No side of yours has 3 Edge.}
    do:
      - let: {tied: count(leaders) > 1, racing: sides}  # once it is finished, nobody has a side
      - ask:
          winner: {one_of: Which side wins?, among: leaders, auto: true}
          runner_up: {one_of: Which side gets 1 more Edge?, among: racing - winner, if: tied, auto: true}
      - finish: winner
      - {advance: runner_up, by: 1}
      - for: racing - winner
        do:
          - {choose_up_to: edge, repeat: true, label: "Spend up to {edge} Edge"}
          - for: members
            if: pc and racing.hazard
            make: crumble
    options:
      learn:
        text: Find out something about another side
        if: not hazard
      ground: End the chase on ground that suits you
      advantage:
        text: Every PC on your side takes Advantage Forward
        if: members where it.pc
        do: {forward: advantage, for: members, if: pc}
      disadvantage:
        text: Every PC on a rival side takes Disadvantage Forward
        if: rivals.members where it.pc
        do:
          - ask:
              rival: {one_of: Which side?, among: rivals where (it.members where it.pc), auto: true}
          - {forward: disadvantage, for: rival.members, if: pc}
      condition:
        text: Everyone on another side takes a condition (the environment only)
        if: hazard
        do:
          - ask:
              rival: {one_of: Which side?, among: rivals, auto: true}
          - {call: take-condition, for: rival.members}

  avalanche:
    name: Avalanche
    group: Chase
    trigger: When you race a danger of the place itself, such as a fire, a rockfall or a running trap
    text: >-
      It is a chase with the environment as a side. Outthinking it rolls INT. If it loses, it may spend Edge
      on conditions but not on learning. Every PC on a losing side Crumbles.
    house: ["The environment's extra option comes fifth, after the four of It's Over."]
    by: anyone
    inputs:
      danger: {text: What is the danger?, default: The environment}
      caught: {some_of: Who is caught in it?, among: everyone, default: you - gm}
    do:
      start: chase
      sides: [(you - gm) + caught]
      hazard: "{danger}"

  # Favor moves

  gratify:
    name: Gratify
    group: Favor
    trigger: When you do something of real weight for someone
    text: Choose two if you Favor them, and otherwise one.
    house: [The two questions are 2 Insight about them.]
    target: For whom?
    do:
      - choose: 2 if favor has target else 1
    options:
      xp:
        text: Mark 1 XP
        do: {add: 1, to: xp}
      even:
        text: You stop Favoring them
        if: favor has target
        do: {remove: target, from: favor}
      favored:
        text: They come to Favor you
        do: {call: give-favor, for: target, target: you}
      questions:
        text: Ask them two questions, as with Scrutinize
        do: {hold: settings.free_insight, of: scrutinize, about: target}

  refuse:
    name: Refuse
    group: Favor
    trigger: When you cross someone whom you Favor, or tell them no
    house:
      - It needs someone whom you Favor.
      - The Disadvantage falls on your helpers too.
    target: {label: Whom do you refuse?, among: favor, else: You Favor nobody.}
    roll: nothing
    results:
      10+: [Choose one., choose: 1]
      7-9: [Choose two., choose: 2]
      6-: [All three happen., choose: 3]
    options:
      lost-favor:
        text: Someone else, whom the GM names, stops Favoring you
        if: (everyone - target) where it.favor has you
        do:
          - for: gm
            do:
              - ask:
                  former: {one_of: "Who stops Favoring {you}?", among: (everyone - target) where it.favor has you}
              - {remove: you, from: former.favor}
      cost: You will pay for it, and the GM says how, now or later
      disadvantage:
        text: You take Disadvantage Forward against them
        do: {forward: disadvantage, against: target, for: you + helpers}

  antagonize:
    name: Antagonize
    group: Favor
    trigger: When you slight, hurt or let down a person who Favors you
    text: They stop Favoring you.
    target: {label: Whom?, among: everyone where it.favor has you, else: Nobody Favors you.}
    do: {remove: you, from: target.favor}

  appease:
    name: Appease
    group: Favor
    trigger: When you would come to Favor a person whom you Favor already
    text: Choose one instead.
    house: [It happens whichever move caused the Favor.]
    target: {label: Whom?, among: favor, else: You Favor nobody.}
    do: {choose: 1}
    options:
      heal:
        text: Clear one of their conditions, and say how
        if: (target.conditions - target.locked) if target.pc else target.conditions
        do:
          - if: target.pc
            do:
              - ask:
                  heal: {one_of: Which condition?, among: target.conditions - target.locked}
              - {remove: heal, from: target.conditions}
            else: {remove: 1, from: target.conditions}
      aid:
        text: Take Advantage Forward to help them or act for them
        do: {forward: advantage, when: "you help {target} or act for them"}

  # Follower moves

  endeavor:
    name: Endeavor
    group: Follower
    trigger: When your follower takes on something dangerous alone
    text: They do their best, and end up out of the action. The GM says how.
    target: &follower
      label: Which follower?
      among: npcs where it.follows == you
      else: You have no follower. The GM sets whom an NPC follows on that NPC's sheet.
    requires:
      - &present {need: not target.out, else: "{target} is out of the action."}
    do:
      - {set: target.out, to: true}
      - {offer: "{target} is back in the action", by: gm, do: {set: target.out, to: false}}

  assist:
    name: Assist
    group: Follower
    trigger: When you have your follower help you
    text: >-
      Roll with Advantage, and they share what it costs. The GM then calls in one of their Costs, and they
      will not Assist again until it is met.
    house:
      - A condition or Disadvantage from the roll's result falls on the follower too.
      - The GM marks a Cost as fulfilled.
    joins: {when: before, whose: own}
    target: *follower
    requires:
      - *present
      - {need: not target.cost_due, else: "{target} will not Assist until their Cost is met."}
    do:
      - {adjust: advantage, shared_by: target}
      # They are unwilling at once, however long the GM takes to pick the Cost.
      - {set: target.cost_due, to: "'A Cost for the GM to name'", if: count(target.costs) != 1}
    after:
      - by: gm
        ask:
          cost: {one_of: "Which of {target}'s Costs is due?", among: target.costs, auto: true}
      - {set: target.cost_due, to: cost, if: cost}

  command:
    name: Command
    group: Follower
    trigger: When you give your follower an order that goes against their nature, want or Costs
    text: If they Favor you, you may spend that for Advantage.
    target: *follower
    requires: [*present]
    inputs:
      use_favor: {yes_no: Spend their Favor for Advantage, if: target.favor has you}
    do: {remove: you, from: target.favor, if: use_favor}
    roll:
      stat: cha
      modifiers:
        - {label: Their Favor, advantage: 1, if: use_favor}
    results:
      10+: They do it as well as they are able.
      7-9:
        - They do it, but the GM chooses one.
        - choose: 1
          by: gm
          options:
            endangered:
              text: It puts them in harm's way, and out of the action for a time
              do: {set: target.out, to: true}
            complaint:
              text: They grumble, and want payment or your Favor
              do: {call: offer-favor}
            shoddy: It is slow or slipshod, or you pay for it later

playbooks:
  lamplighter:
    name: Lamplighter
    about: You keep the dark off other people. Unofficial, and comes with its moves.
    names: [Maren, Tace, Hollin, Bede, Ysolt, Corm]
    values: {armor: 1, armor_rating: 1, wealth: 1, gear: [Iron lamp-pole, Storm lantern]}
    pick: 1
    moves:
      keep-the-flame:
        name: Keep the Flame
        starting: true
        trigger: When you plant your lantern and stand by it
        roll: wis
        results:
          10+: [Hold 2 Flame., hold: 2]
          7-9: ["Hold 1 Flame, and the light draws notice.", hold: 1]
        hold_name: Flame
        spend:
          - Spend 1 Flame to give a companion in its light Advantage Forward.
          - ask:
              companion: {one_of: Who?, among: pcs}
          - {forward: advantage, for: companion}
      read-the-dark:
        name: Read the Dark
        text: You have Advantage to Examine a place with no light but yours.
        changes:
          - {moves: [examine], when: yours is the only light, advantage: 1}
      long-pole:
        name: Long Pole
        text: On a 10+ to Engage, you may choose to drive them back from a companion.
        changes:
          - moves: [engage]
            options:
              drive-back: Drive them back from a companion
      last-light:
        name: Last Light
        level: 10
        text: When you Defy to shield another, a miss counts as a 7-9.
        changes:
          - {moves: [defy], when: you shield another, treat: {6-: 7-9}}
  courier:
    name: Courier
    about: You get it there, whoever is in the way. Unofficial, and comes with its moves.
    names: [Quill, Oswin, Fenn, Dace, Perrin, Linnet]
    values: {wealth: 2, gear: [Oilskin satchel, Sling]}
    pick: 1
    moves:
      second-wind:
        name: Second Wind
        starting: true
        trigger: When your legs or your luck give out in a chase
        text: Once a session, roll Gain the Edge again.
        once: session
        joins: {when: after, whose: own, moves: [gain-the-edge]}
        do: {reroll: true}
      known-face:
        name: Known Face
        text: On a 12+ to Connect, your contact also stands you 1 Wealth.
        changes:
          - moves: [connect]
            results:
              12+: {add: 1, to: wealth}
      back-ways:
        name: Back Ways
        text: You may Examine a road or a street with INT.
        changes:
          - {moves: [examine], stat: int, when: it is a road or a street}
      never-late:
        name: Never Late
        level: 10
        text: You always have Advantage to Track Down.
        changes:
          - {moves: [track-down], advantage: 1}
  # The book's playbooks. Their moves are not on the sheet, so players write them in or import them.
  barbarian: {name: Barbarian}
  bard: {name: Bard}
  cleric: {name: Cleric}
  druid: {name: Druid}
  fighter: {name: Fighter}
  immolator: {name: Immolator}
  paladin: {name: Paladin}
  ranger: {name: Ranger}
  thief: {name: Thief}
  wizard: {name: Wizard}

# The GM's half. The move sheet has none, so all of it is ours.

screen:
  ours: true
  agenda:
    - Keep the adventure moving
    - Make the world worth saving, and slow to wait for them
    - Find out at the table how it ends
  principles:
    - {name: Start close to the action, text: "Skip the road, unless the road is on fire."}
    - {name: "Show the danger, then ask", text: End what you say with “What do you do?”}
    - {name: Give everyone a want, text: "A foe who wants something can be bargained with, tricked or chased."}
    - {name: Make Favor matter, text: "People remember who stood by them, and come asking."}
    - {name: Make rest a hard choice, text: "Whenever they Settle In, the Ominous Forces gain ground."}
    - {name: Aim at their Drives, text: Put what each of them wants on the far side of trouble.}
    - {name: Cheer for them, text: A miss makes things worse without making them fools.}
  lists:
    When to make a move:
      - On a miss, make it hurt.
      - When they look to you, show what is coming.
      - When they ignore what you showed, let it arrive.
    A first session:
      - Open with a chase or a fight that is already going badly.
      - Ask who is after them, and whom they Favor.
      - Afterwards, turn the biggest loose end into an Ominous Force.
  moves:
    gm-wound:
      name: Hurt them
      text: A condition, which Armor can absorb.
      do: {call: take-condition, with: {physical: true}}
    gm-shake:
      name: Shake, shame or exhaust them
      text: A condition that no Armor stops.
      do: {call: take-condition, with: {physical: false}}
    gm-off-balance: {name: Put them on the back foot, text: Disadvantage Forward., do: {forward: disadvantage}}
    gm-purse:
      name: Lighten their purse
      text: They lose 1 Wealth.
      do: {if: wealth > 0, do: {remove: 1, from: wealth}, else: "{them} has no Wealth to lose."}
    gm-forces: {name: Advance the Ominous Forces, on_people: false, do: {call: advance-forces}}
    gm-omen: Show a sign of worse to come
    gm-chase: {name: Start a chase, text: "Someone bolts with the prize, or something comes after them."}
    gm-favor: Have someone whom they Favor ask for help
    gm-scatter: Scatter the party
    gm-asset: Threaten an Asset or a follower
    gm-bargain: Offer what they want, at a price
    gm-foe-strikes:
      name: Strike
      text: A condition, which Armor can absorb.
      of: npc
      if: not you.out and not you.follows
      do: {call: take-condition, with: {physical: true}}
    gm-force-advances:
      name: It advances
      of: front
      on_people: false
      if: you.filled < you.size
      do: {add: 1, to: you.filled}

fronts:
  name: Ominous Force
  label: Ominous Forces
  steps: Omens
  fields:
    impulse: {type: text, label: What it wants, secret: true}
    doom: {type: text, label: If nobody stops it, secret: true}
    stakes: {type: text, long: true, secret: true, about: Questions that you want play to answer.}
    cast: {type: list, of: people, secret: true}

catalogue:
  front:
    ominous-conqueror:
      name: Conqueror
      group: &our-forces Kinds of Force (ours)
      impulse: To see one banner over every roof
      doom: The free towns kneel
      steps: |-
        Refugees fill the roads
        A border fort falls
        An ally changes sides
        The siege begins
      gm_moves: [Demand tribute, Send a champion, Take a hostage, Offer them a command]
    ominous-conspiracy:
      name: Conspiracy
      group: *our-forces
      impulse: To rule from behind a friendly face
      doom: The throne is theirs, and nobody knows it
      steps: |-
        A witness disappears
        An honest official is disgraced
        The heroes are outlawed
        The heir is replaced
      gm_moves: [Have them followed, Buy a friend, Plant evidence, Silence their own agent]
    ominous-sleeper:
      name: Waking terror
      group: *our-forces
      impulse: To rise, and to feed
      doom: It hunts under the open sky
      steps: |-
        The animals leave
        Everyone has the same dream
        Its servants break the seal
        The mountain opens
      gm_moves: [Shake the ground, Whisper to the desperate, Send its brood ahead, Show how big it is]
    ominous-blight:
      name: Blight
      group: *our-forces
      impulse: To spread
      doom: Nothing lives there that did before
      steps: |-
        A well turns bad
        The harvest rots
        The sick begin to change
        The city bars its gates
      gm_moves: [Spoil their supplies, Close a road, Twist a familiar beast, Turn neighbours on each other]
    ominous-rivals:
      name: Rival band
      group: *our-forces
      impulse: To reach the prize first
      doom: They claim it, and cannot control it
      steps: |-
        They get a copy of the map
        They hire the only guide
        They find the way in
        They reach the last door
      gm_moves: [Take the credit, Cut the bridge behind them, Leave something angry in their wake, Propose a partnership]

random_tables:
  adventurer-names:
    name: Names
    names: true
    rows: ["[adventurer-given] [adventurer-family]"]

  ominous-names:
    name: Names for an Ominous Force
    names: [front]
    rows: ["The [ominous-first] [ominous-second]"]

  chase-obstacles:
    name: In the way of a chase
    rows:
      - "A cart of [2d6] geese overturns across the way"
      - The bridge ahead is going up
      - A wedding procession fills the street
      - "The roof gives way, into someone's bath"
      - "The way forks, and there are tracks down both"
      - "Fog rolls in, thick as wool"
      - "The watch joins in, and is after everyone"
      - A child wanders into the path
      - The only boat is just casting off
      - Something bigger starts chasing both sides

  stranger-wants:
    name: What a stranger wants
    rows:
      - To get out of town before dawn
      - To have a debt forgotten
      - To find a sister who went looking for treasure
      - To be thought brave
      - To be rid of something that they stole
      - To see a rival laughed at
      - To have one more adventure
      - To keep a monster's hiding place secret
      - To carry a letter over the border
      - To learn who their parents were

  adventurer-given:
    listed: false
    rows: [Adric, Bettany, Bram, Calla, Corvin, Dessa, Edrin, Fenna, Garrick, Hale, Ilsa, Jory, Kesh, Linnet, Marlo,
           Nessa, Orrin, Perrin, Rook, Sabra, Tamsin, Ulric, Vesna, Wystan, Yara, Zeph]

  adventurer-family:
    listed: false
    rows: [Ashdown, Barleycorn, Brightwater, Copperkettle, Dunmarrow, Fairweather, Farthing, Gallowglass, Harrow,
           Ironside, Larchwood, Merriman, Nettlebed, Oakhollow, Quickstep, Redfern, Saltmarsh, Thistlewood,
           Underbough, Windlass]

  ominous-first:
    listed: false
    rows: [Ashen, Crimson, Drowned, Gilded, Hungry, Iron, Nameless, Pale, Thorned, Whispering]

  ominous-second:
    listed: false
    rows: [Banner, Choir, Company, Court, Crown, Hand, Host, Serpent, Tide, Winter]
