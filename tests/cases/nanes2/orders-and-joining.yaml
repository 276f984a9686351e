- title: Orders in the rulebook's five sections
  rules: [E22]
  position: {Forces: {"France, 10": {Armies: 1}, "France, 12": {Armies: 1}}}
  posts:
    - cells:
        Nation: France
        Order: |
          -France has 27 credits to spend
          -Buy 2 armies in 11
          -Move 1 army from 10 to 11
          -Attack 20 with 1 army from 12
          -Sign ROP with Turkey
      reasons: [BOUGHT, MOVED, WALKED_IN, OFFERED]
  after:
    Nations: {France: {Credits: 30}, Germany: {Credits: 21}}
    Provinces: {20: {Owner: France}}
    Forces: {"France, 10": null, "France, 12": null, "France, 11": {Armies: 3}, "France, 20": {Armies: 1}}
    Rights of passage: {"France, Turkey": {Status: offered}}

- title: An order without its number or letter is disregarded
  rules: [E23]
  orders: {France: [Buy 2 armies: DISREGARDED, Buy 2 armies in Paris: DISREGARDED, Attack Germany with 3 armies from 12: DISREGARDED]}

- title: A conditional order is disregarded
  rules: [E24]
  orders: {France: ["If Germany attacks, then buy 2 armies in 11": CONDITIONAL]}

- title: The second missed turn gives the nation to the first in line, and the first only counts
  rules: [E25]
  position:
    Nations: {France: {Player: Ash, Missed: 1}, Germany: {Player: Birch}, Turkey: {Player: Cedar, Missed: 1}}
    Waiting list: {Elm: {Place: 2}, Fir: {Place: 1}}
  orders: {Turkey: [Pass: PASSED]}
  after:
    Nations: {France: {Player: Fir, Missed: 0}, Germany: {Missed: 1}, Turkey: {Missed: 0}}
    Waiting list: {Fir: null}

- title: With nobody waiting, the nation has no player
  rules: [E25]
  position: {Nations: {France: {Player: Ash, Missed: 1}}}
  after: {Nations: {France: {Player: null, Missed: 0}}}

- title: Within 24 hours a priority player displaces the last joiner who has none
  rules: [E26]
  position:
    Nations: &full
      France: {Player: Ash, Joined: "2027-01-01 12:00"}
      Germany: {Player: Birch, Joined: "2027-01-01 13:00"}
      Turkey: {Player: Cedar, Joined: "2027-01-01 14:00"}
    Priority list: {Cedar: {}, Elm: {}}
    Waiting list: {Elm: {Place: 1, Joined: "2027-01-02 12:00"}}
  orders: &passes {France: [Pass: PASSED], Germany: [Pass: PASSED], Turkey: [Pass: PASSED]}
  after:
    Nations: {Germany: {Player: Elm, Joined: "2027-01-02 12:00"}}
    Waiting list: {Elm: null, Birch: {Place: 1, Joined: "2027-01-01 13:00"}}

- title: A minute later is too late, and being early is nothing without priority
  rules: [E26]
  position:
    Nations: *full
    Priority list: {Elm: {}}
    Waiting list: {Fir: {Place: 1, Joined: "2027-01-01 15:00"}, Elm: {Place: 2, Joined: "2027-01-02 12:01"}}
  orders: *passes

- title: The hours run from when the game was posted
  rules: [E26]
  house rules: {Sign-up opened: "2027-01-01 08:00"}
  position: {Nations: *full, Priority list: {Elm: {}}, Waiting list: {Elm: {Place: 1, Joined: "2027-01-02 09:00"}}}
  orders: *passes

- title: Nobody is displaced while a nation is free
  rules: [E26]
  position:
    Nations: {France: {Player: Ash, Joined: "2027-01-01 12:00"}}
    Priority list: {Elm: {}}
    Waiting list: {Elm: {Place: 1, Joined: "2027-01-01 13:00"}}
  orders: {France: [Pass: PASSED]}
