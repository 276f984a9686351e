- title: A spy reads the books as the turn ends, unnoticed
  position: {Nations: {Brill: {Known: Ciphers, Unrest: 2}}}
  orders: {Avon: [Spy on Brill: DONE]}
  told: {Avon: ["Gold 60, Science 14, Spycraft 3"]}  # Spycraft 1 + 2
  not told: {Avon: [Unrest], Brill: [Avon, agent], everyone: [Avon, agent]}
  after:
    Nations:
      Avon: {Population: 104, Gold: 55, Science: 14}  # 40 - 5 + 20
      Brill: &usual {Population: 104, Gold: 60, Science: 14}

- title: New agents count at once, and a theft does not name the thief
  position: {Nations: {Brill: {Science: 15}}}
  orders: {Avon: [Hire 2 agents: DONE, Steal from Brill: DONE]}
  dice: {"Avon: Steal from Brill: d10": 3 (1 to 10)}  # 3 + 3 reaches 5 + 1
  told: {Brill: [We lose 7 Science], Avon: [a roll of 3 plus Spycraft 3, not who did it]}  # half of 15, rounded down
  not told: {Brill: [Avon], everyone: [Avon, patent office]}
  after:
    Nations:
      Avon: {Agents: 3, Population: 104, Gold: 35, Science: 21}  # Gold 40 - 2 * 10 - 5 + 20, Science 10 + 7 + 4
      Brill: {Population: 104, Gold: 60, Science: 12}  # 15 - 7 + 4

- title: A thief who is caught is lost, and everyone hears
  orders: {Avon: [Steal from Brill: FAILED]}
  dice: {"Avon: Steal from Brill: d10": 4}  # 4 + 1 is below 5 + 1
  told: {everyone: [An agent of Avon is found]}
  after:
    Nations:
      Avon: &caught {Agents: 0, Population: 104, Gold: 55, Science: 14}  # 40 - 5 + 20
      Brill: *usual

- title: Agitators raise Unrest, and the victim only gets a warning
  orders: {Avon: [Incite unrest in Brill: DONE]}
  dice: {"Avon: Incite unrest in Brill: d10": 5}  # 5 + 1 reaches 5 + 1
  told: {Avon: [Our pamphlets], Brill: [angry talk]}
  not told: {Avon: [Unrest, angry talk], Brill: [Avon, Unrest], everyone: [Avon, Unrest, pamphlets]}
  after:
    Nations:
      Avon: {Population: 104, Gold: 55, Science: 14}
      Brill: {Population: 104, Gold: 60, Science: 14, Unrest: 4}  # 0 + 4

- title: Ciphers catch an agitator
  position: {Nations: {Brill: {Known: Ciphers}}}
  orders: {Avon: [Incite unrest in Brill: FAILED]}
  dice: {"Avon: Incite unrest in Brill: d10": 6}  # 6 + 1 is below 5 + 1 + 2
  told: {everyone: [in the pay of Avon]}
  after: {Nations: {Avon: *caught, Brill: *usual}}

- title: A mission needs an agent and another nation, and an agent needs Gold
  position: {Nations: {Avon: {Agents: 0}}}
  orders:
    Avon: [Spy on Brill: NOT_ALLOWED, Steal from Brill: NOT_ALLOWED, Incite unrest in Brill: NOT_ALLOWED]
    Brill: [Spy on Brill: NOT_ALLOWED, Hire 5 agents: TOO_DEAR]
  after: {Nations: {Avon: *usual, Brill: *usual}}
