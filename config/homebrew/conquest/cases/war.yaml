- title: New armies are paid for, and cannot fight yet
  orders:
    Avon:
      - Recruit 3 armies: DONE
      - Recruit 2 armies: TOO_DEAR  # 4 Gold, with 2 left
      - Attack Kent with 5 armies: TOO_DEAR
  after:
    Nations:
      Avon: {Armies: 7, Upkeep: 3, Gold: 1}  # 8 - 3 * 2 + 2 - 3, as 7 / 2 is rounded down
      Brill: {Gold: 10}

- title: Unpaid armies desert
  position: {Nations: {Avon: {Gold: 1, Armies: 10}}}
  news: [Unpaid soldiers of Avon]
  after:
    Nations:
      Avon: {Gold: 0, Armies: 6}  # 1 + 2 - 5 = -2 Gold, so 2 * 2 desert
      Brill: {Gold: 10}

- title: Attackers add up, and the largest takes the province
  position: {Nations: {Cray: {Armies: 8}}}
  orders:
    Avon: [Attack Kent with 3 armies: DONE]
    Brill: [Defend Kent with 3 armies: FAILED]
    Cray: [Attack Kent with 8 armies: DONE]
  dice: {"Battles, Kent: d6": 1 (1 to 6), "Battles, Kent: d6 (2)": 6 (1 to 6)}
  news:
    - "Cray storms Kent, 12 against 11, and drives out Brill. Also attacking: Avon."
    - "Attack by Avon, Cray: armies 11 + die 1 = 12. Defense by Brill: armies 3 + Walls 2 + die 6 = 11."
  after:
    Nations:  # Avon loses 3 * 0.25, rounded down: none
      Brill: {Armies: 2, Gold: 9}  # loses 3 * 0.5, rounded up; 8 + 2 - 1
      Cray: {Armies: 6, Gold: 9}  # loses 8 * 0.25; 8 + 4 - 3
    Provinces: {Kent: {Owner: Cray, Walls: 1}}

- title: Among equal attackers, the first to post takes the province
  orders:
    Cray: [Attack Kent with 2 armies: DONE]
    Avon: [Attack Kent with 2 armies: DONE]
  dice: {"Battles, Kent: d6": 3, "Battles, Kent: d6 (2)": 3}  # 2 + 2 + 3 against 2 + 3
  after:
    Nations: {Cray: {Gold: 10}}  # 8 + 4 - 2, and Brill has 8 + 2 - 2
    Provinces: {Kent: {Owner: Cray, Walls: 1}}

- title: A partner helps to defend, and a tie goes to the defense
  position: {Nations: {Brill: {Partners: Cray}, Cray: {Partners: Brill}}}
  orders:
    Avon: [Attack Kent with 3 armies: FAILED]
    Cray: [Defend Kent with 4 armies: DONE]
  dice: {"Battles, Kent: d6": 5, "Battles, Kent: d6 (2)": 2}
  news: ["Brill holds Kent, 8 against 8", A tie goes to the defender, "Defense by Brill, Cray"]  # 4 + 2 + 2 against 3 + 5
  after:
    Nations:
      Avon: {Armies: 2, Gold: 9}  # loses 3 * 0.5, rounded up; 8 + 2 - 1
      Brill: {Gold: 11}  # 8 + 4 + 1 - 2
      Cray: {Armies: 3, Gold: 10}  # loses 4 * 0.25; 8 + 2 + 1 - 1

- title: Defenders who meet nobody come home
  orders: {Brill: [Defend Kent with 4 armies: DONE]}
  after: {Nations: {Brill: {Gold: 10}}}

- title: Where armies cannot go
  position: {Provinces: {Isle: {Owner: Cray}}}
  orders:
    Avon:
      - Attack Moor with 1 army: NOT_ALLOWED  # free
      - Attack Isle with 1 army: NOT_ALLOWED  # too far
      - Defend Moor with 1 army: NOT_ALLOWED
      - Defend Kent with 1 army: NOT_ALLOWED  # no pact
      - Defend Ash with 1 army: NOT_ALLOWED  # a capital
    Brill:
      - Attack Kent with 1 army: NOT_ALLOWED  # its own
      - Attack Ash with 1 army: NOT_ALLOWED  # a capital
  after: {Nations: {Brill: {Gold: 10}, Cray: {Gold: 10}}}  # each 8 + 4 - 2

- title: A nation attacks two provinces at most, and each once
  position: {Provinces: {Moor: {Owner: Brill}, Isle: {Owner: Brill, Borders: Ash}}}
  orders:
    Avon:
      - Attack Kent with 1 army: FAILED
      - Attack Kent with 2 armies: NOT_ALLOWED
      - Attack Moor with 1 army: FAILED
      - Attack Isle with 1 army: TOO_MANY
  usual dice: {"Battles, *": 3}  # each is 1 + 3 against 2 + 3
  after:
    Nations:
      Avon: {Armies: 2, Gold: 9}  # loses 1 in each; 8 + 2 - 1
      Brill: {Gold: 14}  # 8 + 8 - 2
