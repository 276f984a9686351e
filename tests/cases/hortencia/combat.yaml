# Unless a case scripts it, every attack die shows 1.
- title: Off 0 against Def 0 hits on 6, and only the GM sees the dice
  rules: [H20, H33]
  position: &duel {Units: &pair {"Red, D2, Axes, 1": {}, "Blue, D2, Bows, 1": {}}}
  orders: &win {Red: [Attack D2: WON]}
  dice: {"D2, round 1: Red attack 1": 5 (1 to 10), "D2, round 2: Red attack 1": 6}
  news: ["on 6+: 5 misses", "on 6+: 6 kills"]
  told: {everyone: ["Blue loses 1 unit of Bows. Red wins after 2 rounds."]}
  not told: {Red: [misses, 6+], Blue: [misses, 6+], everyone: [misses]}
  after: &blue-dead {Units: {"Blue, D2, Bows, 1": null}}

- title: Two points of Off make it 5, and two of Def make it 7
  rules: [H20]
  position: {Units: *pair, Unit designs: {Axes: {"Off": 2, Def: 2}}}
  orders: *win
  dice: {"D2, round 1: Red attack 1": 5, "D2, round 1: Blue attack 1": 6}
  news: ["on 5+: 5 kills", "on 7+: 6 misses"]
  after: *blue-dead

- title: An odd point counts for nothing, either way
  rules: [H20]
  position: {Units: *pair, Unit designs: {Axes: {"Off": 1, Def: 1}}}
  orders: {Red: [Attack D2: LOST]}
  dice: {"D2, round 1: Red attack 1": 5, "D2, round 1: Blue attack 1": 6}
  after: &red-dead {Units: {"Red, D2, Axes, 1": null}}

- title: Nothing hits on less than 3, a 10 always hits, and those killed together both strike
  rules: [H21, H23]
  position: &giant {Units: *pair, Unit designs: {Axes: {"Off": 20, Def: 20}}}
  orders: &draw {Red: [Attack D2: DRAWN]}
  dice: {"D2, round 1: Red attack 1": 2, "D2, round 2: Red attack 1": 3, "D2, round 2: Blue attack 1": 10}
  after: &both-dead {Units: {"Red, D2, Axes, 1": null, "Blue, D2, Bows, 1": null}}

- title: Other reading, nothing hits on less than 4
  rules: [H21]
  house rules: {Best roll to hit: 4}
  position: *giant
  orders: *win
  dice: {"D2, round 1: Red attack 1": 3, "D2, round 2: Red attack 1": 4}
  after: *blue-dead

- title: Ten rounds without a winner are a draw, and a unit attacks once a turn
  rules: [H20]
  position: *duel
  orders: {Red: [Attack D2: DRAWN, Attack D2: HAS_ATTACKED]}
  news: [It is a draw after 10 rounds]

- title: A fresh unit does not let the others on its hex strike again
  rules: [H20]
  position:
    Units: {"Red, D2, Axes, 1": {Count: 1}, "Red, C2, Axes, 1": {Count: 1}, "Blue, D2, Bows, 1": {Count: 1}}
  orders: {Red: [Attack D2: DRAWN, Move army from C2 to D2: MOVED, Attack D2: DRAWN]}
  usual dice: {"* Red attack 2": 10}
  after:
    Units: {"Red, D2, Axes, 1": {Count: 2}, "Red, C2, Axes, 1": null}

- title: Stone Flesh saves on 9, the best save counts, and a unit dies at its HP
  rules: [H22, H50]
  position:
    Units: *pair
    Unit designs: {Axes: {Att: 3}, Bows: {HP: 2, Effects: save 10}}
    Traits: {"Blue, Stone Flesh": {Kind: strength, Effects: save 9}}
  orders: *win
  usual dice: {"* Red attack *": 6}
  dice: {"D2, round 1: Blue save 1": 9, "D2, round 1: Blue save 2": 8, "D2, round 1: Blue save 3": 8}
  news: ["6 is saved with 9, 6 wounds, 6 kills"]
  after: *blue-dead

- title: Wounds last through the turn's battles
  rules: [H22]
  position: {Units: *pair, Unit designs: {Bows: {HP: 2}}}
  orders: {Red: [Attack D2: DRAWN], Blue: [Attack D2: LOST]}
  dice: {"D2, round 1: Red attack 1": 6, "D2 (2), round 1: Red attack 1": 6}
  after: *blue-dead

- title: A unit killed by the First tier does not attack back
  rules: [H23, H24]
  position: {Unit designs: {Axes: {Effects: first}}, Units: {<<: *pair, "Red, D2, Axes, 1": {Count: 4}}}
  orders: *win
  usual dice: &sure {"* attack *": 6}
  news: [1 unit of Axes of Red strike first]
  after: *blue-dead

- title: A quarter of three is nobody
  rules: [H24]
  position: {Unit designs: {Axes: {Effects: first}}, Units: {<<: *pair, "Red, D2, Axes, 1": {Count: 3}}}
  orders: *win
  usual dice: *sure
  after: {Units: {"Red, D2, Axes, 1": {Count: 2}, "Blue, D2, Bows, 1": null}}

- title: An enemy can slow only a quarter of an army, rounded down
  rules: [H24]
  position:
    Traits: {"Blue, Mire": {Kind: strength, Effects: "enemy: last"}}
    Units: {<<: *pair, "Red, D2, Axes, 1": {Count: 27}}
  orders: *win
  dice: {"D2, round 1: Red attack 1": 6}
  news: [": 6 Axes of Red strike last"]
  after: *blue-dead

- title: A unit slowed by its own trait is outside the limit
  rules: [H23, H24]
  position: {Units: *pair, Unit designs: {Axes: {Effects: last}}}
  orders: {Red: [Attack D2: LOST]}
  usual dice: *sure
  after: *red-dead

- title: Buffs of +4/+2 count as +3/+2
  rules: [H25]
  position: &buffed
    Advancements: {"Red, Steel": {Effects: +2/+2}}
    Unit designs: {King: {Type: Leader, Att: 0, Effects: "army: +2/+0"}}
    Units: {<<: *pair, "Red, D2, King, 1": {}}
  orders: *win
  dice: &ten {"D2, round 1: Red attack 1": 10}
  news: ["Axes of Red at 3/2 (0/0, +2/+2 Steel, +2/+0 King, -1/+0 over the cap)"]
  after: *blue-dead

- title: Other reading, the cap is 2
  rules: [H25]
  house rules: {Cap on buffs: 2}
  position: *buffed
  orders: *win
  dice: *ten
  news: ["Axes of Red at 2/2 "]
  after: *blue-dead

- title: The point beyond the cap cancels a debuff
  rules: [H26]
  position: {<<: *buffed, Traits: {"Blue, Smoke": {Effects: "enemy: -1/0"}}}
  orders: *win
  dice: *ten
  news: ["Axes of Red at 3/2 (0/0, +2/+2 Steel, +2/+0 King, -1/+0 Smoke)"]
  after: *blue-dead

- title: Debuffs of -4/-2 count as -3/-2, with or without a buff of +1/0
  rules: [H25, H26]
  position:
    Traits: {"Blue, Smoke": {Effects: "enemy: -4/-2"}, "Red, Whetstones": {Effects: "elite: +1/0"}}
    Unit designs: {Guards: {"Off": 0, Def: 0}}
    Units: {<<: *pair, "Red, D2, Guards, 1": {}}
  orders: *win
  dice: {"D2, round 1: Red attack 2": 10}
  news: ["Axes of Red at -3/-2 ", "Guards of Red at -3/-2 "]
  after: *blue-dead

- title: Equal buffs and debuffs come to nothing
  rules: [H26]
  position: {Units: *pair, Traits: {"Blue, Smoke": {Effects: "enemy: -2/-2"}, "Red, Steel": {Effects: +2/+2}}}
  orders: *win
  dice: *ten
  news: ["Axes of Red at 0/0 "]
  after: *blue-dead

- title: A unit's own trait and a strength are outside the cap
  rules: [H27]
  position:
    Units: *pair
    Unit designs: {Axes: {Effects: +2/0}}
    Traits: {"Red, Drill": {Kind: strength, Effects: +1/+1}, "Red, Steel": {Effects: +3/+3}}
  sheets: {Red: ["Axes | 1 | 6/4"]}

- title: Conditions
  rules: [H14]
  position:
    Units: {"Red, B1, Axes, 1": {}, "Blue, B1, Bows, 1": {}}
    Unit designs:
      Axes: {Effects: +1/0 if attacking; +2/0 if vs troop; +4/0 if in forest; +8/0 if defending; +16/0 if vs elite}
      Bows: {Effects: 0/+1 if attacking; 0/+2 if defending; 0/+4 if in plains; 0/+8 if with Bows}
  orders: {Red: [Attack B1: WON]}
  dice: {"B1, round 1: Red attack 1": 4}
  news: ["Axes of Red at 7/0 (0/0, +7/+0 Axes) against Bows at 0/2"]
  after: {Units: {"Blue, B1, Bows, 1": null}}

- title: Weather spares those who ignore it, and blight does not
  rules: [H50]
  position:
    Provinces: {D1: {Weather: -1/0, Effects: 0/-1}}
    Traits: {"Red, Harsh Weather Training": {Kind: strength, Effects: ignore weather}}
    Units: {"Red, D1, Axes, 1": {}, "Blue, D1, Bows, 1": {}}
  sheets: {Red: ["Axes | 1 | 0/-1"], Blue: ["Bows | 1 | -1/-1"]}

- title: Only a character's trait may touch every enemy
  rules: [H28]
  check only: yes
  position:
    Unit designs:
      Axes: {Effects: "enemy: -1/-1"}
      Bows: {Effects: "enemy characters: -1/0"}
      King: {Type: Leader, Effects: "enemy: -1/-1"}
  flaws: ['at Effects of Axes, "enemy: -1/-1" is for Leaders and Heroes only']

- title: A trait against one type leaves the others alone
  rules: [H28]
  position: {Unit designs: {Bows: {Effects: "enemy troop: -2/0"}}, Units: {<<: *pair, "Red, D2, Guards, 1": {}}}
  orders: *win
  dice: {"D2, round 1: Red attack 1": 6, "D2, round 1: Red attack 2": 6}
  news: ["on 7+: 6 misses", "Guards of Red at 1/1 against"]
  after: *blue-dead

- title: Rend does two damage, Armour Piercing allows no save, and Poison hits on its number
  rules: [H29]
  position:
    Unit designs: {Axes: {Effects: rend; armour piercing; poison 3}, Bows: {HP: 3, Def: 8, Effects: save 2}}
    Units: *pair
  orders: *win
  usual dice: {"* Red attack *": 3}
  news: ["round 1: Axes of Red at 0/0 against Bows at 0/8, on 3+: 3 wounds", Red wins after 2 rounds]
  after: *blue-dead

- title: Rend does not spill over
  rules: [H29]
  position: {Unit designs: {Axes: {Effects: rend}}, Units: {<<: *pair, "Blue, D2, Bows, 1": {Count: 2}}}
  orders: *draw
  dice: *ten
  after: {Units: {"Blue, D2, Bows, 1": {Count: 1}}}

- title: An attack explodes on its number even if it misses, and the added ones only on a 10
  rules: [H30]
  position: {Unit designs: {Axes: {Effects: explode 5}}, Units: {<<: *pair, "Blue, D2, Bows, 1": {Count: 3}}}
  orders: *draw
  dice: {"D2, round 1: Red attack 1": 5, "D2, round 1: Red attack 2": 10, "D2, round 1: Red attack 3": 9}
  news: ["5 misses, 10 kills, 9 kills."]
  after: {Units: {"Blue, D2, Bows, 1": {Count: 1}}}

- title: Fear needs 4 and Terror needs 6
  rules: [H31]
  position: {Units: *pair, Unit designs: {Axes: {"Off": 8, Effects: terror}, Bows: {"Off": 8, Effects: fear}}}
  orders: *draw
  dice:
    {"D2, round 1: Red attack 1": 3, "D2, round 1: Blue attack 1": 5, "D2, round 2: Red attack 1": 4, "D2, round 2: Blue attack 1": 6}
  after: *both-dead

- title: Terror beats Poison, unless the Poison says always
  rules: [H32]
  position: {Units: *pair, Unit designs: {Axes: {Effects: always poison 3; terror}, Bows: {Effects: poison 3; terror}}}
  orders: *win
  usual dice: &threes {"* attack *": 3}
  after: *blue-dead

- title: A strength beats any trait
  rules: [H32]
  position:
    Units: *pair
    Unit designs: {Axes: {Effects: always poison 3}}
    Traits: {"Blue, Dread": {Kind: strength, Effects: terror}}
  orders: *draw
  usual dice: *threes

- title: Other reading, a d2 settles a clash
  rules: [H32]
  house rules: {Clashing traits are rolled: yes}
  position: {Units: *pair, Unit designs: {Axes: {Effects: poison 3}, Bows: {Effects: terror}}}
  orders: *win
  usual dice: *threes
  dice: {poison of Red beats terror of Blue: heads}
  after: *blue-dead

- title: Troops take hits first, unless their nation says otherwise
  rules: [H22]
  position: {Units: {<<: *pair, "Red, D2, Guards, 1": {}, "Blue, D2, Guards, 1": {}}}
  orders: {Blue: ["Casualties: Elites": NOTED], Red: [Attack D2: DRAWN]}
  dice: {"D2, round 1: Red attack 1": 6, "D2, round 1: Blue attack 1": 6}
  not told: {Red: [Casualties], everyone: [Casualties]}
  after: {Nations: {Blue: {Casualties: Elite}}, Units: {"Red, D2, Axes, 1": null, "Blue, D2, Guards, 1": null}}

- title: An army withdraws between rounds, once it has lost its share
  rules: [H22]
  position: {Units: {<<: *pair, "Blue, D2, Bows, 1": {Count: 4}}}
  orders: {Blue: [Withdraw at 50% to Bluehold: NOTED], Red: [Attack D2: WON]}
  usual dice: {"* Red attack *": 6}
  after:
    Nations: {Blue: {Withdraw at: 50, Withdraw to: G2}}
    Units: {"Blue, D2, Bows, 1": null, "Blue, E2, Bows, 1": {Count: 2}}

- title: A third nation fights only if it supports a side
  rules: [H47]
  position: {Units: {<<: *pair, "Green, D2, Guards, 1": {}}}
  orders: {Green: [Support Blue: NOTED], Red: [Attack Blue: LOST]}
  dice: {"D2, round 1: Blue attack 2": 6}
  news: ["Blue (1 unit of Bows, with 1 unit of Guards of Green)"]
  ignore: [Diplomacy]
  after: *red-dead

- title: Those whose ship is sunk drown
  rules: [H22]
  position: {Nations: {Blue: {Casualties: Ship}}, Units: {"Red, B3, Ship, 1": {}, "Blue, B3, Ship, 1": {}, "Blue, B3, Bows, 1": {}}}
  orders: {Red: [Attack B3: DRAWN]}
  dice: {"B3, round 1: Red attack 1": 6}
  after: {Units: {"Blue, B3, Ship, 1": null, "Blue, B3, Bows, 1": null}}

- title: Two nations that support each other do not strike twice each
  rules: [H20]
  position:
    Diplomacy: {"Red, Green": {Support: yes}, "Green, Red": {Support: yes}, "Blue, Green": {}, "Green, Blue": {}}
    Units: {"Red, D2, Axes, 1": {}, "Green, D2, Axes, 1": {}, "Blue, D2, Bows, 1": {}}
  # Everyone misses in the first battle. Both have attacked in it, so Green's order gets its result.
  usual dice: {"D2 (2), round 1: Green attack 2": 10}
  orders: {Red: [Attack Blue at D2: DRAWN], Green: [Attack Blue at D2: DRAWN]}

- title: A supporter that kills its ally's units does not keep the alliance and the trade route
  rules: [H47]
  position:
    Diplomacy: {"Green, Red": {Support: yes}, "Red, Green": {}, "Blue, Green": {Alliance: yes, Trade: yes}, "Green, Blue": {Alliance: yes, Trade: yes}}
    Units: {"Red, D2, Axes, 1": {}, "Green, D2, Guards, 1": {}, "Blue, D2, Bows, 1": {}}
  dice: {"D2, round 1: Red attack 2": 10}
  orders: {Red: [Attack Blue at D2: WON]}
  after:
    Units: {"Blue, D2, Bows, 1": null}
    Diplomacy: {"Blue, Green": {Alliance: no, Trade: no}, "Green, Blue": {Alliance: no, Trade: no}}

- title: Part of a stack attacks, and the rest neither strike nor take hits
  rules: [H20]
  position: {Units: &band {<<: *pair, "Red, D2, Axes, 1": {Count: 2}, "Red, D2, Guards, 1": {}}}
  orders: {Red: [Attack D2 with 1 Guards: LOST]}
  dice: {"D2, round 1: Blue attack 1": 6}
  usual dice: {"* Red attack 2": 10}
  news: [Red (1 unit of Guards) attacks Blue (1 unit of Bows)]
  after: {Units: {"Red, D2, Guards, 1": null}}

- title: Those who stayed out keep their attack, and those who went in have had theirs
  rules: [H20]
  position: {Units: *band}
  orders:
    Red:
      - Attack D2 with 3 Axes: NOT_THAT_MANY
      - Attack D2 with 1 Riders: NO_UNITS
      - Attack D2 with 1 Axes: DRAWN
      - Attack D2 with 2 Axes: HAS_ATTACKED
      - Attack Blue at D2 with 1 Axes and 1 Guards: WON
  dice: {"D2 (2), round 1: Red attack 2": 6}
  after: *blue-dead

- title: Only the part that is named marches to the attack
  rules: [H3]
  position: {Units: {"Red, C2, Axes, 1": {Count: 3}, "Blue, D2, Bows, 1": {}}}
  orders: {Red: [Attack D2 from C2 with 2 Axes: [MOVED, DRAWN]]}
  after: {Units: {"Red, C2, Axes, 1": {Count: 1}, "Red, D2, Axes, 1": {Count: 2}}}

- title: Attackers who fall back have had their move
  rules: [H7]
  position:
    Nations: {Red: {Withdraw at: 1, Withdraw to: E2}}
    Units: {<<: *pair, "Red, D2, Axes, 1": {Count: 3}, "Red, E2, Guards, 1": {}}
  orders: {Red: [Attack D2: LOST, Move army from E2 to F2: MOVED]}
  dice: {"D2, round 1: Blue attack 1": 6}
  after: {Units: {"Red, D2, Axes, 1": null, "Red, E2, Guards, 1": null, "Red, E2, Axes, 1": {Count: 2}, "Red, F2, Guards, 1": {}}}

- title: Ships do not fall back without their passengers
  rules: [H22]
  position:
    Nations: {Red: {Withdraw at: 1}}
    Units: {"Red, B3, Ship, 1": {Count: 2}, "Red, B3, Axes, 1": {}, "Blue, B3, Ship, 1": {}}
  orders: {Red: [Attack B3 with 2 Ship: DRAWN]}
  dice: {"B3, round 1: Blue attack 1": 6}
  after: {Units: {"Red, B3, Ship, 1": {Count: 1}}}

- title: Traps are sprung in one attack a turn
  rules: [H20]
  position:
    Unit designs: {Axes: {Effects: trap 7}}
    Units: {<<: *pair, "Red, C2, Guards, 1": {}}
  orders: {Red: [Attack D2: DRAWN, Attack D2 from C2: [MOVED, DRAWN]]}
  dice: {"D2: Red trap 1": 6}
  after: {Units: {"Red, C2, Guards, 1": null, "Red, D2, Guards, 1": {}}}

- title: A unit that struck in support has no attack left for another hex
  rules: [H20]
  position:
    Diplomacy: {"Green, Red": {Support: yes}, "Red, Green": {}, "Blue, Green": {}, "Green, Blue": {}}
    Units: {<<: *pair, "Green, D2, Axes, 1": {}, "Blue, E2, Bows, 1": {}}
  orders: {Red: [Attack Blue at D2: DRAWN], Green: [Attack E2 from D2: [MOVED, OVERTAKEN]]}
  after: {Units: {"Green, D2, Axes, 1": null, "Green, E2, Axes, 1": {}}}

- title: A defender's supporter loses its deals with the attacker, and halts if it was to
  rules: [H47, H3]
  position:
    Diplomacy: {"Green, Blue": {Support: yes}, "Blue, Green": {}, "Red, Green": {Trade: yes}, "Green, Red": {Trade: yes}}
    Units: {<<: *pair, "Green, D2, Axes, 1": {}}
  orders: {Red: [Attack Blue at D2: DRAWN], Green: ["Move army to E2, halt if attacked": HALTED]}
  after: {Diplomacy: {"Red, Green": {Trade: no}, "Green, Red": {Trade: no}}}
