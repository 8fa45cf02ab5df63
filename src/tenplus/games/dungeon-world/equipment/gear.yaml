catalogue:
  item:
    ragged-bow: {name: Ragged Bow, group: Weapons, tags: [near], needs_ammo: true, price: 15, weight: 2}
    fine-bow: {name: Fine Bow, group: Weapons, tags: [near, far], needs_ammo: true, price: 60, weight: 2}
    hunters-bow: {name: Hunter's Bow, group: Weapons, tags: [near, far], needs_ammo: true, price: 100, weight: 1}
    crossbow: {name: Crossbow, group: Weapons, tags: [near, reload], needs_ammo: true, damage: 1, price: 35, weight: 3}
    bundle-of-arrows: {name: Bundle of Arrows, group: Weapons, ammo: 3, price: 1, weight: 1}
    elven-arrows: {name: Elven Arrows, group: Weapons, ammo: 4, price: 20, weight: 1}
    club: {name: Club, group: Weapons, tags: [close], price: 1, weight: 2}
    shillelagh: {name: Shillelagh, group: Weapons, tags: [close], price: 1, weight: 2}
    staff: {name: Staff, group: Weapons, tags: [close, two-handed], price: 1, weight: 1}
    dagger: {name: Dagger, group: Weapons, tags: [hand], price: 2, weight: 1}
    shiv: {name: Shiv, group: Weapons, tags: [hand], price: 2, weight: 1}
    knife: {name: Knife, group: Weapons, tags: [hand], price: 2, weight: 1}
    throwing-dagger: {name: Throwing Dagger, group: Weapons, tags: [thrown, near], price: 1}
    short-sword: {name: Short Sword, group: Weapons, tags: [close], price: 8, weight: 1}
    axe: {name: Axe, group: Weapons, tags: [close], price: 8, weight: 1}
    warhammer: {name: Warhammer, group: Weapons, tags: [close], price: 8, weight: 1}
    mace: {name: Mace, group: Weapons, tags: [close], price: 8, weight: 1}
    spear: {name: Spear, group: Weapons, tags: [reach, thrown, near], price: 5, weight: 1}
    long-sword: {name: Long Sword, group: Weapons, tags: [close], damage: 1, price: 15, weight: 2}
    battle-axe: {name: Battle Axe, group: Weapons, tags: [close], damage: 1, price: 15, weight: 2}
    flail: {name: Flail, group: Weapons, tags: [close], damage: 1, price: 15, weight: 2}
    halberd: {name: Halberd, group: Weapons, tags: [reach, two-handed], damage: 1, price: 9, weight: 2}
    rapier: {name: Rapier, group: Weapons, tags: [close, precise], price: 25, weight: 1}
    dueling-rapier: {name: Dueling Rapier, group: Weapons, tags: [close, precise], piercing: 1, price: 50, weight: 2}

    leather-armor: {name: Leather Armor, group: Armor, tags: [worn], armor: 1, price: 10, weight: 1}
    chainmail: {name: Chainmail, group: Armor, tags: [worn], armor: 1, price: 10, weight: 1}
    scale-mail: {name: Scale Mail, group: Armor, tags: [worn, clumsy], armor: 2, price: 50, weight: 3}
    plate: {name: Plate, group: Armor, tags: [worn, clumsy], armor: 3, price: 350, weight: 4}
    shield: {name: Shield, group: Armor, extra_armor: 1, price: 15, weight: 2}

    adventuring-gear:
      name: Adventuring Gear
      group: Dungeon gear
      text: Rope, chalk, spikes and the like. One use turns up any such everyday thing.
      uses: 5
      price: 20
      weight: 1
      moves:
        use-adventuring-gear:
          name: Use Adventuring Gear
          group: Gear
          trigger: When you dig in your pack for some everyday tool
          do: [You have just the thing., {remove: 1, from: this.uses}]
    bandages:
      name: Bandages
      group: Dungeon gear
      text: One use and a few minutes heal someone else of 4 damage.
      tags: [slow]
      uses: 3
      price: 5
      moves:
        use-bandages:
          name: Use Bandages
          group: Gear
          trigger: When you take some minutes to dress another's wounds
          text: They heal 4 damage.
          target: Whom do you bandage?
          do: [{amount: healing, parts: [{label: Bandages, plus: 4}]}, {remove: 1, from: this.uses}]
    poultices-and-herbs:
      name: Poultices and Herbs
      group: Dungeon gear
      text: One use, applied with care, heals 7 damage.
      tags: [slow]
      uses: 2
      price: 10
      weight: 1
      moves:
        use-poultices-and-herbs:
          name: Use Poultices and Herbs
          group: Gear
          trigger: When you take pains over someone's wounds
          text: They heal 7 damage.
          target: {label: Whom do you treat?, among: everyone}
          do: [{amount: healing, parts: [{label: Poultices and herbs, plus: 7}]}, {remove: 1, from: this.uses}]
    healing-potion:
      name: Healing Potion
      group: Dungeon gear
      text: Drunk whole, it heals 10 damage or rids you of one debility.
      price: 50
      moves:
        drink-healing-potion:
          name: Drink a Healing Potion
          group: Gear
          trigger: When you drain a healing potion
          text: Heal 10 damage, or lose one debility.
          inputs:
            cured: {one_of: "A debility to lose, in place of healing", among: debilities, optional: true}
          do:
            - if: cured
              do: {remove: cured, from: debilities}
              else: {amount: healing, target: you, parts: [{label: Healing potion, plus: 10}]}
            - {remove: this, from: gear}
    keg-of-dwarven-stout:
      name: Keg of Dwarven Stout
      group: Dungeon gear
      text: Broach it for all comers, and take +1 to Carouse. Finish it alone, and you are hopelessly drunk.
      price: 10
      weight: 4
      changes:
        - {moves: [carouse], when: you broach the keg for everyone, plus: 1, after: {remove: this, from: gear}}
    bag-of-books:
      name: Bag of Books
      group: Dungeon gear
      text: If one of them covers the subject, spend a use for +1 to Spout Lore.
      uses: 5
      price: 10
      weight: 2
      changes:
        - {moves: [spout-lore], when: you look it up in the right book, plus: 1, after: {remove: 1, from: this.uses}}
    antitoxin:
      name: Antitoxin
      group: Dungeon gear
      text: Drinking it cures one poison.
      price: 10
      moves:
        drink-antitoxin:
          name: Drink Antitoxin
          group: Gear
          trigger: When you swallow antitoxin
          inputs:
            purged: {one_of: Which poison?, among: poisons, auto: true}
          do: [One poison leaves you., {remove: purged, from: poisons}, {remove: this, from: gear}]
    dungeon-rations: {name: Dungeon Rations, group: Dungeon gear, tags: [ration], uses: 5, price: 3, weight: 1}
    personal-feast: {name: Personal Feast, group: Dungeon gear, tags: [ration], uses: 1, price: 10, weight: 1}
    dwarven-hardtack:
      {name: Dwarven Hardtack, group: Dungeon gear, tags: [ration, requires dwarf], uses: 7, price: 3, weight: 1}
    elven-bread: {name: Elven Bread, group: Dungeon gear, tags: [ration], uses: 7, price: 10, weight: 1}
    halfling-pipeleaf:
      name: Halfling Pipeleaf
      group: Dungeon gear
      text: Two uses, smoked with someone, give +1 forward to Parley with them.
      uses: 6
      price: 5
      moves:
        share-pipeleaf:
          name: Share Pipeleaf
          group: Gear
          trigger: When you pass the pipe to someone
          text: Spend two uses for +1 forward to Parley with them.
          target: Whom do you smoke with?
          requires: [{need: this.uses >= 2, else: There is too little left to share.}]
          do: [{forward: 1, moves: [parley], against: target}, {remove: 2, from: this.uses}]

    oil-of-tagit:
      name: Oil of Tagit
      group: Poisons
      text: The victim dozes off.
      tags: [poison, dangerous, applied]
      uses: 1
      price: 15
    bloodweed:
      name: Bloodweed
      group: Poisons
      text: The victim takes 1d4 off all the damage that they deal, until cured.
      tags: [poison, dangerous, touch]
      uses: 1
      price: 12
    goldenroot:
      name: Goldenroot
      group: Poisons
      text: The victim trusts as a friend whoever they next lay eyes on, until shown to be wrong.
      tags: [poison, dangerous, applied]
      uses: 1
      price: 20
    serpents-tears:
      name: Serpent's Tears
      group: Poisons
      text: Damage against the victim is rolled twice, and the higher roll counts.
      tags: [poison, dangerous, touch]
      uses: 1
      price: 10

    cart-and-donkey: {name: Cart and Donkey, group: Transport, carries: 20, price: 50}
    horse: {name: Horse, group: Transport, carries: 10, price: 75}
    warhorse: {name: Warhorse, group: Transport, carries: 12, price: 400}
    wagon: {name: Wagon, group: Transport, carries: 40, price: 150}
    barge: {name: Barge, group: Transport, carries: 15, price: 50}
    river-boat: {name: River Boat, group: Transport, carries: 20, price: 150}
    merchant-ship: {name: Merchant Ship, group: Transport, carries: 200, price: 5000}
    war-ship: {name: War Ship, group: Transport, carries: 100, price: 20000}

    hovel: {name: Hovel, group: Land and buildings, text: &upkeep A month's upkeep is 1% of the price., price: 20}
    cottage: {name: Cottage, group: Land and buildings, text: *upkeep, price: 500}
    house: {name: House, group: Land and buildings, text: *upkeep, price: 2500}
    mansion: {name: Mansion, group: Land and buildings, text: *upkeep, price: 50000}
    keep: {name: Keep, group: Land and buildings, text: *upkeep, price: 75000}
    castle: {name: Castle, group: Land and buildings, text: *upkeep, price: 250000}
    grand-castle:
      name: Grand Castle
      group: Land and buildings
      text: It costs 1,000,000 coins, which is more than a sheet can hold, and 10,000 a month to keep up.

    peasant-gift: {name: Peasant Gift, group: Gifts and finery, price: 1}
    fine-gift: {name: Fine Gift, group: Gifts and finery, price: 55}
    noble-gift: {name: Noble Gift, group: Gifts and finery, price: 200}
    ring-or-cameo: {name: Ring or Cameo, group: Gifts and finery, price: 75}
    finery: {name: Finery, group: Gifts and finery, price: 105}
    fine-tapestry: {name: Fine Tapestry, group: Gifts and finery, text: The best cost far more., price: 350}
    royal-crown: {name: Royal Crown, group: Gifts and finery, price: 5000}

    goblins-stash: {name: Goblin's Stash, group: Hoards, text: It is worth 2 coins.}
    lizardmans-trinkets: {name: Lizardman's Trinkets, group: Hoards, text: They are worth 5 coins.}
    priceless-sword: {name: “Priceless” Sword, group: Hoards, text: It is worth 80 coins.}
    warchiefs-tribute: {name: Orc Warchief's Tribute, group: Hoards, text: It is worth 250 coins.}
    dragons-mound: {name: Dragon's Mound, group: Hoards, text: "Its coins and gems are worth 130,000."}

moves:
  use-poison:
    name: Use a Poison
    group: Gear
    trigger: When you get a poison into someone
    text: >-
      A touch poison works on the skin, or from a blade. An applied one must be put on them with care, or in their food
      or drink. Any is dangerous to someone who has not mastered it. Each time takes one of the poison's uses.
    target: Whom do you poison?
    inputs:
      dose: {one_of: Which poison?, among: gear where it.tags has 'poison', auto: true}
    requires: [{need: gear where it.tags has 'poison', else: You have no poison.}]
    do:
      - let: {venom: dose.entry or dose.name}
      - use: dose
      - say: It is dangerous to handle, and the GM may make you pay for any carelessness.
        if: dose.tags has 'dangerous' and not safe_poisons has venom
      - {add: venom, to: target.poisons}
      - {add: venom, to: poisons_used}
      - if: dose.uses > 1
        do: {remove: 1, from: dose.uses}
        else: {remove: dose, from: gear}
