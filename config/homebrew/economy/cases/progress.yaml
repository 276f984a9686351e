- title: A tech counts at once, and a nation researches one a turn
  position: {Nations: {Avon: {Science: 20}}}
  orders:
    Avon: [Research Bookkeeping: DONE, Research Printing: TOO_MANY]
    Brill: [Research Printing: DONE]
  told: {everyone: [The scholars of Avon master Bookkeeping]}
  after:
    Nations:
      Avon: {Known: Bookkeeping, Population: 104, Gold: 62, Science: 16}  # Gold 40 + 20 * 1.1, Science 20 - 8 + 4
      Brill: {Known: Printing, Population: 104, Gold: 60, Science: 5}  # 10 - 10 + 4 * 1.25

- title: A tech must be new, within reach and paid for
  position: {Nations: {Avon: {Known: Crop Rotation}}}
  orders:
    Avon: [Research Crop Rotation: NOT_ALLOWED, Research Banking: NOT_ALLOWED, Research Sanitation: TOO_DEAR]
  after:
    Nations:
      Avon: {Population: 105, Gold: 60, Science: 14}  # Growth 4% + 1%
      Brill: &usual {Population: 104, Gold: 60, Science: 14}

- title: Science is bought in secret, for the next turn
  position: {Nations: {Avon: {Science: 0}}}
  orders: {Avon: [Buy 10 Science: DONE, Research Printing: TOO_DEAR]}
  not told: {Brill: [Avon], everyone: [Science]}
  after:
    Nations:
      Avon: {Population: 104, Gold: 30, Science: 14}  # Gold 40 - 10 * 3 + 20, Science 0 + 10 + 4
      Brill: *usual

- title: A building is paid for now, and waits
  turn: 3
  position: {Nations: {Avon: {Gold: 100, Known: Printing}, Brill: {Built: Park}}}
  orders:
    Avon: [Build a university: UNDERWAY, Build a market: TOO_MANY]
    Brill: [Build a park: NOT_ALLOWED, Build a university: NOT_ALLOWED]
  told: {Avon: [turn 5]}  # 3 + 2
  ignore: [Underway]
  totals: {Underway: {rows: 1, Due: 5}}
  after:
    Nations:
      Avon: {Population: 104, Gold: 60, Science: 15}  # Gold 100 - 60 + 20, Science 10 + 4 * 1.25
      Brill: *usual

- title: A building counts from the turn in which it is due, and a second one is refunded
  turn: 2
  position:
    Nations: {Brill: {Built: Market}}
    Underway:
      "Avon, 1": {Action: Build, Due: 2, Details: "building: School", Paid: 25 Gold}
      "Brill, 1": {Action: Build, Due: 2, Details: "building: Market", Paid: 25 Gold}
  told: {everyone: [Avon opens its School]}
  after:
    Underway: {"Avon, 1": null, "Brill, 1": null}
    Nations:
      Avon: {Built: School, Population: 104, Gold: 60, Science: 17, Prestige: 11}  # 10 + 4 + 3, Prestige 10.4 + 1
      Brill: {Population: 104, Gold: 90, Science: 14}  # 40 + 25 + 20 + 5

- title: A building that is underway cannot be begun again
  position:
    Underway: {"Avon, 1": {Action: Build, Order: Build a School, Due: 2, Details: "building: School", Paid: 25 Gold}}
  orders: {Avon: [Build a school: NOT_ALLOWED]}
  after:
    Nations:
      Avon: *usual
      Brill: *usual
