# Gold has the mechanics of the rulebook's example nation.
- title: The example nation starts with 110 resources, three troops, an elite and two ships
  rules: [H57, H58, H60, H50]
  from config: [Policy list]
  position:
    Nations: {Gold: &colonizer {Origin: Colonizer, Bonuses: "extra resources, ships", Capital: Base, Start: C2}}
    Nation sheets: {Gold: {Government: A general, End goal: To be rich}}
    Policies: &policy {"Gold, We have the Numbers": {}}
    Traits: &traits
      "Gold, Quiet": {Effects: income x0}
      "Gold, Training": {Kind: strength, Effects: +1/+1}
      "Gold, All Weather": {Kind: strength, Effects: ignore weather}
      "Gold, All Terrain": {Kind: strength, Effects: ignore terrain}
      "Gold, Dear": {Kind: weakness, Effects: cost recruit x1.5}
      "Gold, Poor Traders": {Kind: weakness, Effects: income trade x0.5}
    Unit designs: &designs
      GreenHorns: {Nation: Gold, Effects: +1/0 if with GreenHorns}
      Trappers: {Nation: Gold, Effects: trap 7}
      BlackShirt: {Nation: Gold, Type: Elite, "Off": 1, Def: 1, Effects: save 8}
  flaws: []
  after:
    Nations: {Gold: {Resources: 110}}
    Settlements: &base {Base: {Nation: Gold, Hex: C2, Type: Capital}}
    Units:
      {"Gold, C2, GreenHorns, 1": {Count: 2}, "Gold, C2, Trappers, 1": {}, "Gold, C2, BlackShirt, 1": {}, "Gold, C2, Ship, 1": {Count: 2}}
  sheets:
    Gold:
      - "GreenHorns | 1/1 |"
      - "Trappers at C2 | 1/1 (0/0, +1/+1 Training)"
      - "Trappers | 1/1"
      - "BlackShirt | 2/2"
      - Government | A general
      - End goal | To be rich
      - Origin | Colonizer, with extra resources and ships

- title: Three GreenHorns cost 45, and six in one action 135
  rules: [H51, H50]
  from config: [Policy list]
  position: &founded
    Nations: {Gold: {<<: *colonizer, Resources: 200}}
    Policies: *policy
    Traits: *traits
    Unit designs: *designs
    Settlements: *base
  orders: {Gold: [Recruit 3 GreenHorns: RECRUITED, Recruit 6 GreenHorns: RECRUITED, Recruit 1 Trappers: RECRUITED]}
  told: {Gold: ["Price: 45 ", "Price: 135 (10 each, times 1.5 for Dear, times 6 units, times 1.5 for We have the Numbers)"]}
  after: {Nations: {Gold: {Resources: 5}}, Units: {"Gold, C2, GreenHorns, 1": {Count: 9}, "Gold, C2, Trappers, 1": {}}}

- title: Other reading, only the second batch is dearer
  rules: [H51]
  from config: [Policy list]
  house rules: {Extra batch raises both prices: no}
  position: *founded
  orders: {Gold: [Recruit 6 GreenHorns: RECRUITED]}
  after: {Nations: {Gold: {Resources: 87}}, Units: {"Gold, C2, GreenHorns, 1": {Count: 6}}} # 45 + 67.5

- title: A lone GreenHorn hits on 6 and a BlackShirt on 5, and a troop hits the BlackShirt on 7
  rules: [H20, H22]
  from config: [Policy list]
  position:
    <<: *founded
    Units: {"Gold, D2, GreenHorns, 1": {}, "Gold, D2, BlackShirt, 1": {}, "Blue, D2, Bows, 1": {}}
  orders: {Gold: ["Casualties: BlackShirt": NOTED, Attack D2: WON]}
  dice: {"D2, round 1: Gold attack 1": 4, "D2, round 1: Gold attack 2": 6, "D2, round 1: Blue attack 1": 7, "D2, round 1: Gold save 1": 8}
  news: ["on 5+: 4 misses", "on 6+: 6 kills", "on 7+: 7 is saved with 8"]
  ignore: [Diplomacy, Nations.Casualties]
  after: {Units: {"Blue, D2, Bows, 1": null}}

- title: Each of several GreenHorns hits on 5, and a trapped enemy sits out the battle and falls back
  rules: [H20, H14]
  from config: [Policy list]
  position:
    <<: *founded
    Units: {"Gold, D2, GreenHorns, 1": {Count: 3}, "Gold, D2, Trappers, 1": {Count: 2}, "Blue, D2, Bows, 1": {Count: 2}}
  orders: {Gold: [Attack D2: WON]}
  dice: {"D2: Gold trap 1": 6, "D2: Gold trap 2": 7, "D2: Gold catch 1": 1 (1 to 2), "D2, round 1: Gold attack 1": 5}
  news: ["GreenHorns of Gold at 2/1 ", Traps keep 1 unit of Bows of Blue out]
  ignore: [Diplomacy]
  after: {Units: {"Blue, D2, Bows, 1": null, "Blue, E2, Bows, 1": {}}}

- title: The creation rules
  rules: [H50, H51, H58, H59]
  check only: yes
  position:
    Nations: {Gold: {Origin: Native, Bonuses: "ships, double units"}}
    Traits: {"Gold, Training": {Kind: strength, Effects: +1/+1}}
    Unit designs:
      <<: *designs
      Pikes: {Nation: Gold, Tier: 2}
      Knights: {Nation: Gold, Type: Elite}
      Titan: {Nation: Gold, Type: Legendary}
  flaws:
    - a Native picks 2 of
    - Gold has 1 strength, and should have 3
    - Gold has 0 weaknesses, and should have 2
    - Gold has 0 policies, and should have 1
    - Gold has 3 Troop designs, and should have from 1 to 2
    - Gold has 2 Elite designs, and should have 1.
    - Pikes is tier 2
    - Titan is Legendary

- title: A Native may start with twice the units and a level 2 capital
  rules: [H59]
  from config: [Settlement chart, Policy list]
  position: {<<: *founded, Settlements: {}, Nations: {Gold: {<<: *colonizer, Origin: Native, Bonuses: "double units, larger capital"}}}
  after:
    Nations: {Gold: {Resources: 60}}
    Settlements: {Base: {Nation: Gold, Hex: C2, Type: Capital, Level: 2}}
    Units: {"Gold, C2, GreenHorns, 1": {Count: 3}, "Gold, C2, Trappers, 1": {Count: 3}, "Gold, C2, BlackShirt, 1": {Count: 2}}

- title: Or with a second settlement nearby, and no movement penalties
  rules: [H59]
  position:
    Nations: {Gold: {Origin: Native, Bonuses: "second settlement, no movement penalties", Capital: Base, Start: C2}}
    Unit designs: *designs
  orders: {Gold: [Move BlackShirt to C1: MOVED]}
  after:
    Nations: {Gold: {Resources: 100}}
    Settlements: {<<: *base, New Base: {Nation: Gold, Hex: E2}}
    Units: {"Gold, C2, GreenHorns, 1": {Count: 2}, "Gold, C2, Trappers, 1": {}, "Gold, C1, BlackShirt, 1": {}}

- title: A free advancement and hero equipment wait for the GM, and a Colonizer is put on the coast
  rules: [H60]
  from config: [Policy list]
  position: {<<: *founded, Settlements: {}, Nations: {Gold: {Origin: Colonizer, Bonuses: "free advancement, hero equipment", Capital: Base}}}
  ignore: [Units]
  after:
    Nations: {Gold: {Resources: 60, Start: D2}}
    Settlements: {Base: {Nation: Gold, Hex: D2, Type: Capital}}
    Advancements: {"Gold, Starting advancement": {}}
    Traits: {"Gold, Hero equipment": {Kind: equipment}, "Gold, Hero equipment 2": {Kind: equipment}}

- title: Equipment works for its bearer alone
  rules: [H60]
  position:
    Unit designs: {Roland: {Type: Hero}}
    Traits: {"Red, Sword": {Kind: equipment, Effects: +2/0; rend, Bearer: Roland}}
    Units: {"Red, A2, Roland, 1": {}, "Red, A2, Axes, 1": {}}
  sheets: {Red: ["| Roland | 1 | 4/2 | 1 | 2 | 2", "4/2 (2/2, +2/+0 Sword), rend (Sword)", "Axes | 1 | 0/0 |"]}

- title: A nation that is not approved gets nothing, and gives no orders
  rules: [H57]
  from config: [Policy list]
  position: {<<: *founded, Settlements: {}, Nations: {Gold: {<<: *colonizer, Approved: no}}}
  orders: {Gold: [Explore C2: OUT]}
  flaws: [Gold waits for your approval]
