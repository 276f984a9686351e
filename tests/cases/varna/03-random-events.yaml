# Pop in the order of the names: Ackaria 1-10, Chay 11-20, Djaktu 21-30, Khem 31-50, Poeni 51-60, Tuskamet 61-70.
- <<: &mid {turn: 2, ignore: [Nations.Missed, Leaders.Last order]}
  title: 1d6 events, each in a nation drawn by Pop
  rules: [V14, V15, V79]
  from config: [Random events]
  position: {Nations: {Poeni: {SV: 9}}}
  dice:
    Number of events: 5 (1 to 6)
    Event 1: 6 (1 to 20)
    "Event 1: nation": 31 (1 to 70)
    Event 2: 18 # a slave revolt without slaves is dropped
    "Event 2: nation": 10
    Event 3: 17
    "Event 3: nation": 60
    Event 4: 15 # a storm without a coast is a plague
    "Event 4: nation": 11
    Event 5: 14
    "Event 5: nation": 30
  after:
    Nations: {Khem: {Treasury: 150}, Poeni: {Slaves now: 4.5}, Chay: {Pop now: 9}, Djaktu: {Militia at home: LF-m 16}}
  told: {everyone: [GOLD FOUND IN KHEM, SLAVE REVOLT IN POENI, PLAGUE IN CHAY]}
  not told: {everyone: [Ackaria, 50 MU]}

- <<: *mid
  title: Six events on a partial map, less those outside it
  rules: [V1, V14]
  from config: [Random events]
  position: {Nations: {Tuskamet: {In play: no}}}
  usual dice: {"Event *: nation": 70, "Event ?": 11}
  dice: {"Event 6: nation": 1}
  after: {Nations: {Ackaria: {Def now: 1}}}
  not told: {everyone: [Tuskamet]}
  news: [New walls in Tuskamet is dropped]

- <<: *mid
  title: A seventh event does not happen on a partial map
  rules: [V14]
  from config: [Random events]
  position: {Nations: {Tuskamet: {In play: no}}}
  usual dice: {"Event *: nation": 1, "Event ?": 11}
  after: {Nations: {Ackaria: {Def now: 6}}}

- <<: *mid
  title: Events keep to the limits of TL and Pop, and a death is printed alike for all
  rules: [V6, V7, V34]
  from config: [Random events, Social types]
  position: {Nations: {Ackaria: {Type: Primitive, TL: 4, Pop now: 1}, Poeni: {Status: ally, Tied to: Khem}}}
  dice: # Ackaria is now 1, and Chay 2-11
    {Number of events: 5, Event 1: 9, "Event 1: nation": 1, Event 2: 1, "Event 2: nation": 1, Event 3: 19,
     "Event 3: nation": 2, Event 4: 19, "Event 4: nation": 12, Event 5: 20, "Event 5: nation": 42}
  after:
    Nations: {Ackaria: {TL now: 4}, Poeni: {Status: independent, Tied to: }}
    Leaders: {"Chay, Wen": }
  told: {everyone: [CHAY IN MOURNING, DJAKTU IN MOURNING], Khem: [independent again], Chay: ['Wen has died by ill luck, in the random event "Death of a leader". That frees 4 LP']}
  not told: {everyone: [Wen, Poeni]}

- <<: *mid
  title: The chart's own rolls take the place of Pop
  rules: [V14]
  from config: [Random events]
  position: {Nations: {Poeni: {Event roll: "01-05"}, Ackaria: {Event roll: "96-00"}, Chay: {Event roll: "95"}}}
  usual dice: {"Event ?": 11}
  dice: {Number of events: 3, "Event 1: nation": 5 (1 to 100), "Event 2: nation": 6, "Event 3: nation": 96}
  after: {Nations: {Poeni: {Def now: 1}, Chay: {Def now: 1}, Ackaria: {Def now: 1}}}

- title: Rolls that are miswritten, shared or missing are named
  rules: [V14]
  check only: yes
  position:
    Nations:
      Ackaria: {Event roll: often}
      Chay: {Event roll: "1-5"}
      Djaktu: {Event roll: "5"}
      Khem: {Event roll: "9"}
      Poeni: {Event roll: "10 to 12"}
  flaws: [error at Event roll of Ackaria, error at Event roll of Chay, error at Event roll of Djaktu, Tuskamet has none]
