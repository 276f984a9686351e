- title: A listed policy takes an action, and no other change may come for two full turns
  rules: [H51, H52, H2]
  from config: [Policy list]
  orders: {Red: [Adopt Isolationism: REFORMED, Adopt We have the Numbers: POLICY_WAIT, Recruit 7 Axes: NO_ACTIONS]}
  after: {Nations: {Red: {Next policy turn: 4}}, Policies: {"Red, Isolationism": {}}}

- title: The second full turn is still too soon
  rules: [H52]
  from config: [Policy list]
  turn: 3
  position: {Nations: {Red: {Next policy turn: 4}}}
  orders: {Red: [Adopt Isolationism: POLICY_WAIT]}
  after: {Nations: {Red: {Next policy turn: null}}}

- title: Three policies at most
  rules: [H51]
  from config: [Policy list]
  position: {Policies: {"Red, Isolationism": {}, "Red, We have the Numbers": {}, "Red, Industrious Infrastructure": {}}}
  orders: {Red: [Adopt Mandatory Military Service: POLICY_LIMIT]}

- title: The GM names the benefit and the drawback of an invented one
  rules: [H51]
  orders: {Red: [Add policy Free Bread: REFORMED]}
  rulings:
    - {Nation: Red, Question: 'What is the benefit of the policy "Free Bread"?', Answer: population +2}
    - {Nation: Red, Question: 'What is the drawback of the policy "Free Bread"?', Effects: income -5}
  after: {Nations: {Red: {Next policy turn: 4}}, Policies: {"Red, Free Bread": {Benefit: population +2, Drawback: income -5}}}

- title: A changed policy loses its benefit at once, and keeps its drawback
  rules: [H53]
  from config: [Settlement chart, Policy list]
  position: {Policies: {"Red, Industrious Infrastructure": {}}}
  orders: {Red: [Change Industrious Infrastructure to Isolationism: REFORMED, Recruit 2 Axes: RECRUITED, Upgrade capital: BEGUN]}
  ignore: [Projects, Units]
  after:
    Nations: {Red: {Next policy turn: 4, Resources: 115}} # 20 x 1.25, and 60
    Policies: {"Red, Industrious Infrastructure": {Drawback until: 3}, "Red, Isolationism": {}}

- title: After two full turns the drawback ends, but what it did to happiness stays
  rules: [H53]
  from config: [Order and happiness]
  turn: 3
  position:
    Nations: {Red: {Last happiness: -1}}
    Policies: {"Red, Levy": {Benefit: population x2, Drawback: happiness -1; cost recruit x2, Drawback until: 3}}
  orders: {Red: [Recruit 1 Axes: RECRUITED]}
  after: {Nations: {Red: {Happiness: -1, Resources: 180}}, Policies: {"Red, Levy": null}, Units: {"Red, A2, Axes, 1": {}}}
  sheets: {Red: ["Happiness | -1", "Axes | 0/0 | 1 | 1 | 1 | 10"]}

- title: Order changes production
  rules: [H54]
  from config: [Order and happiness]
  position:
    Traits: {"Red, Quiet": null, "Blue, Quiet": null, "Green, Quiet": null}
    Nations: {Red: {Order: 1}, Blue: {Order: -1}, Green: {Order: -2}}
  ignore: [Nations.Last order]
  after: {Nations: {Red: {Resources: 237}, Blue: {Resources: 222}, Green: {Resources: 215}}}

- title: Order +3 wins an action on a 9, and +2 only on a 10
  rules: [H54]
  from config: [Order and happiness]
  position: {Nations: {Red: {Order: 3}, Blue: {Order: 2}, Green: {Order: 2}}}
  dice: {"Red: order": 9, "Blue: order": 9, "Green: order": 10}
  ignore: [Nations.Last order]
  after: {Nations: {Red: {Extra action: yes}, Green: {Extra action: yes}}}

- title: That action is a fourth, for one turn
  rules: [H54, H1]
  from config: [Settlement chart, Order and happiness]
  position: {Nations: {Red: {Extra action: yes}}}
  orders: {Red: [Upgrade capital: FINISHED]}
  after: {Nations: {Red: {Extra action: no, Resources: 140}}, Settlements: {Redkeep: {Level: 2}}}

- title: At order -3 a settlement revolts, but never the capital
  rules: [H54]
  from config: [Order and happiness]
  position:
    Nations: {Red: {Order: -3}, Blue: {Order: -3}}
    Settlements: &towns {Mill: {Nation: Red, Hex: B2}, Town: {Nation: Red, Hex: C2}}
  dice: {"Red: order -3": 2 (1 to 2)}
  after:
    Nations: {Red: {Last order: -3}, Blue: {Last order: -3}, Free Town: &rebels {Capital: Town, Start: C2, Resources: 0}}
    Settlements: &revolted {Town: {Nation: Free Town, Type: Capital}}

- title: Happiness brings resources, a unit or an advancement
  rules: [H55]
  from config: [Order and happiness]
  position:
    Nations: {Red: {Happiness: 1}, Blue: {Happiness: 2}, Green: {Happiness: 3}}
    Agreed advancements: {"Steel, 1": {Effects: +1/0}}
  dice: {"Blue: happiness +2": 3}
  ignore: [Nations.Last happiness]
  after:
    Nations: {Red: {Resources: 220}}
    Units: {"Blue, G2, Guards, 1": {}}
    Advancements: {"Green, Steel": {Effects: +1/0}}

- title: Unhappiness costs resources, a unit or a settlement
  rules: [H55]
  from config: [Order and happiness]
  position:
    Nations: {Green: {Happiness: -1}, Blue: {Happiness: -2}, Red: {Happiness: -3}}
    Settlements: *towns
    Units: {"Blue, G2, Bows, 1": {}}
  dice: {"Red: happiness -3": 2}
  ignore: [Nations.Last happiness]
  after: {Nations: {Green: {Resources: 180}, Free Town: *rebels}, Units: {"Blue, G2, Bows, 1": null}, Settlements: *revolted}

- title: A result comes once, and not on the way back to 0
  rules: [H55]
  from config: [Order and happiness]
  position: {Nations: {Red: {Happiness: 1, Last happiness: 1}, Blue: {Happiness: -1, Last happiness: -2}}}
  after: {Nations: {Blue: {Last happiness: -1}}}

- title: The GM awards order for acting by a nation's morality
  rules: [H56]
  rulings: [{Nation: Red, Answer: You kept your oath., Effects: add 1 to Order of Red}]
  after: {Nations: {Red: {Order: 1}}}
  sheets: {Red: ["Order | 1"]}
