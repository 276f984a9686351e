- title: Giorgios adds 3 to a defense, and nothing to an attack
  rules: [N34]
  position: {Nations: {Dracul: {Cult: Giorgios}, Orlok: {Cult: Giorgios}}, Provinces: {Soara: {Owner: Orlok}}}
  orders:
    Dracul: [10 Cattle for Conquest of Soara: REPULSED]
    Orlok: [7 Cattle for Defense of Soara: HELD]
  dice: {"Soara: attack by Dracul": 5, "Soara: defense against Dracul": 5}
  news: [10+5 = 15 against 7+3+5 = 15]

- title: A Principality of Giorgios is worth 10 instead of 5
  rules: [N34]
  position:
    Nations: {Dracul: {Cult: Giorgios}}
    Provinces: {Soara: {Owner: Dracul}, Braila: {Owner: Dracul}, Hotin: {Owner: Dracul}}
  orders: {Dracul: [Declare Principality: DECLARED]}
  after: {Nations: {Dracul: {Principality: yes}}}
  figures: {Dracul: {Cattle: 50}}

- title: Under Llelith a point costs 4, or 3 for a Hedonist, or 5 for a Necrotic vampire
  rules: [N19, N35]
  position:
    Nations:
      Dracul: {Cult: Llelith}
      Orlok: {Cult: Llelith, Traits: Hedonist}
      Varney: {Cult: Llelith, Traits: Necrotic}
    Provinces: {Tiris: {Cattle: 20}, Hotin: {Owner: Orlok, Cattle: 12}, Ialomita: {Owner: Varney, Cattle: 20}}
  orders:
    Dracul: [20 Cattle to Invest in Tiris: INVESTED]
    Orlok: [12 Cattle to Invest in Hotin: INVESTED]
    Varney: [20 Cattle to Invest in Ialomita: INVESTED]
  after: {Provinces: {Tiris: {Cattle: 25}, Hotin: {Cattle: 16}, Ialomita: {Cattle: 24}}}

- title: Other reading, Hedonist and Llelith do not stack
  rules: [N19, N35]
  house rules: {Hedonist and Llelith stack: no}
  position: {Nations: {Dracul: {Cult: Llelith, Traits: Hedonist}}, Provinces: {Tiris: {Cattle: 12}}}
  orders: {Dracul: [12 Cattle to Invest in Tiris: INVESTED]}
  after: {Provinces: {Tiris: {Cattle: 15}}}

- title: Llelith revives her worshipper's Devastated lordships, however they came to be so, and no others
  rules: [N35]
  position:
    Nations: {Dracul: {Cult: Llelith}, Orlok: {}}
    Provinces:
      Thracia: {Owner: Dracul, Cattle: 1}
      Soara: {Owner: Orlok, Cattle: 1}
      Hotin: {Owner: Orlok, Cattle: 0}
      Gorj: {Cattle: 0}
  orders: {Dracul: [Raise a Ghoul in Thracia: RAISED, 1 Cattle for Conquest of Soara: WALKED_IN]}
  after:
    Nations: {Dracul: {Ghouls: 1}}
    Provinces: {Thracia: {Cattle: 1}, Soara: {Owner: Dracul, Cattle: 1}}
  figures: {Dracul: {Cattle: 12}, Orlok: {Cattle: 0, Lordships: 1}}

- title: Llelith's gift comes before the test for victory
  rules: [N35, N41]
  turn: 9
  position:
    Nations: {Dracul: {Cult: Llelith}, Orlok: {}}
    Provinces: {Thracia: {Owner: Dracul, Cattle: 0}, Hotin: {Owner: Orlok}}
  after: {Provinces: {Thracia: {Cattle: 1}}}
  winner: Dracul

- title: Other reading, Llelith revives every Devastated lordship
  rules: [N35]
  house rules: {Llelith's gift is for her worshippers: no}
  position:
    Nations: {Dracul: {Cult: Llelith}, Orlok: {}}
    Provinces: {Hotin: {Owner: Orlok, Cattle: 0}, Gorj: {Cattle: 0}}
  after: {Provinces: {Hotin: {Cattle: 1}, Gorj: {Cattle: 1}}}

- title: Other reading, but there is no gift once her last worshipper is out
  rules: [N35]
  house rules: {Llelith's gift is for her worshippers: no}
  position: {Nations: {Orlok: {Cult: Llelith}}, Provinces: {Tiris: {Cattle: 0}}}
  figures: {Dracul: {Cattle: 0}}

- title: The Red Countess's vampire survives one tail
  rules: [N36]
  orders: {Dracul: ["1 Cattle for Conquest of Soara, led by my Vampire": REPULSED]}
  dice:
    "Soara: attack by Dracul": 1
    "Soara: defense against Dracul": 1
    "Dracul: coin 1": tails
    "Dracul: coin 2": heads

- title: Two tails kill it, and the Greatblood has two different positive traits
  rules: [N16, N24, N36]
  orders: {Dracul: ["1 Cattle for Conquest of Soara, led by my Vampire": REPULSED]}
  dice:
    "Soara: attack by Dracul": 1
    "Soara: defense against Dracul": 1
    "Dracul: coin 1": tails
    "Dracul: coin 2": tails
    "Dracul: heir's positive trait 1": 1
    "Dracul: heir's positive trait 2": 1 (1 to 4) # Defender, Hedonist, Just, Slavemaster
    "Dracul: heir's CV": 5
  after: {Nations: {Dracul: {Vampire: Anca, Tier: Greatblood, CV: 5, Traits: "Conqueror, Defender"}}}

- title: Viy adds 2 to the CV in battle, and each Ghoul adds 4
  rules: [N37]
  position: {Nations: {Dracul: {Cult: Viy, Ghouls: 3}}}
  orders:
    Dracul:
      - 1 Cattle and 2 Ghouls for Conquest of Soara, led by my Vampire: CONQUERED
      - 9 Cattle and 1 Ghoul for Conquest of Thracia: CONQUERED
  dice:
    "Soara: attack by Dracul": 5
    "Soara: defense against Dracul": 5
    "Thracia: attack by Dracul": 4
    "Thracia: defense against Dracul": 4
  news: [1+8+8+5 = 22 against 10+5 = 15, 9+4+4 = 17 against 10+4 = 14]
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 5}, Thracia: {Owner: Dracul, Cattle: 5}}}
