- <<: &mid {turn: 2, ignore: [Nations.Missed, Leaders.Last order]}
  title: Five nation orders, of which an unclear one is the first
  rules: [V11, V12]
  orders:
    Khem:
      - Send 1 MU to xx: UNCLEAR
      - Send 1 MU to ch: SENT
      - Send 2 MU to ch: SENT
      - Send 500 MU to ch: NO_MONEY
      - Send 4 MU to ch: SENT
      - Send 8 MU to ch: TOO_MANY
  after: {Nations: {Khem: {Treasury: 93}, Chay: {Treasury: 107}}}

- <<: *mid
  title: Five active orders and one for an ally, but one from each leader
  rules: [V10, V11]
  position: {Nations: {Poeni: {Status: ally, Tied to: Khem}, Tuskamet: {Status: trading partner, Tied to: Khem}}}
  orders:
    Khem:
      - Bes moves to po: MOVED
      - Bes moves to tu: BUSY
      - Nobody moves to tu: UNCLEAR
      - Tufo discovers the meaning of life: UNCLEAR
      - If it rains, Aram moves to dj: UNCLEAR
      - Aram moves to ch: MOVED
      - Tufo moves to ch: TOO_MANY
  after: {Leaders: {"Khem, Bes": {Location: Poeni}, "Khem, Aram": {Location: Chay}}}

- <<: *mid
  title: "E6: a typo is never corrected, and a legal one runs as typed"
  rules: [V12]
  position:
    Nations: {Danaw: {ID: da}}
    Provinces: {Danaw: {Owner: Danaw, Borders: Poeni}}
    Leaders: {"Khem, Aram": {Troops: LF 5}}
  orders: {Khem: [Aram attacks da: NOT_ADJACENT, Aram attacks Djakto: UNCLEAR, Bes moves to da: MOVED]}
  after: {Leaders: {"Khem, Bes": {Location: Danaw}}}

- <<: *mid
  title: An invented order is put to the GM, and needs a fallback
  rules: [V12]
  orders: &invented
    Khem:
      - "New order: Bes buys the Primate a hat. Otherwise: Bes moves to po": ACCEPTED
      - "New order: Aram digs a moat": UNCLEAR
  questions: ['New order: "Bes buys the Primate a hat"']

- <<: *mid
  title: An accepted order runs, and joins the list
  rules: [V12]
  orders: *invented
  rulings:
    - Nation: Khem
      Question: &hat 'New order: "Bes buys the Primate a hat". Answer yes, with what comes of it, or no for "Bes moves to Poeni".'
      Answer: Yes, for 5 MU.
      Effects: take 5 from Treasury of Khem
  after:
    Nations: {Khem: {Treasury: 95}}
    Invented orders: {Bes buys the Primate a hat: {Ruling: "Yes, for 5 MU."}}

- <<: *mid
  title: A rejected order falls back
  rules: [V12]
  orders: {Khem: ["New order: Bes buys the Primate a hat\nOtherwise: Bes moves to po": MOVED]}
  rulings: [{Nation: Khem, Question: *hat, Answer: "No."}]
  after: {Leaders: {"Khem, Bes": {Location: Poeni}}}

- <<: *mid
  title: Nations act in the GM's sequence, and each one's orders as written
  rules: [V9]
  position:
    Nations: {Khem: {Sequence: 1}, Chay: {Sequence: 2}}
    Leaders: {"Khem, Aram": {Location: Chay}, "Khem, Bes": {Location: Chay}}
  orders:
    Chay: [Wen moves to po: OVERTAKEN]
    Khem: [Bes assassinates Wen: SUCCEEDED, Aram discovers any leader: SUCCEEDED]
  dice: {"Khem: mission of Bes": 1, "Khem: mission of Aram": 5}
  after: {Leaders: {"Chay, Wen": }}
  told: {Khem: ["In Chay you find no named leader of another nation"]}

- <<: *mid
  title: "E7-E13: the rulebook's sample turn"
  rules: [V8, V13, V34, V39, V46, V54]
  turn: 4
  position:
    Nations: {Khem: {Treasury: 300}, Ackaria: {Status: trading partner, Tied to: Khem}, Promethia: {ID: pr}, Hsuan: {ID: hs}}
    Leaders:
      Khem, Aram:
      Khem, Chakhra: {Location: Khem, General: Average, Troops: "LC 10, LF-m 20, MC 8, MF-m 32"}
      Khem, Tufo: {Location: Tuskamet, Troops: GA 1}
      Khem, Prince Korbin: {Location: Ackaria, Ambassador: Excellent}
      Khem, Bes: {Location: Khem}
      Chay, Wen: {Location: Khem}
  posts:
    - cells:
        Nation: Khem
        Order: |
          KHEM Turn 2-1
          Set diplomatic budget to 100 MU

          kh hires Ambassador Ptemos in pr
          kh issues rumour
          Ptemos (?) in kh moves to hs
          Chakhra (+2) in kh attacks dj (LF-m 20, MF-m 32, MC 8 & LC 10)
          Tufo (+2) in tu pirates Sea of Kamos
          Prince Korbin (+6, dip bonus +10) in ac negotiates alliance (ac is already a trading partner)
          Ambassador Bes (+2) in kh discovers any leader

          GOATS IN, DANCERS OUT

          The Primate of Ackaria has given his garden over to goats. He will not say why.

          NOTES

          Kindly resolve our battle in dj along with Chay’s battle in dj.
          Ambassador Hebrem (1d8-2) is dead, so I have 5 more LP.
      reasons: [BUDGETED, LEADER_HIRED, PRINTED, MOVED, ATTACKED, RAIDED, SUCCEEDED, SUCCEEDED, ASKED, NOTED]
  dice:
    "Khem: quality of Ambassador Ptemos": 7 (1 to 10)
    "Battle in Djaktu: Khem": 1 # CF 128 to 20 is odds 6: 1 + 2 + 9 = 12
    "Battle in Djaktu: Djaktu": 10 # 10 + 2 = 12
    "Khem: raid by Tufo": 90
    "Khem: mission of Prince Korbin": 7 # 10 + 16 - 19
    "Khem: mission of Bes": 18 # 10 + 2 + 10 - 4
  after:
    Nations:
      Khem: {Treasury: 52, Diplomatic Bonus: 10} # 300 - 150 maintenance - 100 + 2
      Ackaria: {Status: ally}
      Djaktu: {Militia at home: LF-m 18}
      Tuskamet: {Treasury: 98}
    Leaders:
      Khem, Ptemos: {Location: Hsuan, Ambassador: Oscillating}
      Khem, Chakhra: {Location: Djaktu, Troops: "LC 9, LF-m 18, MC 8, MF-m 29"}
    Invasions: {"Djaktu, Khem": {Land: 0}}
  warnings: {Khem: ["Ptemos is in Promethia, not in Khem"]}
  told: {everyone: ["GOATS IN, DANCERS OUT: The Primate of Ackaria", STALEMATE IN DJAKTU], Khem: [Wen of Chay]}
  not told: {everyone: [Chakhra, Ptemos, Hebrem]}

- <<: *mid
  title: "E5: the third turn of year 6"
  rules: [V8]
  turn: 17
  sheets: {Khem: [Before Turn 6-3]}

- <<: *mid
  title: A later post with only chatter and notes leaves the turn standing
  rules: [V12, V13]
  posts:
    - {cells: {Nation: Khem, Order: Bes moves to po, Source: post 1}, reasons: [MOVED]}
    - {cells: {Nation: Khem, Order: "Maybe Aram attacks dj\nNote: sorry", Source: post 2}, reasons: [UNCLEAR, NOTED]}
  after: {Leaders: {"Khem, Bes": {Location: Poeni}}}

- <<: *mid
  title: A standing order is given each turn
  rules: [V10]
  position: {Standing orders: {"Khem, Bes discovers treasury": {}}}
  dice: {"Khem: mission of Bes": 1}
  told: {Khem: [Ackaria has 100 MU]}

- <<: *mid
  title: "A misspelt order, or a remark to the GM, below a rumour is not printed in the Times"
  rules: [V12, V34]
  position: {Leaders: {"Khem, Aram": {Troops: LF 20}}}
  orders:
    Khem:
      - "kh issues rumour\nOMENS IN ACKARIA\nThe geese refuse their barley.\n\nAram atacks dj\nBes secretly poisons Wen\nP.S. keep it quiet that Khem wrote this - Ibis": [PRINTED, UNCLEAR, UNCLEAR]
  not told: {everyone: [atacks dj, poisons Wen, Khem wrote this]}
