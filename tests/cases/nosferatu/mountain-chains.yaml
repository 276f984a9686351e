- title: An independent lordship gets 5 behind mountains
  rules: [N33]
  orders: {Dracul: [10 Cattle for Conquest of Gorj: REPULSED]}
  dice: {"Gorj: attack by Dracul": 7, "Gorj: defense against Dracul": 2}
  news: [10+7 = 17 against 10+5+2 = 17]

- title: A player gets it too, and only against the attacker who crosses them
  rules: [N29, N33]
  position: {Nations: {Orlok: {}, Varney: {}}, Provinces: {Gorj: {Owner: Orlok}, Soara: {Owner: Varney}}}
  orders:
    Dracul: [8 Cattle for Defense of Tiris: HELD]
    Orlok: [6 Cattle for Conquest of Tiris: REPULSED]
    Varney: [3 Cattle for Conquest of Tiris: REPULSED]
  dice:
    "Tiris: attack by Orlok": 2
    "Tiris: defense against Orlok": 2
    "Tiris: attack by Varney": 2
    "Tiris: defense against Varney": 2
  news: [6+2 = 8 against 4+5+2 = 11, 3+2 = 5 against 4+2 = 6]

- title: An open border from another of the attacker's lordships cancels the bonus
  rules: [N33]
  position: {Provinces: {Scythia: {Owner: Dracul}}}
  orders: {Dracul: [10 Cattle for Conquest of Gorj: CONQUERED]}
  dice: {"Gorj: attack by Dracul": 7, "Gorj: defense against Dracul": 2}
  news: [10+7 = 17 against 10+2 = 12]
  after: {Provinces: {Gorj: {Owner: Dracul, Cattle: 5}}}

- title: A Devastated lordship's open border does not
  rules: [N32, N33]
  position: {Provinces: {Scythia: {Owner: Dracul, Cattle: 0}}}
  orders: {Dracul: [10 Cattle for Conquest of Gorj: REPULSED]}
  dice: {"Gorj: attack by Dracul": 7, "Gorj: defense against Dracul": 2}
  news: [10+7 = 17 against 10+5+2 = 17]

- title: Other reading, a Devastated lordship's open border cancels the bonus
  rules: [N33]
  house rules: {A Devastated open border cancels mountains: yes}
  position: {Provinces: {Scythia: {Owner: Dracul, Cattle: 0}}}
  orders: {Dracul: [10 Cattle for Conquest of Gorj: CONQUERED]}
  dice: {"Gorj: attack by Dracul": 7, "Gorj: defense against Dracul": 2}
  after: {Provinces: {Gorj: {Owner: Dracul, Cattle: 5}}}
