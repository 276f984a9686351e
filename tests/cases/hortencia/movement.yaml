- title: A target that posted its move first is gone
  rules: [H3]
  position: &meeting {Units: {"Red, C2, Axes, 1": {}, "Blue, D2, Bows, 1": {Count: 2}}}
  orders:
    Blue: [Move 2 Bows from D2 to E2: MOVED]
    Red: [Move army from C2 to D2: MOVED, Attack D2: NOBODY_THERE]
  after: {Units: {"Red, C2, Axes, 1": null, "Red, D2, Axes, 1": {}, "Blue, D2, Bows, 1": null, "Blue, E2, Bows, 1": {Count: 2}}}
  told: {everyone: ["Blue marched 2 Bows from D2 to E2.", "Red marched 1 unit of Axes from C2 to D2, and found nobody to attack at D2."]}

- title: An attack posted first is fought, and the survivors then move
  rules: [H3]
  position: *meeting
  posts:
    - {cells: {Nation: Blue, Order: Move 2 Bows from D2 to E2, Sent: "2027-01-01 12:05"}, reasons: [MOVED]}
    - {cells: {Nation: Red, Order: Attack D2 from C2, Sent: "2027-01-01 12:00"}, reasons: [MOVED, LOST]}
  dice: &one-each {"D2, round 1: Red attack 1": 6, "D2, round 1: Blue attack 1": 6}
  after: {Units: {"Red, C2, Axes, 1": null, "Blue, D2, Bows, 1": null, "Blue, E2, Bows, 1": {}}}

- title: A move can halt if it is attacked, and an order for the dead is overtaken
  rules: [H3]
  position: *meeting
  orders:
    Red: [Attack D2 from C2: [MOVED, LOST], Explore D2: OVERTAKEN]
    Blue: ["Move army from D2 to E2, halt if attacked": HALTED]
  dice: *one-each
  after: {Units: {"Red, C2, Axes, 1": null, "Blue, D2, Bows, 1": {Count: 1}}}

- title: An attack needs a shared hex
  rules: [H3]
  position: *meeting
  orders: {Red: [Attack Blue at D2: NO_UNITS]}

- title: One free move of up to M hexes, at the pace of the slowest
  rules: [H7]
  position: {Units: {"Red, A2, Riders, 1": {Count: 2}, "Red, A2, Axes, 1": {}}}
  orders:
    Red:
      - Move army from A2 to C2: TOO_FAR
      - Move 1 Riders from A2 to D2: TOO_FAR
      - Move 3 Riders from A2 to C2: NOT_THAT_MANY
      - Move 1 Riders from A2 to C2: MOVED
      - Move army from A2 to B2: MOVED
      - Move Riders from B2 to C2: HAS_MOVED
  after:
    Units:
      "Red, A2, Riders, 1": null
      "Red, A2, Axes, 1": null
      "Red, B2, Axes, 1": {}
      "Red, B2, Riders, 1": {}
      "Red, C2, Riders, 1": {}

- title: A forced march adds no more than M, for one action, once a turn
  rules: [H8, H2]
  position: {Units: {"Red, A2, Riders, 1": {}}}
  orders:
    Red:
      - Force march army from A2 to F2: TOO_FAR
      - Force march army from A2 to E2: MARCHED
      - Force march army from E2 to F2: HAS_MARCHED
      - Recruit 7 Axes: NO_ACTIONS
      - Recruit 6 Axes: RECRUITED
  after:
    Nations: {Red: {Resources: 140}}
    Units: {"Red, A2, Riders, 1": null, "Red, E2, Riders, 1": {}, "Red, A2, Axes, 1": {Count: 6}}

- title: A forced march adds no more than 3, however fast the unit
  rules: [H8]
  position: {Unit designs: {Riders: {M: 4}}, Units: {"Red, A2, Riders, 1": {}}}
  orders: {Red: [Force march army from A2 via H2 to G2: TOO_FAR, Force march army from A2 to H2: MARCHED]}
  after: {Units: {"Red, A2, Riders, 1": null, "Red, H2, Riders, 1": {}}}

- title: Other reading, three paid actions give three hexes
  rules: [H9]
  house rules: {Each paid hex costs an action: yes}
  position: {Units: {"Red, A2, Axes, 1": {}}}
  orders: {Red: [Force march army from A2 to F2: TOO_FAR, Force march army from A2 to E2: MARCHED, Recruit 1 Axes: NO_ACTIONS]}
  after: {Units: {"Red, A2, Axes, 1": null, "Red, E2, Axes, 1": {}}}

- title: Each paid hex is -1/-1 until the turn ends, outside the cap
  rules: [H10, H27]
  position:
    Traits: {"Red, Curse": {Effects: "-3/-3"}}
    Units: {"Red, A2, Riders, 1": {}, "Blue, E2, Bows, 1": {}}
  orders: {Red: [Force march army from A2 to E2 and attack: [MARCHED, WON]]}
  dice: {"E2, round 1: Red attack 1": 8}
  news: ["Riders of Red at -5/-5 (0/0, -3/-3 Curse, -2/-2 forced march) against Bows at 0/0, on 8+"]
  after: {Units: {"Red, A2, Riders, 1": null, "Red, E2, Riders, 1": {}, "Blue, E2, Bows, 1": null}}
  sheets: {Red: ["Riders | 1 | -3/-3"]}

- title: Forest, mountain and blight each take two movement
  rules: [H11]
  position: {Units: {"Red, B2, Riders, 1": {}, "Red, C2, Riders, 1": {}, "Red, E2, Riders, 1": {}}}
  orders:
    Red:
      - Move army from B2 to C1: TOO_FAR
      - Move army from C2 to D1: TOO_FAR
      - Move army from E2 to C1: TOO_FAR
      - Move army from B2 to B1: MOVED
      - Move army from C2 to C1: MOVED
      - Move army from E2 to D1: MOVED
  after:
    Units:
      {"Red, B2, Riders, 1": null, "Red, C2, Riders, 1": null, "Red, E2, Riders, 1": null,
       "Red, B1, Riders, 1": {}, "Red, C1, Riders, 1": {}, "Red, D1, Riders, 1": {}}

- title: A side that is not obstructed takes one
  rules: [H11]
  position: {Provinces: {B1: {Obstructed: SE}}, Units: {"Red, B2, Axes, 1": {}, "Red, C2, Axes, 1": {}}}
  orders: {Red: [Move army from C2 to B1: TOO_FAR, Move army from B2 to B1: MOVED]}
  after: {Units: {"Red, B2, Axes, 1": null, "Red, B1, Axes, 1": {}}}

- title: A unit with M 1 needs a paid action for difficult terrain
  rules: [H12]
  position: &below-the-forest {Units: {"Red, B2, Axes, 1": {}}}
  orders: {Red: [Move army to B1: TOO_FAR, Force march army to B1: MARCHED]}
  told: {Red: [A forced march would get them there, at -1/-1]}
  after: &in-the-forest {Units: {"Red, B2, Axes, 1": null, "Red, B1, Axes, 1": {}}}

- title: Only one paid action goes into a move over difficult terrain
  rules: [H12, H9]
  house rules: {Each paid hex costs an action: yes}
  position: *below-the-forest
  orders: {Red: [Force march army to C1: ROUGH_GOING, Force march army to B1: MARCHED]}
  after: *in-the-forest

- title: A strength can ignore terrain
  rules: [H11, H50]
  position: {<<: *below-the-forest, Traits: {"Red, All Terrain Training": {Kind: strength, Effects: ignore terrain}}}
  orders: {Red: [Move army to B1: MOVED]}
  after: *in-the-forest

- title: Water needs a ship, which carries four at its own pace
  rules: [H7]
  position: {Units: {"Red, A2, Axes, 1": {Count: 5}, "Red, A2, Ship, 1": {}}}
  orders:
    Red:
      - Move 1 Axes from A2 to A3: NO_ROOM_ABOARD
      - Sail army from A2 to C2: NO_ROOM_ABOARD
      - Sail 4 Axes from A2 to D2: TOO_FAR
      - Sail 4 Axes from A2 to C2: MOVED
  after:
    Units: {"Red, A2, Axes, 1": {Count: 1}, "Red, A2, Ship, 1": null, "Red, C2, Axes, 1": {Count: 4}, "Red, C2, Ship, 1": {}}

- title: A ship cannot leave its passengers at sea, but they can wade ashore
  rules: [H7]
  position: {Units: {"Red, A3, Axes, 1": {}, "Red, A3, Ship, 1": {}}}
  orders: {Red: [Move Ship to C3: NO_ROOM_ABOARD, Move Axes to B2: MOVED, Move Ship to C3: MOVED]}
  after: {Units: {"Red, A3, Axes, 1": null, "Red, A3, Ship, 1": null, "Red, B2, Axes, 1": {}, "Red, C3, Ship, 1": {}}}

- title: An army that marches leaves its ships in port
  rules: [H7]
  position: {Units: {"Red, A2, Axes, 1": {}, "Red, A2, Ship, 1": {}}}
  orders: {Red: [Move army from Redkeep to B2: MOVED, Move Ship to F2: NO_WAY]}
  after: {Units: {"Red, A2, Axes, 1": null, "Red, B2, Axes, 1": {}}}

- title: Terrain that a ruling changes is on that turn's sheet
  rules: [H11]
  position: *below-the-forest
  orders: {Red: [Move army to C2: MOVED]}
  rulings: [{Nation: Red, Answer: The forest burns., Effects: set Terrain of B1 to plains}]
  after: {Provinces: {B1: {Terrain: plains}}, Units: {"Red, B2, Axes, 1": null, "Red, C2, Axes, 1": {}}}
  sheets: {Red: ["From C2 | plains, cost 1: B1, B2"]}

- title: A large army is told by its number, and a sheet names the settlements next to it
  rules: [H7]
  position: {Units: {"Red, A2, Axes, 1": {Count: 2}, "Red, A2, Bows, 1": {}, "Red, A2, Guards, 1": {}}}
  orders: {Red: [Move army to B2: MOVED]}
  ignore: [Units]
  told: {everyone: [Red marched an army of 4 from Redkeep (A2) to B2.]}
  sheets: {Red: ["plains, cost 1: A2 (Redkeep), "]}

- title: Splitting a march over difficult terrain does not buy it a second paid action
  rules: [H12, H9]
  house rules: {Each paid hex costs an action: yes}
  position: *below-the-forest
  orders: {Red: [Force march army to B1: MARCHED, Force march army to C2: ROUGH_GOING]}
  after: *in-the-forest
