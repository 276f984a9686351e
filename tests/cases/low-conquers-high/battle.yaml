- title: LE3 and LE5. 4,000 against 3,000 is 1-1, a die each
  rules: [L32, L39, L42, L43, L44]
  position: {Armies: {Ada: {Men: 4000}, Bo: {Men: 3000, Beans carried: 2}}}
  orders: &to_yew {Red: [Ada marches to Yew: ARRIVED]}
  dice: {"Yew: die 1 of Red": 5 (1 to 6), "Yew: die 1 of Blue": 4}
  after:
    Characters: {Ada: {Location: Yew, Experience: 3}, Bo: {Location: Zinc}}
    Armies: {Ada: {Men: 3000, Beans carried: 2}, Bo: {Men: 1000, Fatigue: 1, Beans carried: 0}}
  news: ["is 1-1, so 1-1. Scores: 5 (5) against 4 (4)"]
  told:
    Red: &story ["Outflank against Outflank. Victory went to Red, who lost 1,000 men; Blue lost 2,000 men"]
    Blue: *story
  not told: {Red: [1-1, Scores, For Ada], Green: [Yew], everyone: [Yew]}
  sheets: {Red: ["3,000 men, can lead 15,000, 3 moves, carrying 2 beans"]}

- title: Next season the winner has half its losses back, and the loser a quarter
  rules: [L45]
  turn: 2
  position: &bloody {Armies: {Ada: {Men: 10000}, Bo: {Men: 10000}}, Characters: {Bo: {Experience: 1}}}
  usual dice: &high {"*: die * of Red": 6, "*: die * of Blue": 4}
  orders: *to_yew
  # 3-2 and 18 against 8: Red loses 2,000 and regains 1,000; Blue loses 9,000 and regains 2,000.
  told: {Red: ["Of your losses, 1,000 men may recover"], Blue: ["Of your losses, 2,000 men may recover"]}
  after: {Armies: {Ada: {Men: 9000}, Bo: {Men: 3000, Fatigue: 1}}}
  ignore: [Characters]

- title: They wait for the season to end
  rules: [L45]
  position: *bloody
  usual dice: *high
  orders: *to_yew
  after: {Armies: {Ada: {Men: 8000, Men recovering: 1000}, Bo: {Men: 1000, Fatigue: 1, Men recovering: 2000}}}
  ignore: [Characters]

- title: None come back for winter
  rules: [L45]
  turn: 6
  position: {Armies: {Ada: {Men: 5000, Men recovering: 1000}}}
  after: {Armies: {Ada: {Men recovering: 0}}}
  ignore: [Nations]

- title: Or to an army out of supply
  rules: [L45]
  turn: 2
  position: {Characters: {Ada: {Location: Fen}}, Armies: {Ada: {Men: 5000, Men recovering: 1000}}}
  after: {Armies: {Ada: {Men recovering: 0}}}

- title: LE3. 3,000 against 4,000 is 2-3
  rules: [L39]
  position: {Armies: {Ada: {Men: 3000}, Bo: {Men: 4000}}}
  orders: &seeking {Red: [Ada marches to Yew and seeks battle: [ARRIVED, NOTED]]}
  ignore: &outcome [Characters, Armies]
  news: ["is 2-3, so 2-3. Scores: 8 (4, 4) against 6 (2, 2, 2)"]

- title: LE5. At 1-4 it is one die against four, and a tie goes to the defender
  rules: [L42, L44]
  position: {Characters: {Bo: {Experience: 4}, Ada: {Experience: 4}}, Armies: {Ada: {Men: 5000}, Bo: {Men: 20000}}}
  orders: {Red: [Ada marches to Yew and seeks battle: [HALTED, NOTED]]}
  usual dice: {"*: die * of Blue": 1}
  dice: {"Ada: mutiny": 6}
  after: {Armies: {Ada: {Men: 2400, Fatigue: 1}, Bo: {Men: 19000}}}
  news: ["so 1-4. Scores: 4 (4) against 4 (1, 1, 1, 1)"]

- title: LE4. Subterfuge against Outflank turns 1-1 into 1-3
  rules: [L41]
  position: &even {Armies: {Ada: {Men: 9000}, Bo: {Men: 9000}}}
  usual dice: &blue_loses {"*: die * of Blue": 1}
  orders: &subterfuge
    Red: [Ada marches to Yew and attacks with Subterfuge: [ARRIVED, NOTED]]
    Blue: [Bo defends with Outflank: NOTED]
  ignore: *outcome
  news: ["is 1-1, -3 for tactics, so 1-3"]

- title: With rows as the attacker's, it is 3-1
  rules: [L41]
  house rules: {Tactic rows are the defender's: no}
  position: *even
  orders: *subterfuge
  ignore: *outcome
  news: ["+3 for tactics, so 3-1"]

- title: As printed, Subterfuge against Subterfuge is -1
  rules: [L41]
  position: &sly
    Characters: {Ada: {Attacks with: Subterfuge}, Bo: {Defends with: Subterfuge}}
    Armies: {Ada: {Men: 9000}, Bo: {Men: 9000}}
  orders: *to_yew
  ignore: *outcome
  news: ["-1 for tactics, so 2-3"]

- title: Repaired, it is 0
  rules: [L41]
  house rules: {Repair the Subterfuge row: yes}
  position: *sly
  orders: *to_yew
  ignore: *outcome
  news: ["is 1-1, so 1-1"]

- title: LE6. 12,000 attack 3,000 and a castle
  rules: [L39, L40, L41, L42, L43]
  position:
    Provinces: {Yew: {Fort: castle}}
    Characters: {Ada: {Experience: 3, Attacks with: Frontal Assault}, Bo: {Experience: 3, Defends with: Outflank}}
    Armies: {Ada: {Men: 12000}, Bo: {Men: 3000}}
  orders: *to_yew
  dice: {"Yew: die 1 of Red": 4, "Yew: die 2 of Red": 3, "Yew: die 3 of Red": 2, "Yew: die 1 of Blue": 5}
  after:
    Characters: {Ada: {Location: Yew, Experience: 4}, Bo: {Location: Zinc}}
    Armies: {Ada: {Men: 11000}, Bo: null}
  news: ["12,000 against 3,000 + 5,000 for walls is 3-2, +2 for tactics, so 3-1"]

- title: A fortress is 10,000 men
  rules: [L40]
  position: {Provinces: {Yew: {Fort: fortress}}, Armies: {Ada: {Men: 10000}, Bo: {Men: 1000}}}
  orders: *seeking
  ignore: *outcome
  news: ["1,000 + 10,000 for walls is 2-3"]

- title: An abandoned one is none
  rules: [L13, L40]
  position: {Provinces: {Yew: {Fort: fortress, Abandoned: yes}}, Armies: {Ada: {Men: 10000}, Bo: {Men: 1000}}}
  orders: *seeking
  ignore: *outcome
  news: ["10,000 against 1,000 is 6-1"]

- title: The other shifts add up, and Experience stops at 4
  rules: [L32, L41]
  position:
    Characters: {Ada: {Location: Ash, Experience: 4}, Bo: {Location: Peak}}
    Armies: {Ada: {Men: 9000}, Bo: {Men: 9000, Fatigue: 2}}
  orders: {Red: [Ada marches to Peak: ARRIVED]}
  after: {Characters: {Ada: {Location: Peak}}}
  ignore: [Armies]
  news: ["+1 for Experience, +1 for supply, +1 for Fatigue, -1 for approach, so 2-1"]

- title: By the highest die, the scores are small
  rules: [L42]
  house rules: {Score is the highest die: yes}
  position: {Armies: {Ada: {Men: 9000}, Bo: {Men: 3000}}}
  orders: *to_yew
  ignore: *outcome
  news: ["Scores: 4 (4, 4, 4) against 2 (2)"]

- title: A retreat over the only pass costs another Fatigue
  rules: [L44]
  position:
    Provinces: {Zinc: {Passes: Fen}}
    Characters: {Ada: {Location: Yew}, Bo: {Location: Zinc}}
    Armies: {Ada: {Men: 6000}, Bo: {Men: 6000}}
  orders: {Red: [Ada marches to Zinc: ARRIVED]}
  after:
    Characters: {Ada: {Location: Zinc, Experience: 3}, Bo: {Location: Fen}}
    Armies: {Bo: {Men: 4000, Fatigue: 2}}

- title: Allies on the spot fight as one, and share the losses
  rules: [L43]
  position:
    Alliances: {"Blue, Green, sworn": {}}
    Characters: {Gil: {Location: Yew}}
    Armies: {Ada: {Men: 8000}, Bo: {Men: 6000}, Gil: {Men: 2000}}
  orders: *to_yew
  after: {Armies: {Bo: {Men: 4500, Fatigue: 1}, Gil: {Men: 1500, Fatigue: 1}}}
  ignore: [Characters]
  told: {Green: [Red under Ada attacked Blue and Green under Bo]}

- title: Any ace kills a loser but not a winner, and an army with no general disperses
  rules: [L46, L47]
  position: *even
  orders: *to_yew
  dice: {"Yew: card of Ada": 2 (1 to 52), "Yew: card of Bo": 4}
  after:
    Characters: {Ada: {Location: Yew, Experience: 3}, Bo: {Location: Zinc, Dead: yes}}
    Armies: {Bo: null}
  ignore: [Pending]
  news: ["Bo, magnate of Blue, is dead"]
  told: {everyone: [Bo of Blue has fallen in battle]}

- title: The ace of spades kills a winner, and a second general takes over
  rules: [L46, L47]
  position: {Characters: {Rex: {Location: Birch, Follows: Ada}}, Armies: {Ada: {Men: 9000}, Bo: {Men: 9000}}}
  orders: *to_yew
  dice: {"Yew: card of Ada": 1}
  after:
    Characters:
      Ada: {Location: Yew, Dead: yes}
      Rex: {Location: Yew, Experience: 2, Follows: null}
      Bo: {Location: Zinc}
    Armies: {Ada: null, Rex: {Men: 9000}, Bo: {Men: 7000, Fatigue: 1}}
  ignore: [Pending]

- title: A court card of spades wounds for a season, and another king does not
  rules: [L48]
  position: *even
  orders: *to_yew
  dice: &royals {"Yew: card of Ada": 7, "Yew: card of Bo": 8}
  after: {Characters: {Ada: {Location: Yew, Experience: 3, Wounded until turn: 3}, Bo: {Location: Zinc}}}
  ignore: [Armies]
  not told: {Blue: [wounded]}

- title: By the other reading it does
  rules: [L48]
  house rules: {Any king or queen wounds: yes}
  position: *even
  orders: *to_yew
  dice: *royals
  after:
    Characters:
      Ada: {Location: Yew, Experience: 3, Wounded until turn: 3}
      Bo: {Location: Zinc, Wounded until turn: 3}
  ignore: [Armies]

- title: The wounded can only go back to friendly territory
  rules: [L48]
  turn: 3
  position:
    Characters: {Ada: {Location: Yew, Wounded until turn: 3}, Rex: {Wounded until turn: 4}}
    Armies: {Ada: {Men: 5000}}
  orders:
    Red: [Ada marches to Zinc: WOUNDED, Ada takes Yew: WOUNDED, Ada marches to Birch: ARRIVED, Rex marches to Birch: WOUNDED]
  after: {Characters: {Ada: {Location: Birch, Wounded until turn: null}}}

- title: Over 55, a journey by trail can kill, and at 55 one by sea cannot
  rules: [L49]
  position: {Characters: {Ada: {Age: 55, Location: Ash}, Rex: {Age: 56, Location: Birch}, Bo: {Age: 70}}}
  orders: {Red: [Ada marches to Zinc: ARRIVED, Rex marches to Glen: ARRIVED], Blue: [Bo marches to Moor: ARRIVED]}
  dice: {"Rex: card for a hard journey": 1 (1 to 52)}
  after: {Characters: {Ada: {Location: Zinc}, Rex: {Location: Glen, Dead: yes}, Bo: {Location: Moor}}}

- title: In winter any journey draws a card, and only the ace of spades kills
  rules: [L49]
  turn: 7
  position: {Characters: {Bo: {Age: 70}}}
  orders: {Blue: [Bo marches to Moor: ARRIVED]}
  dice: {"Bo: card for a hard journey": 2}
  after: {Characters: {Bo: {Location: Moor}}}

- title: On a sea lane nobody fortifies, losses are doubled, and the loser goes back
  rules: [L50]
  position: &at_sea
    Provinces: {Ash: {Fort: castle}}
    Characters: {Ada: {Location: Ash}, Bo: {Location: Zinc, Defends with: Fortify}}
    Armies: {Ada: {Men: 9000}, Bo: {Men: 9000}}
  orders: {Red: [Ada sails to Zinc: ARRIVED], Blue: [Bo sails to Ash: HALTED]}
  usual dice: {"*: die * of Red": 2, "*: die * of Blue": 2}
  dice: {"the sea lane from Ash to Zinc: Red or Blue attacks": 1, "Zinc: contact roll of Red": 1, "Zinc: contact roll of Blue": 6}
  # Outflank against Fighting Withdrawal is +1, so 3-2, and 6 against 4. Ada then lands, and Bo slips away.
  after:
    Characters: {Ada: {Location: Zinc, Experience: 3}, Bo: {Location: Yew}}
    Armies: {Ada: {Men: 7000}, Bo: {Men: 3000, Fatigue: 1}}
  news: ["9,000 against 9,000 is 1-1, +1 for tactics, so 3-2"]

- title: Unless both seek battle, they pass each other
  rules: [L50]
  position: *at_sea
  orders: {Red: [Ada sails to Zinc: ARRIVED], Blue: [Bo sails to Ash: ARRIVED, Bo avoids battle: NOTED]}
  after: {Characters: {Ada: {Location: Zinc}, Bo: {Location: Ash}}}
  told: {Red: [Blue under Bo passed by without a fight]}

- title: Where attackers cannot Fortify, no order, cell or die makes them
  rules: [L41]
  house rules: {Attackers can Fortify: no}
  position: {<<: *even, Characters: {Ada: {Attacks with: Fortify}}}
  orders: {Red: [Ada marches to Yew: ARRIVED, Ada attacks with Fortify: NO_FORTIFYING]}
  dice: {"Yew: tactic of Red": 5 (1 to 5), "Yew: tactic of Blue": 6 (1 to 6)}
  usual dice: {"*: die * of Red": 6, "*: die * of Blue": 1}
  ignore: *outcome
  news: [Frontal Assault against Fortify]

- title: By the other reading, the attacker wins a tied contact roll and a tied battle
  rules: [L34, L42]
  house rules: {Ties go to the attacker: yes}
  position: *even
  orders: *to_yew
  usual dice: {"*: contact roll of *": 3, "*: die * of *": 4}
  ignore: *outcome
  news: [The choice is with Red, Victory went to Red]

- title: A wounded general cannot lead an attack by naming home as the end of his route
  rules: [L48]
  position:
    Characters: {Ada: {Location: Moor, Wounded until turn: 2}}
    Armies: {Ada: {Men: 10000}, Bo: {Men: 2000}}
  orders: {Red: [Ada marches to Birch via Yew: WOUNDED]}

- title: A wounded general cannot travel away from home that way either
  rules: [L48]
  position: {Characters: {Ada: {Location: Moor, Wounded until turn: 2}}, Armies: {Ada: {Men: 10000}}}
  orders: {Red: ["Ada marches to Birch via Fen, Glen": WOUNDED]}

- title: A wounded general cannot start a battle where he stands
  rules: [L48]
  position:
    Characters: {Ada: {Location: Yew, Wounded until turn: 2}}
    Armies: {Ada: {Men: 10000}, Bo: {Men: 2000}}
  orders: {Red: [Ada seeks battle: NOTED]}
  not told: {Blue: [Battle of Yew]}

- title: A wounded general whose army is beaten draws a card like any commander
  rules: [L47, L48]
  position: {Characters: {Bo: {Wounded until turn: 2}}, Armies: {Ada: {Men: 10000}, Bo: {Men: 10000}}}
  orders: {Red: [Ada marches to Yew: ARRIVED]}
  usual dice: {"*: card of Bo": 2}
  ignore: [Armies, Characters, Pending]
  told: {everyone: [Bo of Blue has fallen]}

- title: One man does not close the only retreat, and so destroy a beaten army
  rules: [L44]
  position:
    Armies: {Ada: {Men: 10000}, Bo: {Men: 10000}}
    Garrisons: {"Red, Zinc": {Men: 1}, "Red, Moor": {Men: 1}}
  orders: {Red: [Ada marches to Yew: ARRIVED]}
  ignore: [Armies, Characters, Garrisons]
  figures: {Blue: {Men: 8000}}

- title: The wounded stop in the first friendly province
  rules: [L48]
  position: {Characters: {Ada: {Location: Yew, Wounded until turn: 2}}, Armies: {Ada: {Men: 5000}}}
  orders: {Red: [Ada marches to Ash via Birch: ON_THE_WAY]}
  after: {Characters: {Ada: {Location: Birch}}}

- title: They halt short of an enemy who bars the way home
  rules: [L48]
  position:
    Characters: {Ada: {Location: Fen, Wounded until turn: 2}, Bo: {Location: Moor}}
    Armies: {Ada: {Men: 10000}, Bo: {Men: 2000}}
  orders: {Red: [Ada marches to Birch: HALTED]}

- title: A general who is wounded in one battle does not go on to storm a province
  rules: [L29, L48]
  position: {Characters: {Bo: {Location: Moor}}, Armies: {Ada: {Men: 10000}, Bo: {Men: 2000}}}
  orders: {Red: [Ada takes Moor: DISTURBED]}
  dice: {"Moor: card of Ada": 5}
  ignore: [Characters, Armies]

- title: A wounded general whose men win draws a card, and gains no Experience
  rules: [L32, L47, L48]
  position: {Characters: {Ada: {Wounded until turn: 2}}, Armies: {Ada: {Men: 10000}, Bo: {Men: 10000}}}
  orders: {Blue: [Bo marches to Birch: HALTED]}
  usual dice: {"*: die * of Red": 6, "*: die * of Blue": 1}
  dice: {"Birch: card of Ada": 5, "Bo: mutiny": 6}
  after: {Characters: {Ada: {Wounded until turn: 3}}}
  ignore: [Armies]

- title: A general who is wounded against one enemy does not attack a second
  rules: [L48]
  position: {Armies: {Ada: {Men: 10000}, Bo: {Men: 5000}}, Garrisons: {"Green, Yew": {Men: 2000}}}
  orders: *to_yew
  dice: {"Yew: card of Ada": 5}
  ignore: [Characters, Armies]
  not told: {Green: [Battle]}

- title: A handful who sail from a garrisoned port fight no battle at sea
  rules: [L50]
  position:
    Characters: {Ada: {Location: Ash, Stance: seek}, Bo: {Location: Zinc, Stance: seek}}
    Armies: {Ada: {Men: 1}, Bo: {Men: 5000}}
    Garrisons: {"Red, Ash": {Men: 9000}}
  orders: {Red: [Ada sails to Zinc: ARRIVED], Blue: [Bo sails to Ash: HALTED]}
  ignore: [Characters, Armies, Garrisons]
  not told: {Blue: [sea lane]}
