- title: Diplomacy opens once a hex is shared, with a settlement too
  rules: [H47]
  position: {Units: {"Blue, H2, Bows, 1": {}}}
  orders:
    Red: [Talk to Green: NOT_MET]
    Blue: [Talk to Green: NOT_MET, Move army to Greenham: MOVED, Talk to Green: TALKING, Talk to Red: TALKING]
  after: {Units: {"Blue, H2, Bows, 1": null, "Blue, H1, Bows, 1": {}}, Diplomacy: {"Blue, Green": {}, "Green, Blue": {}}}

- title: A route needs both nations' orders, and a deal goes only to its parties
  rules: [H47]
  orders: {Red: [Open trade route with Blue: OFFERED, Give 30 resources to Blue: GIVEN], Blue: [Trade with Red: AGREED]}
  not told: {Green: [trade, "30"], everyone: [trade, "30"]}
  after:
    Nations: {Red: {Resources: 170}, Blue: {Resources: 230}}
    Diplomacy: &trading {"Red, Blue": {Trade: yes}, "Blue, Red": {Trade: yes}}

- title: As many routes as the capital has levels
  rules: [H36]
  position: {Diplomacy: {<<: *trading, "Red, Green": {}, "Blue, Green": {Trade: yes}}}
  orders: {Red: [Trade with Green: TRADE_LIMIT], Green: [Trade with Blue: CANNOT_TRADE]}

- title: Level 5 has no limit
  rules: [H36]
  from config: [Settlement chart]
  position: {Settlements: {Redkeep: {Level: 5}, Bluehold: {Level: 4}}}
  sheets: {Red: [any number of trade routes], Blue: [4 trade routes]}

- title: An attack ends a route and an alliance
  rules: [H47]
  position:
    Diplomacy: {"Red, Blue": {Trade: yes, Alliance: yes}, "Blue, Red": {Trade: yes, Alliance: yes}}
    Units: {"Red, D2, Axes, 1": {}, "Blue, D2, Bows, 1": {}}
  orders: {Red: [Attack Blue at D2: DRAWN]}
  after: {Diplomacy: {"Red, Blue": {Trade: no, Alliance: no}, "Blue, Red": {Trade: no, Alliance: no}}}

- title: One exploration a turn, of a hex that the nation stands on, and its result is private
  rules: [H48]
  from config: [Exploration chart]
  position: &explorers {Units: {"Red, C2, Axes, 1": {}, "Red, D2, Axes, 1": {}}}
  orders: {Red: [Explore E2: NO_UNITS, Explore C2: FOUND, Explore D2: HAS_EXPLORED]}
  dice: {Red explores C2: 5 (1 to 10), "Red explores C2: find 1": 3, "Red explores C2: find 2": 8}
  not told: {everyone: [found, "11"]}
  after: {Nations: {Red: {Resources: 211}}}

- title: Units that stayed behind explore where they are, and not where others have just gone
  rules: [H48]
  from config: [Exploration chart]
  position: {Units: {"Red, C2, Axes, 1": {}, "Red, C2, Bows, 1": {}}}
  orders: {Red: [Move 1 Axes from C2 to D2: MOVED, Explore here with Bows: FOUND]}
  dice: {Red explores C2: 4}
  after: {Units: {"Red, C2, Axes, 1": null, "Red, D2, Axes, 1": {}}}

- title: A 1 loses a unit, a 4 finds nothing, and an 8 gains a troop
  rules: [H48]
  from config: [Exploration chart]
  position: {Units: {"Red, C2, Axes, 1": {}, "Blue, E2, Bows, 1": {}, "Green, H2, Bows, 1": {}}}
  orders: {Red: [Explore: MISHAP], Blue: [Explore: FOUND], Green: [Explore: FOUND]}
  dice: {Red explores C2: 1, Blue explores E2: 4, Green explores H2: 8, "Green explores H2: who joins": 2}
  after: {Units: {"Red, C2, Axes, 1": null, "Green, H2, Bows, 1": {Count: 2}}}

- title: A 9 begins an event that goes to Rulings, and better exploration adds 2
  rules: [H49, H59]
  from config: [Exploration chart]
  position:
    Nations: {Red: {Bonuses: better exploration}, Blue: {Bonuses: better exploration}}
    Units: {"Red, C2, Axes, 1": {}, "Blue, E2, Bows, 1": {}}
  orders: {Red: [Explore C2: EVENT, Move army to B2: OVERTAKEN], Blue: [Explore E2: FOUND]}
  dice: {Red explores C2: 7, Blue explores E2: 2}
  rulings: &barrow [{Nation: Red, Question: "What event do the explorers come upon at C2?", Answer: A barrow opens.}]
  told: {Red: [A barrow opens.]}
  not told: {everyone: [barrow]}
  after: {Exploration events: &event {"Red, C2": {}}}

- title: With a chart of events alone, the GM is asked about every exploration
  rules: [H48]
  position: {<<: *explorers, Exploration chart: {"1": {Result: event}}}
  orders: {Red: [Explore C2: EVENT]}
  dice: {Red explores C2: 1}
  questions: ["What event do the explorers come upon at C2?"]

- title: Explorers who avoid events need no ruling, even on a site
  rules: [H48, H49]
  from config: [Exploration chart]
  position: {<<: *explorers, Provinces: {C2: {Site: Old Well}}}
  orders: {Red: ["Explore C2, avoiding events": FOUND]}
  dice: {Red explores C2: 10}
  told: {Red: [kept away]}

- title: An open event waits for the GM, who is told of it
  rules: [H49]
  turn: 30
  position: {<<: *explorers, Exploration events: *event}
  flaws: ["warning at Hex of Red, C2, units of Red are held here"]

- title: A house rule can give events a last turn
  rules: [H49]
  from config: [Exploration chart]
  house rules: {Turns an event lasts: 3}
  position: *explorers
  orders: {Red: [Explore C2: EVENT]}
  dice: {Red explores C2: 9}
  rulings: *barrow
  after: {Exploration events: &timed {"Red, C2": {Until: 4}}}

- title: The units are held until the GM rules on how it ends
  rules: [H49]
  position: {<<: *explorers, Exploration events: *event}
  orders: {Red: [Move army from C2 to B2: HELD, Explore C2: RULED]}
  rulings: [{Nation: Red, Question: "How does the exploration event at C2 end?", Answer: Gold!, Effects: add 40 to Resources of Red}]
  told: {Red: [Gold!]}
  not told: {everyone: [Gold!]}
  after: {Nations: {Red: {Resources: 240}}, Exploration events: {"Red, C2": null}}

- title: An event lapses after its last turn
  rules: [H49]
  turn: 4
  position: {<<: *explorers, Exploration events: *timed}
  after: {Exploration events: {"Red, C2": null}}

- title: A site goes to the GM instead of the dice
  rules: [H48]
  position: {<<: *explorers, Provinces: {C2: {Site: Old Well}}}
  orders: {Red: [Explore C2: RULED]}
  questions: ["What do the explorers find at Old Well (C2)?"]

- title: One unit can explore
  rules: [H48]
  from config: [Exploration chart]
  position: {Units: {"Red, D2, Axes, 1": {}, "Red, D2, Guards, 1": {}}}
  usual dice: {"Red explores D2": 3}
  orders: {Red: [Explore D2 with 1 Axes: FOUND]}

- title: An event holds the explorers, not those recruited on the hex afterwards
  rules: [H49]
  position: {Units: {"Red, A2, Guards, 1": {}}, Exploration events: {"Red, A2": {}}}
  orders: {Red: [Recruit 1 Axes at A2: RECRUITED, Move 1 Axes from A2 to B2: MOVED]}
  after: {Nations: {Red: {Resources: 190}}, Units: {"Red, B2, Axes, 1": {}}}

- title: Talks can open with a nation that came by in an earlier post
  rules: [H3, H47]
  position: {Units: {"Green, C2, Riders, 1": {}, "Red, D2, Axes, 1": {}}}
  orders: {Green: [Move army to E2: MOVED], Red: [Talk to Green: TALKING]}
  warnings: {Red: [You have not yet shared a hex with Green]}
  after:
    Units: {"Green, C2, Riders, 1": null, "Green, E2, Riders, 1": {}}
    Diplomacy: {"Red, Green": {}, "Green, Red": {}}

- title: Only those who explore lend their bonus or are lost
  rules: [H48]
  from config: [Exploration chart]
  position: {Unit designs: {Axes: {Effects: explore +3}}, Units: {"Red, D2, Axes, 1": {}, "Red, D2, Guards, 1": {}}}
  orders: {Red: [Explore D2 with 1 Guards: MISHAP]}
  dice: {Red explores D2: 1}
  after: {Units: {"Red, D2, Guards, 1": null}}

- title: An event holds the part that explored, and Held units records them
  rules: [H49]
  from config: [Exploration chart]
  position: {Units: {"Red, C2, Axes, 1": {Count: 3}}}
  orders: {Red: [Explore C2 with 1 Axes: EVENT, Move 1 Axes to B2: MOVED]}
  dice: {Red explores C2: 9}
  rulings: *barrow
  after:
    Exploration events: *event
    Held units: &one-held {"Red, C2, Axes, 1": {}}
    Units: {"Red, C2, Axes, 1": {Count: 2}, "Red, B2, Axes, 1": {}}
  sheets: {Red: ["Held at C2 | 1 unit of Axes"]}

- title: In a later turn the others are still free to go
  rules: [H49]
  position: {Exploration events: *event, Held units: *one-held, Units: {"Red, C2, Axes, 1": {Count: 2}}}
  orders: {Red: [Move 2 Axes to B2: HELD, Move army to B2: MOVED]}
  after: {Held units: &none-listed {"Red, C2, Axes, 1": null}, Units: {"Red, C2, Axes, 1": {Count: 1}, "Red, B2, Axes, 1": {}}}

- title: Those who march in later are not held
  rules: [H49]
  position: {<<: *explorers, Exploration events: *event}
  orders: {Red: [Move army from D2 to C2: MOVED]}
  after: {Held units: *one-held, Units: {"Red, C2, Axes, 1": {Count: 2}, "Red, D2, Axes, 1": null}}

- title: An event lapses with the last of its explorers
  rules: [H49]
  position:
    Exploration events: *event
    Held units: *one-held
    Units: {"Red, C2, Axes, 1": {}, "Red, C2, Guards, 1": {}, "Blue, C2, Bows, 1": {}}
  orders: {Blue: [Attack C2: DRAWN]}
  dice: {"C2, round 1: Blue attack 1": 6}
  after: {Exploration events: {"Red, C2": null}, Held units: *none-listed, Units: {"Red, C2, Axes, 1": null}}
