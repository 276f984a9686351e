- title: Rice and beans buy the same, and what keeps worst is spent first
  rules: [L5]
  position: {Nations: {Red: {Rice: 1, Tax beans: 1, Saved beans: 2, Gold beans: 4}}}
  orders: {Red: ["Raise 3,000 men in Ash": RAISED, Pay 2 points to Blue: PAID, Pay 4 points to Blue: TOO_DEAR]}
  after:
    Nations: {Red: {Rice: 0, Tax beans: 0, Saved beans: 0, Gold beans: 3}, Blue: {Saved beans: 1, Gold beans: 1}}
    Provinces: {Ash: {Men raised: 3000}}
    Garrisons: {"Red, Ash": {Men: 3000}}
  told: {Blue: [Red has paid you 2 points]}
  not told: {Green: [paid]}

- title: The holder in Late Autumn gets the harvest, and half from a province taken by force
  rules: [L6, L7]
  turn: 6
  position:
    Provinces: {Birch: {Yield: gold}, Zinc: {Yield: tax}, Yew: {Owner: Green, Taken by force: yes}}
  after:
    Nations:
      Red: {Rice: 11, Gold beans: 4, Rice harvest: 11, Gold harvest: 4}
      Blue: {Rice: 0, Tax beans: 8, Tax harvest: 8}
      Green: {Rice: 8, Rice harvest: 8}
    Provinces: {Yew: {Taken by force: no}}

- title: LE1. A province of value 11 raises 11,000 men for 11 points, who garrison it
  rules: [L8, L9]
  orders:
    Red:
      - Raise 12,000 men in Ash: DRAINED
      - Raise 11,000 men in Ash: RAISED
      - Raise 1,000 men in Ash: DRAINED
      - Raise 1,000 men in Yew: NOT_HELD
      - Raise 3 men in Birch: ODD_NUMBER
  after:
    Nations: {Red: {Rice: 39}}
    Provinces: {Ash: {Men raised: 11000}}
    Garrisons: {"Red, Ash": {Men: 11000}}

- title: A province taken by force raises half
  rules: [L7, L8]
  position: {Provinces: {Ash: {Taken by force: yes}}}
  orders: {Red: ["Raise 6,000 men in Ash": DRAINED, Raise all in Ash: RAISED]}
  after: {Nations: {Red: {Rice: 45}}, Provinces: {Ash: {Men raised: 5000}}, Garrisons: {"Red, Ash": {Men: 5000}}}

- title: A general collects a garrison on his way
  rules: [L9]
  position: {Garrisons: {"Red, Ash": {Men: 3000}}}
  orders:
    Red:
      - Ada collects all men in Ash: COLLECTED
      - Ada marches to Moor via Ash: ARRIVED
      - Ada collects all men in Birch: NO_GARRISON
      - Rex collects all men in Birch: OFF_ROUTE
  after: {Characters: {Ada: {Location: Moor}}, Armies: {Ada: {Men: 3000}}, Garrisons: {"Red, Ash": null}}

- title: All men go home in Early Winter, with their plunder, and none can be raised
  rules: [L10]
  turn: 7
  position:
    Characters: {Ada: {Location: Fen}}
    Armies: {Ada: {Men: 5000, Beans carried: 3}}
    Garrisons: {"Blue, Yew": {Men: 1000}}
  orders: {Red: ["Raise 1,000 men in Ash": WINTER]}
  after: {Nations: {Red: {Saved beans: 3}}, Armies: {Ada: null}, Garrisons: {"Blue, Yew": null}}

- title: A castle costs 15 and takes a year, and its fortress cannot go up with it
  rules: [L11, L12]
  orders:
    Red: [Build a castle in Ash: BEGUN, Build a castle in Ash: STANDS, Build a fortress in Ash: NO_CASTLE]
  after: {Nations: {Red: {Rice: 35}}, Works: {"Ash, castle": {Finished on turn: 8}}}
  not told: {everyone: [castle]}

- title: A fortress costs 30, and extends a castle
  rules: [L12]
  turn: 3
  position: {Provinces: {Ash: {Fort: castle}}}
  orders: {Red: [Build a fortress in Ash: BEGUN]}
  after: {Nations: {Red: {Rice: 20}}, Works: {"Ash, fortress": {Finished on turn: 10}}}

- title: Works stand at the end of their last turn
  rules: [L11, L16]
  from config: [Expenditures]
  position:
    Works:
      "Ash, castle": {Finished on turn: 1}
      "Ash, shrine": {Finished on turn: 1}
      "Birch, castle": {Finished on turn: 2}
  after:
    Works: {"Ash, castle": null, "Ash, shrine": null}
    Provinces: {Ash: {Fort: castle, Monuments: shrine}}
  figures: {Red: {Prestige: 2}}

- title: Upkeep is 2 and 5, fortresses first, and an unpaid fort is abandoned
  rules: [L11, L12, L13]
  turn: 6
  position:
    Provinces: {Ash: {Fort: castle}, Birch: {Fort: fortress}, Yew: {Value: 5, Fort: castle}, Zinc: {Value: 1, Fort: fortress}}
  after:
    Nations: {Red: {Rice: 8, Rice harvest: 15}, Blue: {Rice: 1, Rice harvest: 6}, Green: {Rice: 5, Rice harvest: 5}}
    Provinces: {Yew: {Abandoned: yes}}

- title: A team chooses which fort it pays for first
  rules: [L13]
  turn: 6
  position: {Provinces: {Yew: {Value: 5, Fort: castle}, Zinc: {Value: 1, Fort: fortress}}}
  orders: {Blue: [Pay upkeep first in Yew: NOTED]}
  after: {Provinces: {Zinc: {Abandoned: yes}}}
  ignore: [Nations]
  figures: {Blue: {Points: 4}}

- title: Restoring costs 8 or 20
  rules: [L13]
  position:
    Provinces: {Ash: {Fort: castle, Abandoned: yes}, Yew: {Fort: fortress, Abandoned: yes}, Glen: {Fort: castle}}
  orders:
    Red: [Restore the fort in Ash: PAID, Restore the fort in Ash: NO_RUIN, Abandon the fort in Birch: NO_FORT]
    Blue: [Restore the fort in Yew: PAID]
    Green: [Abandon the fort in Glen: ABANDONED]
  after:
    Nations: {Red: {Rice: 42}, Blue: {Rice: 30}}
    Provinces: {Ash: {Abandoned: no}, Yew: {Abandoned: no}, Glen: {Abandoned: yes}}

- title: LE8. 6 rice, 10 tax, 4 gold and 9 old beans keep as 19 beans
  rules: [L14, L15]
  turn: 6
  position:
    Nations:
      Red: {Rice: 6, Tax beans: 10, Gold beans: 4, Saved beans: 9, Rice harvest: 40, Tax harvest: 10, Gold harvest: 4}
      # Large enough for one percent to show: 10 + 50 + 100.
      Blue: {Rice: 200, Tax beans: 200, Gold beans: 200, Rice harvest: 100, Tax harvest: 100, Gold harvest: 100}
      Green: {Saved beans: 30}
  after:
    Nations:
      Red: {Rice: 15, Tax beans: 0, Gold beans: 0, Saved beans: 19, Rice harvest: 15, Tax harvest: 0, Gold harvest: 0}
      Blue: {Rice: 15, Tax beans: 0, Gold beans: 0, Saved beans: 160, Rice harvest: 15, Tax harvest: 0, Gold harvest: 0}
      Green: {Rice: 5, Saved beans: 20, Rice harvest: 5}

- title: A house rule lets men be raised in Late Winter, for the spring
  rules: [L8, L10]
  turn: 8
  house rules: {Men can be raised in winter: yes}
  orders: {Red: ["Raise 1,000 men in Ash": RAISED]}
  after: {Nations: {Red: {Rice: 49}}, Garrisons: {"Red, Ash": {Men: 1000}}}
