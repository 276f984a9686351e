- <<: &mid {turn: 2, ignore: [Nations.Missed, Leaders.Last order]}
  title: "E1: Jon Long costs 21, from 60 less the starting Pop"
  rules: [V38, V39, V41]
  turn: 1
  position: {Nations: {Chay: {Pop: 35, Pop now: 50}}}
  orders:
    Chay:
      - Hire General Nameless: CHOOSE_QUALITY
      - Hire Good General and Poor General Twice: SAME_CATEGORY
      - Hire Poor General Wen: NAME_TAKEN
      - Hire Excellent Ambassador, Good General and Adequate Admiral Jon Long in po: LEADER_HIRED
      - Hire Poor General Mu: NO_POINTS
  after: {Leaders: {"Chay, Jon Long": {Location: Poeni, Ambassador: Excellent, General: Good, Admiral: Adequate}}}
  told: {Chay: [for 21 LP]}

- <<: *mid
  title: A player who buys no leader is given one
  rules: [V38]
  turn: 1
  position: {Leaders: {"Chay, Wen": }}
  after: {Leaders: {"Chay, Marshal": {Location: Chay, General: Poor}}}

- <<: *mid
  title: Later quality is rolled, and the hire fails if the points fall short
  rules: [V39]
  position: {Nations: {Chay: {Pop: 47}}}
  orders:
    Chay:
      - Hire Good General Li: QUALITY_IS_ROLLED
      - Hire General Mu: TOO_DEAR
      - Mu moves to kh: OVERTAKEN
      - Hire Ambassador Su in tu: LEADER_HIRED
      - Su moves to po: MOVED
  dice: {"Chay: quality of General Mu": 10, "Chay: quality of Ambassador Su": 9}
  after: {Leaders: {"Chay, Su": {Location: Poeni, Ambassador: Good}}}

- <<: *mid
  title: Retiring pays for the highest skill, and frees the points
  rules: [V41, V42]
  position:
    Nations: {Chay: {Pop: 39}}
    Leaders: {"Chay, Wen": {Ambassador: Excellent, General: Good, Admiral: Adequate}}
  orders: {Chay: [Retire Wen: RETIRED, Hire General and Admiral Li: LEADER_HIRED]}
  dice: {"Chay: quality of General Li": 10, "Chay: quality of Admiral Li": 8}
  after:
    Nations: {Chay: {Treasury: 64}}
    Leaders: {"Chay, Wen": , "Chay, Li": {Location: Chay, General: Excellent, Admiral: Good}}
  sheets: {Chay: [Leadership Points free | 1]}

- <<: *mid
  title: An Oscillating leader rolls, and an unskilled one has -1
  rules: [V40]
  position: {Leaders: {"Khem, Bes": {Ambassador: Oscillating}}}
  orders: {Khem: [Bes discovers treasury: SUCCEEDED, Aram discovers any leader: REBUFFED]}
  dice: {"Khem: Ambassador Bes": 8 (1 to 8), "Khem: mission of Bes": 10, "Khem: mission of Aram": 6}
  told: {Khem: [(chance 10 in 20). Ackaria has 100 MU, (chance 5 in 20)]}

- <<: *mid
  title: A murdered general's force gets a Deputy
  rules: [V43, V45]
  ignore: [Nations.Missed]
  position: {Leaders: {"Khem, Bes": {Location: Chay}, "Chay, Wen": {Troops: MF 5}}}
  orders: {Khem: [Bes assassinates General Wen: SUCCEEDED]}
  dice: {"Khem: mission of Bes": 1}
  after:
    Leaders:
      Chay, Wen:
      Chay, Deputy 1: {Location: Chay, Role: Deputy, Troops: MF 5}
      Khem, Bes: {Last order: Assassinate General Wen}
  told: {everyone: [Wen has been found dead], Chay: [Agents of an unknown power]}
  not told: {Chay: [Khem]}

- <<: *mid
  title: A Deputy repeats the last order at -1, or transfers
  rules: [V45]
  position:
    Leaders:
      Khem, Deputy 1: {Location: Djaktu, Role: Deputy, Troops: LF 20, Last order: attacks Djaktu}
      Khem, Deputy 2: {Location: Khem, Role: Deputy, Troops: MF 3}
  orders:
    Khem:
      - Deputy 1 moves to kh: DEPUTY
      - Deputy 1 attacks dj: ATTACKED
      - Deputy 2 transfers all troops to Aram: ASSIGNED
  dice: {"Battle in Djaktu: Khem": 13, "Battle in Djaktu: Djaktu": 10}
  after:
    Nations: {Djaktu: {Militia at home: LF-m 18}}
    Leaders: {"Khem, Deputy 1": {Troops: LF 18}, "Khem, Deputy 2": , "Khem, Aram": {Troops: MF 3}}
    Invasions: {"Djaktu, Khem": {Land: 0}}
  news: [13 -1 leader = 12]

- <<: *mid
  title: A general dies with the whole force, and is not named in the Times
  rules: [V34, V43]
  position: {Leaders: {"Khem, Aram": {Troops: LF 1}}}
  orders: {Khem: [Aram attacks dj: ATTACKED]}
  dice: {"Battle in Djaktu: Khem": 1, "Battle in Djaktu: Djaktu": 20}
  after: {Leaders: {"Khem, Aram": }}
  told: {everyone: [A general of Khem has died], Khem: [That frees 9 LP]}
  not told: {everyone: [Aram]}

- <<: *mid
  title: NPN leaders can be rolled
  rules: [V47]
  ignore: [Nations, Leaders, Invasions]
  house rules: {NPN leaders are rolled: yes}
  position: {Leaders: {"Khem, Aram": {Troops: LF 20}}}
  orders: {Khem: [Aram attacks dj: ATTACKED]}
  dice: {"Battle in Djaktu: Khem": 10, "Battle in Djaktu: Djaktu": 10, "Djaktu: NPN leader": 10 (1 to 10)}
  news: [10 +6 leader = 16]

- <<: *mid
  title: A victim can be named as a search reports them, and a Deputy's name is never one in use
  rules: [V43, V45]
  position:
    Leaders: {"Khem, Bes": {Location: Chay}, "Chay, Wen": {Troops: MF 5}, "Chay, deputy 1": {Location: Poeni}}
  orders: {Khem: [Bes assassinates Wen of Chay: SUCCEEDED]}
  dice: {"Khem: mission of Bes": 1}
  after: {Leaders: {"Chay, Wen": , "Chay, Deputy 2": {Location: Chay, Role: Deputy, Troops: MF 5}}}

- title: "The Times reports no general's death when an admiral loses his regiments and lives"
  rules: [V34, V43]
  turn: 2
  ignore: [Nations, Leaders.Last order, Invasions]
  position:
    Nations: {Poeni: {Militia at home: LF-m 40}}
    Leaders: {"Khem, Tufo": {Location: Poeni, Troops: "LF 1, TR 2"}}
  dice: {"Battle in Poeni: Khem": 1, "Battle in Poeni: Poeni": 20}
  after: {Leaders: {"Khem, Tufo": {Troops: TR 2}}}
  not told: {everyone: [A general of Khem]}
