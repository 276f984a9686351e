- title: Each type has its price, its batch and its stats
  rules: [H13, H14]
  position: {Unit designs: {Titan: {Type: Legendary}, Wyrm: {Type: Monster}}}
  orders: {Red: [Recruit Axes: RECRUITED, Recruit Guards: RECRUITED, Recruit Titan: RECRUITED], Blue: [Recruit Wyrm: RECRUITED]}
  after:
    Nations: {Red: {Resources: 80}, Blue: {Resources: 140}}
    Units: {"Red, A2, Axes, 1": {Count: 3}, "Red, A2, Guards, 1": {Count: 2}, "Red, A2, Titan, 1": {}, "Blue, G2, Wyrm, 1": {}}
  sheets:
    Red: ["Axes | 3 | 0/0 | 1 | 1 | 1", "Guards | 2 | 1/1 | 1 | 1 | 1", "Titan | 1 | 2/2 | 1 | 2 | 2"]
    Blue: ["Wyrm | 1 | 2/1 | 1 | 3 | 2"]

- title: Every unit needs a trait
  rules: [H14]
  check only: yes
  position: {Unit designs: {Axes: {Effects: ""}, Bows: {Trait: Keen eyes, Effects: ""}}}
  flaws: ["warning at Effects of Bows, Bows does nothing until", "warning at Trait of Axes, Axes has no trait"]

- title: Recruits need an own settlement, and ships one on the coast
  rules: [H2]
  orders: {Red: [Recruit 1 Axes at B2: NO_SETTLEMENT, Recruit 1 Axes at Bluehold: NO_SETTLEMENT, Recruit 1 Ship: RECRUITED], Blue: [Recruit 1 Ship: NOT_COASTAL]}
  after: {Nations: {Red: {Resources: 170}}, Units: {"Red, A2, Ship, 1": {}}}

- title: Tier 2 needs a level 3 capital, costs double and is +1/+1
  rules: [H14, H35]
  from config: [Settlement chart]
  position: {Settlements: {Redkeep: {Level: 3}, Bluehold: {Level: 2}}}
  orders: {Red: [Recruit 2 tier 2 Axes: RECRUITED], Blue: [Recruit 1 tier 2 Bows: CAPITAL_TOO_SMALL]}
  after: {Nations: {Red: {Resources: 160}}, Units: {"Red, A2, Axes, 2": {Count: 2}}}
  sheets: {Red: ["Axes (tier 2) | 2 | 1/1", "1/1 (0/0, +1/+1 tier 2)"]}

- title: Tier 3 needs a level 5 capital, and an army is upgraded for the difference in price
  rules: [H14, H35]
  from config: [Settlement chart]
  position:
    Settlements: {Redkeep: {Level: 5}, Bluehold: {Level: 4}}
    Units: {"Red, A2, Axes, 2": {Count: 2}, "Red, A2, Guards, 2": {}, "Red, B2, Axes, 1": {}, "Blue, G2, Bows, 2": {}}
  orders:
    Red: [Upgrade army at B2: NO_SETTLEMENT, Upgrade army at A2: TRAINED, Upgrade army at A2: AT_THE_TOP]
    Blue: [Upgrade Bows: CAPITAL_TOO_SMALL]
  after:
    Nations: {Red: {Resources: 160}}
    Units: {"Red, A2, Axes, 2": null, "Red, A2, Guards, 2": null, "Red, A2, Axes, 3": {Count: 2}, "Red, A2, Guards, 3": {}}

- title: A Hero has to be unlocked, and is unique
  rules: [H15]
  position:
    Unit designs: {Roland: {Type: Hero}}
    Advancements: {"Red, Hall of Champions": {Level: 3, Effects: unlock Roland}}
  orders: {Blue: [Recruit Roland: NOT_AVAILABLE], Red: [Recruit Roland: RECRUITED, Recruit Roland: UNIQUE]}
  after: {Nations: {Red: {Resources: 120}}, Units: {"Red, A2, Roland, 1": {}}}

- title: One Leader at a time
  rules: [H15]
  check only: yes
  position:
    Unit designs: {King: {Type: Leader}, Queen: {Type: Leader}}
    Units: {"Red, A2, King, 1": {}, "Red, A2, Queen, 1": {}}
  flaws: [Red has another Leader]

- title: A Leader's death is put before the GM
  rules: [H15]
  position: {Unit designs: {King: {Type: Leader, HP: 1}}, Units: {"Red, D2, Axes, 1": {}, "Blue, D2, King, 1": {}}}
  orders: {Red: [Attack D2: WON]}
  dice: {"D2, round 1: Red attack 1": 7}
  news: ["Blue has lost its Leader, King", Rule on what follows]
  after: {Units: {"Blue, D2, King, 1": null}}

- title: Non-Combatants die at once without a fighter, and cannot attack
  rules: [H16]
  position: {Units: {"Red, C2, Axes, 1": {}, "Blue, D2, Settlers, 1": {}, "Red, F2, Settlers, 1": {}}}
  orders: {Red: [Move army from C2 to D2: MOVED, Attack F2: NO_UNITS]}
  after: {Units: {"Red, C2, Axes, 1": null, "Red, D2, Axes, 1": {}, "Blue, D2, Settlers, 1": null}}

- title: Non-Combatants roll no dice, and die when their guard does
  rules: [H16]
  position: {Units: {"Red, D2, Axes, 1": {}, "Blue, D2, Bows, 1": {}, "Blue, D2, Settlers, 1": {}}}
  orders: {Red: [Attack D2: WON]}
  dice: {"D2, round 1: Red attack 1": 6}
  news: [1 unit of Settlers of Blue died unguarded]
  after: {Units: {"Blue, D2, Bows, 1": null, "Blue, D2, Settlers, 1": null}}

- title: An ally is no enemy to Non-Combatants
  rules: [H16, H47]
  position:
    Diplomacy: {"Red, Blue": {Alliance: yes}, "Blue, Red": {Alliance: yes}}
    Units: {"Red, D2, Axes, 1": {}, "Blue, D2, Settlers, 1": {}}
  figures: {Blue: {Units: 1}}

- title: Mercenaries join an army, two for each level of the capital, at their own price and upkeep
  rules: [H17, H18]
  position: {Unit designs: {Sellswords: {Price: 15, Upkeep: 3}}, Units: {"Red, C2, Axes, 1": {}}}
  orders:
    Red:
      - Hire 1 Sellswords at D2: NO_UNITS
      - Hire 1 Axes at C2: NOT_AVAILABLE
      - Hire 2 Sellswords at C2: RECRUITED
      - Hire 1 Sellswords at C2: HIRING_LIMIT
      - Recruit 1 Sellswords: HIRING_LIMIT
  after: {Nations: {Red: {Resources: 164}}, Units: {"Red, C2, Sellswords, 1": {Count: 2}}}

- title: No hiring onto a hex with enemy units
  rules: [H18]
  position: {Units: {"Red, C2, Axes, 1": {}, "Blue, C2, Bows, 1": {}}}
  orders: {Red: [Hire 1 Sellswords at C2: ENEMY_THERE]}

- title: Mercenaries left to themselves disband
  rules: [H19]
  position: {Units: {"Red, C2, Axes, 1": {}, "Red, C2, Sellswords, 1": {}}}
  orders: {Red: [Move Axes to B2: MOVED]}
  warnings: {Red: [1 unit of Sellswords will disband]}
  after:
    Nations: {Red: {Resources: 198}}
    Units: {"Red, C2, Axes, 1": null, "Red, B2, Axes, 1": {}, "Red, C2, Sellswords, 1": null}

- title: Mercenaries disband when resources go below zero, but not at zero
  rules: [H19, H17]
  position:
    Nations: {Red: {Resources: 1}, Blue: {Resources: 2}}
    Units: {"Red, C2, Axes, 1": {}, "Red, C2, Sellswords, 1": {}, "Blue, E2, Bows, 1": {}, "Blue, E2, Sellswords, 1": {}}
  after: {Nations: {Red: {Resources: -1}, Blue: {Resources: 0}}, Units: {"Red, C2, Sellswords, 1": null}}

- title: A hired ship that disbands leaves its passengers to drown
  rules: [H19]
  position:
    Nations: {Red: {Resources: 0}}
    Unit designs: {Ship: {Supply: mercenary}}
    Units: {"Red, B3, Ship, 1": {}, "Red, B3, Axes, 1": {}}
  after: {Nations: {Red: {Resources: -2}}, Units: {"Red, B3, Ship, 1": null, "Red, B3, Axes, 1": null}}

- title: The Mercenary Hut's roster changes with the turn
  rules: [H60, H17]
  turn: 2
  position:
    Nations: {Red: {Bonuses: Mercenary Hut}}
    Unit designs: {Corsairs: {Supply: Mercenary Hut}, Duelists: {Supply: Mercenary Hut}, Hillmen: {Supply: Mercenary Hut}}
    Units: {"Red, A2, Axes, 1": {}}
  orders: {Red: [Hire 1 Corsairs: NOT_AVAILABLE, Hire 1 Hillmen: RECRUITED], Blue: [Hire 1 Hillmen: NOT_AVAILABLE]}
  after: {Nations: {Red: {Resources: 188}}, Units: {"Red, A2, Hillmen, 1": {}}}

- title: A trait that always applies makes its unit dearer
  rules: [H32]
  position: {Unit designs: {Axes: {Effects: always poison 5}}}
  orders: {Red: [Recruit 1 Axes: RECRUITED]}
  after: {Nations: {Red: {Resources: 185}}, Units: {"Red, A2, Axes, 1": {}}}

- title: Mercenaries are recruited, which is the rulebook's verb, as a free action
  rules: [H17]
  position: {Units: {"Red, A2, Axes, 1": {}}}
  orders: {Red: [Recruit 2 Sellswords at A2: RECRUITED]}
  after: {Nations: {Red: {Resources: 176}}, Units: {"Red, A2, Sellswords, 1": {Count: 2}}}

- title: A Non-Combatant that is ever on a hex with an enemy dies, also on its way through
  rules: [H16]
  position: {Unit designs: {Settlers: {M: 2}}, Units: {"Red, C2, Settlers, 1": {}, "Blue, D2, Bows, 1": {}}}
  orders: {Red: [Move 1 Settlers from C2 via D2 to E2: MOVED]}
  after: {Units: {"Red, C2, Settlers, 1": null}}

- title: Mercenaries can be hired on a hex that the enemy left in an earlier post
  rules: [H3, H18]
  position: {Units: {"Red, D2, Axes, 1": {}, "Blue, D2, Bows, 1": {}}}
  orders: {Blue: [Move army from D2 to E2: MOVED], Red: [Hire 1 Sellswords at D2: RECRUITED]}
  after:
    Nations: {Red: {Resources: 188}}
    Units: {"Blue, D2, Bows, 1": null, "Blue, E2, Bows, 1": {}, "Red, D2, Sellswords, 1": {}}

- title: Fighters kill the unguarded Non-Combatants whom they pass
  rules: [H16]
  position: {Units: {"Red, C2, Riders, 1": {}, "Blue, D2, Settlers, 1": {}}}
  orders: {Red: [Move army to E2: MOVED]}
  after: {Units: {"Red, C2, Riders, 1": null, "Red, E2, Riders, 1": {}, "Blue, D2, Settlers, 1": null}}

- title: Non-Combatants die on a route that the order does not name, and the receipt warns of it
  rules: [H16]
  position: &in-the-way
    Unit designs: {Settlers: {M: 2}}
    Units: {"Red, C2, Settlers, 1": {}, "Blue, D2, Bows, 1": {}}
  orders: {Red: [Move army to E2: MOVED]}
  warnings: {Red: [1 unit of Settlers will die at D2]}
  told: {Red: [died on the march to E2]}
  after: {Units: {"Red, C2, Settlers, 1": null}}

- title: Non-Combatants go round an enemy where that is no further
  rules: [H16]
  position: {<<: *in-the-way, Provinces: {C1: {Terrain: plains}, D1: {Terrain: plains}}, Units: {"Red, C2, Settlers, 1": {}, "Blue, C1, Bows, 1": {}}}
  orders: {Red: [Move army to D1: MOVED]}
  after: {Units: {"Red, C2, Settlers, 1": null, "Red, D1, Settlers, 1": {}}}

- title: Non-Combatants can settle a hex that the enemy left in an earlier post
  rules: [H3, H16]
  position: *in-the-way
  orders: {Blue: [Move army to E2: MOVED], Red: [Move army to D2: MOVED, Build settlement Mill at D2: FINISHED]}
  ignore: [Units]
  after: {Nations: {Red: {Resources: 150}}, Settlements: {Mill: {Nation: Red, Hex: D2}}}

- title: Non-Combatants die as soon as the alliance that spared them ends
  rules: [H16, H47]
  position:
    Diplomacy: {"Red, Blue": {Alliance: yes}, "Blue, Red": {Alliance: yes}}
    Units: {"Red, D2, Axes, 1": {}, "Blue, D2, Settlers, 1": {}}
  orders: {Red: [End alliance with Blue: ENDED]}
  after: {Diplomacy: {"Red, Blue": {Alliance: no}, "Blue, Red": {Alliance: no}}, Units: {"Blue, D2, Settlers, 1": null}}

- title: Disbanding takes no action, refunds nothing, and makes room under the population
  rules: [H5]
  position: {Units: {"Red, A2, Axes, 1": {Count: 10}}}
  orders:
    Red:
      - Recruit 1 Guards: POPULATION
      - Disband 11 Axes: NOT_THAT_MANY
      - Disband 0 Axes: ZERO
      - Disband army at B2: NO_UNITS
      - Disband 6 Axes at Redkeep: DISBANDED
      - Recruit 6 Guards: RECRUITED
  told: {everyone: [Red disbanded 6 Axes at Redkeep (A2)]}
  after: {Nations: {Red: {Resources: 80}}, Units: {"Red, A2, Axes, 1": {Count: 4}, "Red, A2, Guards, 1": {Count: 6}}}

- title: Disbanded mercenaries get the turn's upkeep only if they have served in it
  rules: [H17]
  position: {Units: {"Red, C2, Axes, 1": {}, "Red, C2, Sellswords, 1": {Count: 3}}}
  orders: {Red: [Move 1 Sellswords to D2: MOVED, Disband army at D2: DISBANDED, Disband Sellswords: DISBANDED]}
  after: {Nations: {Red: {Resources: 198}}, Units: {"Red, C2, Sellswords, 1": null}}

- title: Neither held explorers nor a ship that its passengers need can be disbanded
  rules: [H49]
  position:
    Units: {"Red, C2, Guards, 1": {}, "Red, B3, Ship, 1": {}, "Red, B3, Axes, 1": {}}
    Exploration events: {"Red, C2": {}}
  orders: {Red: [Disband Guards: HELD, Disband Ship: NO_ROOM_ABOARD, Disband army at B3: DISBANDED]}
  after: {Units: {"Red, B3, Ship, 1": null, "Red, B3, Axes, 1": null}}

- title: A disbanded character does not come back in the same turn
  rules: [H15]
  position:
    Unit designs: {Roland: {Type: Hero}}
    Advancements: {"Red, Hall of Champions": {Effects: unlock Roland}}
    Units: {"Red, F2, Roland, 1": {}}
  orders: {Red: [Disband Roland: DISBANDED, Recruit Roland: UNIQUE]}
  after: {Units: {"Red, F2, Roland, 1": null}}
