- title: The highest bid takes the land, and the other is refunded
  orders:
    Avon: [Claim Moor with 3 Gold: DONE]
    Cray: [Claim Moor: FAILED]
  after:
    Nations:
      Avon: {Gold: 7}  # 8 - 3 + 4 - 2
      Brill: {Gold: 10}
    Provinces: {Moor: {Owner: Avon}}

- title: A claim needs free land on the border, and the Gold
  orders:
    Avon:
      - Claim Kent: NOT_ALLOWED
      - Claim Isle: NOT_ALLOWED
      - Claim Moor with 9 Gold: TOO_DEAR
  after: {Nations: {Brill: {Gold: 10}}}

- title: A third claim is one too many
  position: {Provinces: {Isle: {Borders: Ash}, Fen: {Borders: Ash}}}
  orders:
    Avon:
      - Claim Moor with 2 Gold: DONE
      - Claim Isle: DONE
      - Claim Fen: TOO_MANY
  after:
    Nations:
      Avon: {Gold: 9}  # 8 - 2 - 1 + 6 - 2
      Brill: {Gold: 10}
    Provinces: {Moor: {Owner: Avon}, Isle: {Owner: Avon}}

- title: New nations get the best free provinces, while there are any
  position:
    Nations: {Dorn: {}, Esk: {}, Fife: {}}
    Provinces: {Moor: {Yield: 4}}
  news: [Dorn raises its banner over Moor]
  after:
    Nations:
      Brill: {Gold: 10}
      Dorn: {Capital: Moor, Gold: 10}  # 8 + 4 - 2
      Esk: {Capital: Isle}  # Gold 8 + 2 - 2
      Fife: {Gold: 6}  # 8 + 0 - 2
    Provinces: {Moor: {Owner: Dorn}, Isle: {Owner: Esk}}

- title: A new nation that has land keeps to it
  position:
    Nations: {Dorn: {}}
    Provinces: {Isle: {Owner: Dorn}, Moor: {Yield: 4}}
  after: {Nations: {Brill: {Gold: 10}, Dorn: {Capital: Isle}}}

- title: Walls are built at home, up to the limit
  orders:
    Avon:
      - Fortify Kent: NOT_ALLOWED
      - Fortify Ash: NOT_ALLOWED  # a capital
    Brill:
      - Build 5 Walls in Kent: NOT_ALLOWED  # 2 + 5 is above 6
      - Build 4 Walls in Kent: DONE
  after:
    Nations: {Brill: {Gold: 2}}  # 8 - 4 * 2 + 4 - 2
    Provinces: {Kent: {Walls: 6}}

- title: Fame becomes Glory, and 24 does not win
  position: {Nations: {Brill: {Glory: 21}}, Provinces: {Kent: {Fame: 2}, Birch: {Fame: 1}}}
  after: {Nations: {Brill: {Gold: 10, Glory: 24}}}  # 21 + 2 + 1

- title: 25 Glory wins
  position: {Nations: {Brill: {Glory: 24}}, Provinces: {Kent: {Fame: 1}}}
  after: {Nations: {Brill: {Gold: 10, Glory: 25}}}  # 24 + 1
  winner: Brill

- title: Nobody wins on points before the last turn
  turn: 19
  position: {Nations: {Brill: {Glory: 3}, Cray: {Glory: 5}}}
  after: {Nations: {Brill: {Gold: 10}}}

- title: The most Glory wins in the last turn
  turn: 20
  position: {Nations: {Brill: {Glory: 3}, Cray: {Glory: 5}}}
  after: {Nations: {Brill: {Gold: 10}}}
  winner: Cray
