- title: A pact pays both sides from the turn in which it is accepted
  orders:
    Avon: [Offer a trade pact to Brill: DONE]
    Brill: [Accept the offer from Avon: ACCEPTED]
  told: {everyone: [Avon and Brill open their ports]}
  after:
    Nations:
      Avon: {Partners: Brill, Population: 104, Gold: 64, Science: 14}  # 40 + 20 + 4
      Brill: {Partners: Avon, Population: 104, Gold: 64, Science: 14}

- title: An offer waits for its answer, and an answer needs an offer
  orders:
    Avon: [Offer a trade pact to Brill: OFFERED, Accept the offer from Brill: NO_OFFER]
  told: {Brill: [Accept offer 1 from Avon]}
  ignore: [Underway]
  totals: {Underway: {rows: 1, Due: 2}}
  after:
    Nations:
      Avon: &usual {Population: 104, Gold: 60, Science: 14}
      Brill: *usual

- title: A nation with two partners can neither offer a pact nor take one
  position:
    Nations: {Avon: {Partners: "Corve, Dunn"}, Corve: {Partners: Avon}, Dunn: {Partners: Avon}}
  orders:
    Avon: [Offer a trade pact to Brill: NOT_ALLOWED, Accept the offer from Brill: NO_OFFER]
    Brill: [Offer a trade pact to Avon: NOT_ALLOWED]
    Corve: [Offer a trade pact to Avon: NOT_ALLOWED]
  after:
    Nations:
      Avon: {Population: 104, Gold: 68, Science: 14}  # 40 + 20 + 2 * 4
      Brill: *usual
      Corve: {Population: 104, Gold: 64, Science: 14}
      Dunn: {Population: 104, Gold: 64, Science: 14}

- title: An embargo ends a pact before it pays
  position: {Nations: {Avon: {Partners: Brill}, Brill: {Partners: Avon}, Corve: {}}}
  orders:
    Avon: [Embargo Brill: DONE]
    Corve: [End the pact with Avon: NOT_ALLOWED]
  told: {everyone: [Avon closes its ports to Brill]}
  after:
    Nations:
      Avon: {Partners: "-", Population: 104, Gold: 60, Science: 14}
      Brill: {Partners: "-", Population: 104, Gold: 60, Science: 14}
      Corve: *usual

- title: Everyone hears of a sale, but not of its fee
  position: {Nations: {Avon: {Known: Bookkeeping}, Corve: {}}}
  orders:
    Avon: [Sell Bookkeeping to Brill for 17 Gold: DONE]
    Brill: [Accept the offer from Avon: ACCEPTED]
  told: {everyone: [Engineers from Avon bring Bookkeeping to Brill], Brill: [17 Gold]}
  not told: {everyone: ["17"], Corve: ["17"]}
  after:
    Nations:
      Avon: {Population: 104, Gold: 79, Science: 10}  # Gold 40 + 17 + 22, Science 10 - 8 * 0.5 + 4
      Brill: {Known: Bookkeeping, Population: 104, Gold: 45, Science: 14}  # 40 - 17 + 22
      Corve: *usual

- title: A sale that the buyer cannot pay for is refunded
  position: {Nations: {Avon: {Known: Bookkeeping}}}
  orders:
    Avon: [Sell Bookkeeping to Brill for 41 Gold: FAILED]
    Brill: [Accept the offer from Avon: FAILED]
  after:
    Nations:
      Avon: {Population: 104, Gold: 62, Science: 14}  # 40 + 22
      Brill: *usual

- title: A sale is refunded if the buyer has just researched the tech
  position: {Nations: {Avon: {Known: Bookkeeping}}}
  orders:
    Avon: [Sell Bookkeeping to Brill for 5 Gold: FAILED]
    Brill: [Accept the offer from Avon: FAILED, Research Bookkeeping: DONE]
  after:
    Nations:
      Avon: {Population: 104, Gold: 62, Science: 14}
      Brill: {Known: Bookkeeping, Population: 104, Gold: 62, Science: 6}  # 10 - 8 + 4

- title: The seller must know the tech, and the buyer must lack it and be ready for it
  position: {Nations: {Avon: {Known: "Bookkeeping, Ciphers"}, Brill: {Known: Bookkeeping}}}
  orders:
    Avon:
      - Sell Printing to Brill for 5 Gold: NOT_ALLOWED
      - Sell Bookkeeping to Brill for 5 Gold: NOT_ALLOWED
      - Sell Ciphers to Brill for 5 Gold: NOT_ALLOWED
  after:
    Nations:
      Avon: {Population: 104, Gold: 62, Science: 14}
      Brill: {Population: 104, Gold: 62, Science: 14}
