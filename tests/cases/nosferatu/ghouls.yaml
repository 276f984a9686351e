- title: Each lordship raises one Ghoul a turn, for 1 output from the next turn
  rules: [N8]
  position: {Provinces: {Thracia: {Owner: Dracul}}}
  orders:
    Dracul:
      - Raise a Ghoul in Tiris: RAISED
      - Raise a Ghoul in Thracia: RAISED
      - Raise a Ghoul in Tiris: GHOUL_ALREADY_RAISED
      - 20 Cattle for Defense of Tiris: NOT_ATTACKED
  after:
    Nations: {Dracul: {Ghouls: 2}}
    Provinces: {Tiris: {Cattle: 9}, Thracia: {Cattle: 9}}
  figures: {Dracul: {Cattle: 18}}

- title: Other reading, a Ghoul costs its Cattle at once
  rules: [N8]
  house rules: {Raising Ghouls costs Cattle at once: yes}
  position: {Provinces: {Thracia: {Owner: Dracul}}}
  orders:
    Dracul:
      - Raise a Ghoul in Tiris: RAISED
      - 20 Cattle for Defense of Tiris: TOO_FEW_CATTLE
      - 19 Cattle for Defense of Tiris: NOT_ATTACKED
      - Raise a Ghoul in Thracia: TOO_FEW_CATTLE
  after: {Nations: {Dracul: {Ghouls: 1}}, Provinces: {Tiris: {Cattle: 9}}}

- title: A lordship with no output raises no Ghoul, even while it is invested in
  rules: [N8]
  position: {Provinces: {Thracia: {Owner: Dracul, Cattle: 0}}}
  orders: {Dracul: [5 Cattle to Invest in Thracia: INVESTED, Raise a Ghoul in Thracia: NO_OUTPUT]}
  after: {Provinces: {Thracia: {Cattle: 1}}}

- title: Ghouls are raised before investment, so a lordship at 30 can make up the loss
  rules: [N5, N8]
  position: {Provinces: {Tiris: {Cattle: 30}}}
  orders: {Dracul: [5 Cattle to Invest in Tiris: INVESTED, Raise a Ghoul in Tiris: RAISED]}
  after: {Nations: {Dracul: {Ghouls: 1}}, Provinces: {Tiris: {Cattle: 30}}}

- title: A Ghoul cannot fight in the turn it is raised
  rules: [N10]
  orders: {Dracul: [Raise a Ghoul in Tiris: RAISED, 10 Cattle and 1 Ghoul for Conquest of Soara: TOO_FEW_GHOULS]}
  after: {Nations: {Dracul: {Ghouls: 1}}, Provinces: {Tiris: {Cattle: 9}}}

- title: Ghouls cannot invest
  rules: [N9]
  position: {Nations: {Dracul: {Ghouls: 1}}}
  orders: {Dracul: [5 Cattle and 1 Ghoul to Invest in Tiris: GHOULS_CANNOT_INVEST]}

- title: Ghouls need Cattle in their own attack or defense
  rules: [N11]
  position: {Nations: {Dracul: {Ghouls: 2}}}
  orders:
    Dracul:
      - 1 Ghoul for Conquest of Soara: GHOULS_UNFED
      - 1 Ghoul for Defense of Tiris: GHOULS_UNFED
      - 10 Cattle to Invest in Tiris: INVESTED
  after: {Provinces: {Tiris: {Cattle: 12}}}

- title: One Cattle feeds three defending Ghouls, and only the beaten attacker's Ghouls die
  rules: [N9, N11, N12]
  position: {Nations: {Dracul: {Ghouls: 3}, Orlok: {Ghouls: 3}}, Provinces: {Soara: {Owner: Orlok}}}
  orders:
    Dracul: [3 Cattle and 2 Ghouls for Conquest of Soara: REPULSED]
    Orlok: [1 Cattle and 3 Ghouls for Defense of Soara: HELD]
  dice: {"Soara: attack by Dracul": 5, "Soara: defense against Dracul": 5}
  news: [3+6+5 = 14 against 1+9+5 = 15]
  after: {Nations: {Dracul: {Ghouls: 1}}}

- title: Ghouls in a failed defense die, but one raised there that turn lives
  rules: [N8, N12]
  position: {Nations: {Orlok: {Ghouls: 2}}, Provinces: {Soara: {Owner: Orlok}, Hotin: {Owner: Orlok}}}
  orders:
    Dracul: [10 Cattle for Conquest of Soara: CONQUERED]
    Orlok: [1 Cattle and 2 Ghouls for Defense of Soara: FELL, Raise a Ghoul in Soara: RAISED]
  dice: {"Soara: attack by Dracul": 5, "Soara: defense against Dracul": 5}
  after: {Nations: {Orlok: {Ghouls: 1}}, Provinces: {Soara: {Owner: Dracul, Cattle: 4}}}
