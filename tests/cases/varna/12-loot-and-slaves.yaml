- <<: &mid {turn: 2, ignore: [Nations.Missed, Leaders.Last order]}
  title: Loot is two years' income, and a slave unit for each regiment
  rules: [V75, V76]
  position: &conquest
    Nations: {Djaktu: {Status: conquered, Tied to: Khem}, Poeni: {Status: conquered, Tied to: Khem}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 25}}
  orders:
    Khem: [Loot po: NO_LOOTERS, Loot ac: NOT_CONQUERED, "Loot dj, enslave 30": LOOTED, Loot dj: LOOTED_ALREADY]
    Chay: [Loot dj: NOT_CONQUERED]
  after: {Nations: {Khem: {Treasury: 300, Slaves now: 25}, Djaktu: {TL now: 0, Pop now: 7.5, Looted: yes}}}

- <<: *mid
  title: At most Pop x 10 are taken, to a named place, and Pop stays at 1
  rules: [V7, V76]
  position:
    <<: *conquest
    Nations: {Djaktu: {Status: conquered, Tied to: Khem, Pop now: 2.5}}
  orders: {Khem: ["Loot dj, enslave 25 to ch": LOOTED]}
  after: {Nations: {Khem: {Treasury: 140}, Chay: {Slaves now: 20}, Djaktu: {TL now: 0, Pop now: 1, Looted: yes}}}

- <<: *mid
  title: A nation against slavery can only slaughter
  rules: [V76, V78]
  position:
    <<: *conquest
    Nations: {Djaktu: {Status: conquered, Tied to: Khem}, Khem: {SV: NA}}
  orders: {Khem: ["Loot dj, enslave 5": AGAINST_SLAVERY, Buy 1 slave from ac: AGAINST_SLAVERY, Loot dj and slaughter 5: LOOTED]}
  after: {Nations: {Khem: {Treasury: 300}, Djaktu: {TL now: 0, Pop now: 9.5, Looted: yes}}}

- <<: *mid
  title: Goods go anywhere, and slaves are freed where slavery is banned
  rules: [V18, V37, V77, V78]
  position: {Nations: {Khem: {SV: 10}, Chay: {SV: 50}, Poeni: {SV: NA}}}
  orders: {Khem: [Send 30 MU and 2 slaves to ch: SENT, Send goods to po 4 slaves: SENT, Send 5 slaves to ch: NO_SLAVES]}
  after: {Nations: {Khem: {Treasury: 70, Slaves now: 4}, Chay: {Treasury: 130, Slaves now: 52}, Poeni: {Pop now: 10.2}}}
  told: {Chay: [Khem sends you 30 MU and 2 slave units]}

- <<: *mid
  title: NPNs sell for payment, and a player's refusal looks like an NPN's
  rules: [V79]
  position: {Nations: {Ackaria: {SV: 4}, Chay: {SV: 9}}}
  orders: {Khem: [Buy 3 slaves from ac: BOUGHT, Buy 3 slaves from ac: NO_SALE, Buy 3 slaves from ch: NO_SALE]}
  after: {Nations: {Khem: {Treasury: 85, Slaves now: 3}, Ackaria: {Treasury: 115, Slaves now: 1}}}

- <<: *mid
  title: NPNs ask the players' average price
  rules: [V79]
  position: {Nations: {Ackaria: {SV: 4}, Chay: {SV: 9}, Khem: {Slaves sold: 1, Sold for: 4}}}
  orders: {Chay: [Sell 3 slaves to kh for 36 MU: SENT], Khem: [Buy 2 slaves from ac: BOUGHT]}
  after:
    Nations:
      Khem: {Treasury: 80, Slaves now: 5}
      Chay: {Slaves now: 6, Slaves sold: 3, Sold for: 36}
      Ackaria: {Treasury: 120, Slaves now: 2}

- <<: *mid
  title: "A price that nobody paid, named to an NPN, is not the average among player nations"
  rules: [V79]
  position: {Nations: {Khem: {SV: 1}, Ackaria: {SV: 15}, Tuskamet: {SV: 4}}}
  orders: {Khem: [Sell 1 slave to tu for 0 MU: SENT, Buy 15 slaves from ac: BOUGHT]}
  after: # no sale among players, so 5 MU each
    Nations: {Khem: {Treasury: 25, Slaves now: 15}, Ackaria: {Treasury: 175, Slaves now: 0}, Tuskamet: {Slaves now: 5}}
  ignore: [Nations.Missed, Nations.Slaves sold, Nations.Sold for]

- <<: *mid
  title: Nor is a gift between players, or a price named to an NPN however fair
  rules: [V79]
  position: {Nations: {Khem: {SV: 4}, Ackaria: {SV: 2}}}
  orders: {Khem: [Sell 3 slaves to ch for 1 MU: SENT, Sell 1 slave to tu for 2 MU: SENT, Buy 2 slaves from ac: BOUGHT]}
  after:
    Nations: {Khem: {Treasury: 90, Slaves now: 2}, Chay: {Slaves now: 3}, Tuskamet: {Slaves now: 1}, Ackaria: {Treasury: 110, Slaves now: 0}}

- <<: *mid
  title: The receipt refuses a second Loot of a nation that is yet to fall
  rules: [V75]
  position: {Leaders: {"Khem, Aram": {Troops: LF 1}}}
  orders: {Khem: [Aram attacks ac: ATTACKED, Loot ac: LOOTED, Loot ac: LOOTED_ALREADY]}
  after:
    Nations: {Ackaria: {Status: conquered, Tied to: Khem, Reported ruler: Khem, Treasury: 0, TL now: 0, Looted: yes}, Khem: {Treasury: 400}}
    Leaders: {"Khem, Aram": {Location: Ackaria}}
