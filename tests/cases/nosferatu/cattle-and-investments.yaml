- title: The rulebook's example, 45 of 90 Cattle take Scythia from 15 to 24
  rules: [N3, N4]
  position:
    Provinces:
      Scythia: {Owner: Dracul, Cattle: 15}
      Tiris: {Cattle: 25}
      Soara: {Owner: Dracul, Cattle: 25}
      Thracia: {Owner: Dracul, Cattle: 25}
  orders: {Dracul: [45 Cattle to Invest in Scythia: INVESTED]}
  after: {Provinces: {Scythia: {Cattle: 24}}}
  figures: {Dracul: {Cattle: 99}}

- title: New output cannot be spent until the next turn
  rules: [N4]
  orders: {Dracul: [10 Cattle to Invest in Tiris: INVESTED, 1 Cattle for Defense of Tiris: TOO_FEW_CATTLE]}
  after: {Provinces: {Tiris: {Cattle: 12}}}

- title: Cattle short of a whole point is wasted, and is not pooled between lordships
  rules: [N4]
  position: {Provinces: {Thracia: {Owner: Dracul, Cattle: 3}}}
  orders: {Dracul: [9 Cattle to Invest in Tiris: INVESTED, 4 Cattle to Invest in Thracia: WASTED]}
  after: {Provinces: {Tiris: {Cattle: 11}}}
  warnings: {Dracul: [4 of the Cattle invested in Thracia is wasted, 4 of the Cattle invested in Tiris is wasted]}

- title: Output stops at 30
  rules: [N5]
  position: {Provinces: {Tiris: {Cattle: 28}}}
  orders: {Dracul: [25 Cattle to Invest in Tiris: INVESTED, 3 Cattle for Defense of Tiris: NOT_ATTACKED]}
  after: {Provinces: {Tiris: {Cattle: 30}}}
  warnings: {Dracul: [15 of the Cattle invested in Tiris is wasted]}

- title: Other reading, a wasteful investment is refused
  rules: [N4, N5]
  house rules: {Wasteful investment is refused: yes}
  position: {Provinces: {Tiris: {Cattle: 28}}}
  orders:
    Dracul:
      - 7 Cattle to Invest in Tiris: WASTEFUL
      - 15 Cattle to Invest in Tiris: WASTEFUL
      - 10 Cattle to Invest in Tiris: INVESTED
  after: {Provinces: {Tiris: {Cattle: 30}}}

- title: Unspent Cattle is gone
  rules: [N3]
  orders: {Dracul: [3 Cattle for Defense of Tiris: NOT_ATTACKED]}
  warnings: {Dracul: [7 Cattle is unspent]}
  figures: {Dracul: {Cattle: 10}}

- title: Other reading, unspent Cattle is saved and can be spent later
  rules: [N3]
  house rules: {Unspent Cattle carries over: yes}
  position: {Nations: {Dracul: {Saved Cattle: 6}}}
  orders: {Dracul: [12 Cattle for Defense of Tiris: NOT_ATTACKED]}
  after: {Nations: {Dracul: {Saved Cattle: 4}}}
  warnings: {Dracul: []}
  figures: {Dracul: {Cattle: 14}}

- title: An undefended lordship falls without a roll, and is pillaged
  rules: [N27, N31]
  position: {Nations: {Orlok: {Cult: Giorgios, Traits: Defender}}, Provinces: {Gorj: {Owner: Orlok}}}
  orders:
    Dracul: [1 Cattle for Conquest of Gorj: WALKED_IN]
    Orlok: [0 Cattle for Defense of Gorj: NO_CATTLE]
  after: {Provinces: {Gorj: {Owner: Dracul, Cattle: 5}}}
  warnings: {Orlok: ["Gorj is undefended, and Dracul could walk in", 10 Cattle is unspent]}

- title: Other reading, a walk-in does not pillage
  rules: [N27, N31]
  house rules: {A walk-in pillages: no}
  position: {Nations: {Orlok: {}}, Provinces: {Soara: {Owner: Orlok}}}
  orders: {Dracul: [1 Cattle for Conquest of Soara: WALKED_IN, 9 Cattle for Conquest of Thracia: CONQUERED]}
  dice: {"Thracia: attack by Dracul": 9, "Thracia: defense against Dracul": 1}
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 10}, Thracia: {Owner: Dracul, Cattle: 5}}}

- title: An investment in a lordship that falls is pillaged with it
  rules: [N4, N31]
  position: {Nations: {Orlok: {}}, Provinces: {Soara: {Owner: Orlok}}}
  orders:
    Dracul: [1 Cattle for Conquest of Soara: WALKED_IN]
    Orlok: [10 Cattle to Invest in Soara: INVESTED]
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 6}}}

- title: Other reading, investment follows the battles and is lost with the lordship
  rules: [N4]
  house rules: {Investment comes before battles: no}
  position: {Nations: {Orlok: {}}, Provinces: {Soara: {Owner: Orlok}}}
  orders:
    Dracul: [1 Cattle for Conquest of Soara: WALKED_IN, 5 Cattle to Invest in Tiris: INVESTED]
    Orlok: [10 Cattle to Invest in Soara: INVESTMENT_LOST]
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 5}, Tiris: {Cattle: 11}}}
