- title: Three paid actions, and any number of free ones
  rules: [H1, H2, H4]
  position: {Units: {"Red, A2, Riders, 1": {}}}
  orders:
    Red:
      - Recruit 1 Axes: RECRUITED
      - Recruit 1 Axes: RECRUITED
      - Recruit 1 Guards: RECRUITED
      - Recruit 1 Bows: NO_ACTIONS
      - Hire 1 Sellswords: RECRUITED
      - Move 1 Riders to B2: MOVED
      - Talk to Blue: TALKING
  told: {everyone: ["Red recruited 2 Axes and 1 unit of Guards at Redkeep (A2), and hired 1 unit of Sellswords at Redkeep (A2). It marched"]}
  not told: {everyone: [Bows, talk]}
  after:
    Nations: {Red: {Resources: 148}} # 10 + 10 + 20 + 10, and 2 upkeep
    Units:
      "Red, A2, Riders, 1": null
      "Red, B2, Riders, 1": {}
      "Red, A2, Axes, 1": {Count: 2}
      "Red, A2, Guards, 1": {}
      "Red, A2, Sellswords, 1": {}

- title: An order that cannot be paid costs nothing, and later ones are still tried
  rules: [H4]
  position: {Nations: {Red: {Resources: 25}}}
  orders: {Red: [Recruit 3 Axes: CANNOT_PAY, Recruit 2 Axes: RECRUITED]}
  after: {Nations: {Red: {Resources: 5}}, Units: {"Red, A2, Axes, 1": {Count: 2}}}

- title: Settlements yield by type and level, and a trade route pays both ends
  rules: [H4, H34]
  from config: [Settlement chart]
  position:
    Traits: {"Red, Quiet": null, "Blue, Quiet": null}
    Diplomacy: &trading {"Red, Blue": {Trade: yes}, "Blue, Red": {Trade: yes}}
    Settlements:
      Redkeep: {Level: 3}
      Town: {Nation: Red, Hex: B2, Level: 2}
      Fort: {Nation: Red, Hex: C2, Type: Military, Level: 2}
      Farm: {Nation: Red, Hex: D2, Type: Farming, Level: 2}
  after: {Nations: {Red: {Resources: 330}, Blue: {Resources: 250}}} # 50 + 20 + 10 + 30 + 20, and 30 + 20
  sheets: {Red: ["Population | 38"]} # 20 + 6 + 10 + 2

- title: Flat changes come before multipliers, income rounds down, and the sheet shows the sum
  rules: [H4, H50]
  position:
    Diplomacy: *trading
    Traits:
      "Red, Quiet": null
      "Red, Poor Trading": {Kind: weakness, Effects: income trade x0.5}
      "Red, Tithes": {Kind: strength, Effects: income x1.1; income +5}
  after: {Nations: {Red: {Resources: 249}}} # (30 + 5 + 10) x 1.1 = 49.5
  sheets: {Red: ["Income | 49 (30 from 1 settlement, plus 5 for Tithes, plus 10 from 1 trade route at 20 times 0.5 for Poor Trading, times 1.1 for Tithes)"]}

- title: Prices round up, and never below 1
  rules: [H4]
  position: {Traits: {"Red, Odd": {Effects: "troop: cost recruit x1.01; elite: cost recruit -50"}}}
  orders: {Red: [Recruit 1 Axes: RECRUITED, Recruit 1 Guards: RECRUITED]}
  after: {Nations: {Red: {Resources: 188}}, Units: {"Red, A2, Axes, 1": {}, "Red, A2, Guards, 1": {}}}

- title: Population caps recruiting, and is not spent
  rules: [H5]
  from config: [Settlement chart]
  position: {Units: {"Red, A2, Axes, 1": {Count: 8}}}
  orders: {Red: [Recruit 3 Axes: POPULATION, Recruit 2 Axes: RECRUITED, Hire 1 Sellswords: POPULATION]}
  after: {Nations: {Red: {Resources: 180}}, Units: {"Red, A2, Axes, 1": {Count: 10}}}
  sheets: {Red: ["Population | 10, with room for 0"]}

- title: Strengths and units make tokens
  rules: [H6]
  position:
    Traits: {"Red, Rites": {Kind: strength, Effects: token Mana +2}}
    Unit designs: {Axes: {Effects: token mana +1 if in forest}}
    Units: {"Red, B1, Axes, 1": {Count: 2}, "Red, A2, Axes, 1": {}}
  after: {Tokens: {"Red, Mana": {Amount: 4}}}
  told: {Red: [now has 4 Mana]}
  not told: {Blue: [Mana]}

- title: Spending tokens is tracked, and the GM says what they buy
  rules: [H6]
  position: {Tokens: {"Red, Mana": {Amount: 3}}}
  orders: {Red: ["Spend 4 Mana: a storm": NOT_ENOUGH_TOKENS, "Spend 2 Mana: a shower": RULED]}
  rulings: [{Nation: Red, Question: "What comes of 2 Mana: a shower", Answer: Crops grow., Effects: add 5 to Resources of Red}]
  after: {Tokens: {"Red, Mana": {Amount: 1}}, Nations: {Red: {Resources: 205}}}

- title: What the vocabulary lacks is a reminder to the GM
  rules: [H50]
  position: {Traits: {"Red, Tinder": {Kind: weakness, Effects: 'gm "Fire hurts; always twice if dry"'}}}
  news: ["Red, Tinder: Fire hurts; always twice if dry"]
  not told: {Blue: [Fire hurts]}

- title: An unknown word names its cell and the nearest known one
  rules: [H50]
  check only: yes
  position:
    Traits: {"Red, Venom": {Effects: "+1/0; poisen 5"}}
    Unit designs: {Axes: {Effects: +1/0 if with Bowz}}
  flaws:
    - 'error at Effects of Axes, there is no unit design "bowz". Did you mean "Bows"?'
    - 'error at Effects of Red, Venom, "poisen" is not an effect. Did you mean "poison"?'

- title: A hex's effects act on units only
  rules: [H50]
  check only: yes
  position: {Provinces: {D1: {Effects: income +5; 0/-1, Weather: "enemy: -1/0"}}}
  flaws: ['warning at Effects of D1, "income +5" does nothing here', "warning at Weather of D1, a hex has no enemy"]
