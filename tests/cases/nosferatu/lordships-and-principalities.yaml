- title: Four connected lordships make a Principality, which pays from the next turn
  rules: [N3, N6, N7]
  position: {Provinces: {Soara: {Owner: Dracul}, Braila: {Owner: Dracul}, Hotin: {Owner: Dracul}}}
  orders:
    Dracul:
      - Declare Principality: DECLARED
      - 41 Cattle for Defense of Tiris: TOO_FEW_CATTLE
      - 40 Cattle for Defense of Tiris: NOT_ATTACKED
  after: {Nations: {Dracul: {Principality: yes}}}
  figures: {Dracul: {Cattle: 45}}

- title: Other reading, a Principality pays at once
  rules: [N7]
  house rules: {A Principality pays at once: yes}
  position: {Provinces: {Soara: {Owner: Dracul}, Braila: {Owner: Dracul}, Hotin: {Owner: Dracul}}}
  orders: {Dracul: [Declare Principality: DECLARED, 45 Cattle for Defense of Tiris: NOT_ATTACKED]}
  after: {Nations: {Dracul: {Principality: yes}}}
  figures: {Dracul: {Cattle: 45}}

- title: A Principality has to be declared
  rules: [N6]
  position: {Provinces: {Soara: {Owner: Dracul}, Braila: {Owner: Dracul}, Hotin: {Owner: Dracul}}}
  orders: {Dracul: [40 Cattle for Defense of Tiris: NOT_ATTACKED]}
  warnings: {Dracul: [could declare a Principality]}
  figures: {Dracul: {Cattle: 40}}

- title: Four lordships that are not connected are not enough
  rules: [N6]
  position: {Provinces: {Thracia: {Owner: Dracul}, Braila: {Owner: Dracul}, Hotin: {Owner: Dracul}}}
  orders: {Dracul: [Declare Principality: TOO_FEW_LORDSHIPS]}

- title: A fourth lordship conquered this turn comes too late
  rules: [N6]
  position: {Provinces: {Thracia: {Owner: Dracul}, Scythia: {Owner: Dracul}}}
  orders: {Dracul: [30 Cattle for Conquest of Soara: CONQUERED, Declare Principality: TOO_FEW_LORDSHIPS]}
  dice: {"Soara: attack by Dracul": 5, "Soara: defense against Dracul": 5}
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 5}}}

- title: A mountain border connects a Principality
  rules: [N6]
  position: {Provinces: {Soara: {Owner: Dracul}, Thracia: {Owner: Dracul}, Gorj: {Owner: Dracul}}}
  orders: {Dracul: [Declare Principality: DECLARED]}
  after: {Nations: {Dracul: {Principality: yes}}}

- title: Other reading, only open borders connect a Principality
  rules: [N6]
  house rules: {Mountain borders connect a Principality: no}
  position: {Provinces: {Soara: {Owner: Dracul}, Thracia: {Owner: Dracul}, Gorj: {Owner: Dracul}}}
  orders: {Dracul: [Declare Principality: TOO_FEW_LORDSHIPS]}

- title: A declaration holds although one of the four falls that turn
  rules: [N6, N7]
  position:
    Nations: {Orlok: {}}
    Provinces: {Soara: {Owner: Dracul}, Braila: {Owner: Dracul}, Hotin: {Owner: Dracul}, Ialomita: {Owner: Orlok}}
  orders:
    Dracul: [Declare Principality: DECLARED]
    Orlok: [1 Cattle for Conquest of Soara: WALKED_IN]
  after:
    Nations: {Dracul: {Principality: yes}}
    Provinces: {Soara: {Owner: Orlok, Cattle: 5}}
  figures: {Dracul: {Cattle: 35}}

- title: A Principality of one lordship keeps its bonus, and cannot be declared again
  rules: [N7]
  position: {Nations: {Dracul: {Principality: yes}}}
  orders: {Dracul: [Declare Principality: ALREADY_A_PRINCIPALITY, 15 Cattle for Defense of Tiris: NOT_ATTACKED]}
  figures: {Dracul: {Cattle: 15}}

- title: A player who loses the last lordship is out, and the bonuses end
  rules: [N7]
  position:
    Nations: {Dracul: {Principality: yes, Traits: Slavemaster}, Orlok: {}}
    Provinces: {Soara: {Owner: Orlok}}
  orders: {Orlok: [1 Cattle for Conquest of Tiris: WALKED_IN]}
  after:
    Nations: {Dracul: {Principality: no}}
    Provinces: {Tiris: {Owner: Orlok, Cattle: 5}}
  news: [is out of the game]
  figures: {Dracul: {Cattle: 0, Lordships: 0}}

- title: A player who is out gives no orders
  rules: [N3]
  position: {Nations: {Orlok: {Traits: Slavemaster}}}
  orders: {Orlok: [5 Cattle for Conquest of Soara: OUT]}

- title: Victory comes at the start of turn 10, on what turn 9 left, with no Principality
  rules: [N41]
  turn: 9
  position:
    Nations: {Orlok: {}, Varney: {}}
    Provinces: {Thracia: {Owner: Dracul}, Hotin: {Owner: Orlok}, Braila: {Owner: Varney}}
  orders: {Dracul: [5 Cattle to Invest in Tiris: INVESTED]}
  after: {Provinces: {Tiris: {Cattle: 11}}}
  winner: Dracul

- title: Nobody wins at the start of turn 9
  rules: [N41]
  turn: 8
  position: {Nations: {Orlok: {}}, Provinces: {Thracia: {Owner: Dracul}, Hotin: {Owner: Orlok}}}

- title: As much Cattle as the others combined is not enough
  rules: [N41]
  turn: 9
  position:
    Nations: {Orlok: {}, Varney: {}}
    Provinces: {Thracia: {Owner: Dracul}, Hotin: {Owner: Orlok}, Braila: {Owner: Varney}}

- title: Other reading, more Cattle than each of the others is enough
  rules: [N41]
  turn: 9
  house rules: {Victory needs more Cattle than all others combined: no}
  position:
    Nations: {Orlok: {}, Varney: {}}
    Provinces: {Thracia: {Owner: Dracul}, Hotin: {Owner: Orlok}, Braila: {Owner: Varney}}
  winner: Dracul

- title: A tie on lordships is not enough
  rules: [N41]
  turn: 9
  position: {Nations: {Orlok: {}}, Provinces: {Tiris: {Cattle: 30}, Hotin: {Owner: Orlok}}}

- title: Bonuses count towards a later victory, but not those of a player who is out
  rules: [N41]
  turn: 14
  position:
    Nations: {Dracul: {Traits: Slavemaster}, Orlok: {}, Varney: {Traits: Slavemaster}}
    Provinces: {Thracia: {Owner: Dracul}, Hotin: {Owner: Orlok, Cattle: 24}}
  news: [25 Cattle against the others' 24]
  winner: Dracul

- title: Other reading, nobody wins without a Principality
  rules: [N41]
  turn: 9
  house rules: {Victory needs a Principality: yes}
  position: {Nations: {Orlok: {}}, Provinces: {Thracia: {Owner: Dracul}, Hotin: {Owner: Orlok}}}

- title: Other reading, a Principality wins
  rules: [N41]
  turn: 9
  house rules: {Victory needs a Principality: yes}
  position:
    Nations: {Dracul: {Principality: yes}, Orlok: {}}
    Provinces: {Thracia: {Owner: Dracul}, Hotin: {Owner: Orlok}}
  winner: Dracul
