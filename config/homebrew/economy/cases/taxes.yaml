- title: A turn without orders brings taxes, science and growth
  after:
    Nations:
      Avon: {Population: 104, Gold: 60, Science: 14, Prestige: 10, Growth: 0.04}  # Prestige 104 / 10
      Brill: &usual {Population: 104, Gold: 60, Science: 14}

- title: The highest tax pays at once, shrinks the people and angers them in secret
  orders:
    Avon: [Set tax to 50%: DONE, Set tax to 10%: TOO_MANY]
    Brill: [Set tax to 51%: NOT_ALLOWED]
  told: {Avon: [angry talk of the 50% Tax], Brill: [calm enough]}
  not told: {Avon: [Unrest], Brill: [Unrest, angry talk], everyone: [Unrest, angry talk]}
  after:
    Nations:
      # Gold 40 + 100 * 50%. Growth 8% - 50% * 0.2 = -2%. Unrest (50% - 20%) / 5%.
      Avon: {Tax: 50%, Population: 98, Gold: 90, Science: 14, Unrest: 6}
      Brill: *usual

- title: Low taxes and a park calm the people, and Unrest of 3 brings no warning
  position: {Nations: {Avon: {Unrest: 6, Built: Park}}}
  orders: {Avon: [Lower tax to 10%: DONE]}
  not told: {Avon: [angry talk]}
  after:
    Nations:
      Avon: {Tax: 10%, Population: 106, Gold: 50, Science: 14, Unrest: 3}  # Growth 8% - 2%, Unrest 6 - 2 - 1
      Brill: *usual

- title: Part of a step does not count, and a factory adds Gold and Unrest
  position: {Nations: {Avon: {Tax: 24%, Built: Factory}}}
  after:
    Nations:
      Avon: {Population: 103, Gold: 82, Science: 14, Unrest: 1}  # Growth 8% - 4.8%, Gold 40 + 24 + 18, Unrest 0 + 1
      Brill: *usual

- title: A roll of Unrest or less is a revolt
  position: {Nations: {Avon: {Unrest: 5, Population: 250}, Brill: {Unrest: 5}}}
  dice: {"Revolt, Avon: d20": 5 (1 to 20), "Revolt, Brill: d20": 6}
  told: {everyone: [Barricades go up in Avon]}
  not told: {everyone: [Barricades go up in Brill]}
  after:
    Nations:
      Avon: {Population: 234, Gold: 90, Science: 14, Unrest: 0}  # 250 + 4% = 260, less 10%. Gold 40 + 50
      Brill: *usual
