- <<: &mid {turn: 2, ignore: [Nations.Missed, Leaders.Last order]}
  title: Daeva has no dealings with anyone
  rules: [V1]
  position:
    Nations: {Daeva: {ID: de, Closed: yes}}
    Provinces: {Daeva: {Owner: Daeva, Borders: Khem}}
    Leaders: {"Khem, Aram": {Troops: LF 5}}
  orders:
    Khem: [Aram attacks de: CLOSED, Bes moves to de: CLOSED, Send 5 MU to de: CLOSED]

- title: Daeva cannot be played
  rules: [V1]
  check only: yes
  position: {Nations: {Poeni: {Closed: yes, Player: Murex}}}
  flaws: [error at Player of Poeni]

- <<: *mid
  title: A new player's partners join, with their first payments
  rules: [V3, V25]
  position:
    Nations:
      Poeni: {Player: Murex}
      Ackaria: {Joins: Poeni}
      Tuskamet: {Joins: Poeni, Joins as: liberated}
      Djaktu: {Joins: Ackaria}
  orders: {Poeni: [Hire Poor General Hanno in ac: LEADER_HIRED]}
  after:
    Nations:
      Poeni: {First turn: 2, Treasury: 250}
      Ackaria: {Status: united, Tied to: Poeni, Treasury: 0}
      Tuskamet: {Status: liberated, Tied to: Poeni, Treasury: 50}
    Leaders: {"Poeni, Hanno": {Location: Ackaria, General: Poor}}
  sheets: {Poeni: ["5 nation, 7 active"]}

- <<: *mid
  title: A united nation's militia can be led abroad
  rules: [V3]
  position:
    Nations: {Ackaria: {Status: united, Tied to: Khem, Militia at home: MF-m 8}}
  orders: {Khem: [Assign all militia to Bes: ASSIGNED, Bes moves to kh: MOVED]}
  after:
    Nations: {Ackaria: {Militia at home: }}
    Leaders: {"Khem, Bes": {Location: Khem, Troops: MF-m 8 from ac}}

- <<: *mid
  title: Poeni tries each starred nation once, and a played one fails unseen
  rules: [V4]
  turn: 1
  position:
    Nations: {Poeni: {Player: Murex}, Ackaria: {Starred: yes}, Chay: {Starred: yes}, Djaktu: {Starred: yes}}
  orders:
    Poeni:
      - Hire Poor Ambassador Mago: LEADER_HIRED
      - Hire Excellent Ambassador Elissa: LEADER_HIRED
      - Set Diplomatic Bonus to +2: BUDGETED
  dice: # 10 + 6 + 2 - 12 = 6
    "Poeni: first trade with Ackaria": 6
    "Poeni: first trade with Chay": 1
    "Poeni: first trade with Djaktu": 7
  after:
    Nations: {Poeni: {First turn: 1, Treasury: 96, Diplomatic Bonus: 2}, Ackaria: {Status: trading partner, Tied to: Poeni}}
    Leaders: {"Poeni, Mago": {Location: Poeni, Ambassador: Poor}, "Poeni, Elissa": {Location: Poeni, Ambassador: Excellent}}
  told: {Poeni: ["Your trading partners: Ackaria."]}
  not told: {Chay: [Poeni], everyone: [Poeni]}

- title: Tech Levels in the Bronze Age
  rules: [V6]
  check only: yes
  from config: [Social types]
  position: &societies
    Nations:
      Ackaria: {Type: Primitive, TL: 5}
      Chay: {Type: Civilised, TL: 7}
      Djaktu: {Type: Nomad, TL: 13}
      Khem: {Type: Civilised, TL: 15}
      Poeni: {Type: Feudal}
  flaws: [has TL 0 to 4, has TL 8 to 15, has TL 5 to 12, no Feudal nations]

- title: Tech Levels in a later age
  rules: [V6]
  check only: yes
  house rules: {Bronze Age: no}
  from config: [Social types]
  position: *societies
  flaws: [has TL 0 to 4, has TL 8 or more]

- <<: *mid
  title: A nation with a blank treasury gets a year's income and its full militia
  rules: [V5, V7, V18, V49]
  position: {Nations: {Poeni: {Treasury: , Pop: 13, TL: 11, SV: 12, Militia: "LF 20, GA 3"}}}
  after: {Nations: {Poeni: {Treasury: 156, Militia at home: "GA-m 3, LF-m 20"}}} # (130 + 12) x 1.1 = 156.2

- <<: *mid
  title: A PM pasted into the chart is used, and follows TL
  rules: [V7]
  position: {Nations: {Poeni: {Treasury: , PM: 3, TL now: 5}}}
  after: {Nations: {Poeni: {Treasury: 150}}}

- title: Cells that cannot be played are named
  rules: [V25, V48]
  check only: yes
  position:
    Nations: {Ackaria: {ID: po, SV: many, Status: ally}, Chay: {Status: ally, Tied to: Khem}}
    Leaders: {"Khem, Aram": {Troops: "XX 5, LF 2 from Atlantis"}}
    Leader table: {Poor: {MOD: bad}}
    Provinces: {Poeni: {Owner: Khem}}
  flaws:
    - error at MOD of Poor
    - error at Owner of Poeni
    - no force can reach or leave Poeni
    - error at ID of Ackaria
    - error at SV of Ackaria
    - error at Tied to of Ackaria
    - error at Status of Chay
    - error at ID of Poeni
    - '"XX 5" cannot be read'
    - '"LF 2 from Atlantis" cannot be read'

- title: A Merchant nation that has been renamed is missed
  rules: [V4]
  check only: yes
  house rules: {Merchant nation: Carthage}
  position: {Nations: {Ackaria: {Starred: yes}}}
  flaws: ['"Carthage", is not in this tab']
