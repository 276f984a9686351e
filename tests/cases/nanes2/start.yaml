# Each nation has the bank limit plus its income, so its Credits stay put unless it spends, pays upkeep or changes size.
position:
  Nations:
    France: {Capital: 10, Credits: 27}
    Germany: {Capital: 20, Credits: 24}
    Turkey: {Capital: 48, Credits: 21}
  Provinces:
    10: {Owner: France, Borders: "11, 12, A"}
    11: {Owner: France, Borders: "12, 20, 30"}
    12: {Owner: France, Borders: "20, 30"}
    20: {Owner: Germany, Borders: "21, 30, B"}
    21: {Owner: Germany, Borders: "48, B"}
    30: {Garrison: 2, Borders: A}
    48: {Owner: Turkey, Borders: "N, P"}
    A: {Kind: sea, Borders: B}
    B: {Kind: sea, Borders: "N"}
    "N": {Kind: sea, Borders: P}
    P: {Kind: sea}
