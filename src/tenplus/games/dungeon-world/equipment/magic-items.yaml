# A weapon tagged `grafted` has been forged into its holder's weapon tagged `signature`, which now has its powers.
lookups:
  next_modifier_down: {4-5: 3, 6-8: 5, 9-12: 8, 13-15: 12, 16-17: 15, 18+: 17}

sheet:
  own_moves: {type: list, of: moves, edit: rules}  # what they go back to, while an item lends them more

triggers:
  argo-thaan-is-gone:
    when: own_moves and not gear has 'argo-thaan'
    do: {call: return-lent-moves}
  neds-head-slips-away:
    when: dead and gear has 'neds-head'
    do: {remove: [neds-head], from: gear}

procedures:
  return-lent-moves:
    do:
      - {remove: moves - own_moves, from: moves}
      - {add: own_moves, to: moves}
      - {remove: own_moves, from: own_moves}

catalogue:
  item:
    argo-thaan:
      name: Argo-Thaan, Holy Avenger
      group: Magic items
      text: >-
        A holy sword, drawn always towards good causes. A paladin who wields it deals d12 and has every paladin move. No
        defense of an evil creature keeps it out, and its touch is agony to them. For anyone but a paladin it is a plain
        sword, and awkward.
      tags: [close, magical]
      weight: 2
      changes: [{field: damage_die, if: playbook == 'paladin' and not this.stowed, becomes: "'d12'"}]
      moves:
        wield-argo-thaan:
          name: Wield Argo-Thaan
          group: Gear
          trigger: When you, a paladin, take up Argo-Thaan or lay it down
          text: You have every paladin move while you wield it.
          house: [Lay it down before you Level Up.]
          requires: [{need: playbook == 'paladin', else: Only a paladin can wake it.}]
          do:
            if: own_moves
            do: {call: return-lent-moves}
            else:
              - {add: moves, to: own_moves}
              # The higher moves go on last, so that each replaces its lower one.
              - {remove: moves where it.playbook == 'paladin' and it.level >= 6, from: moves}
              - {add: all_moves where it.playbook == 'paladin' and it.group != 'Race', to: moves}
    arrows-of-acheron:
      name: Arrows of Acheron
      group: Magic items
      text: They fly true in utter darkness, even for a blindfolded archer. Sunlight turns them to dust.
      tags: [magical]
      ammo: 1
      weight: 1
    axe-of-the-conqueror-king:
      name: Axe of the Conqueror-King
      group: Magic items
      text: A shining axe of command. While you bear it, your hirelings have +1 loyalty.
      tags: [close, magical]
      weight: 1
      changes: [{moves: [order-hirelings], if: target.employer == bearer and not this.stowed, whose: any, plus: 1}]
    barb-of-the-black-gate:
      name: Barb of the Black Gate
      group: Magic items
      text: A cold, bent spike. Driven into a corpse it vanishes, and only Death himself can ever raise that body.
      tags: [magical]
      uses: 1
      moves:
        drive-in-the-barb:
          name: Drive in the Barb
          group: Gear
          trigger: When you nail the barb into a dead body
          do: [use: this, {remove: 1, from: this.uses}]
    bag-of-holding:
      name: Bag of Holding
      group: Magic items
      text: It has room for anything, and never weighs more. What is in it counts as not on you.
      tags: [magical]
      moves:
        fill-the-bag-of-holding:
          name: Fill the Bag of Holding
          group: Gear
          trigger: When you put things in the bag of holding
          inputs:
            packed: {some_of: What goes in?, among: (gear - this) where not it.stowed, min: 1}
          do: {set: packed.stowed, to: true}
        search-the-bag-of-holding:
          name: Search the Bag of Holding
          group: Gear
          trigger: When you grope in the bag of holding for one thing
          inputs:
            wanted: {one_of: For what?, among: gear where it.stowed, optional: true}
          roll: wis
          results:
            10+: [Your hand closes on it., {set: wanted.stowed, to: false}]
            7-9: [Pick one., choose: 1]
          options:
            slowly: {text: "You find it, after a long search", do: {set: wanted.stowed, to: false}}
            near-enough: "You at once find something like it, which the GM names"
    the-burning-wheel:
      name: The Burning Wheel
      group: Magic items
      text: >-
        A broken wagon wheel, given by the god of fire. It wins you a god's ear, and then blazes, and its flames do
        burn.
      tags: [magical]
      weight: 2
      moves:
        raise-the-burning-wheel:
          name: Raise the Burning Wheel
          group: Gear
          trigger: When you call a god by name with the Wheel in your hands
          roll: con
          results:
            10+: The god hears you out. You pick a score, which falls until its modifier is 1 lower.
            7-9: The god hears you out. The GM picks a score, which falls until its modifier is 1 lower.
            hit:
              - by: you if band == '10+' else gm
                ask:
                  forfeit: {one_of: Which score falls?, among: "stats where you[score_of[it]] > 3"}
              - let: {old_score: "you[score_of[forfeit]]"}
              - {call: change-score, with: {ability: forfeit, change: "next_modifier_down[old_score] - old_score"},
                 if: forfeit}
    captain-blighs-cornucopia:
      name: Captain Bligh's Cornucopia
      group: Magic items
      text: A brass horn. Blow it, and out pours a meal for all within earshot.
      tags: [magical]
      weight: 1
      changes: [{amount: rations, whose: any, when: you blow the horn, becomes: 0}]
    the-carcosan-spire:
      name: The Carcosan Spire
      group: Magic items
      text: >-
        A coral spear that wounds unnatural things which no ordinary weapon can, and lets you know them on sight.
        Against all else it is just a spear. Carry it long, and alien dreams and thoughts creep in.
      tags: [reach, thrown, magical]
      weight: 3
    cloak-of-silent-stars:
      name: Cloak of Silent Stars
      group: Magic items
      text: >-
        Say how it bends the world, and Defy Danger with any stat, however absurd. It works once for each stat, and then
        is only a cloak.
      tags: [worn, magical]
      weight: 1
      changes:
        - moves: [defy-danger]
          if: not this.stats_drawn has stat
          when: the cloak lets you use this stat
          after: {add: stat, to: this.stats_drawn}
    coin-of-remembering:
      name: Coin of Remembering
      group: Magic items
      text: >-
        Spend this copper to learn one fact that the world has forgotten. If someone still knows it, you are shown who
        or what does. Either way the coin is gone.
      tags: [magical]
      uses: 1
      moves:
        redeem-the-coin-of-remembering:
          name: Redeem the Coin of Remembering
          group: Gear
          trigger: When you give up the coin for something forgotten
          do: [use: this, {remove: 1, from: this.uses}]
    common-scroll:
      name: Common Scroll
      group: Magic items
      text: >-
        It holds one spell. If you can cast that spell, or your class lists it, reading it out casts it with no roll.
      tags: [magical]
      uses: 1
    devilsbane-oil:
      name: Devilsbane Oil
      group: Magic items
      text: >-
        For some hours, a weapon coated in it breaks the magic that binds or controls a creature of the outer planes,
        which may send it home. A doorway or ring traced in it bars such creatures for a day.
      tags: [magical]
      uses: 1
      moves:
        apply-devilsbane-oil:
          name: Apply Devilsbane Oil
          group: Gear
          trigger: When you anoint a weapon, a doorway or a ring on the ground
          do: [use: this, {remove: 1, from: this.uses}]
    earworm-wax:
      name: Earworm Wax
      group: Magic items
      text: A cool, dim candle whose wax wrings three true answers from someone.
      tags: [magical]
      uses: 1
      moves:
        drip-earworm-wax:
          name: Drip Earworm Wax
          group: Gear
          trigger: When you let the wax fall in someone's ear
          target: Whose ear?
          do: [Hold 3., {hold: 3, about: target}, {remove: 1, from: this.uses}]
          spend: Ask them anything. They cannot help telling you all of the truth.
    the-echo:
      name: The Echo
      group: Magic items
      text: >-
        A bottle that looks empty. Uncork it to learn of one great danger ahead, and how to escape it. At any time
        after, you can have one roll of any player's made again.
      tags: [magical]
      changes:
        - amount: damage
          whose: any
          if: pc and this.tags has 'opened'
          when: you have it rolled again
          reroll: true
          after: {remove: this, from: gear}
      moves:
        open-the-echo:
          name: Open the Echo
          group: Gear
          trigger: When you uncork the Echo
          requires: [{need: not this.tags has 'opened', else: It has whispered already.}]
          do: ["The GM tells you of one great danger to come, and the way around it.", {add: [opened], to: this.tags}]
        heed-the-echo:
          name: Heed the Echo
          group: Gear
          trigger: When you spend what the Echo told you, to have a roll made again
          joins: {when: after, whose: any}
          requires: [{need: this.tags has 'opened', else: The Echo is still corked.}]
          do: [reroll: true, {remove: this, from: gear}]
    the-epoch-lens:
      name: The Epoch Lens
      group: Magic items
      text: A frail eyepiece of gold and glass. Anything seen through it shows you its maker and its origin.
      tags: [magical]
      weight: 1
    farsight-stone:
      name: Farsight Stone
      group: Magic items
      text: A smoky, whispering orb that shows far places.
      tags: [magical]
      weight: 1
      moves:
        gaze-into-the-farsight-stone:
          name: Gaze into the Farsight Stone
          group: Gear
          trigger: When you name a place and peer into the orb
          roll: wis
          results:
            10+: You see it plainly, for as long as you keep your mind on it.
            7-9: You see it, but something else notices, and watches you through the stone.
    the-fiasco-codex:
      name: The Fiasco Codex
      group: Magic items
      text: A demon's history of ruinous ambition. It takes two or three hours to read, and answers each reader once.
      tags: [magical]
      moves:
        read-the-fiasco-codex:
          name: Read the Fiasco Codex
          group: Gear
          trigger: When you read the Codex through
          uses: 1
          roll: wis
          results:
            10+: [Ask two., choose: 2]
            7-9: [Ask one., choose: 1]
          options:
            chance: Where does my best chance lie just now?
            betrayal: Whom would it pay me to betray?
            false-friend: Which of my allies is unworthy of trust?
    flask-of-breath:
      name: Flask of Breath
      group: Magic items
      text: It holds endless air and nothing else. With it at your lips you breathe freely, in smoke or under water.
      tags: [magical]
    the-wax-wings:
      name: Folly Held Aloft, the Wax Wings
      group: Magic items
      text: Great wings, strapped or stitched on. Some call them A Huge Mistake.
      tags: [worn, magical]
      weight: 1
      moves:
        fly-on-wax-wings:
          name: Fly on Wax Wings
          group: Gear
          trigger: When you leap skyward on the wings
          roll: dex
          results:
            10+: You fly where you please, for as long as you please.
            7-9: [You are airborne. Pick one., choose: 1]
            6-: You get up there. The rest, landing included, is the GM's to say.
          options:
            brief: The flight is brief
            wild: The flight is wild and wayward
    immovable-rod:
      name: Immovable Rod
      group: Magic items
      text: Press its button and it hangs where it is, and no force can shift it. Press again to free it.
      tags: [magical]
    infinite-book:
      name: Infinite Book
      group: Magic items
      text: >-
        All that was, is or will be, with a good index. Spout Lore from it, and on a 12+ the GM also solves a problem of
        yours.
      tags: [magical]
      weight: 1
      changes:
        - moves: [spout-lore]
          when: you consult the Infinite Book
          results: {12+: The GM also gives you the answer to a problem that you face.}
    inspectacles:
      name: Inspectacles
      group: Magic items
      text: Battered spectacles. On a 10+ to Discern Realities, your three questions can be any that sight could answer.
      tags: [worn, magical]
      changes:
        - moves: [discern-realities]
          if: not this.stowed
          results: {10+: "Through the Inspectacles, your three questions can be any that sight could answer."}
    the-kumeh-maneuver:
      name: The Ku'meh Maneuver
      group: Magic items
      text: A book of strategy, worn smooth by generals. It has something to teach each reader once.
      tags: [magical]
      weight: 1
      moves:
        read-the-kumeh-maneuver:
          name: Read the Ku'meh Maneuver
          group: Gear
          trigger: When you first reach the last page
          uses: 1
          roll: int
          results:
            10+: [Hold 3., hold: 3]
            7-9: [Hold 1., hold: 1]
            6-: ["The GM holds 1, to give -2 to a roll of yours or of someone who heeded you.", {hold: 1, for: gm}]
          spend:
            if: pc
            do: >-
              Give a companion advice on tactics. You may then Aid one roll of theirs, at any time and from any
              distance.
            else:
              - ask:
                  misled: {one_of: Whose roll takes -2?, among: pcs, auto: true}
              - {forward: -2, for: misled}
    lamented-memento:
      name: Lamented Memento
      group: Magic items
      text: A lock of red hair from a girl whom Death loved. Give it up at the Gates, and your Last Breath is a 10+.
      tags: [magical]
      moves:
        trade-the-lamented-memento:
          name: Trade the Lamented Memento
          group: Gear
          trigger: When you hand Death the lock of hair
          text: Your Last Breath is a 10+.
          joins: {when: before, whose: own, moves: [last-breath]}
          do: [band: 10+, {remove: this, from: gear}]
    lodestone-shield:
      name: Lodestone Shield
      group: Magic items
      text: It drags metal towards it. When you Defend, each hold can disarm one foe who has a metal weapon.
      tags: [magical]
      extra_armor: 1
      weight: 1
      changes:
        - {moves: [defend], if: not this.stowed, options: {disarm: Pull a metal weapon out of one foe's hands}}
    map-of-the-last-patrol:
      name: Map of the Last Patrol
      group: Magic items
      text: Daub it with the blood of some people, and it shows where they are whenever they are within its borders.
      tags: [magical]
    neds-head:
      name: Ned's Head
      group: Magic items
      text: A jawless skull. Once a night it will name one person who wishes you ill. If you are killed, it slips away.
      tags: [magical]
      weight: 1
      changes: [{moves: [make-camp, recover], after: {set: ask_neds_head_uses, to: 1}}]
      moves:
        ask-neds-head:
          name: Ask Ned's Head
          group: Gear
          trigger: When you ask the skull who means you harm
          text: It answers once a night. A new night comes when you Make Camp or Recover.
          uses: 1
          do: The GM gives you one name, in a mournful voice.
    nightsiders-key:
      name: Nightsider's Key
      group: Magic items
      text: >-
        It opens any door that you have no business opening. Go unnoticed and carry nothing away, and nobody will ever
        learn that you came.
      tags: [magical]
    sacred-herbs:
      name: Sacred Herbs
      group: Magic items
      text: Their blue smoke brings visions of other places and times. A bundle has two or three uses.
      tags: [magical]
      uses: 3
      moves:
        smoke-sacred-herbs:
          name: Smoke Sacred Herbs
          group: Gear
          trigger: When you breathe the smoke with your mind fixed on someone, somewhere or something
          do: {remove: 1, from: this.uses}
          roll: wis
          results:
            10+: You see clearly, and learn something true and useful.
            7-9: You see what you sought, but through riddles and fog.
            6-: The GM asks what frightens you above all, and you answer truly.
    the-sartar-duck:
      name: The Sartar Duck
      group: Magic items
      text: A wooden duck. Its bearer tells tales so well that any listeners follow them, whatever tongue they speak.
      tags: [magical]
    tears-of-annalise:
      name: Tears of Annalise
      group: Magic items
      text: >-
        A pair of red gems. Two people who swallow one each share their strong feelings, until one draws the other's
        blood.
      tags: [magical]
    teleportation-room:
      name: Teleportation Room
      group: Magic items
      text: A stone chamber of glowing runes, which sends people far away.
      tags: [slow, magical]
      moves:
        use-the-teleportation-room:
          name: Use the Teleportation Room
          group: Gear
          trigger: When you stand inside and speak the name of a place
          roll: int
          results:
            10+: You are just where you meant to be.
            7-9: You are somewhere safe and close by, which the GM picks.
            6-: You are somewhere unsafe, near or far, and perhaps not quite as you were.
    timunns-armor:
      name: Timunn's Armor
      group: Magic items
      text: It passes for whatever clothing suits the occasion, and always looks the latest thing.
      tags: [worn, magical]
      armor: 1
      weight: 1
    titus-truthful-tallow:
      name: Titus' Truthful Tallow
      group: Magic items
      text: Nobody in this candle's light can lie. They can say nothing or dodge, but any direct answer is true.
      tags: [magical]
    tricksy-rope:
      name: Tricksy Rope
      group: Magic items
      text: It coils, slackens and comes when called, like a well-trained snake.
      tags: [magical]
      weight: 1
    the-sterling-hand:
      name: The Sterling Hand
      group: Magic items
      text: A dwarven hand that joins itself to a stump. It serves as a weapon, and counts as silver.
      tags: [near, silver, magical]
    velliuss-gauntlets:
      name: Vellius's Gauntlets
      group: Magic items
      text: In these cloth gloves you never lose your grip unless you mean to, on a weapon, a rope or anything else.
      tags: [worn, magical]
      weight: 1
    violation-glaive:
      name: Violation Glaive
      group: Magic items
      text: >-
        Green iron that cuts the mind too. On a 10+ to Hack and Slash, you may let them strike back, to fill them with a
        feeling that you name.
      tags: [reach, magical]
      weight: 2
      changes:
        - moves: [hack-and-slash]
          if: weapon == this or (this.tags has 'grafted' and weapon.tags has 'signature')
          results:
            10+:
              offer: "Fill them with a feeling that you name, and let them strike back"
              do: {call: counterattack}
    vorpal-sword:
      name: Vorpal Sword
      group: Magic items
      text: Whoever it damages picks a possession, an edge or a limb, and is parted from it for good.
      tags: [close, magical]
      piercing: 3
      weight: 2
      changes:
        - amount: damage
          if: weapon == this or (this.tags has 'grafted' and weapon.tags has 'signature')
          after: {say: "{target} picks a possession, an edge or a limb, and is parted from it for good.", if: total > 0}
