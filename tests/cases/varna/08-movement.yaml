- <<: &mid {turn: 2, ignore: [Nations.Missed, Leaders.Last order]}
  title: A force stops when its slowest unit cannot pay
  rules: [V27, V46, V53]
  position:
    Nations: {Ackaria: {Status: ally, Tied to: Khem, MV: 3}, Poeni: {Status: ally, Tied to: Khem, MV: 2}}
    Leaders: {"Khem, Aram": {Troops: "LC 2, LF 1"}, "Khem, Tufo": {Troops: LC 2}}
  orders:
    Khem: ["Aram moves force to ac, po": HALTED, Tufo moves to po: NOT_ADJACENT, "Tufo moves to ac, po": MOVED, Bes moves to ch: MOVED]
  after: {Leaders: {"Khem, Aram": {Location: Ackaria}, "Khem, Tufo": {Location: Poeni}, "Khem, Bes": {Location: Chay}}}

- <<: *mid
  title: Entering an uncontrolled nation is an attack, and ends the move
  rules: [V53, V70]
  position: {Leaders: {"Khem, Aram": {Troops: LF 20}}}
  orders: {Khem: ["Aram moves to dj, ch": HALTED]}
  dice: {"Battle in Djaktu: Khem": 12, "Battle in Djaktu: Djaktu": 10}
  after:
    Nations: {Djaktu: {Militia at home: LF-m 16}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 18}}
    Invasions: {"Djaktu, Khem": {Land: 10}}

- <<: *mid
  title: A one-way treaty opens the signer's lands, and closes the friend's to it
  rules: [V27, V30, V53, V70]
  position:
    Nations: {Djaktu: {Status: ally, Tied to: Chay}}
    Leaders: {"Khem, Aram": {Troops: LF 5}, "Chay, Wen": {Troops: LF 5}}
  orders:
    Chay: [Sign Treaty of Friendship with kh: SIGNED, Wen attacks kh: FRIEND, "Wen moves to dj, kh": HALTED]
    Khem: ["Aram moves to dj, ch": MOVED]
  after:
    Leaders: {"Khem, Aram": {Location: Chay}, "Chay, Wen": {Location: Djaktu}}
    Treaties: {"Chay, Khem, friendship": {}}
  told: {Khem: [Chay grants you a Treaty of Friendship]}
  not told: {everyone: [Treaty]}

- <<: *mid
  title: A controller may allow passage, and a treaty with an NPN looks like any other
  rules: [V27, V30]
  position:
    Nations: {Djaktu: {Status: conquered, Tied to: Chay}}
    Leaders: {"Khem, Aram": {Troops: LF 5}}
    Treaties: {"Khem, Tuskamet, friendship": {}}
  orders:
    Chay: [Allow passage to kh: SIGNED, Sign treaty with po: SIGNED, End treaty with ac: NO_TREATY]
    Khem: [Aram moves to dj: MOVED, End treaty with tu: ENDED]
  after:
    Leaders: {"Khem, Aram": {Location: Djaktu}}
    Treaties: {"Chay, Khem, passage": {}, "Chay, Poeni, friendship": {}, "Khem, Tuskamet, friendship": }

- <<: *mid
  title: An invader cannot go on to another uncontrolled nation, and gives up its share by leaving
  rules: [V53]
  position:
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 5}, "Khem, Tufo": {Location: Djaktu, Troops: LF 5}}
    Invasions: {"Djaktu, Khem": {Land: 40}}
  orders: {Khem: [Aram moves to kh: MOVED, Tufo attacks tu: BLOCKED]}
  dice: {"Battle in Djaktu: Khem": 20, "Battle in Djaktu: Djaktu": 1} # 19 - 10: a win by 9, without an order
  after: {Nations: {Djaktu: {Militia at home: LF-m 15}}, Leaders: {"Khem, Aram": {Location: Khem}}}

- <<: *mid
  title: The last to leave gives up the land
  rules: [V67]
  position: {Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 5}}, Invasions: {"Djaktu, Khem": {Land: 40}}}
  orders: {Khem: [Aram moves to kh: MOVED]}
  after: {Leaders: {"Khem, Aram": {Location: Khem}}, Invasions: {"Djaktu, Khem": }}

- <<: *mid
  title: Airborne units cross land and sea in peace, but only alone
  rules: [V58]
  position:
    Nations: {Poeni: {Status: ally, Tied to: Chay}, Djaktu: {MV: 4}}
    Leaders: {"Chay, Wen": {Troops: RU 2}, "Khem, Aram": {Troops: "LF 1, RU 1"}}
  orders:
    Chay: [Wen flies to po: NOT_ADJACENT, "Wen flies to dj, kh, Inner Sea, po": MOVED]
    Khem: ["Aram moves to Inner Sea, po": NOT_BY_SEA]
  after: {Leaders: {"Chay, Wen": {Location: Poeni}}}

- <<: *mid
  title: A closed nation can be flown over, but not marched through
  rules: [V1, V58]
  position:
    Nations: {Djaktu: {Closed: yes}, Tuskamet: {Status: ally, Tied to: Chay}}
    Leaders: {"Chay, Wen": {Troops: RU 2}, "Khem, Aram": {Troops: LF 1}}
  orders: {Chay: ["Wen flies to dj, tu": MOVED], Khem: ["Aram moves to dj, tu": CLOSED]}
  after: {Leaders: {"Chay, Wen": {Location: Tuskamet}}}

- <<: *mid
  title: An invader cannot stop the fighting with a treaty of its own
  rules: [V30, V70]
  position: &invaded {Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 20}}, Invasions: {"Djaktu, Khem": {Land: 40}}}
  orders: {Khem: [Sign treaty with dj: SIGNED]}
  dice: {"Battle in Djaktu: Khem": 8, "Battle in Djaktu: Djaktu": 10} # 12 to 12
  after:
    Nations: {Djaktu: {Militia at home: LF-m 18}}
    Leaders: {"Khem, Aram": {Troops: LF 18}}
    Treaties: {"Khem, Djaktu, friendship": {}}

- <<: *mid
  title: A mutual treaty ends an invasion
  rules: [V30, V70]
  position: {<<: *invaded, Treaties: {"Djaktu, Khem, friendship": {}}}
  orders: {Khem: [Sign treaty with dj: SIGNED]}
  after: {Treaties: {"Khem, Djaktu, friendship": {}}, Invasions: {"Djaktu, Khem": }}

- <<: *mid
  title: "Retiring its general does not give an army a second and third move in one turn"
  rules: [V10, V53, V61]
  position:
    Nations: {Djaktu: {Militia at home: , MV: 4}, Tuskamet: {MV: 4}, Chay: {MV: 4}}
    Leaders: {"Khem, Aram": {General: Poor, Troops: LF 20}, "Khem, Bes": {Location: Djaktu}}
  orders: {Khem: [Aram attacks dj: ATTACKED, Retire Aram: RETIRED, Bes attacks tu: OVERTAKEN]}
  after: # LF have 4 points, all spent on Djaktu
    Nations: {Djaktu: {Status: conquered, Tied to: Khem, Reported ruler: Khem, Treasury: 0}, Khem: {Treasury: 197}}
    Leaders: {"Khem, Aram": , "Khem, Bes": {Troops: LF 20}}

- <<: *mid
  title: Nor does it give them a raid, or a berth on a fleet
  rules: [V53, V57, V73]
  position:
    Nations: {Ackaria: {Status: ally, Tied to: Khem}}
    Leaders: {"Khem, Aram": {General: Poor, Troops: LF 2}, "Khem, Tufo": {Location: Ackaria, Troops: TR 1}, "Khem, Bes": {General: Poor}}
  orders: {Khem: [Aram moves to ac: MOVED, Retire Aram: RETIRED, Bes raids po: OVERTAKEN, Bes moves with Tufo: OVERTAKEN]}
  after: {Nations: {Khem: {Treasury: 97}}, Leaders: {"Khem, Aram": , "Khem, Bes": {Troops: LF 2}}}

- <<: *mid
  title: Troops that have not stirred can march under their new leader
  rules: [V53]
  position:
    Nations: {Ackaria: {Status: ally, Tied to: Khem}}
    Leaders: {"Khem, Aram": {General: Poor, Troops: LF 2}}
  orders: {Khem: [Retire Aram: RETIRED, Tufo moves to ac: MOVED]}
  after: {Nations: {Khem: {Treasury: 97}}, Leaders: {"Khem, Aram": , "Khem, Tufo": {Location: Ackaria, Troops: LF 2}}}
