- title: A new team gets three provinces, a castle, a harvest and three characters
  rules: [L1]
  from config: [Starting characters]
  position:
    Nations: {Grey: {Seat: Fen}}
    Provinces: {Dale: {Value: 9, Yield: tax, Borders: Fen}, Eyot: {Value: 1, Borders: Dale}}
  after:
    Nations: {Grey: {Rice: 6, Tax beans: 9, Rice harvest: 6, Tax harvest: 9}}
    Provinces:
      Fen: {Owner: Grey, Home of: Grey, Fort: castle}
      Dale: {Owner: Grey, Home of: Grey}
      Moor: {Owner: Grey, Home of: Grey}
    Characters:
      Magnate of Grey: {Nation: Grey, Role: Magnate, Experience: 1, Age: 45, Location: Fen}
      Heir of Grey: {Nation: Grey, Role: Heir, Experience: 1, Age: 20, Location: Fen}
      General of Grey: {Nation: Grey, Role: General, Experience: 2, Age: 35, Location: Fen}

- title: A team orders only its own living characters
  rules: [L1]
  position: {Characters: {Rex: {Dead: yes}}}
  orders: {Red: [Bo marches to Zinc: NOT_YOURS, Rex marches to Moor: DEAD]}

- title: After eight half-seasons a new year begins
  rules: [L2, L8, L26]
  turn: 8
  position: {Characters: {Ada: {Age: 45}}, Provinces: {Ash: {Men raised: 11000, Extorted: yes}}}
  after: {Characters: {Ada: {Age: 46}}, Provinces: {Ash: {Men raised: 0, Extorted: no}}}
  told: {everyone: [Year 1 is over]}

- title: An offer of alliance is private, and waits
  rules: [L3]
  orders: {Red: [Ally with Blue: OFFERED, Ally with Red: YOURSELF, Break with Green: NO_TIES]}
  after: {Alliances: {"Red, Blue, offered": {Grade: word of honour}}}
  told: {Blue: [Red offers you an alliance by word of honour]}
  not told: {Green: [offers]}

- title: An offer is accepted at its own grade
  rules: [L3]
  position: {Alliances: {"Red, Blue, offered": {Grade: treaty}}}
  orders: {Blue: [Ally with Red: SWORN]}
  after: {Alliances: {"Red, Blue, offered": null, "Blue, Red, sworn": {Grade: treaty}}}
  told: {everyone: [Blue and Red have sworn a treaty before a priest]}

- title: Offers of different grades make no alliance
  rules: [L3]
  orders: {Red: [Ally with Blue by treaty: OFFERED], Blue: [Ally with Red by word of honour: OFFERED]}
  after: {Alliances: {"Red, Blue, offered": {Grade: treaty}, "Blue, Red, offered": {Grade: word of honour}}}

- title: A hostage goes to the captor's seat, and his men stay as a garrison
  rules: [L3, L4]
  position: {Armies: {Rex: {Men: 2000}}}
  orders: {Red: ["Ally with Blue by treaty, giving Rex": SWORN], Blue: [Ally with Red: SWORN]}
  after:
    Alliances: {"Blue, Red, sworn": {Grade: treaty with hostages}}
    Characters: {Rex: {Hostage of: Blue, Location: Zinc}}
    Armies: {Rex: null}
    Garrisons: {"Red, Ash": {Men: 2000}}

- title: A hostage takes no orders, and only the captor can release him
  rules: [L4]
  position: {Characters: {Rex: {Hostage of: Blue, Location: Zinc}}}
  orders: {Red: [Rex marches to Yew: HOSTAGE], Green: [Release Rex: NOT_YOUR_HOSTAGE], Blue: [Release Rex: RELEASED]}
  after: {Characters: {Rex: {Hostage of: null, Location: Ash}}}

- title: Breaking an alliance leaves the infamy and the hostage to the GM
  rules: [L4, L19]
  position: {Alliances: {"Blue, Red, sworn": {}}, Characters: {Rex: {Hostage of: Blue, Location: Zinc}}}
  orders: {Red: [Break with Blue: BROKEN]}
  after: {Alliances: {"Blue, Red, sworn": null}}
  ignore: [Pending]
  totals: {Pending: {rows: 1}}
  news: [add to its Infamy. What becomes of the hostages (Rex)?]
  not told: {Red: [Infamy]}

- title: Teams that grant each other passage do not fight
  rules: [L34]
  position: {Nations: {Blue: {Grants passage: Red}}, Armies: {Ada: {Men: 6000}, Bo: {Men: 6000}}}
  orders: {Red: [Grant passage to Blue: NOTED, Ada takes Yew: AT_PEACE]}
  after: {Nations: {Red: {Grants passage: Blue}}, Characters: {Ada: {Location: Yew}}}

- title: Rows that cannot be played are named
  rules: [L1]
  check only: yes
  position:
    Nations: {Grey: {Seat: Ash}, Pink: {}}
    Characters: {Rex: {Follows: Bo}, King: {Location: Fen}}
    Armies: {King: {Men: 1000}}
    Tactics: {Fortify: null}
    Works: {"Ash, tower": {Finished on turn: 3}}
  flaws:
    - Ash belongs to Red
    - Pink is new, and needs a Seat
    - Rex cannot follow Bo
    - King is of no team
    - no row for Fortify
    - no such work as "tower"

- title: A team in play whose Rice is cleared gets no second start
  rules: [L1]
  check only: yes
  position: {Nations: {Red: {Rice: null, Rice harvest: 15}}}
  flaws: [Red is already in play. Type 0]

- title: An alliance that was typed both ways round can be raised to a treaty
  rules: [L3]
  position: {Alliances: {"Blue, Red, sworn": {}, "Red, Blue, sworn": {}}}
  orders: {Red: [Ally with Blue by treaty: SWORN], Blue: [Ally with Red by treaty: SWORN]}
  after: {Alliances: {"Blue, Red, sworn": {Grade: treaty}, "Red, Blue, sworn": null}}

- title: A treaty with hostages needs one to be named
  rules: [L3]
  orders: {Red: [Ally with Blue by treaty with hostages: OFFERED]}
  ignore: [Alliances]
  warnings: {Red: [until one of you names a hostage]}

- title: A hostage acts as one of the captor's family
  rules: [L4]
  position: {Characters: {Gil: {Hostage of: Red, Location: Ash}}}
  orders: {Red: [Gil joins Rex: JOINED]}
  after: {Characters: {Gil: {Follows: Rex}}}

- title: A hostage can lead the captor's men, unseen by his own team
  rules: [L4]
  position: {Characters: {Gil: {Hostage of: Red, Location: Ash}}, Garrisons: {"Red, Ash": {Men: 2000}}}
  orders:
    Red: [Gil collects all men: COLLECTED, Gil marches to Birch: ARRIVED, "Ally with Blue by treaty, giving Gil": HOSTAGE_HELD]
    Green: [Gil marches to Moor: HOSTAGE]
    Blue: [Gil holds: NOT_YOURS]
  after: {Characters: {Gil: {Location: Birch}}, Armies: {Gil: {Men: 2000, Serves: Red}}, Garrisons: {"Red, Ash": null}}
  figures: {Red: {Men: 2000}, Green: {Men: 0}}
  sheets: {Red: [hostage from Green], Green: ["Gil (Magnate) | hostage of Red"]}

- title: Released, he takes home none of the captor's men, plunder or plans
  rules: [L4]
  position:
    Characters: {Gil: {Hostage of: Red, Location: Moor, Stance: avoid}}
    Armies: {Gil: {Men: 2000, Beans carried: 3, Serves: Red}}
  orders: {Red: [Release Gil: RELEASED]}
  after:
    Characters: {Gil: {Hostage of: null, Location: Glen, Stance: null}}
    Armies: {Gil: null}
    Garrisons: {"Red, Moor": {Men: 2000}}

- title: A general whom the GM makes a hostage does not bring his men over
  rules: [L4]
  position: {Characters: {Gil: {Hostage of: Red}}, Armies: {Gil: {Men: 2000}}}
  after: {Armies: {Gil: null}, Garrisons: {"Green, Glen": {Men: 2000}}}
