# Most cases consult the rules that these two pin down, so having them first keeps the search for a broken case short.
- title: A player's general with no orders about battle beats a garrison and takes its province
  rules: [L9, L32, L34, L41, L43, L44, L48, L52, L53]
  position:
    Nations: {Red: {Player: Ann}}
    Armies: {Ada: {Men: 10000}}
    Garrisons: {"Blue, Yew": {Men: 10000, Fatigue: 1}}
  orders: {Red: [Ada takes Yew: EXILED]}
  dice: {"Yew: tactic of Red": 6 (1 to 6), "Yew: die 1 of Blue": 5, "Yew: card of Ada": 8}
  # 12 against 5: Red loses a quarter of 5 in thousands, and Blue half of 12.
  after:
    Characters: {Ada: {Location: Yew, Experience: 3}}
    Armies: {Ada: {Men: 9000}}
    Garrisons: {"Blue, Yew": null, "Blue, Zinc": {Men: 4000, Fatigue: 2}}
    Provinces: {Yew: {Owner: Red, Taken by force: yes}}
  news:
    - "Red 8, Blue 1. The choice is with Red: seek"
    - is 1-1, +1 for tactics, +1 for Experience, +1 for Fatigue, so 3-1
    - Fortify against Outflank

- title: With one man fewer, he turns back
  rules: [L34, L35]
  position: {Armies: {Ada: {Men: 9999}}, Garrisons: {"Blue, Yew": {Men: 10000}}}
  orders: {Red: [Ada takes Yew: DRIVEN_OFF]}
  told: {Red: ["Ada had to give ground, and is now in Birch"]}
