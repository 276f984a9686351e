- title: The higher of 1d6 + Experience chooses, and can slip away towards home
  rules: [L34, L35]
  position: &facing {Armies: {Ada: {Men: 9000}, Bo: {Men: 3000}}}
  orders: &to_yew {Red: [Ada marches to Yew: ARRIVED]}
  dice: {"Yew: contact roll of Red": 3 (1 to 6), "Yew: contact roll of Blue": 4}
  after: {Characters: {Ada: {Location: Yew}, Bo: {Location: Zinc}}}
  news: ["Red 5, Blue 6. The choice is with Blue: avoid"]
  not told: {Red: [Zinc], everyone: [Yew]}

- title: A tie goes to the side that was there, and it goes where it was told to
  rules: [L34, L35]
  position: *facing
  orders: {<<: *to_yew, Blue: ["Bo retreats to Birch, Moor": NOTED]}
  dice: {"Yew: contact roll of Red": 3, "Yew: contact roll of Blue": 3}
  after: {Characters: {Ada: {Location: Yew}, Bo: {Location: Moor}}}

- title: An army that moved in goes back, with 1 Fatigue if it has no move left
  rules: [L35]
  position: {Characters: {Rex: {Location: Birch}}, Armies: {Rex: {Men: 5000}, Bo: {Men: 6000}}}
  orders: {Red: [Rex marches to Yew: HALTED, Rex retreats to Moor: NOTED]}
  dice: {"Rex: mutiny": 6}
  after: {Armies: {Rex: {Men: 4000, Fatigue: 1}}}
  news: ["Rex avoided battle with Blue under Bo in Yew, having no order to fight at such odds, and fell back to Birch"]

- title: An order for the half-season outranks a standing one
  rules: [L34]
  position: {Characters: {Ada: {Stance: seek}}, Armies: {Ada: {Men: 9000}, Bo: {Men: 6000}}}
  orders: {Red: [Ada marches to Yew: HALTED, Ada seeks battle at 2-1: NOTED, Ada avoids battle: TWICE]}
  news: ["The choice is with Red: avoid"]

- title: With nowhere to go it fights, and a loser with no retreat is destroyed
  rules: [L35, L44]
  position: {Characters: {Ada: {Location: Yew}, Bo: {Location: Zinc}}, Armies: {Ada: {Men: 6000}, Bo: {Men: 6000}}}
  orders: {Red: [Ada marches to Zinc: ARRIVED], Blue: [Bo avoids battle: NOTED]}
  dice: {"Zinc: contact roll of Red": 1}
  after: {Characters: {Ada: {Location: Zinc, Experience: 3}}, Armies: {Bo: null}}
  told: {Blue: [tried to avoid battle, "It could not retreat: every road out led to enemy land or men"]}

- title: A garrison cannot avoid battle, and retreats when beaten
  rules: [L9, L35, L44]
  position: {Armies: {Ada: {Men: 9000}}, Garrisons: {"Blue, Yew": {Men: 9000}}}
  orders: *to_yew
  dice: {"Yew: contact roll of Red": 1, "Yew: contact roll of Blue": 6}
  after:
    Characters: {Ada: {Location: Yew, Experience: 3}}
    Armies: {Ada: {Men: 8000}}
    Garrisons: {"Blue, Yew": null, "Blue, Zinc": {Men: 3000, Fatigue: 1}}

- title: Of enemies who would swap provinces, the more experienced moves first and attacks
  rules: [L38]
  position: {Characters: {Bo: {Experience: 1}}, Armies: {Ada: {Men: 5000}, Bo: {Men: 5000}}}
  orders: {<<: *to_yew, Blue: [Bo marches to Birch: HALTED]}
  ignore: [Characters, Armies]
  news: ["Battle of Yew: Red under Ada attacked Blue under Bo"]

- title: When both move in, the holder defends
  rules: [L38]
  position: {Characters: {Bo: {Location: Zinc}}, Armies: {Ada: {Men: 5000}, Bo: {Men: 5000}}}
  orders: {<<: *to_yew, Blue: [Bo marches to Yew: HALTED]}
  dice: {"Bo: mutiny": 6}
  ignore: [Characters, Armies]
  news: [Red under Ada attacked Blue under Bo]

- title: The mover attacks even if the other side chose the battle
  rules: [L38]
  position: {Armies: {Ada: {Men: 5000}, Bo: {Men: 5000}}}
  orders: {Red: [Ada marches to Yew: ARRIVED, Ada avoids battle: NOTED]}
  dice: {"Yew: contact roll of Red": 1}
  ignore: [Characters, Armies]
  news: ["The choice is with Blue: seek", Red under Ada attacked Blue under Bo]

- title: Enemies who share a province fight only on an order
  rules: [L34]
  position: {Characters: {Ada: {Location: Yew}}, Armies: {Ada: {Men: 5000}, Bo: {Men: 5000}}}
  orders: {Red: [Ada seeks battle: NOTED]}
  ignore: [Characters, Armies]
  news: [Red under Ada attacked Blue under Bo]

- title: The turn can stop to ask a player whether to fight
  rules: [L34]
  house rules: {Stop for mid-turn choices: yes}
  position: &asked {Nations: {Red: {Player: Ann}}, Armies: {Ada: {Men: 6000}, Bo: {Men: 6000}}}
  orders: *to_yew
  questions: ["Yew: does Ada seek battle with Blue under Bo? Answer seek or avoid."]

- title: And then for the tactic
  rules: [L41]
  house rules: {Stop for mid-turn choices: yes}
  position: *asked
  orders: *to_yew
  rulings: [{Nation: Red, Question: "Yew: does Ada seek battle with Blue under Bo? Answer seek or avoid.", Answer: Seek}]
  questions: ["Yew: with which tactic does Ada attack?"]

- title: One man left behind does not stop an army of 10,000 and kill 1,000 of it
  rules: [L8, L36, L43]
  position: {Armies: {Ada: {Men: 1000}, Bo: {Men: 10000}}}
  orders:
    Red: [Ada leaves 1 men: ODD_NUMBER, Ada marches to Ash: ARRIVED]
    Blue: [Bo marches to Moor via Birch: ARRIVED]
  after: {Characters: {Ada: {Location: Ash}, Bo: {Location: Moor}}}

- title: Fewer than a detachment are scattered without a battle, even in a castle
  rules: [L34, L40]
  position: {Provinces: {Yew: {Fort: castle}}, Armies: {Ada: {Men: 5000}, Bo: {Men: 999}}}
  orders: {Red: [Ada marches to Zinc via Yew: ARRIVED]}
  after: {Characters: {Ada: {Location: Zinc}}, Armies: {Bo: null}}
  told: {Blue: [Red scattered 999 of the men of Blue]}

- title: A handful who march at an army do not pin it down
  rules: [L27, L34]
  position: {Armies: {Ada: {Men: 1}, Bo: {Men: 5000, Fatigue: 1}}}
  orders: {Red: [Ada marches to Yew: ARRIVED, Ada seeks battle: NOTED], Blue: [Bo rests: RESTED]}
  after: {Characters: {Ada: {Location: Yew}}, Armies: {Ada: null, Bo: {Fatigue: 0}}}

- title: The last few men can be left
  rules: [L9]
  position: {Armies: {Ada: {Men: 1600}, Rex: {Men: 1600}}}
  orders: {Red: ["Ada leaves 1,000 men": LEFT, Ada leaves 600 men: LEFT, Rex leaves 999 men: ODD_NUMBER]}
  after: {Armies: {Ada: null}, Garrisons: {"Red, Birch": {Men: 1600}}}

- title: They are the last only when the rest have gone
  rules: [L9]
  position: {Armies: {Ada: {Men: 1001}}}
  orders: {Red: [Ada marches to Ash: ARRIVED, "Ada leaves 1,000 men in Ash": LEFT, Ada leaves 1 men in Birch: TOO_FEW]}
  after: {Characters: {Ada: {Location: Ash}}, Armies: {Ada: {Men: 1}}, Garrisons: {"Red, Ash": {Men: 1000}}}

- title: A handful start no battle on the strength of friends who cannot attack
  rules: [L25, L34]
  position:
    Characters: {Rex: {Location: Yew}}
    Armies: {Ada: {Men: 1}, Rex: {Men: 5000, Mutinous: yes}, Bo: {Men: 4000}}
  orders: {Red: [Ada marches to Yew: ARRIVED]}
  after: {Characters: {Ada: {Location: Yew}}, Armies: {Rex: {Mutinous: no}}}
