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
  news: ["Rex avoided battle with Blue under Bo in Yew, and fell back to Birch"]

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
  told: {Blue: [no way to avoid battle, had nowhere to retreat to]}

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
