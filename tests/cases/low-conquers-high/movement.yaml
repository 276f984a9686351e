- title: A general moves one province for each point of Experience
  rules: [L21]
  position: {Armies: {Ada: {Men: 5000}, Rex: {Men: 1000}}}
  orders: {Red: [Ada marches to Fen: ARRIVED, Rex marches to Fen: ON_THE_WAY, Ada marches to Ash: TWICE]}
  after: {Characters: {Ada: {Location: Fen}, Rex: {Location: Moor}}}
  warnings: {Red: [Rex can get only as far as Moor]}

- title: An order to hold pauses a standing march
  rules: [L21]
  position: {Standing orders: {"Red, Ada marches to Fen": {}, "Red, Rex marches to Fen": {}}}
  orders: {Red: [Ada stays put: NOTED]}
  after: {Characters: {Rex: {Location: Moor}}}

- title: A forced march goes one more, for 1 Fatigue, and a fifth desert
  rules: [L21, L24]
  position: {Armies: {Rex: {Men: 5000}}}
  orders: {Red: [Rex force-marches to Glen via Moor and Fen: ON_THE_WAY]}
  dice: {"Rex: mutiny": 2 (1 to 6)}
  after: {Characters: {Rex: {Location: Fen}}, Armies: {Rex: {Men: 4000, Fatigue: 1}}}

- title: A follower travels at the pace of the better general
  rules: [L21]
  position: {Characters: {Rex: {Location: Birch}}, Armies: {Ada: {Men: 1000}, Rex: {Men: 2000}}}
  orders: {Red: [Rex marches to Fen: ARRIVED, Ada joins Rex: JOINED, Ada marches to Ash: FOLLOWS]}
  after:
    Characters: {Ada: {Location: Fen, Follows: Rex}, Rex: {Location: Fen}}
    Armies: {Ada: null, Rex: {Men: 3000}}

- title: Generals who are apart join when they meet
  rules: [L33]
  position: {Armies: {Rex: {Men: 2000}}}
  orders: {Red: [Rex marches to Birch and joins Ada: [ARRIVED, JOINED]]}
  after: {Characters: {Rex: {Location: Birch, Follows: Ada}}, Armies: {Rex: null, Ada: {Men: 2000}}}

- title: A follower leaves, and takes men that his general sets down
  rules: [L9]
  position: {Characters: {Rex: {Location: Birch, Follows: Ada}}, Armies: {Ada: {Men: 8000}}}
  orders:
    Red:
      - Rex collects all men: COLLECTED
      - Rex marches to Ash: ARRIVED
      - Rex leaves the army: PARTED
      - Ada leaves 3,000 men: LEFT
  after: {Characters: {Rex: {Location: Ash, Follows: null}}, Armies: {Ada: {Men: 5000}, Rex: {Men: 3000}}}

- title: A handful of men is pointed out
  rules: [L9]
  position: {Garrisons: {"Red, Birch": {Men: 5000}}}
  orders: {Red: [Ada collects 5 men: COLLECTED]}
  after: {Armies: {Ada: {Men: 5}}, Garrisons: {"Red, Birch": {Men: 4995}}}
  warnings: {Red: [not thousands]}

- title: A pass takes two moves
  rules: [L22]
  position: {Characters: {Ada: {Location: Ash}}, Armies: {Ada: {Men: 5000}, Rex: {Men: 1000}}}
  orders: {Red: [Ada marches to Peak: ARRIVED, Rex marches to Peak: PASS_TOO_SLOW]}
  after: {Characters: {Ada: {Location: Peak}}}

- title: Or one move and 1 Fatigue
  rules: [L22]
  position: {Armies: {Rex: {Men: 5000}}}
  orders: {Red: [Rex marches to Peak: ARRIVED, Rex always crosses passes fast: NOTED]}
  dice: {"Rex: mutiny": 6}
  after: {Characters: {Rex: {Location: Peak, Fast over passes: yes}}, Armies: {Rex: {Men: 4000, Fatigue: 1}}}

- title: Rest takes a move in friendly territory, and an army that stays rolls for no mutiny
  rules: [L23, L24]
  position:
    Characters: {Gil: {Location: Fen}}
    Armies: {Ada: {Men: 5000, Fatigue: 3}, Rex: {Men: 1000}, Gil: {Men: 1000}}
  orders: {Red: [Ada rests: RESTED, Rex marches to Birch and rests: [ARRIVED, NO_MOVE_LEFT]], Green: [Gil rests: NOT_FRIENDLY]}
  after: {Armies: {Ada: {Fatigue: 2}}, Characters: {Rex: {Location: Birch}}}

- title: LE7. With 2 Fatigue a roll of 2 is a mutiny, which loots even a friend and leaves 6,667
  rules: [L24, L25]
  position: &tired {Armies: {Ada: {Men: 10000, Fatigue: 2}}}
  orders: &to_ash {Red: [Ada marches to Ash: ARRIVED]}
  dice: {"Ada: mutiny": 2}
  after:
    Characters: {Ada: {Location: Ash}}
    Armies: {Ada: {Men: 6667, Fatigue: 0, Mutinous: yes}}
    Provinces: {Ash: {Looted in year: 1}}

- title: LE7. A roll of 3 leaves 6,000
  rules: [L24]
  position: *tired
  orders: *to_ash
  dice: {"Ada: mutiny": 3}
  after: {Characters: {Ada: {Location: Ash}}, Armies: {Ada: {Men: 6000}}}

- title: As a failed test, a low roll costs two fifths and then a third
  rules: [L24, L25]
  house rules: {Mutiny is a failed test: yes}
  position: *tired
  orders: *to_ash
  dice: {"Ada: mutiny": 2}
  after:
    Characters: {Ada: {Location: Ash}}
    Armies: {Ada: {Men: 4000, Fatigue: 0, Mutinous: yes}}
    Provinces: {Ash: {Looted in year: 1}}

- title: As a failed test, a high roll costs nothing
  rules: [L24]
  house rules: {Mutiny is a failed test: yes}
  position: *tired
  orders: *to_ash
  dice: {"Ada: mutiny": 3}
  after: {Characters: {Ada: {Location: Ash}}}

- title: Rallying takes the next half-season
  rules: [L25]
  position: {Armies: {Ada: {Men: 5000, Mutinous: yes}}}
  orders: {Red: [Ada marches to Ash: RALLYING]}
  after: {Armies: {Ada: {Mutinous: no}}}

- title: Extortion needs a move to spare, and does not use it
  rules: [L26]
  position: {Characters: {Bo: {Location: Zinc}}, Armies: {Ada: {Men: 5000}}}
  orders: {Red: [Ada marches to Zinc via Yew: ARRIVED, Ada extorts Yew: EXTORTED, Ada extorts Zinc: NO_MOVE_LEFT]}
  after: {Characters: {Ada: {Location: Zinc}}, Armies: {Ada: {Beans carried: 1}}, Provinces: {Yew: {Extorted: yes}}}
  told: {Blue: [An army of Red has extorted Yew]}

- title: A province is extorted once a year
  rules: [L26]
  position: {Armies: {Ada: {Men: 5000}}, Provinces: {Yew: {Extorted: yes}}}
  orders: {Red: [Ada marches to Yew and extorts Yew: [ARRIVED, BLED_DRY]]}
  after: {Characters: {Ada: {Location: Yew}}}

- title: A fresh army loots 1d6 beans, and earns infamy
  rules: [L19, L27, L28]
  position: {Characters: {Ada: {Location: Yew}}, Armies: {Ada: {Men: 5000}, Rex: {Men: 1000}}}
  orders: {Red: [Ada loots: LOOTED, Rex marches to Birch and loots: [ARRIVED, MARCHING]]}
  dice: {"Yew: loot of Ada": 5 (1 to 6)}
  after:
    Nations: {Red: {Infamy: 1}}
    Characters: {Rex: {Location: Birch}}
    Armies: {Ada: {Beans carried: 5}}
    Provinces: {Yew: {Looted in year: 1}}

- title: A tired army loots its Fatigue away, and gains no beans
  rules: [L27]
  position: {Characters: {Ada: {Location: Yew}}, Armies: {Ada: {Men: 5000, Fatigue: 3}}}
  orders: {Red: [Ada loots Yew: REFRESHED]}
  after: {Nations: {Red: {Infamy: 1}}, Armies: {Ada: {Fatigue: 0}}, Provinces: {Yew: {Looted in year: 1}}}

- title: Beans are the team's once they reach a home province
  rules: [L27]
  position: {Characters: {Ada: {Location: Yew}}, Armies: {Ada: {Men: 5000, Beans carried: 4}}}
  orders: {Red: [Ada marches to Moor via Birch: ARRIVED]}
  after: {Nations: {Red: {Saved beans: 4}}, Characters: {Ada: {Location: Moor}}, Armies: {Ada: {Beans carried: 0}}}

- title: A province looted in year 1 is bare through year 5
  rules: [L28]
  turn: 40
  position:
    Provinces: {Birch: {Looted in year: 1}, Yew: {Looted in year: 2}}
    Armies: {Ada: {Men: 5000}}
  orders: {Red: [Ada loots: LOOTED]}
  after: {Provinces: {Birch: {Looted in year: null}}}
  told: {Red: [bare until year 6]}

- title: An extorted unaligned province raises an army of its value
  rules: [L29]
  position: {Armies: {Ada: {Men: 4000}}}
  orders: {Red: [Ada marches to Fen: HALTED, Ada extorts Moor: EXTORTED]}
  after:
    Characters: {Ada: {Location: Moor, Experience: 3}}
    Armies: {Ada: {Men: 3000, Beans carried: 1}}
    Provinces: {Moor: {Extorted: yes}}
  news: ["Moor raised 4,000 men against Ada", "4,000 against 4,000 is 1-1, +1 for Experience, so 3-2"]

- title: So does a looted one
  rules: [L29]
  position: {Characters: {Ada: {Location: Fen}}, Armies: {Ada: {Men: 9000}}}
  orders: {Red: [Ada loots: LOOTED]}
  dice: {"Fen: loot of Ada": 1}
  ignore: [Nations, Characters, Armies, Provinces]
  news: ["Fen raised 2,000 men against Ada"]

- title: With Infamy 2 an unaligned province resists on a 2
  rules: [L30]
  position: &infamous {Nations: {Red: {Infamy: 2}}, Armies: {Ada: {Men: 8000}}}
  orders: {Red: [Ada marches to Fen: HALTED]}
  dice: {"Moor: resistance to Ada": 2 (1 to 6)}
  after: {Characters: {Ada: {Location: Moor, Experience: 3}}}

- title: And not on a 3
  rules: [L29, L30]
  position: *infamous
  orders: {Red: [Ada marches to Fen: ARRIVED]}
  dice: {"Moor: resistance to Ada": 3}
  after: {Characters: {Ada: {Location: Fen}}}

- title: Provinces and armies see men next to them, to the nearest 5,000
  rules: [L31]
  position:
    Characters: {Ada: {Location: Fen}}
    Armies: {Ada: {Men: 2400}, Bo: {Men: 7500}, Gil: {Men: 7499}}
  sheets:
    Red: ["Yew | Blue | about 10,000", "Glen | Green | about 5,000"]
    Green: ["Fen | Red | under 5,000"]
    Blue: [No other team's men are in sight]

- title: A route that doubles back is pointed out
  rules: [L21]
  orders: {Red: [Ada marches to Birch via Ash: ARRIVED]}
  warnings: {Red: [away from Birch and back again]}

- title: An army can march, and rest with its last move
  rules: [L23]
  position: {Armies: {Ada: {Men: 5000}}}
  orders: {Red: [Ada marches to Ash and rests: [ARRIVED, RESTED]]}
  after: {Characters: {Ada: {Location: Ash}}}

- title: By the other reading, tired looters gain beans too
  rules: [L27]
  house rules: {Tired looters gain beans: yes}
  position: {Characters: {Ada: {Location: Yew}}, Armies: {Ada: {Men: 5000, Fatigue: 3}}}
  orders: {Red: [Ada loots: LOOTED]}
  dice: {"Yew: loot of Ada": 5}
  after: {Armies: {Ada: {Fatigue: 0, Beans carried: 5}}}
  ignore: [Nations, Provinces]

- title: Where a mutiny brings infamy, the public hears only of looting
  rules: [L19, L25]
  house rules: {Infamy of a mutiny: 1}
  position: *tired
  orders: *to_ash
  dice: {"Ada: mutiny": 1}
  after: {Nations: {Red: {Infamy: 1}}}
  ignore: [Characters, Armies, Provinces]
  not told: {everyone: [mutin]}

- title: An army that lands in a team's seat and marches through is seen
  rules: [L31]
  position: {Characters: {Bo: {Location: Zinc, Experience: 3}}, Armies: {Bo: {Men: 15000}, Ada: {Men: 5000}}}
  orders: {Blue: ["Bo marches to Fen via Ash, Moor": ARRIVED]}
  after: {Characters: {Bo: {Location: Fen}}}
  told: {Red: ["about 15,000 men of Blue in Ash and about 15,000 in Moor"]}
  not told: {Red: [Fen], Green: [Ash, Moor], everyone: [Blue]}

- title: Setting the men down at the end of a forced march does not skip the roll for mutiny
  rules: [L21, L24]
  position: {Armies: {Ada: {Men: 10000, Fatigue: 2}}, Characters: {Ada: {Location: Fen}}}
  orders: {Red: ["Ada force-marches to Ash via Moor, Birch": ARRIVED, Ada leaves all men in Ash: LEFT]}
  usual dice: {"*: mutiny": 6}
  ignore: [Armies, Garrisons, Characters]
  figures: {Red: {Men: 4000}}

- title: Mutineers who are being rallied do not attack
  rules: [L25]
  position:
    Characters: {Ada: {Location: Yew}}
    Armies: {Ada: {Men: 10000, Mutinous: yes}, Bo: {Men: 2000}}
  orders: {Red: [Ada seeks battle: NOTED]}
  after: {Armies: {Ada: {Mutinous: no}}}

- title: An army that spends the half-season looting has no move with which to extort
  rules: [L26, L27]
  position: {Characters: {Ada: {Location: Yew}}, Armies: {Ada: {Men: 5000}}}
  orders: {Red: [Ada loots: LOOTED, Ada extorts Yew: NO_MOVE_LEFT]}
  dice: {"Yew: loot of Ada": 4}
  after: {Armies: {Ada: {Beans carried: 4}}, Provinces: {Yew: {Looted in year: 1}}, Nations: {Red: {Infamy: 1}}}

- title: Mutineers cannot loot a province that is bare, or restart its four years
  rules: [L25, L28]
  turn: 17
  position: {Provinces: {Ash: {Looted in year: 1}}, Armies: {Ada: {Men: 9000, Fatigue: 2}}}
  orders: {Red: [Ada marches to Ash: ARRIVED]}
  dice: {"Ada: mutiny": 1}
  after: {Characters: {Ada: {Location: Ash}}}
  ignore: [Armies]

- title: Men who are raised and marched off are seen, and so is an army that goes out and back
  rules: [L31]
  position: {Characters: {Ada: {Location: Fen}}, Armies: {Ada: {Men: 1000}}, Provinces: {Birch: {Owner: Green}, Ash: {Owner: Green}}}
  orders:
    Red: [Ada marches to Fen via Moor: ARRIVED]
    Blue: ["Raise 5,000 men in Yew": RAISED, Bo collects all men: COLLECTED, Bo marches to Zinc: ARRIVED]
  ignore: [Nations, Provinces, Characters, Armies]
  told: {Green: ["about 5,000 men of Blue in Yew", "under 5,000 men of Red in Moor"]}

- title: By character, only the general whose scouts saw it hears of an army on the way
  rules: [L31]
  house rules: {Reports by character: yes}
  position: {Characters: {Rex: {Location: Fen}}, Armies: {Rex: {Men: 1000}}, Garrisons: {"Blue, Yew": {Men: 5000}}, Provinces: {Birch: {Owner: null}}}
  orders: {Red: [Rex force-marches to Fen via Moor: ARRIVED]}
  dice: {"Rex: mutiny": 6}
  ignore: [Armies]
  told: {Red: ["For Rex: Scouts saw about 5,000 men of Blue in Yew"]}
  not told: {Red: [For Ada]}

- title: Men left along the way and those who go on face the same die
  rules: [L24]
  position: {Armies: {Ada: {Men: 10000, Fatigue: 1}}, Garrisons: {"Red, Ash": {Men: 3000}}}
  orders: {Red: [Ada marches to Moor via Ash: ARRIVED, "Ada leaves 5,000 men in Ash": LEFT]}
  dice: {"Ada: mutiny": 2}
  # A fifth of each 5,000 deserts. The 3,000 who were there did not march.
  after: {Characters: {Ada: {Location: Moor}}, Armies: {Ada: {Men: 4000}}, Garrisons: {"Red, Ash": {Men: 7000, Fatigue: 1}}}

- title: Men who are set down can mutiny
  rules: [L24, L25]
  position: {Armies: {Ada: {Men: 9000, Fatigue: 2}}}
  orders: {Red: [Ada marches to Ash: ARRIVED, Ada leaves all men in Ash: LEFT]}
  dice: {"Ada: mutiny": 2}
  after:
    Characters: {Ada: {Location: Ash}}
    Armies: {Ada: null}
    Garrisons: {"Red, Ash": {Men: 6000, Mutinous: yes}}
    Provinces: {Ash: {Looted in year: 1}}
  sheets: {Red: ["Ash | 6,000, MUTINOUS"]}

- title: An unaligned province rises against them for it
  rules: [L25, L29]
  position: {Armies: {Ada: {Men: 9000, Fatigue: 2}}}
  orders: {Red: [Ada marches to Moor: ARRIVED, Ada leaves all men in Moor: LEFT]}
  dice: {"Ada: mutiny": 2}
  ignore: [Characters, Armies, Garrisons, Provinces]
  news: ["6,000 against 4,000 is 3-2"]

- title: Nobody leads them in the next half-season, though men raised beside them can march
  rules: [L25]
  position: {Garrisons: {"Red, Ash": {Men: 3000, Mutinous: yes}, "Red, Birch": {Men: 3000, Mutinous: yes}}}
  orders: {Red: [Rex collects all men: MUTINOUS, "Raise 1,000 men in Birch": RAISED, Ada collects all men: COLLECTED]}
  after: {Armies: {Ada: {Men: 1000}}, Garrisons: {"Red, Ash": {Mutinous: no}, "Red, Birch": {Mutinous: no}}}
  ignore: [Nations, Provinces]

- title: Tired men who are collected at the end of a march have not moved, and roll for nothing
  rules: [L24]
  position: {Garrisons: {"Red, Ash": {Men: 5000, Fatigue: 2}}}
  orders: {Red: [Ada marches to Ash: ARRIVED, Ada collects all men in Ash: COLLECTED]}
  after: {Characters: {Ada: {Location: Ash}}, Armies: {Ada: {Men: 5000, Fatigue: 2}}, Garrisons: {"Red, Ash": null}}

- title: A second general does not give men their moves again
  rules: [L21, L22]
  position:
    Provinces: {Dale: {Value: 1, Passes: Peak}}
    Characters: {Ada: {Location: Dale, Experience: 4}, Rex: {Location: Fen, Experience: 4}}
    Armies: {Ada: {Men: 5000}}
  orders:
    Red:
      - Ada marches to Ash: ARRIVED
      - Ada leaves all men in Ash: LEFT
      - "Rex marches to Zinc via Moor, Birch, Ash": ARRIVED
      - Rex collects all men in Ash: WEARY
  after: {Armies: {Ada: null}, Garrisons: {"Red, Ash": {Men: 5000}}}
  ignore: [Characters]

- title: Nor to men who have fought
  rules: [L21, L34]
  position:
    Characters: {Ada: {Location: Fen, Experience: 3}}
    Armies: {Bo: {Men: 2000}}
    Garrisons: {"Red, Birch": {Men: 9000}}
  orders:
    Red: ["Ada marches to Ash via Moor, Birch": ARRIVED, Ada collects all men in Birch: WEARY]
    Blue: [Bo marches to Birch: HALTED]
  ignore: [Characters, Armies]

- title: The move that pays for a rest is not a move to spare
  rules: [L23, L26]
  position: {Armies: {Rex: {Men: 1000}, Ada: {Men: 1000}}}
  orders: {Red: [Rex extorts Ash: NO_MOVE_LEFT, Rex rests: RESTED, Ada extorts Birch: EXTORTED, Ada rests: RESTED]}
  after: {Provinces: {Birch: {Extorted: yes}}, Nations: {Red: {Saved beans: 1}}}

- title: Looting leaves no move to spare, whichever order is written first
  rules: [L26, L27]
  position: {Characters: {Ada: {Location: Yew, Experience: 4}}, Armies: {Ada: {Men: 5000}}}
  orders: {Red: [Ada extorts Yew: NO_MOVE_LEFT, Ada loots: LOOTED]}
  dice: {"Yew: loot of Ada": 4}
  ignore: [Armies, Nations, Provinces.Looted in year]

- title: Passing a province twice does not make up for the move
  rules: [L26]
  position: {Garrisons: {"Red, Ash": {Men: 1000}}}
  orders: {Red: [Ada marches to Birch via Ash: ARRIVED, Ada collects all men in Ash: COLLECTED, Ada extorts Birch: TOO_LATE]}
  after: {Armies: {Ada: {Men: 1000}}, Garrisons: {"Red, Ash": null}}

- title: Mutineers in a bare unaligned province stay tired, and nobody rises against them
  rules: [L25, L28, L29]
  position: {Provinces: {Moor: {Looted in year: 1}}, Armies: {Ada: {Men: 9000, Fatigue: 2}}}
  orders: {Red: [Ada marches to Moor: ARRIVED]}
  dice: {"Ada: mutiny": 1}
  after: {Characters: {Ada: {Location: Moor}}, Armies: {Ada: {Men: 6000, Mutinous: yes}}}

- title: Mutineers do not join a friend's attack
  rules: [L25]
  position:
    Characters: {Rex: {Location: Yew}}
    Armies: {Ada: {Men: 4000}, Rex: {Men: 5000, Mutinous: yes}, Bo: {Men: 4000}}
  orders: {Red: [Ada marches to Yew: ARRIVED, Rex seeks battle: NOTED]}
  ignore: [Characters, Armies]
  news: ["4,000 against 4,000"]
  warnings: {Red: [Yew stays with Blue, Rex cannot start a battle]}

- title: Resistance is rolled once in a march
  rules: [L30]
  position: {Nations: {Red: {Infamy: 5}}, Armies: {Ada: {Men: 8000}}}
  orders: {Red: [Ada marches to Fen via Moor: ARRIVED]}
  dice: {"Moor: resistance to Ada": 6}
  after: {Characters: {Ada: {Location: Fen}}}

- title: '"There" after a march is where the march ends'
  rules: [L9, L36]
  position: {Armies: {Ada: {Men: 9000}}}
  orders: {Red: ["Ada marches to Moor and leaves 2000 there as a garrison": [ARRIVED, LEFT]]}
  after: {Characters: {Ada: {Location: Moor}}, Armies: {Ada: {Men: 7000}}, Garrisons: {"Red, Moor": {Men: 2000}}}

- title: And so is "it"
  rules: [L26]
  position: {Armies: {Ada: {Men: 9000}}}
  orders: {Red: ["Ada moves to Yew and extorts it": [ARRIVED, EXTORTED]]}
  after: {Characters: {Ada: {Location: Yew}}, Armies: {Ada: {Beans carried: 1}}, Provinces: {Yew: {Extorted: yes}}}
