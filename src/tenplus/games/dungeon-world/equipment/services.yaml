kinds:
  service:
    name: Service
    fixed: true
    fields:
      price: {min: 0}
      haggle: {type: flag, label: Less your Charisma score}
    row: [price, haggle]

catalogue:
  service:
    peasant-inn: {name: "Peasant inn, one week", group: Services, price: 14, haggle: true}
    civilized-inn: {name: "Civilized inn, one week", group: Services, price: 30, haggle: true}
    finest-inn: {name: "The town's best inn, one week", group: Services, price: 43, haggle: true}
    unskilled-labor: {name: "Unskilled labor, one week", group: Services, price: 10}
    army-pay: {name: "A soldier's pay, one month", group: Services, price: 30}
    custom-smithing: {name: "Smith's work to order, on top of the item's price", group: Services, price: 50}
    companionship: {name: Company for the night, group: Services, price: 20, haggle: true}
    song-and-dance: {name: "Music and dancing, one evening", group: Services, price: 18, haggle: true}
    bandit-escort: {name: "Guards against bandits, one day", group: Services, price: 20}
    monster-escort: {name: "Guards against monsters, one day", group: Services, price: 54}
    common-killing: {name: Common killing, group: Services, price: 5}
    assassination: {name: Assassination, group: Services, price: 120}
    chirurgeon: {name: A chirurgeon's care, group: Services, price: 5}
    prayers: {name: "Prayers for the dead, one month", group: Services, price: 1}
    mending: {name: Repair of an ordinary item, group: Services, text: It costs a quarter of the item's price.}
    upkeep: {name: "Upkeep of a building, one month", group: Services, text: It costs 1% of the building's price.}

    hearty-meal: {name: One good meal, group: Meals, price: 1}
    poor-meal: {name: A family's meagre meal, group: Meals, price: 1}
    feast: {name: "Feast, for each guest", group: Meals, price: 15}

    safe-passage: {name: "Passage, safe route", group: Travel, price: 1}
    tough-passage: {name: "Passage, tough route", group: Travel, price: 10}
    dangerous-passage: {name: "Passage, dangerous route", group: Travel, price: 100}

    peasant-dowry: {name: Peasant dowry, group: Bribes, price: 20, haggle: true}
    protection-money: {name: A small shop's protection money, group: Bribes, price: 100, haggle: true}
    government-bribe: {name: Government bribe, group: Bribes, price: 50, haggle: true}
    compelling-bribe: {name: Compelling bribe, group: Bribes, price: 80, haggle: true}
    irresistible-bribe: {name: A bribe that nobody could refuse, group: Bribes, price: 500, haggle: true}

moves:
  pay-for-a-service:
    name: Pay for a Service
    group: Gear
    trigger: When you pay for lodging, labor, a meal, a passage or a bribe
    text: Where there is room to haggle, your Charisma score comes off the price.
    inputs:
      bought: {one_of: What for?, among: catalogue.service}
      to_mend: {one_of: Which item?, among: gear where it.price, if: bought == 'mending'}
      building: {one_of: Which building?, among: gear where it.group == 'Land and buildings', if: bought == 'upkeep'}
      how_many: {number: How many times over?, min: 1, default: 1}
    do:
      - let: {listed: bought.price + to_mend.price / 4 + building.price / 100}
      - {let: {listed: 10000}, if: building.entry == 'grand-castle'}  # its price is too large for a field
      - let: {bill: "how_many * max(0, listed - (charisma if bought.haggle else 0) - table.discount)"}
      - {stop: "It comes to {bill} coins, and {you} has only {coin}.", if: bill > coin}
      - "{bought}: {bill} coins."
      - {remove: bill, from: coin}
