- title: The rulebook's example, Thracia falls by 25 against 16
  rules: [N9, N26, N31]
  position:
    Nations: {Dracul: {Ghouls: 1}, Orlok: {}}
    Provinces: {Tiris: {Cattle: 16}, Thracia: {Owner: Orlok, Cattle: 12}}
  orders:
    Dracul: [16 Cattle and 1 Ghoul for Conquest of Thracia: CONQUERED]
    Orlok: [12 Cattle for Defense of Thracia: FELL]
  dice: {"Thracia: attack by Dracul": 6 (1 to 10), "Thracia: defense against Dracul": 4 (1 to 10)}
  news: [16+3+6 = 25 against 12+4 = 16]
  after: {Provinces: {Thracia: {Owner: Dracul, Cattle: 6}}}

- title: A tie goes to the defense
  rules: [N26]
  orders: {Dracul: [10 Cattle for Conquest of Soara: REPULSED]}
  dice: {"Soara: attack by Dracul": 7, "Soara: defense against Dracul": 7}

- title: Only somebody else's bordering lordship can be attacked
  rules: [N25]
  orders: {Dracul: [10 Cattle for Conquest of Braila: NO_BORDER, 10 Cattle for Conquest of Tiris: ALREADY_YOURS]}

- title: Eleven Cattle against three attackers is 3 each, and the largest faces the other 2
  rules: [N29]
  position:
    Nations: {Bathory: {}, Orlok: {}, Varney: {}}
    Provinces: {Soara: {Owner: Bathory, Cattle: 11}, Braila: {Owner: Orlok}, Ialomita: {Owner: Varney}}
  orders:
    Bathory: [11 Cattle for Defense of Soara: HELD]
    Dracul: [2 Cattle for Conquest of Soara: REPULSED]
    Orlok: [4 Cattle for Conquest of Soara: REPULSED]
    Varney: [3 Cattle for Conquest of Soara: REPULSED]
  dice:
    "Soara: attack by Dracul": 1
    "Soara: defense against Dracul": 7
    "Soara: attack by Orlok": 2
    "Soara: defense against Orlok": 8
    "Soara: attack by Varney": 3
    "Soara: defense against Varney": 9
  news: [2+1 = 3 against 3+7 = 10, 4+2 = 6 against 5+8 = 13, 3+3 = 6 against 3+9 = 12]

- title: Attackers level on Cattle toss for who faces the remainder
  rules: [N29]
  position: {Nations: {Bathory: {}, Orlok: {}}, Provinces: {Soara: {Owner: Bathory}, Braila: {Owner: Orlok}}}
  orders:
    Bathory: [9 Cattle for Defense of Soara: FELL]
    Dracul: [5 Cattle for Conquest of Soara: CONQUERED]
    Orlok: [5 Cattle for Conquest of Soara: REPULSED]
  dice:
    "Soara: who faces the remainder": 2 (1 to 2) # Dracul, Orlok
    "Soara: attack by Dracul": 5
    "Soara: defense against Dracul": 5
    "Soara: attack by Orlok": 5
    "Soara: defense against Orlok": 5
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 5}}}

- title: Ghouls, CV and bonuses face each attacker in full, and one winner fails the whole defense
  rules: [N12, N15, N29]
  position:
    Nations: {Bathory: {Ghouls: 1, Traits: Defender}, Orlok: {}}
    Provinces: {Tiris: {Cattle: 20}, Soara: {Owner: Bathory}, Hotin: {Owner: Bathory}, Braila: {Owner: Orlok}}
  orders:
    Bathory: ["4 Cattle and 1 Ghoul for Defense of Soara, led by my Vampire": FELL]
    Dracul: [15 Cattle for Conquest of Soara: REPULSED]
    Orlok: [10 Cattle for Conquest of Soara: CONQUERED]
  dice:
    "Soara: attack by Dracul": 1
    "Soara: defense against Dracul": 5
    "Soara: attack by Orlok": 9
    "Soara: defense against Orlok": 1
    "Bathory: coin 1": heads
    "Bathory: coin 2": heads
  news: [15+1 = 16 against 2+3+6+2+5 = 18, 10+9 = 19 against 2+3+6+2+1 = 14]
  after: {Nations: {Bathory: {Ghouls: 0}}, Provinces: {Soara: {Owner: Orlok, Cattle: 5}}}

- title: Other reading, Ghouls and CV are split too
  rules: [N29]
  house rules: {A split defense splits only Cattle: no}
  position:
    Nations: {Bathory: {Ghouls: 1, Traits: Defender}, Orlok: {}}
    Provinces: {Soara: {Owner: Bathory}, Braila: {Owner: Orlok}}
  orders:
    Bathory: ["4 Cattle and 1 Ghoul for Defense of Soara, led by my Vampire": HELD]
    Dracul: [5 Cattle for Conquest of Soara: REPULSED]
    Orlok: [6 Cattle for Conquest of Soara: REPULSED]
  dice:
    "Soara: attack by Dracul": 1
    "Soara: defense against Dracul": 5
    "Soara: attack by Orlok": 1
    "Soara: defense against Orlok": 4
  news: [5+1 = 6 against 2+1+3+2+5 = 13, 6+1 = 7 against 2+1+3+2+4 = 12]

- title: A share of no Cattle still rolls
  rules: [N27, N29]
  position: {Nations: {Bathory: {}, Orlok: {}}, Provinces: {Soara: {Owner: Bathory}, Braila: {Owner: Orlok}}}
  orders:
    Bathory: [1 Cattle for Defense of Soara: HELD]
    Dracul: [3 Cattle for Conquest of Soara: REPULSED]
    Orlok: [2 Cattle for Conquest of Soara: REPULSED]
  dice:
    "Soara: attack by Dracul": 1
    "Soara: defense against Dracul": 9
    "Soara: attack by Orlok": 1
    "Soara: defense against Orlok": 9
  news: [3+1 = 4 against 1+9 = 10, 2+1 = 3 against 0+9 = 9]

- title: Other reading, an attacker who faces no Cattle walks in
  rules: [N27, N29]
  house rules: {A share of no Cattle still rolls: no}
  position: {Nations: {Bathory: {}, Orlok: {}}, Provinces: {Soara: {Owner: Bathory}, Braila: {Owner: Orlok}}}
  orders:
    Bathory: [1 Cattle for Defense of Soara: FELL]
    Dracul: [3 Cattle for Conquest of Soara: REPULSED]
    Orlok: [2 Cattle for Conquest of Soara: WALKED_IN]
  dice: {"Soara: attack by Dracul": 1, "Soara: defense against Dracul": 9}
  after: {Provinces: {Soara: {Owner: Orlok, Cattle: 5}}}

- title: The most Cattle takes the lordship, not the highest total; it is halved once, and the rival loses nothing
  rules: [N30, N31]
  position: {Nations: {Dracul: {Ghouls: 2}, Orlok: {}}, Provinces: {Braila: {Owner: Orlok}}}
  orders:
    Dracul: ["8 Cattle and 2 Ghouls for Conquest of Soara, led by my Vampire": OUTBID]
    Orlok: [9 Cattle for Conquest of Soara: CONQUERED]
  dice:
    "Soara: attack by Dracul": 10
    "Soara: defense against Dracul": 1
    "Soara: attack by Orlok": 1
    "Soara: defense against Orlok": 1
  after: {Provinces: {Soara: {Owner: Orlok, Cattle: 5}}}

- title: Other reading, the outbid attacker loses its Ghouls and tosses for its vampire
  rules: [N12, N15, N30]
  house rules: {An outbid attacker has failed: yes}
  position: {Nations: {Dracul: {Cult: Giorgios, Ghouls: 2}, Orlok: {}}, Provinces: {Braila: {Owner: Orlok}}}
  orders:
    Dracul: ["8 Cattle and 2 Ghouls for Conquest of Soara, led by my Vampire": OUTBID]
    Orlok: [9 Cattle for Conquest of Soara: CONQUERED]
  dice:
    "Soara: attack by Dracul": 10
    "Soara: defense against Dracul": 1
    "Soara: attack by Orlok": 1
    "Soara: defense against Orlok": 1
    "Dracul: coin 1": heads
  after: {Nations: {Dracul: {Ghouls: 0}}, Provinces: {Soara: {Owner: Orlok, Cattle: 5}}}

- title: A coin settles a tie between winners
  rules: [N30]
  position: {Nations: {Bathory: {}, Orlok: {}}, Provinces: {Soara: {Owner: Bathory}, Braila: {Owner: Orlok}}}
  orders:
    Dracul: [5 Cattle for Conquest of Soara: OUTBID]
    Orlok: [5 Cattle for Conquest of Soara: WALKED_IN]
  dice: {"Soara: who takes it": 2 (1 to 2)} # Dracul, Orlok
  after: {Provinces: {Soara: {Owner: Orlok, Cattle: 5}}}

- title: Other reading, every winner pillages
  rules: [N31]
  house rules: {Pillage happens once: no}
  position:
    Nations: {Bathory: {}, Orlok: {}}
    Provinces: {Soara: {Owner: Bathory, Cattle: 20}, Braila: {Owner: Orlok}}
  orders:
    Dracul: [6 Cattle for Conquest of Soara: WALKED_IN]
    Orlok: [5 Cattle for Conquest of Soara: OUTBID]
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 5}}}

- title: Halving rounds down, and can leave a lordship Devastated
  rules: [N31, N32]
  position: {Nations: {Orlok: {}}, Provinces: {Soara: {Owner: Orlok, Cattle: 15}, Thracia: {Owner: Orlok, Cattle: 1}}}
  orders: {Dracul: [1 Cattle for Conquest of Soara: WALKED_IN, 1 Cattle for Conquest of Thracia: WALKED_IN]}
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 7}, Thracia: {Owner: Dracul, Cattle: 0}}}
  news: [from 1 to 0. It is Devastated]

- title: Other reading, halving rounds up
  rules: [N31]
  house rules: {Pillage rounds down: no}
  position: {Nations: {Orlok: {}}, Provinces: {Soara: {Owner: Orlok, Cattle: 15}}}
  orders: {Dracul: [1 Cattle for Conquest of Soara: WALKED_IN]}
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 8}}}

- title: No attack starts from a Devastated lordship, even in the turn it is invested in
  rules: [N32]
  position: {Provinces: {Soara: {Owner: Dracul, Cattle: 0}}}
  orders: {Dracul: [5 Cattle to Invest in Soara: INVESTED, 5 Cattle for Conquest of Braila: DEVASTATED]}
  after: {Provinces: {Soara: {Cattle: 1}}}

- title: An output of 1 at the start of the turn allows an attack, though a Ghoul then uses it up
  rules: [N8, N32]
  position: {Provinces: {Soara: {Owner: Dracul, Cattle: 1}}}
  orders: {Dracul: [Raise a Ghoul in Soara: RAISED, 11 Cattle for Conquest of Braila: CONQUERED]}
  dice: {"Braila: attack by Dracul": 5, "Braila: defense against Dracul": 5}
  after:
    Nations: {Dracul: {Ghouls: 1}}
    Provinces: {Soara: {Cattle: 0}, Braila: {Owner: Dracul, Cattle: 5}}
