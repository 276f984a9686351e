- title: An independent lordship defends with 10 Cattle, whatever its output
  rules: [N28]
  position: {Provinces: {Soara: {Cattle: 2}}}
  orders: {Dracul: [10 Cattle for Conquest of Soara: REPULSED]}
  dice: {"Soara: attack by Dracul": 3, "Soara: defense against Dracul": 4}
  news: [10+3 = 13 against 10+4 = 14]

- title: Independents neither invest nor walk into an undefended neighbor
  rules: [N28]
  orders: {Dracul: [Pass: PASSED]}
  totals: {Provinces: {Cattle: 80}}

- title: An independent lordship splits its defense
  rules: [N28, N29]
  position: {Nations: {Orlok: {}}, Provinces: {Braila: {Owner: Orlok}}}
  orders:
    Dracul: [6 Cattle for Conquest of Soara: CONQUERED]
    Orlok: [4 Cattle for Conquest of Soara: REPULSED]
  dice:
    "Soara: attack by Dracul": 5
    "Soara: defense against Dracul": 5
    "Soara: attack by Orlok": 5
    "Soara: defense against Orlok": 5
  news: [6+5 = 11 against 5+5 = 10, 4+5 = 9 against 5+5 = 10]
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 5}}}

- title: Other reading, each attacker faces all 10
  rules: [N28]
  house rules: {Independents split their defense: no}
  position: {Nations: {Orlok: {}}, Provinces: {Braila: {Owner: Orlok}}}
  orders:
    Dracul: [6 Cattle for Conquest of Soara: REPULSED]
    Orlok: [4 Cattle for Conquest of Soara: REPULSED]
  dice:
    "Soara: attack by Dracul": 5
    "Soara: defense against Dracul": 5
    "Soara: attack by Orlok": 5
    "Soara: defense against Orlok": 5
  news: [6+5 = 11 against 10+5 = 15, 4+5 = 9 against 10+5 = 15]
