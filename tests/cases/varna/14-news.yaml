- &mid
  title: A war is one story, in order, and each side is told of its own leaders and land
  rules: [V34, V67, V68]
  turn: 2
  ignore: [Nations, Leaders, Invasions]
  position:
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 20}}
    Invasions: {"Djaktu, Khem": {Land: 90}}
  orders: {Khem: [Aram attacks dj: ATTACKED]}
  dice: {"Battle in Djaktu: Khem": 20, "Battle in Djaktu: Djaktu": 10} # 24 to 12 is worth 30%, and 10% is left
  told:
    everyone:
      - "DJAKTU FALLS: The army of Khem has beaten that of Djaktu. 10% of Djaktu has been overrun. All resistance"
    Khem: ["In Djaktu, Aram attacked the army of Djaktu, and won by 12.", "That takes 10% of Djaktu, and you now hold 100%."]
  not told: {everyone: [Aram, VICTORY]}
  sheets: {Chay: ["which may be rumours: Djaktu by Khem."]}

- title: Land that lapses between rival invaders is explained in the Times and to each of them
  rules: [V71]
  turn: 2
  ignore: [Nations, Leaders, Invasions]
  position:
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 20}, "Chay, Wen": {Location: Djaktu, Troops: LF 20}}
    Invasions: {"Djaktu, Khem": {Land: 35}, "Djaktu, Chay": {Land: 45}}
  orders: {Khem: [Aram attacks dj: ATTACKED]}
  dice: {"Battle in Djaktu: Khem": 16, "Battle in Djaktu: Djaktu": 10} # 20 to 12: 20%
  usual dice: {"Battle in Djaktu (2): *": 10}
  told:
    everyone: [DJAKTU IN DISPUTE, "20% of Djaktu has been overrun. Djaktu lies open, but has more than one invader"]
    Khem: [your 55% included, "Aram met an attack by the army of Chay, and won by 2."]
    Chay: [your 45% included]
  not told: {Khem: [Wen, (2)], Chay: [Aram, (2)]}
  sheets: {Khem: [hold none of it. It has no army left., Chay has an army in Djaktu.]}

- title: An invader who leaves is told what that costs, and so is the owner
  rules: [V67]
  turn: 2
  ignore: [Leaders, Invasions]
  position:
    Nations: {Djaktu: {Status: ally, Tied to: Chay}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 20}}
    Invasions: {"Djaktu, Khem": {Land: 30}}
  orders: {Khem: [Aram moves to kh: MOVED], Chay: [Wen moves to ac: MOVED]}
  told:
    Khem: ["and with it the 30% that you held: you no longer have an army there"]
    Chay: [the 30% that it held is yours again]
  not told: {everyone: [Djaktu]}

- <<: *mid
  title: A win with no order to attack is said to take no land
  rules: [V54]
  orders: {}
  not told: {everyone: [overrun]}
  told: {Khem: ["The win takes no land in Djaktu: you ordered no attack."]}
  sheets: {Khem: [hold 90% of it. It still has an army.]}

- <<: *mid
  title: A defeat is said to cost land
  rules: [V67]
  dice: {"Battle in Djaktu: Khem": 1, "Battle in Djaktu: Djaktu": 11} # 5 to 13: 20%
  told: {Khem: ["The defeat costs you 20% of Djaktu, and you now hold 70%."], everyone: [SETBACK FOR KHEM IN DJAKTU]}
  sheets: {}

- title: A rumour of conquest is reported like a true one, except to those who know better
  rules: [V34]
  turn: 2
  orders:
    Chay: [Wen moves to ac: MOVED]
    Khem:
      - 'Issue rumour "POENI FALLS": All resistance in Poeni has ended, and Chay rules there now.': PRINTED
  ignore: [Leaders]
  after: {Nations: {Poeni: {Reported ruler: Chay}}}
  sheets:
    Khem: ["which may be rumours: Poeni by Chay."]
    Chay: ["The Times has Poeni conquered by Chay, which you know to be false."]

- title: A sea battle and the landing after it are one story
  rules: [V34, V72]
  turn: 2
  ignore: [Nations, Leaders, Invasions]
  position:
    Nations: {Poeni: {Militia at home: "GA-m 2, LF-m 10"}}
    Leaders: {"Khem, Tufo": {Troops: "TR 8, LF 10"}}
  orders: {Khem: ["Tufo moves to Inner Sea, po": ATTACKED]}
  dice: {"Battle off Poeni: Khem": 12, "Battle off Poeni: Poeni": 10, "Battle in Poeni: Khem": 13, "Battle in Poeni: Poeni": 10}
  told:
    everyone: ["STALEMATE IN POENI: The ships of Khem have had the better of those of Poeni. The armies of Khem and"]
    Khem: ["Off Poeni, Tufo attacked the fleet of Poeni, and won by 2."]
  not told: {everyone: [SEA BATTLE]}
