- <<: &mid {turn: 2, ignore: [Nations.Missed, Leaders.Last order]}
  title: Ships keep to the sea, end in a port, and leave as they came unless there is a canal
  rules: [V56]
  position:
    Leaders:
      Khem, Tufo: {Troops: TR 1, Sea: Inner Sea}
      Khem, Aram: {Location: Tuskamet, Troops: TR 1, Sea: Sea of Kamos}
  orders:
    Khem:
      - Tufo moves to ac: NOT_BY_LAND
      - Tufo sails to Shallow Sea: MUST_LAND
      - Tufo sails to Shallow Sea, po: NOT_ADJACENT
      - Aram sails to Shallow Sea, kh: WRONG_SEA
      - Tufo sails to Shallow Sea, Sea of Kamos, tu: MOVED
  after: {Leaders: {"Khem, Tufo": {Location: Tuskamet, Sea: Sea of Kamos, Last port: Khem}}}

- <<: *mid
  title: Foot and Necromancers take CC 1 and others 4, and passengers need Move With
  rules: [V55, V57]
  position:
    Nations: {Poeni: {Status: conquered, Tied to: Khem, Pop: 30}}
    Leaders:
      Khem, Tufo: {Troops: "LF 1, TR 2"}
      Khem, Aram: {Troops: "LC 2, LC-n 1"}
      Khem, Bes: {Location: Khem, Troops: "LC 1, LF 2, TR 1"}
  orders:
    Khem: ["Tufo sails to Inner Sea, po": MOVED, Aram moves with Tufo: BOARDED, "Bes sails to Inner Sea, po": NO_ROOM]
  after:
    Nations: {Khem: {Treasury: 110}}
    Leaders: {"Khem, Tufo": {Location: Poeni, Sea: Inner Sea, Last port: Khem}, "Khem, Aram": {Location: Poeni}}

- <<: *mid
  title: Fleets earn their CC in a tied nation, up to Pop x PM between them, and meet no navy
  rules: [V35, V36]
  position:
    Nations: {Poeni: {Status: trading partner, Tied to: Khem, TL: 12, Militia at home: GA-m 9}}
    Leaders: {"Khem, Tufo": {Troops: TR 2}, "Khem, Aram": {Troops: TR 1}}
  orders: {Khem: ["Tufo sails to Inner Sea, po": MOVED, "Aram sails to Inner Sea, po": MOVED]}
  ignore: [Nations.Missed, Leaders]
  after: {Nations: {Khem: {Treasury: 112}}}

- <<: *mid
  title: Nothing is earned at home, in the port just left, or without a tie
  rules: [V35]
  position:
    Nations: {Poeni: {Status: ally, Tied to: Khem}}
    Leaders:
      Khem, Tufo: {Troops: TR 2, Last port: Poeni}
      Khem, Bes: {Troops: TR 1}
      Khem, Aram: {Troops: TR 1}
  orders: {Khem: ["Tufo sails to Inner Sea, po": MOVED, "Bes sails to Inner Sea, kh": MOVED, "Aram sails to Inner Sea, ac": MOVED]}
  ignore: [Nations.Missed, Leaders]

- <<: *mid
  title: A beaten fleet goes back, and troops beyond its CC drown
  rules: [V60, V72]
  position:
    Nations: {Poeni: {Def: 5, Def covers: sea, Militia at home: GA-m 2}}
    Leaders: {"Khem, Tufo": {Troops: TR 5}, "Khem, Aram": {Troops: LF 24}}
  orders: {Khem: [Aram moves with Tufo: BOARDED, "Tufo sails to Inner Sea, po": REPELLED]}
  dice: {"Battle off Poeni: Khem": 11, "Battle off Poeni: Poeni": 10} # 13 to 17
  after: {Leaders: {"Khem, Tufo": {Troops: TR 4}, "Khem, Aram": {Troops: LF 20}}}
  told: {everyone: [SEA BATTLE OFF POENI]}

- <<: *mid
  title: Troops land after a win, under their own leader, against no sea defences
  rules: [V57, V60, V72]
  position:
    Nations: {Poeni: {Def: 5, Def covers: sea, Militia at home: "GA-m 2, LF-m 20"}}
    Leaders: {"Khem, Tufo": {Troops: TR 5}, "Khem, Aram": {Troops: LF 20}}
  orders: {Khem: [Aram moves with Tufo: BOARDED, "Tufo sails to Inner Sea, po": ATTACKED]}
  dice: {"Battle off Poeni: Khem": 16, "Battle off Poeni: Poeni": 10, "Battle in Poeni: Khem": 12, "Battle in Poeni: Poeni": 10}
  after:
    Nations: {Poeni: {Militia at home: "GA-m 2, LF-m 16"}}
    Leaders: {"Khem, Tufo": {Location: Poeni, Sea: Inner Sea, Last port: Khem}, "Khem, Aram": {Location: Poeni, Troops: LF 18}}
    Invasions: {"Poeni, Khem": {Land: 10}}

- <<: *mid
  title: Unfriendly fleets in one port fight, and the loser returns with nothing
  rules: [V35, V36]
  position:
    Nations: {Poeni: {Status: trading partner, Tied to: Chay}}
    Leaders: {"Chay, Wen": {Location: Ackaria, Troops: TR 2}, "Khem, Tufo": {Troops: TR 2}}
  orders: {Chay: ["Wen sails to Inner Sea, po": MOVED], Khem: ["Tufo sails to Inner Sea, po": MOVED]}
  dice: {"Battle off Poeni: Khem": 10, "Battle off Poeni: Chay": 10}
  after: {Leaders: {"Chay, Wen": {Last port: Poeni}, "Khem, Tufo": {Location: Poeni, Sea: Inner Sea, Last port: Khem}}}

- <<: *mid
  title: A friend's troops are carried as far as there is room, and fight under their own leader
  rules: [V55, V57]
  position:
    Nations: {Khem: {Sequence: 1}, Poeni: {Militia at home: LF-m 10}}
    Leaders:
      Khem, Tufo: {Troops: TR 2}
      Chay, Wen: {Location: Khem, Troops: LF 10}
      Chay, Li: {Location: Khem, Troops: LF 1}
      Chay, Su: {Location: Khem, Troops: GA 1}
      Chay, Mu: {Location: Khem}
    Treaties: {"Khem, Chay, friendship": {}, "Chay, Khem, friendship": {}}
  orders:
    Khem: ["Tufo sails to Inner Sea, po": MOVED]
    Chay:
      - Wen moves with Tufo of Khem: BOARDED
      - Li moves with Tufo of kh: BOARDED
      - Su moves with Tufo of kh: OWN_SHIPS
      - Mu moves with Nobody of kh: BOARDED
  dice: {"Battle in Poeni: Chay": 14, "Battle in Poeni: Poeni": 10}
  after:
    Nations: {Poeni: {Militia at home: LF-m 8}}
    Leaders: {"Khem, Tufo": {Location: Poeni, Sea: Inner Sea, Last port: Khem}, "Chay, Wen": {Location: Poeni, Troops: LF 9}}
    Invasions: {"Poeni, Chay": {Land: 10}}
  told: {Chay: ["sails without Li: there is too little room"], Khem: [lands Wen in Poeni]}

- <<: *mid
  title: A fleet carries no other nation without a mutual treaty
  rules: [V57]
  position:
    Leaders: {"Khem, Tufo": {Troops: TR 2}, "Chay, Wen": {Location: Khem}}
    Treaties: {"Chay, Khem, friendship": {}}
  orders: {Chay: [Wen moves with Tufo of kh: NO_BERTH]}

- title: "Ships returning to the port just left earn nothing, even as passengers of a one-ship admiral"
  rules: [V35]
  turn: 2
  ignore: [Nations.Missed, Leaders]
  position: &shuttle
    Nations: {Poeni: {Status: trading partner, Tied to: Khem, Pop: 30}}
    Leaders: {"Khem, Tufo": {Troops: TR 5, Last port: Poeni}, "Khem, Aram": {Troops: GA 1}}
  orders: {Khem: [Tufo moves with Aram: BOARDED, "Aram sails to Inner Sea, po": MOVED]}
  after: {Nations: {Khem: {Treasury: 101}}}

- title: "Nor when transferred to him"
  rules: [V35]
  turn: 2
  ignore: [Nations.Missed, Leaders]
  position: *shuttle
  orders: {Khem: [Tufo transfers all troops to Aram: ASSIGNED, "Aram sails to Inner Sea, po": MOVED]}
  after: {Nations: {Khem: {Treasury: 101}}}

- title: "A fleet that has entered a partner's port has earned, though its admiral is then murdered"
  rules: [V35, V45]
  turn: 2
  ignore: [Nations.Missed, Leaders]
  position:
    Nations: {Poeni: {Status: trading partner, Tied to: Khem}, Khem: {Sequence: 1}}
    Leaders: {"Khem, Tufo": {Troops: TR 2}, "Chay, Wen": {Location: Poeni}}
  orders: {Khem: ["Tufo sails to Inner Sea, po": MOVED], Chay: [Wen assassinates Tufo: SUCCEEDED]}
  dice: {"Chay: mission of Wen": 1}
  after: {Nations: {Khem: {Treasury: 110}}}

- title: "An invasion fleet entering an NPN with no relationship earns no trade"
  rules: [V35]
  turn: 2
  ignore: [Nations.Missed, Leaders]
  position: {Leaders: {"Khem, Tufo": {Troops: "LF 5, TR 2"}}}
  orders: {Khem: ["Tufo sails to Inner Sea, po": ATTACKED]}
  after: {Nations: {Poeni: {Status: conquered, Tied to: Khem, Reported ruler: Khem, Treasury: 0}, Khem: {Treasury: 200}}}

- <<: *mid
  title: "The signer's warships do not fight the friend's navy"
  rules: [V70, V72]
  position:
    Nations: {Poeni: {Player: Murex, First turn: 1, Militia at home: GA-m 10}}
    Leaders: {"Khem, Tufo": {Troops: GA 30}}
    Treaties: {"Khem, Poeni, friendship": {}}
  orders: {Khem: ["Tufo sails to Inner Sea, po": BLOCKED]}
  usual dice: {"Battle off Poeni: Khem": 10, "Battle off Poeni: Poeni": 10}

- <<: *mid
  title: Ships that change admirals keep their last port for a later turn
  rules: [V35]
  position: {Leaders: {"Khem, Tufo": {Troops: TR 5, Last port: Poeni}, "Khem, Aram": {Troops: GA 1}}}
  orders: {Khem: [Tufo transfers TR 2 to Aram: ASSIGNED]}
  after: {Leaders: {"Khem, Tufo": {Troops: TR 3}, "Khem, Aram": {Troops: "GA 1, TR 2", Other last ports: TR 2 from po}}}

- <<: *mid
  title: In that turn, only the ships that did not come from there earn
  rules: [V35]
  position:
    Nations: {Poeni: {Status: trading partner, Tied to: Khem, Pop: 30}}
    Leaders: {"Khem, Aram": {Troops: "GA 1, TR 3", Other last ports: TR 2 from po}}
  orders: {Khem: ["Aram sails to Inner Sea, po": MOVED]}
  after:
    Nations: {Khem: {Treasury: 106}}
    Leaders: {"Khem, Aram": {Location: Poeni, Last port: Khem, Sea: Inner Sea, Other last ports: }}

- <<: *mid
  title: Ships do not cross to another sea by joining a fleet that lies there
  rules: [V56]
  position:
    Leaders:
      Khem, Tufo: {Location: Tuskamet, Troops: TR 1, Sea: Sea of Kamos}
      Khem, Aram: {Location: Tuskamet, Troops: TR 1, Sea: Shallow Sea}
  orders: {Khem: [Tufo transfers all troops to Aram: WRONG_SEA, Tufo moves with Aram: WRONG_SEA]}

- <<: *mid
  title: A signer's fleet comes home in peace to a port where its friend's ships lie
  rules: [V30, V70]
  position:
    Leaders: {"Khem, Tufo": {Location: Poeni, Troops: GA 1}, "Chay, Wen": {Location: Khem, Troops: GA 1}}
    Treaties: {"Khem, Chay, friendship": {}}
  orders: {Khem: ["Tufo sails to Inner Sea, kh": MOVED]}
  after: {Leaders: {"Khem, Tufo": {Location: Khem, Last port: Poeni, Sea: Inner Sea}}}
