- title: The rulebook's example of a turn is three orders
  rules: [N3, N39]
  position: {Provinces: {Tiris: {Cattle: 20}}}
  posts:
    - cells:
        Nation: Dracul
        Order: |
          [b]5 Cattle for Defense of Tiris.
          5 Cattle to Invest in Tiris.
          10 Cattle for Conquest of Soara.[/b]
      reasons: [NOT_ATTACKED, INVESTED, CONQUERED]
  dice: {"Soara: attack by Dracul": 6, "Soara: defense against Dracul": 4}
  after: {Provinces: {Tiris: {Cattle: 21}, Soara: {Owner: Dracul, Cattle: 5}}}
  warnings: {Dracul: []}

- title: Only the bold part of a post is an order
  rules: [N39]
  posts:
    - cells:
        Nation: Dracul
        Order: |
          5 Cattle to Invest in Tiris.
          [b]5 Cattle for Defense of Tiris.[/b]
      reasons: [NOT_ATTACKED]

- title: A post whose bold text holds no order gives none
  rules: [N39]
  posts:
    - cells:
        Nation: Dracul
        Order: |
          [b]The night is young![/b]
          5 Cattle to Invest in Tiris.
      reasons: [NOT_BOLD]

- title: A post with no bold at all is read whole
  rules: [N39]
  posts:
    - cells:
        Nation: Dracul
        Source: "post #0123456789"
        Order: |
          5 Cattle to Invest in Tiris.
          5 Cattle for Defense of Tiris.
      reasons: [INVESTED, NOT_ATTACKED]
  after: {Provinces: {Tiris: {Cattle: 11}}}

- title: Other reading, plain text counts beside bold
  rules: [N39]
  house rules: {Only bold text counts: no}
  posts:
    - cells:
        Nation: Dracul
        Order: |
          5 Cattle to Invest in Tiris.
          [b]5 Cattle for Defense of Tiris.[/b]
      reasons: [INVESTED, NOT_ATTACKED]
  after: {Provinces: {Tiris: {Cattle: 11}}}

- title: The post that was sent first stands, wherever its row is
  rules: [N40]
  posts:
    - cells: {Nation: Dracul, Source: "post #abcdef0123", Sent: 2027-01-02 09:00, Order: 5 Cattle for Defense of Tiris}
      reasons: [EARLIER_STANDS]
    - cells: {Nation: Dracul, Source: "post #0123456789", Sent: 2027-01-01 18:00, Order: 5 Cattle to Invest in Tiris}
      reasons: [INVESTED]
  after: {Provinces: {Tiris: {Cattle: 11}}}

- title: An earlier post without orders does not use up the turn
  rules: [N40]
  posts:
    - cells: {Nation: Dracul, Source: "post #abcdef0123", Sent: 2027-01-01 09:00, Order: What a lovely night.}
      reasons: [NO_ORDER]
    - cells: {Nation: Dracul, Source: "post #0123456789", Sent: 2027-01-01 18:00, Order: 5 Cattle to Invest in Tiris}
      reasons: [INVESTED]
  after: {Provinces: {Tiris: {Cattle: 11}}}

- title: Other reading, the last post stands
  rules: [N40]
  house rules: {Submission that stands: last}
  posts:
    - cells: {Nation: Dracul, Source: "post #0123456789", Sent: 2027-01-01 18:00, Order: 5 Cattle to Invest in Tiris}
      reasons: [LATER_STANDS]
    - cells: {Nation: Dracul, Source: "post #abcdef0123", Sent: 2027-01-02 09:00, Order: 5 Cattle for Defense of Tiris}
      reasons: [NOT_ATTACKED]

- title: Two lords who attack each other at once swap lordships
  rules: [N38]
  position: {Nations: {Orlok: {}}, Provinces: {Soara: {Owner: Orlok}}}
  orders:
    Dracul: [10 Cattle for Conquest of Soara: WALKED_IN]
    Orlok: [10 Cattle for Conquest of Tiris: WALKED_IN]
  after: {Provinces: {Tiris: {Owner: Orlok, Cattle: 5}, Soara: {Owner: Dracul, Cattle: 5}}}

- title: Other reading, an attack from a lordship that falls is called off at no cost
  rules: [N38]
  house rules: {Attacks from a fallen lordship happen: no}
  position:
    Nations: {Dracul: {Ghouls: 1}, Orlok: {}}
    Provinces: {Hotin: {Owner: Dracul}, Soara: {Owner: Orlok}}
  orders:
    Dracul: ["10 Cattle and 1 Ghoul for Conquest of Thracia, led by my Vampire": CALLED_OFF]
    Orlok: [10 Cattle for Conquest of Tiris: WALKED_IN]
  dice: {"Thracia: attack by Dracul": 9, "Thracia: defense against Dracul": 1} # rolled, then set aside
  after: {Provinces: {Tiris: {Owner: Orlok, Cattle: 5}}}

- title: A lordship conquered this turn cannot be defended, invested in or attacked from
  rules: [N25, N38]
  position: {Provinces: {Tiris: {Cattle: 30}}}
  orders:
    Dracul:
      - 15 Cattle for Conquest of Soara: CONQUERED
      - 5 Cattle for Defense of Soara: NOT_YOURS
      - 5 Cattle to Invest in Soara: NOT_YOURS
      - Raise a Ghoul in Soara: NOT_YOURS
      - 5 Cattle for Conquest of Braila: NO_BORDER
  dice: {"Soara: attack by Dracul": 5, "Soara: defense against Dracul": 5}
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 5}}}

- title: An order that cannot be paid in full is refused, and later ones are still tried
  rules: [N3]
  orders:
    Dracul:
      - 4 Cattle for Defense of Tiris: NOT_ATTACKED
      - 7 Cattle for Conquest of Soara: TOO_FEW_CATTLE
      - 5 Cattle to Invest in Tiris: INVESTED
  after: {Provinces: {Tiris: {Cattle: 11}}}

- title: Other reading, an order gets what is left
  rules: [N3]
  house rules: {Orders can be paid in part: yes}
  orders:
    Dracul:
      - 4 Cattle for Defense of Tiris: NOT_ATTACKED
      - 7 Cattle for Conquest of Soara: REPULSED
      - 5 Cattle to Invest in Tiris: TOO_FEW_CATTLE
  dice: {"Soara: attack by Dracul": 5, "Soara: defense against Dracul": 1}
  news: [6+5 = 11 against 10+1 = 11]

- title: Lines with the same purpose and lordship add up
  rules: [N4, N26]
  position: {Provinces: {Tiris: {Cattle: 20}}}
  orders:
    Dracul:
      - 8 Cattle for Conquest of Soara: CONQUERED
      - 3 Cattle to Invest in Tiris: INVESTED
      - 7 Cattle for Conquest of Soara: CONQUERED
      - 2 Cattle to Invest in Tiris: INVESTED
  dice: {"Soara: attack by Dracul": 5, "Soara: defense against Dracul": 5}
  news: [15+5 = 20 against 10+5 = 15]
  after: {Provinces: {Tiris: {Cattle: 21}, Soara: {Owner: Dracul, Cattle: 5}}}

- title: Ghouls on a line of their own go where they were sent first
  rules: [N9, N11]
  position: {Nations: {Dracul: {Ghouls: 1}}}
  orders:
    Dracul:
      - 8 Cattle for Conquest of Soara: CONQUERED
      - 1 Ghoul for Conquest of Soara: CONQUERED
      - 2 Cattle and 1 Ghoul for Defense of Tiris: TOO_FEW_GHOULS
  dice: {"Soara: attack by Dracul": 5, "Soara: defense against Dracul": 5}
  news: [8+3+5 = 16 against 10+5 = 15]
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 5}}}

- title: The vampire can be sent before its Cattle, and is then busy for later lines
  rules: [N14]
  orders:
    Dracul:
      - My Vampire leads the Conquest of Soara: CONQUERED
      - 8 Cattle for Conquest of Soara: CONQUERED
      - 2 Cattle for Defense of Tiris, led by my Vampire: VAMPIRE_BUSY
  dice: {"Soara: attack by Dracul": 5, "Soara: defense against Dracul": 5}
  news: [8+6+5 = 19 against 10+5 = 15]
  after: {Provinces: {Soara: {Owner: Dracul, Cattle: 5}}}
