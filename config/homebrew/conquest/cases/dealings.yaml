- title: A pact pays both partners
  orders:
    Avon: [Offer a pact to Brill: DONE]
    Brill: [Accept the offer from Avon: ACCEPTED]
  after:
    Nations:
      Avon: {Partners: Brill, Gold: 9}  # 8 + 2 + 1 - 2
      Brill: {Partners: Avon, Gold: 11}  # 8 + 4 + 1 - 2

- title: An offer alone does nothing
  orders:
    Avon: [Offer a pact to Brill: OFFERED]
    Cray: [Accept the offer from Avon: NO_OFFER]
  ignore: [Underway]
  after: {Nations: {Brill: {Gold: 10}}}

- title: Leaving a pact costs no Glory
  position: {Nations: {Avon: {Partners: Brill}, Brill: {Partners: Avon}}}
  orders:
    Avon: [End the pact with Brill: DONE]
    Brill: [Offer a pact to Avon: NOT_ALLOWED]
    Cray: [End the pact with Avon: NOT_ALLOWED]
  after: {Nations: {Avon: {Partners: ""}, Brill: {Partners: "", Gold: 10}}}

- title: Attacking a partner ends the pact, and costs Glory
  position: {Nations: {Avon: {Partners: Brill, Glory: 5}, Brill: {Partners: Avon}}}
  orders: {Avon: [Attack Kent with 2 armies: FAILED, End the pact with Brill: FAILED]}  # too late to part in peace
  usual dice: {"Battles, *": 3}  # 2 + 3 against 2 + 3
  news: [Treachery!]
  after:
    Nations:
      Avon: {Partners: "", Glory: 2, Armies: 3, Gold: 9}  # 5 - 3; loses 2 * 0.5; 8 + 2 - 1
      Brill: {Partners: "", Gold: 10}

- title: A gift goes to another nation
  orders:
    Avon:
      - Give 3 Gold to Cray: DONE
      - Give 6 Gold to Brill: TOO_DEAR
      - Give 1 Gold to Avon: NOT_ALLOWED
  after: {Nations: {Avon: {Gold: 5}, Brill: {Gold: 10}, Cray: {Gold: 11}}}  # 8 - 3, and 8 + 3

- title: Of two partners who attack each other, only the first to post loses Glory
  position:
    Nations: {Avon: {Partners: Brill, Glory: 5}, Brill: {Partners: Avon, Glory: 5}}
    Provinces: {Moor: {Owner: Avon, Borders: Kent}}
  orders: {Brill: [Attack Moor with 1 army: FAILED], Avon: [Attack Kent with 1 army: FAILED]}
  usual dice: {"Battles, *": 3}  # 1 + 3 against 2 + 3
  after:
    Nations:
      Avon: {Partners: "", Glory: 5, Armies: 3, Gold: 11}  # 8 + 4 - 1
      Brill: {Partners: "", Glory: 2, Armies: 3, Gold: 11}  # 5 - 3
