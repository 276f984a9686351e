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
    Khem: ["In Djaktu, Aram attacked the army of Djaktu, and won by 12.", "That takes 10% of Djaktu, and you now hold 100%. The win was worth 30%, but only 10% was left", the rest of the militia of Djaktu disperses]
  not told: {everyone: [Aram, VICTORY], Khem: [must fight, has taken]}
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
    Khem: [your 55% included, "Aram clashed with the army of Chay, and won by 2. Foreign armies in one land fight without orders"]
    Chay: [your 45% included, Khem has taken the rest of Djaktu. With no land left to hold]
  not told: {Khem: [Wen, (2)], Chay: [Aram, (2)]}
  sheets: {Khem: ["hold none of it. It has no army left, and falls", Chay has an army in Djaktu.]}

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
  told:
    Khem:
      - "Your army in Djaktu must fight: an invader does every turn, even with no order."
      - "The win takes no land in Djaktu: that needs an order to attack, and none was carried out."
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

- title: One who has signed a treaty is not called the attacker when the armies clash
  rules: [V70, R11]
  turn: 2
  ignore: [Nations, Leaders, Invasions, Treaties]
  position:
    Nations: {Djaktu: {Militia at home: ""}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 20}, "Chay, Wen": {Location: Djaktu, Troops: LF 20}}
    Invasions: {"Djaktu, Khem": {Land: 0}, "Djaktu, Chay": {Land: 0}}
  orders: {Chay: [Sign Treaty of Friendship with kh: SIGNED], Khem: [Aram attacks dj: ATTACKED]}
  dice: {"Battle in Djaktu: Khem": 5, "Battle in Djaktu: Chay": 15}
  told:
    everyone: ["RIVALS CLASH IN DJAKTU: Foreign armies have clashed, and that of Chay has beaten that of Khem."]
    Khem: ["No army defends Djaktu, so your attack brings no battle.", Aram clashed with, does not retreat]
  not told: {Khem: [met an attack], Chay: [attacked]}
  sheets: {Khem: ["Until Khem signs too, your armies still fight", an army can march only to your own land]}

- title: A house rule has the Times name commanders, but militia has none to name
  rules: [V34, V43]
  turn: 2
  house rules: {The Times names commanders: yes}
  ignore: [Nations, Leaders, Invasions]
  position:
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 1}}
    Invasions: {"Djaktu, Khem": {Land: 0}}
  orders: {Khem: [Aram attacks dj: ATTACKED]}
  dice: {"Battle in Djaktu: Khem": 1, "Battle in Djaktu: Djaktu": 20} # 5 to 37 loses the whole force
  told:
    everyone:
      - "SETBACK FOR KHEM IN DJAKTU: For Khem, Aram was in command. The army of Djaktu has thrown back that of Khem. With the last of a force of Khem, Aram has died."
  not told: {everyone: [For Djaktu, A general]}

- title: Two invaders who each win are both in the headline
  rules: [V34]
  turn: 2
  ignore: [Nations, Leaders, Invasions]
  position:
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 20}, "Chay, Wen": {Location: Djaktu, Troops: LF 20}}
    Invasions: {"Djaktu, Khem": {Land: 0}, "Djaktu, Chay": {Land: 0}}
  orders: {Khem: [Aram attacks dj: ATTACKED]}
  usual dice: {"Battle in Djaktu*: Djaktu": 5, "Battle in Djaktu*: Khem": 12, "Battle in Djaktu*: Chay": 12}
  told: {everyone: [VICTORY FOR KHEM AND CHAY IN DJAKTU]}

- title: Budget Day says what has grown, and that the Bonus has ended
  rules: [V16, V23]
  turn: 3
  ignore: [Nations, Leaders]
  position:
    Nations: {Khem: {Pop now: 28, Slaves now: 30, Diplomatic Bonus: 10}}
  told:
    Khem:
      - "Pop grows to 29 (29.4, but only whole Pop counts), and the full militia with it; slaves grow to 31."
      - Your Diplomatic Bonus of +10 ends with the year.
  not told: {Chay: [Bonus, in Khem]}
