- title: The vampire adds its CV to the attack that it leads
  rules: [N14]
  orders: {Dracul: ["10 Cattle for Conquest of Soara, led by my Vampire": CONQUERED]}
  dice: {"Soara: attack by Dracul": 1, "Soara: defense against Dracul": 6}
  news: [10+6+1 = 17 against 10+6 = 16]
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 5}}}

- title: One Cattle is enough for the vampire to lead a defense
  rules: [N14]
  position: {Nations: {Orlok: {}}, Provinces: {Soara: {Owner: Orlok}}}
  orders:
    Dracul: ["1 Cattle for Defense of Tiris, led by my Vampire": HELD]
    Orlok: [6 Cattle for Conquest of Tiris: REPULSED]
  dice: {"Tiris: attack by Orlok": 5, "Tiris: defense against Orlok": 5}
  news: [6+5 = 11 against 1+6+5 = 12]

- title: The vampire does not fight without Cattle
  rules: [N14]
  orders: {Dracul: ["0 Cattle for Conquest of Soara, led by my Vampire": VAMPIRE_UNFED]}

- title: The vampire leads only once a turn
  rules: [N14]
  orders:
    Dracul:
      - 5 Cattle for Defense of Tiris, led by my Vampire: NOT_ATTACKED
      - 5 Cattle for Conquest of Soara, led by my Vampire: VAMPIRE_BUSY

- title: Heads brings a beaten vampire home
  rules: [N15]
  position: {Nations: {Dracul: {Cult: Giorgios}}}
  orders: {Dracul: ["1 Cattle for Conquest of Soara, led by my Vampire": REPULSED]}
  dice: {"Soara: attack by Dracul": 1, "Soara: defense against Dracul": 1, "Dracul: coin 1": heads}

- title: Tails kills a Nosferatu, and a Greatblood with one positive trait follows
  rules: [N13, N15, N16, N21]
  position:
    Nations: {Dracul: {Cult: Giorgios, Traits: "Just, Slavemaster"}}
    Vampire names: {Bogdan: {}}
  orders: {Dracul: ["1 Cattle for Conquest of Soara, led by my Vampire": REPULSED]}
  dice:
    "Soara: attack by Dracul": 1
    "Soara: defense against Dracul": 1
    "Dracul: coin 1": tails
    "Dracul: heir's name": 2 (1 to 2)
    "Dracul: heir's positive trait 1": 2 (1 to 5) # Conqueror, Defender, Hedonist, Just, Slavemaster
    "Dracul: heir's CV": 4 (3 to 5)
  after: {Nations: {Dracul: {Vampire: Bogdan, Tier: Greatblood, CV: 4, Traits: Defender}}}
  figures: {Dracul: {Cattle: 10}}

- title: A Greatblood dies defending, and the Thinblood's two traits are never a pair
  rules: [N13, N15, N16, N24]
  position:
    Nations: {Dracul: {Cult: Llelith, Tier: Greatblood, CV: 3}, Orlok: {}}
    Provinces: {Thracia: {Owner: Dracul}, Soara: {Owner: Orlok}}
  orders:
    Dracul: ["1 Cattle for Defense of Tiris, led by my Vampire": FELL]
    Orlok: [10 Cattle for Conquest of Tiris: CONQUERED]
  dice:
    "Tiris: attack by Orlok": 5
    "Tiris: defense against Orlok": 5
    "Dracul: coin 1": tails
    "Dracul: heir's positive trait 1": 1
    "Dracul: heir's negative trait 1": 1 (1 to 5) # not Weak: Unprepared, Necrotic, Cruel, Indecisive, Impotent
    "Dracul: heir's CV": 2 (1 to 3)
  after:
    Nations: {Dracul: {Vampire: Anca, Tier: Thinblood, CV: 2, Traits: "Conqueror, Unprepared"}}
    Provinces: {Tiris: {Owner: Orlok, Cattle: 5}}

- title: A Thinblood is replaced by a Thinblood, even when the names have run out
  rules: [N16, N24]
  position: {Nations: {Dracul: {Cult: Giorgios, Vampire: Anca, Tier: Thinblood, CV: 3}}}
  orders: {Dracul: ["1 Cattle for Conquest of Soara, led by my Vampire": REPULSED]}
  dice:
    "Soara: attack by Dracul": 1
    "Soara: defense against Dracul": 1
    "Dracul: coin 1": tails
    "Dracul: heir's positive trait 1": 5
    "Dracul: heir's negative trait 1": 6 (1 to 6) # Slavemaster has no opposite
    "Dracul: heir's CV": 1
  after: {Nations: {Dracul: {Vampire: The Heir of Dracul, CV: 1, Traits: "Slavemaster, Impotent"}}}
  figures: {Dracul: {Cattle: 15}}

- title: A vampire is not at risk in a failure that it did not lead
  rules: [N15]
  orders:
    Dracul:
      - 5 Cattle for Defense of Tiris, led by my Vampire: NOT_ATTACKED
      - 5 Cattle for Conquest of Soara: REPULSED
  dice: {"Soara: attack by Dracul": 5, "Soara: defense against Dracul": 5}

- title: Vampires that fit their tier and cult raise no warning
  rules: [N13, N36]
  check only: yes
  position:
    Nations:
      Dracul: {Cult: Viy, CV: 7, Traits: "Hedonist, Slavemaster"}
      Orlok: {Cult: Viy, Tier: Greatblood, CV: 3, Traits: Defender}
      Varney: {Cult: Viy, Tier: Thinblood, CV: 1, Traits: "Just, Weak"}
      Bathory: {CV: 5, Traits: "Conqueror, Defender, Just"}
      Carmilla: {Tier: Greatblood, CV: 5, Traits: "Conqueror, Just"}
      Ruthven: {Tier: Thinblood, CV: 3, Traits: "Conqueror, Just, Impotent"}
  flaws: []

- title: A wrong CV, a repeated trait, a pair and a negative trait are each reported
  rules: [N13, N24]
  check only: yes
  position:
    Nations:
      Bathory: {Cult: Viy, CV: 8, Traits: "Conqueror, Just"}
      Dracul: {Cult: Viy, Traits: "Just, Just, Conqueror"}
      Orlok: {Cult: Viy, Tier: Thinblood, CV: 2, Traits: "Just, Cruel"}
      Varney: {Cult: Viy, Traits: "Just, Weak"}
  flaws:
    - warning at CV of Bathory
    - warning at Traits of Dracul, a trait is listed twice
    - warning at Traits of Orlok, a vampire cannot be both Just and Cruel
    - warning at Traits of Varney, a Nosferatu of Viy has 2 positive traits and 0 negative

- title: Conqueror and Defender add 2, though neither vampire leads
  rules: [N17, N18]
  position:
    Nations: {Dracul: {Traits: "Conqueror, Unprepared"}, Orlok: {Traits: "Defender, Weak"}}
    Provinces: {Soara: {Owner: Orlok}}
  orders:
    Dracul: [10 Cattle for Conquest of Soara: REPULSED]
    Orlok: [10 Cattle for Defense of Soara: HELD]
  dice: {"Soara: attack by Dracul": 4, "Soara: defense against Dracul": 5}
  news: [10+2+4 = 16 against 10+2+5 = 17]

- title: Weak and Unprepared take 2 away
  rules: [N17, N18]
  position:
    Nations: {Dracul: {Traits: "Defender, Weak"}, Orlok: {Traits: "Conqueror, Unprepared"}}
    Provinces: {Soara: {Owner: Orlok}}
  orders:
    Dracul: [10 Cattle for Conquest of Soara: REPULSED]
    Orlok: [10 Cattle for Defense of Soara: HELD]
  dice: {"Soara: attack by Dracul": 4, "Soara: defense against Dracul": 5}
  news: [10-2+4 = 12 against 10-2+5 = 13]

- title: A point costs a Hedonist 4, and a Necrotic vampire 6
  rules: [N19]
  position:
    Nations: {Dracul: {Traits: Hedonist}, Orlok: {Traits: Necrotic}}
    Provinces: {Tiris: {Cattle: 20}, Hotin: {Owner: Orlok, Cattle: 24}}
  orders:
    Dracul: [20 Cattle to Invest in Tiris: INVESTED]
    Orlok: [24 Cattle to Invest in Hotin: INVESTED]
  after: {Provinces: {Tiris: {Cattle: 25}, Hotin: {Cattle: 28}}}
  warnings: {Dracul: [], Orlok: []}

- title: A Just conqueror leaves 6 of 10, and a Cruel one 4
  rules: [N20, N31]
  position:
    Nations: {Dracul: {Traits: Just}, Orlok: {Traits: Cruel}}
    Provinces: {Hotin: {Owner: Orlok}}
  orders:
    Dracul: [10 Cattle for Conquest of Soara: CONQUERED]
    Orlok: [10 Cattle for Conquest of Braila: CONQUERED]
  dice:
    "Soara: attack by Dracul": 9
    "Soara: defense against Dracul": 1
    "Braila: attack by Orlok": 9
    "Braila: defense against Orlok": 1
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 6}, Braila: {Owner: Orlok, Cattle: 4}}}

- title: Just never raises output, and Cruel never takes it below 0
  rules: [N20]
  position:
    Nations: {Dracul: {Traits: Just}, Orlok: {Traits: Cruel}}
    Provinces: {Soara: {Owner: Orlok, Cattle: 0}, Braila: {Owner: Dracul, Cattle: 1}, Hotin: {Owner: Orlok}}
  orders:
    Dracul: [1 Cattle for Conquest of Soara: WALKED_IN]
    Orlok: [1 Cattle for Conquest of Braila: WALKED_IN]
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 0}, Braila: {Owner: Orlok, Cattle: 0}}}

- title: Other reading, the loser's Just or Cruel counts
  rules: [N20]
  house rules: {Just and Cruel are the conqueror's: no}
  position:
    Nations: {Dracul: {Traits: Just}, Orlok: {Traits: Cruel}}
    Provinces: {Soara: {Owner: Orlok}}
  orders: {Dracul: [1 Cattle for Conquest of Soara: WALKED_IN, 9 Cattle for Conquest of Thracia: CONQUERED]}
  dice: {"Thracia: attack by Dracul": 9, "Thracia: defense against Dracul": 1}
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 4}, Thracia: {Owner: Dracul, Cattle: 5}}}

- title: A Slavemaster has 5 more Cattle to spend
  rules: [N3, N21]
  position: {Nations: {Dracul: {Traits: Slavemaster}}}
  orders: {Dracul: [15 Cattle to Invest in Tiris: INVESTED, 1 Cattle for Defense of Tiris: TOO_FEW_CATTLE]}
  after: {Provinces: {Tiris: {Cattle: 13}}}
  figures: {Dracul: {Cattle: 18}}

- title: An Indecisive vampire puts at most 25 on each action, however many lines it takes
  rules: [N22]
  position:
    Nations: {Dracul: {Traits: Indecisive}}
    Provinces: {Scythia: {Owner: Dracul, Cattle: 30}, Thracia: {Owner: Dracul, Cattle: 30}}
  orders:
    Dracul:
      - 26 Cattle for Conquest of Soara: INDECISIVE
      - 26 Cattle to Invest in Tiris: INDECISIVE
      - 25 Cattle for Defense of Tiris: NOT_ATTACKED
      - 1 Cattle for Defense of Tiris: INDECISIVE
      - 25 Cattle to Invest in Tiris: INVESTED
  after: {Provinces: {Tiris: {Cattle: 15}}}

- title: An Impotent vampire raises no Ghouls, but commands those it has
  rules: [N23]
  position: {Nations: {Dracul: {Traits: Impotent, Ghouls: 1}}}
  orders: {Dracul: [Raise a Ghoul in Tiris: IMPOTENT, 5 Cattle and 1 Ghoul for Defense of Tiris: NOT_ATTACKED]}

- title: A vampire that dies with its last lordship has no heir
  rules: [N15, N16]
  position: {Nations: {Dracul: {Cult: Llelith}, Orlok: {}}, Provinces: {Soara: {Owner: Orlok}}}
  orders:
    Dracul: ["1 Cattle for Defense of Tiris, led by my Vampire": FELL]
    Orlok: [10 Cattle for Conquest of Tiris: CONQUERED]
  dice: {"Tiris: attack by Orlok": 5, "Tiris: defense against Orlok": 5, "Dracul: coin 1": tails}
  after: {Provinces: {Tiris: {Owner: Orlok, Cattle: 5}}}
