changes:
  - {label: Encumbrance, if: (weight > load or burden) and move != 'last-breath', plus: -1}
  - label: Encumbrance
    if: burden == 'failing' and move != 'last-breath'
    treat: {10+: 6-, 7-9: 6-}
  - if: burden and move != 'last-breath'
    after: {set: burden, to: nobody}

procedures:
  buy:
    inputs:
      goods: {one_of: What?, among: catalogue.item, optional: true}
      number_bought: {number: How many?, default: 1}
      cost_each: {number: Coins for each}
    do:
      - if: coin >= cost_each * number_bought
        do:
          - {remove: cost_each * number_bought, from: coin}
          - while: goods and number_bought > 0
            do: [{add: goods, to: gear}, let: {number_bought: number_bought - 1}]
        else: "It comes to {cost_each * number_bought} coins, and {you} has only {coin}."

  buy-at-the-gms-price:
    inputs:
      goods: {one_of: What?, among: catalogue.item, optional: true}
      number_bought: {number: How many?, default: 1}
    do:
      offer: Buy it at the price that the GM names
      do:
        - ask:
            asking_price: {number: Coins for each, default: goods.price}
        - {call: buy, with: {goods: goods, number_bought: number_bought, cost_each: asking_price}}

  write-bond:
    do:
      - ask:
          new_partner: {one_of: Whom is your new bond with?, among: pcs - you}
          new_words: {text: "What you think of them, and what you mean to do about it", optional: true}
      - {new: bond, to: bonds, with: {name: new_words or 'A bond yet to be written', partner: new_partner},
         if: new_partner}

  change-class:
    do:
      - ask:
          new_class: {one_of: Your new class, among: playbooks - playbook}
          core_moves:
            {some_of: Moves that you and the GM agree are part of who you are, among: moves where it.group != 'Race'}
      - {remove: (moves where it.group != 'Race') - core_moves, from: moves}
      - {set: playbook, to: new_class}
      - {set: level, to: 1}
      - {set: cleric_offset, to: 0}
      - {set: wizard_offset, to: 0}
      - {set: base_damage, to: new_class.base_damage}
      - {set: base_load, to: new_class.base_load}
      - {add: all_moves where it.playbook == new_class and it.starting, to: moves}

moves:
  last-breath:
    name: Last Breath
    group: Special
    trigger: When you lie dying, and the GM shows you what waits past the Black Gates
    text: Someone who is stable stays at 0 HP, senseless until healed, and makes this move again if hurt.
    house: [Neither Encumbrance nor clumsy gear weighs on this roll.]
    roll: nothing
    results:
      10+: You slip out of Death's grasp, in a bad way but alive.
      7-9:
        - Death names a bargain. Accept it and you are stable. Turn it down and you die.
        - {offer: "Refuse the bargain, and die", do: {set: dead, to: true}}
      6-:
        - Death has claimed you, and the GM says when you go.
        - {set: marked_by_death, to: true}
        - {offer: Death collects now, by: gm, do: {set: dead, to: true}}

  encumbrance:
    name: Encumbrance
    group: Special
    trigger: When you are about to roll while carrying more than your load + 2
    text: >-
      Up to your load there is no penalty, and up to 2 over it every roll is at -1. Past that, either drop 1 weight or
      more, in gear or coins, and roll at -1, or fail.
    house: ["A roll that fails in this way is a miss, and earns XP."]
    inputs:
      dropped: {some_of: What do you drop?, among: gear where it.weight > 0 and not it.stowed}
      coins_dropped: {number: Coins that you drop, max: coin, if: coin >= settings.coins_per_weight}
    requires:
      - {need: weight > load + 2, else: You can manage what you carry. Any -1 is taken off for you.}
    do:
      - let: {weight_before: weight}
      - {set: dropped.stowed, to: true}
      - {remove: coins_dropped, from: coin}
      - if: weight < weight_before
        do: [Your next roll is at -1., {set: burden, to: "'lightened'"}]
        else: [Your next roll fails., {set: burden, to: "'failing'"}]

  make-camp:
    name: Make Camp
    group: Special
    trigger: When you stop for a proper rest
    text: >-
      Eat a ration, and agree on watches if the place is unsafe. With enough XP you may Level Up. A few hours of
      unbroken sleep heal half of your maximum HP.
    house: [Each of you makes this move for yourself.]
    do:
      - {amount: rations, target: you, parts: [{label: One night, plus: 1}]}
      - {amount: healing, target: you, parts: [{label: Half of your maximum HP, plus: max_hp / 2}]}
      - {set: (npcs where it.battered).battered, to: 0}
      - {offer: Level Up, if: xp >= level + 7, do: {make: level-up}}
    changes:
      - {amount: rations, moves: [make-camp], when: your meal is bought or given, becomes: 0}
      - {amount: healing, moves: [make-camp], when: your sleep is broken, becomes: 0}

  take-watch:
    name: Take Watch
    group: Special
    trigger: When something nears the camp during your watch
    roll: wis
    results:
      10+: ["You rouse everyone in time to get ready, and all take +1 forward.", {forward: 1, for: pcs}]
      7-9: You are a moment slow. The others are up, armed and armored, but otherwise unready.
      6-: The thing in the dark takes you all by surprise.

  undertake-a-perilous-journey:
    name: Undertake a Perilous Journey
    group: Special
    trigger: When you take a job on a trek across hostile country
    text: >-
      The party has three jobs, and each of you can take one. A job that nobody takes counts as a roll of 6. Distance is
      counted in rations, and one roll covers the whole way.
    house:
      - The quartermaster's 10+ saves each traveller one ration.
      - The GM ends the journey with a tool, which marks off the rations.
    inputs:
      job:
        some_of: Your job
        choices: {trailblazer: Trailblazer, scout: Scout, quartermaster: Quartermaster}
        min: 1
        max: jobs_per_roll
    requires:
      - {need: count(jobs + job) <= job_limit, else: You have all the jobs that you can take on this journey.}
      - {need: not (job where pcs.jobs has it), else: That job is taken until the GM ends this journey.}
    do: {add: job, to: jobs}
    roll: wis
    results:
      10+:
        - {say: "A trailblazer shortens the trip, by as much as the GM says.", if: job has 'trailblazer'}
        - {say: A scout sees any trouble in time for you to surprise it., if: job has 'scout'}
        - {say: A quartermaster makes the trip take one ration less., if: job has 'quartermaster'}
        - {set: table.rations_saved, to: 1, if: job has 'quartermaster'}
      7-9: The job is done well enough. Food and time run as expected, and neither side is surprised.

  level-up:
    name: Level Up
    group: Special
    trigger: When you have hours or days to spare, and XP of at least your level + 7
    text: >-
      Spend that much XP and gain a level. Take an advanced move of your class, and raise one score by 1, to 18 at most.
      More Constitution is more HP, both current and maximum. At level 10, instead retire, take an apprentice or change
      class.
    house: ["In a new class you start again at level 1, with its damage and load."]
    requires:
      - {need: xp >= level + 7, else: "You need {level + 7} XP, and have {xp}."}
      - {need: not own_moves, else: First lay down the item that lends you moves.}
    do:
      - {remove: level + 7, from: xp}
      - if: level < 10
        do:
          - {add: 1, to: level}
          - ask:
              new_move: {one_of: Your new move, among: learnable where it.playbook == playbook and not it.starting}
              raised: {one_of: The score that you raise, among: "stats where you[score_of[it]] < 18"}
          - {call: change-score, with: {ability: raised}, if: raised}
          - {add: new_move, to: moves}
        else: {choose: 1}
    options:
      retire:
        text: Retire somewhere safe, and make a new character
        confirm: Retire this character from play?
        do: {set: shelved, to: true}
      apprentice:
        text: Take an apprentice, whom you play as well. You gain no more XP
        do: {set: has_apprentice, to: true}
      new-class:
        text: Change class, keeping your scores, race, HP and the moves that define you
        do: {call: change-class}

  end-of-session:
    name: End of Session
    group: Special
    trigger: When play is over for the day
    text: >-
      Each of you may resolve one bond, if its other player agrees, to mark XP and write a new one. Mark XP if you lived
      up to your alignment. Then everyone marks XP for each yes that the group gives.
    by: anyone
    at: session-end
    inputs:
      questions:
        questions:
          - Did we find out something fresh and weighty about the world?
          - Did we get the better of a foe or monster worth naming?
          - Did we carry off a treasure to remember?
    do:
      for: pcs where not it.dead
      do:
        - {call: mark-xp, with: {marks: questions}}
        - ask:
            resolved: {one_of: A bond that you both agree is resolved, among: bonds, optional: true}
            aligned: {yes_no: "Did you live up to your alignment? {alignment_goal or 'It is on your sheet.'}"}
        - {call: mark-xp, if: aligned}
        - if: resolved
          do: [{remove: resolved, from: bonds}, call: mark-xp, call: write-bond]

  write-a-bond:
    name: Write a Bond
    group: Special
    trigger: When you put your own words in place of a bond that you left blank
    text: It earns no XP.
    requires: [{need: pcs - you, else: There is nobody else to have a bond with.}]
    do: {call: write-bond}

  carouse:
    name: Carouse
    group: Special
    trigger: When you come home in triumph and hold a great revel
    text: It costs 100 coins, and each further 100 is +1 to the roll.
    inputs:
      extra_hundreds: {number: Further hundreds of coins, max: "max(0, coin / 100 - 1)"}
    requires: [{need: coin >= 100, else: A revel costs 100 coins.}]
    do: {remove: 100 + 100 * extra_hundreds, from: coin}
    roll:
      modifiers: [{label: Coins spent, plus: extra_hundreds}]
    results:
      10+: [Pick three., choose: 3]
      7-9: [Pick one., choose: 1]
      6-: ["Pick one, and the GM says how the night runs wild.", choose: 1]
    options:
      friend: You win over an NPC worth knowing
      rumor: Word of an opening reaches you
      information: You learn something of use
      unscathed: Nobody ensnares, bewitches or dupes you

  supply:
    name: Supply
    group: Special
    trigger: When you go shopping with coin in your purse
    text: >-
      What the place has in plenty is yours at the listed price, with no roll. Roll for anything rare here, or magical.
    inputs:
      goods: {one_of: What do you want?, among: catalogue.item where it.price, optional: true}
      number_bought: {number: How many?, min: 1, max: 20, default: 1, if: goods}
      special: {yes_no: It is hard to come by here, if: goods}
    requires:
      - need: special or coin >= max(0, goods.price - table.discount) * number_bought
        else: You cannot afford that.
    do:
      - let: {fair_price: "max(0, goods.price - table.discount)"}
      - if: goods and not special
        do:
          - {call: buy, with: {goods: goods, number_bought: number_bought, cost_each: fair_price}}
          - stop: The place has it in plenty, at the listed price.
    roll: cha
    results:
      10+:
        - You track it down, and the price is fair.
        - offer: "Buy it for {fair_price * number_bought} coins"
          if: goods
          do: {call: buy, with: {goods: goods, number_bought: number_bought, cost_each: fair_price}}
        - {call: buy-at-the-gms-price, if: not goods}
      7-9:
        - It costs extra, or you make do with something like it. The GM lays out the choice.
        - {call: buy-at-the-gms-price, with: {goods: goods, number_bought: number_bought or 1}}

  recover:
    name: Recover
    group: Special
    trigger: When you spend whole days at rest, safe and comfortable
    text: One day restores all your HP. Every three days rid you of a debility, or every two with a healer's care.
    inputs:
      days: {number: Days of rest, min: 1, default: 1}
      healer: {yes_no: A healer tends you, if: debilities}
    do:
      - {set: hp, to: max_hp}
      - {set: (npcs where it.battered).battered, to: 0}
      - let: {cures: days / (2 if healer else 3)}
      - if: cures >= count(debilities)
        do: {remove: debilities, from: debilities}
        else:
          - ask:
              cured: {some_of: Which debilities go?, among: debilities, min: cures, max: cures, if: cures > 0}
          - {remove: cured, from: debilities}

  recruit:
    name: Recruit
    group: Special
    trigger: When you let it be known that you are hiring
    roll:
      questions:
        - Have you said that you pay well?
        - Have you said what the venture is?
        - Have you promised a cut of the haul?
        - Does your name count for something here?
    results:
      10+: Several able people apply. Hire whom you like, and refuse the rest at no cost.
      7-9: Someone not quite right applies. Refusing them is -1 forward to Recruit.
      6-: >-
        Someone well connected and quite unfit insists on coming. Live with it, or refuse them for -1 forward to
        Recruit.
    after:
      - {offer: "Write up a hireling for {you}", by: gm, either: applicant, do: {call: hire}}
      - {offer: Turn them away, if: band != '10+', either: applicant, do: {forward: -1, moves: [recruit]}}

  outstanding-warrants:
    name: Outstanding Warrants
    group: Special
    trigger: When you show your face again in a settled place where you once made trouble
    roll: cha
    results:
      hit: The tale has gone round, and you are known on sight.
      7-9: [The GM adds a complication., {choose: 1, by: gm}]
    options:
      warrant: The watch has orders to arrest you
      bounty: There is a bounty on you
      friend: What you did has landed someone you care about in trouble

  bolster:
    name: Bolster
    group: Special
    trigger: When you give your free time to books, meditation or drill
    text: A week or more gives 1 preparation. A month or more gives 3.
    inputs:
      time_spent: {one_of: For how long?, choices: {week: A week or more, month: A month or more}, default: week}
    do: {add: 3 if time_spent == 'month' else 1, to: preparation}

  spend-preparation:
    name: Spend Preparation
    group: Special
    trigger: When what you did to Bolster comes good
    text: Spend 1 preparation for +1, once on any one roll.
    house: [You may spend it after the dice are down.]
    joins: {when: after, whose: own}
    costs: {preparation: 1}
    do: {adjust: 1}
