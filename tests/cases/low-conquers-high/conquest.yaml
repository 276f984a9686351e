- title: LE7. With Prestige 3 a ruler submits on a 2, and the income is whole
  rules: [L51, L52]
  position: &admired {Nations: {Red: {Extra prestige: 2}}, Armies: {Ada: {Men: 5000}}}
  orders: {Red: [Ada takes Yew: SUBMITTED]}
  dice: {"Yew: submission to Red": 2 (1 to 6)}
  after: {Characters: &in_yew {Ada: {Location: Yew}}, Provinces: {Yew: {Owner: Red, Vassal: yes}}}
  figures: {Red: {Income: 22}}
  told: {everyone: ["The steward of Yew has knelt to Red, forsaking Blue"]}

- title: LE7. On a 3 he is exiled, and the income is halved
  rules: [L7, L52, L53]
  position: *admired
  orders: {Red: [Ada takes Yew: EXILED]}
  dice: {"Yew: submission to Red": 3}
  after: &seized {Characters: *in_yew, Provinces: {Yew: {Owner: Red, Taken by force: yes}}}
  figures: {Red: {Income: 18}}

- title: LE7. With Prestige 1 he never submits
  rules: [L52]
  position: &armed {Armies: {Ada: {Men: 5000}}}
  orders: {Red: ["Ada takes Yew as a vassal, or else nothing": DEFIED, Rex takes Moor: NO_ARMY]}
  after: {Characters: *in_yew}

- title: Without an order to take it, nothing changes hands
  rules: [L53]
  position: *armed
  orders: {Red: [Ada marches to Yew: ARRIVED]}
  after: {Characters: *in_yew}
  warnings: {Red: ['Yew stays with Blue unless you add "Ada takes Yew"']}

- title: An ally's province can be taken in the half-season of the breach
  rules: [L3, L53]
  position: {<<: *armed, Alliances: {"Blue, Red, sworn": {}}}
  orders: {Red: [Ada takes Yew: EXILED, Break with Blue: BROKEN]}
  after: *seized
  ignore: [Alliances, Pending]
  warnings: {Red: []}

- title: A home that is won back yields half too
  rules: [L7, L53]
  position: {<<: *admired, Provinces: {Yew: {Home of: Red}}}
  orders: {Red: [Ada takes Yew: EXILED]}
  after: *seized

- title: Unfinished work passes to the conqueror, and both sides are told
  rules: [L53]
  position: {<<: *armed, Works: {"Yew, castle": {Finished on turn: 5}}}
  orders: {Red: [Ada takes Yew by exile: EXILED]}
  after: *seized
  told: {Red: [With Yew you take over the unfinished work on a castle], Blue: [Your work on a castle in Yew has passed to Red]}

- title: An unaligned province always resists conquest
  rules: [L29, L53]
  position: {Armies: {Ada: {Men: 8000}}}
  orders: {Red: [Ada takes Moor by exile: EXILED]}
  after: {Characters: {Ada: {Location: Moor, Experience: 3}}, Provinces: {Moor: {Owner: Red, Taken by force: yes}}}
  news: ["8,000 against 4,000 is 2-1"]

- title: An empty castle has to be beaten
  rules: [L40, L53]
  position: {<<: *armed, Provinces: {Yew: {Fort: castle}}}
  orders: {Red: [Ada takes Yew: DRIVEN_OFF]}
  usual dice: {"*: die * of Red": 1}
  dice: {"Ada: mutiny": 6}
  after: {Armies: {Ada: {Men: 2400, Fatigue: 1}}}
  told: {Blue: [Red under Ada attacked the unmanned walls of Blue with, Walls have no tactic, Victory went to Blue]}

- title: A castle that was beaten with its army is not fought twice
  rules: [L40, L53]
  position: {Provinces: {Yew: {Fort: castle}}, Armies: {Ada: {Men: 6000}, Bo: {Men: 1000}}}
  orders: {Red: [Ada takes Yew by exile: EXILED]}
  after:
    Characters: {Ada: {Location: Yew, Experience: 3}, Bo: {Location: Zinc}}
    Provinces: {Yew: {Owner: Red, Taken by force: yes}}
    Armies: {Bo: null}

- title: A player who loses his only province is asked whether he submits
  rules: [L51]
  position: &last {<<: *armed, Nations: {Green: {Player: Gus}}}
  orders: {Red: [Ada takes Glen: SUBMITTED]}
  questions: [Glen has fallen. Does Green submit to Red as a vassal?]

- title: If he does, he goes on running it
  rules: [L51]
  position: *last
  orders: {Red: [Ada takes Glen: SUBMITTED], Green: [Accept vassalage: NOTED]}
  after: {Characters: {Ada: {Location: Glen}}, Nations: {Green: {Overlord: Red, If conquered: submit}}}
  ignore: [Pending]
  news: [What dues does it owe?]

- title: If not, he is exiled
  rules: [L53]
  position: *last
  orders: {Red: [Ada takes Glen: EXILED], Green: [Refuse vassalage: NOTED]}
  after:
    Characters: {Ada: {Location: Glen}}
    Nations: {Green: {If conquered: refuse}}
    Provinces: {Glen: {Owner: Red, Taken by force: yes}}
  ignore: [Pending]
  news: [It plays on in exile unless you rule otherwise]
  told: {everyone: [Red has seized Glen from Green. It was the last province of Green.]}

- title: The GM sets a tribute, with half the value as a suggestion
  rules: [L54]
  position: *armed
  orders: &tribute {Red: [Ada takes tribute from Yew: TRIBUTE]}
  questions: [&how_much "What tribute does Yew pay Red? Answer a number, or yes for 3."]

- title: The army takes it and withdraws
  rules: [L54]
  position: *armed
  orders: *tribute
  rulings: [{Nation: Red, Question: *how_much, Answer: 5}]
  after: {Nations: {Red: {Saved beans: 5}, Blue: {Rice: 45}}}
  news: [Ada withdrew to Birch]

- title: An answer that is no tribute is sent back
  rules: [L54]
  position: *armed
  orders: *tribute
  rulings: [{Nation: Red, Question: *how_much, Answer: plenty}]
  flaws: ['"plenty" is not a tribute']

- title: An army that is too far off sets out for the province
  rules: [L21, L53]
  position: *armed
  orders: {Red: [Ada takes Peak: NOT_REACHED]}
  after: {Characters: {Ada: {Location: Ash}}}
  told: {Red: ["Ada got as far as Ash, short of Peak"]}

- title: An order to hold pauses a standing conquest
  rules: [L53]
  position: {<<: *armed, Standing orders: {"Red, Ada takes Yew by exile": {}}}
  orders: {Red: [Ada holds: NOTED]}

- title: But not one that it comes after
  rules: [L53]
  position: *armed
  orders: {Red: [Ada takes Yew and stays there: [EXILED, NOTED]]}
  after: *seized

- title: Taking tribute is not a free move onward
  rules: [L21, L54]
  position: {Armies: {Rex: {Men: 5000}}}
  orders: {Red: [Rex takes tribute from Moor: TRIBUTE, Rex retreats to Fen: NOTED]}
  rulings: [{Nation: Red, Question: "What tribute does Moor pay Red? Answer a number, or yes for 2.", Answer: 2}]
  after: {Nations: {Red: {Saved beans: 2}}, Characters: {Rex: {Experience: 2}}, Armies: {Rex: {Men: 4000}}}

- title: After a tribute an army that came by sea goes back by sea
  rules: [L21, L54]
  position: {Armies: {Rex: {Men: 5000}}, Provinces: {Yew: {Owner: null}}}
  orders: {Red: [Rex takes tribute from Zinc: TRIBUTE]}
  rulings: [{Nation: Red, Question: "What tribute does Zinc pay Red? Answer a number, or yes for 4.", Answer: 4}]
  after: {Nations: {Red: {Saved beans: 4}, Blue: {Rice: 46}}}

- title: For an army that stood there already, withdrawing is its march, with the roll for mutiny
  rules: [L24, L54]
  position: {Characters: {Ada: {Location: Yew}}, Armies: {Ada: {Men: 5000, Fatigue: 1}}}
  orders: {Red: [Ada takes tribute from Yew: TRIBUTE, Ada retreats to Moor: NOTED]}
  rulings: [{Nation: Red, Question: *how_much, Answer: 3}]
  dice: {"Ada: mutiny": 6}
  after: {Nations: {Blue: {Rice: 47}}, Characters: {Ada: {Location: Moor}}, Armies: {Ada: {Men: 4000, Beans carried: 3}}}

- title: '"Attacks and demands tribute" does not exile the ruler'
  rules: [L54]
  position: {Armies: {Ada: {Men: 9000}}}
  orders: {Red: ["Ada attacks Yew and demands tribute": [TRIBUTE, NOTED]]}
  questions: [What tribute does Yew pay Red]
