- <<: &mid {turn: 2, ignore: [Nations.Missed, Leaders.Last order]}
  title: The chance is 10 + leader + Bonus - MOD, and success is covert
  rules: [V23, V25, V32, V33]
  position: {Nations: {Khem: {Diplomatic Bonus: 5}}, Leaders: {"Khem, Aram": {Location: Poeni}}}
  orders: {Khem: [Bes makes trading partner: SUCCEEDED, Aram negotiates trade with po: REBUFFED]}
  dice: {"Khem: mission of Bes": 5 (1 to 20), "Khem: mission of Aram": 3}
  after: {Nations: {Ackaria: {Status: trading partner, Tied to: Khem}}}
  told: {Khem: [chance 5 in 20, chance 2 in 20]}
  not told: {everyone: [Ackaria], Poeni: [Agents]}

- <<: *mid
  title: A 1 always succeeds and a 20 always fails
  rules: [V32]
  position: {Nations: {Ackaria: {Status: trading partner, Tied to: Khem}, Chay: {Diplomatic Bonus: 15}}}
  orders: {Khem: [Bes negotiates alliance: SUCCEEDED], Chay: [Wen discovers any leader: REBUFFED]}
  dice: {"Khem: mission of Bes": 1, "Chay: mission of Wen": 20}
  after: {Nations: {Ackaria: {Status: ally}}}

- <<: *mid
  title: The leader has to be there, and an alliance needs a trading partner
  rules: [V31]
  orders: {Khem: [Bes in po discovers treasury: NOT_THERE, Bes negotiates alliance: NOT_PARTNER, Aram makes trading partner: OWN]}

- <<: *mid
  title: A played nation refuses trade in the words of bad luck
  rules: [V25]
  position: {Leaders: {"Khem, Bes": {Location: Chay}}}
  orders: {Khem: [Bes makes trading partner: REBUFFED]}
  dice: {"Khem: mission of Bes": 1, "Khem: mission of Bes, failure": 11}
  told: {Khem: [It fails (chance 1 in 20).], Chay: [Agents of an unknown power have tried]}
  not told: {Chay: [Khem]}

- <<: *mid
  title: "E6: a broken tie is reported to the partner, with the culprit"
  rules: [V33]
  position: {Nations: {Ackaria: {Status: trading partner, Tied to: Chay}}}
  orders: {Khem: [Bes breaks tie: SUCCEEDED]}
  dice: {"Khem: mission of Bes": 1}
  after: {Nations: {Ackaria: {Status: independent, Tied to: }}}
  told: {Chay: [Agents of Khem]}
  not told: {everyone: [Agents]}

- <<: *mid
  title: "E6: an invasion is incited from inside the invader"
  rules: [V1, V31, V47]
  position:
    Nations: {Djaktu: {Militia at home: LF-m 100}, Chay: {Militia at home: LF-m 50}}
    Leaders: {"Khem, Bes": {Location: Djaktu}}
  orders: {Khem: [Aram in dj incites invasion of ch: NOT_THERE, Bes incites invasion of po: NOT_ADJACENT, Bes incites invasion of ch: SUCCEEDED]}
  dice: {"Khem: mission of Bes": 1, "Battle in Chay: Djaktu": 11, "Battle in Chay: Chay": 10}
  after:
    Nations: {Djaktu: {Militia at home: LF-m 25}, Chay: {Militia at home: LF-m 40}}
    Leaders: {"Djaktu, Warlord": {Location: Chay, Role: incited, Troops: LF-m 68}}
    Invasions: {"Chay, Djaktu": {Land: 10}}
  not told: {everyone: [Khem], Chay: [Khem]}

- <<: *mid
  title: An incited army goes home when it holds no land
  rules: [V1]
  position:
    Nations: {Chay: {Militia at home: LF-m 20}}
    Leaders: {"Djaktu, Warlord": {Location: Chay, Role: incited, Troops: LF-m 20}}
    Invasions: {"Chay, Djaktu": {Land: 10}}
  dice: {"Battle in Chay: Djaktu": 3, "Battle in Chay: Chay": 10}
  after:
    Nations: {Djaktu: {Militia at home: LF-m 36}, Chay: {Militia at home: LF-m 18}}
    Leaders: {"Djaktu, Warlord": }
    Invasions: {"Chay, Djaktu": }

- <<: *mid
  title: Failure can send a diplomat home, or to the block
  rules: [V33, V34, V43]
  position: {Leaders: {"Khem, Aram": {Location: Chay}}}
  orders: {Khem: [Bes discovers forces: REBUFFED, Aram discovers ties: REBUFFED]}
  dice:
    {"Khem: mission of Bes": 20, "Khem: mission of Bes, failure": 20 (1 to 20),
     "Khem: mission of Aram": 20, "Khem: mission of Aram, failure": 18}
  after: {Leaders: {"Khem, Bes": , "Khem, Aram": {Location: Khem}}}
  told: {everyone: [Bes was caught plotting in Ackaria], Chay: [Agents of Khem]}
  not told: {everyone: [Khem]}

- <<: *mid
  title: Searches tell the searcher alone
  rules: [V31, V33]
  position:
    Nations: {Djaktu: {Status: ally, Tied to: Chay}}
    Leaders: {"Khem, Aram": {Location: Djaktu}, "Khem, Bes": {Location: Djaktu}, "Chay, Wen": {Location: Djaktu, Troops: MC 3}}
  orders: {Khem: [Bes discovers forces: SUCCEEDED, Aram discovers ties: SUCCEEDED]}
  dice: {"Khem: mission of Bes": 6, "Khem: mission of Aram": 1}
  told: {Khem: [Chay has MC 3; Djaktu has LF-m 20, Djaktu (ally) is tied to Chay]}
  not told: {Chay: [Agents]}

- <<: *mid
  title: An order added to the chart is rolled, ruled on and printed
  rules: [V31, V33]
  position: {Diplomatic orders: {Poison wells: {MOD: 2, NEWS: RVT, From anywhere: yes}}}
  orders: {Khem: [Bes poisons wells in po: SUCCEEDED]}
  dice: {"Khem: mission of Bes": 10}
  rulings: [{Nation: Khem, Question: '"Bes in Poeni: Poison wells" has succeeded in Poeni. What comes of it?', Answer: Many sicken.}]
  told: {everyone: ['Agents of an unknown power have carried out "Poison wells" in Poeni']}
  not told: {everyone: [Khem]}

- <<: *mid
  title: "An order about the leader's own nation needs no presence there"
  rules: [V31]
  orders: {Khem: [Bes discovers any leader in kh: SUCCEEDED]}
  usual dice: {"Khem: mission of Bes": 1}

- <<: *mid
  title: "An NPN's militia always has a leader, whom a search finds"
  rules: [V43, V47]
  position: {Leaders: {"Khem, Bes": {Location: Djaktu}}}
  orders: {Khem: [Bes discovers any leader: SUCCEEDED]}
  dice: {"Khem: mission of Bes": 1}
  not told: {Khem: [no leader of another nation]}

- <<: *mid
  title: A played nation's militia shows the same commander, and a murder at home still needs presence
  rules: [V31, V47]
  position: {Nations: {Chay: {Militia at home: LF-m 5}}, Leaders: {"Khem, Aram": {Location: Chay}, "Chay, Wen": {Location: Khem}}}
  orders: {Khem: [Aram discovers any leader: SUCCEEDED, Bes assassinates Wen in kh: NOT_THERE]}
  dice: {"Khem: mission of Aram": 1}
  told: {Khem: ["In Chay you find no named leader of another nation. Its militia has a commander"]}
