- title: Prestige starts at 1, and five points of display add 1
  rules: [L16]
  from config: [Expenditures]
  orders: {Red: [Pay for a gift to the court: PAID], Blue: [Hold a feast: PAID]}
  after:
    Nations: {Red: {Rice: 45}, Blue: {Rice: 47}}
    Displays: {"Red, 1": {Points: 5}, "Blue, 1": {Points: 3}}
  figures: {Red: {Prestige: 2}, Blue: {Prestige: 1}, Green: {Prestige: 1}}

- title: A display is remembered for eight half-seasons
  rules: [L16]
  turn: 9
  position: {Displays: {"Red, 2": {Points: 5}, "Blue, 3": {Points: 5}}}
  after: {Displays: {"Red, 2": null}}
  figures: {Red: {Prestige: 1}, Blue: {Prestige: 2}}

- title: One leader can be both Governor and Constable
  rules: [L17]
  rulings:
    - Nation: Red
      Answer: The court rewards Ada.
      Effects: set Governor of Moor to Red; set Constable of Moor to Red
  after: {Provinces: {Moor: {Governor: Red, Constable: Red}}}
  figures: {Red: {Prestige: 3}}
  sheets: {Blue: ["Governor of Moor, Constable of Moor"]}

- title: Each step of court rank adds 1
  rules: [L18]
  position: {Nations: {Red: {Court rank: Low}, Blue: {Court rank: Middle}, Green: {Court rank: High}}}
  figures: {Red: {Prestige: 2}, Blue: {Prestige: 3}, Green: {Prestige: 4}}
