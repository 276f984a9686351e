- <<: &mid {turn: 2, ignore: [Nations.Missed, Leaders.Last order]}
  title: "E3: a win by 15 takes 30%, with odds, defences and fractional casualties"
  rules: [V47, V54, V60, V61, V62, V66, V67]
  position: {Nations: {Djaktu: {Def: 3, Militia at home: LF-m 21}}, Leaders: {"Khem, Aram": {Troops: "LF 20, MF 25"}}}
  orders: {Khem: [Aram attacks dj (LF 21): TOO_FEW, Aram attacks dj (LF 20): ATTACKED]}
  dice:
    "Battle in Djaktu: Khem": 13 (1 to 20) # CF 70 to 21 is odds 3
    "Battle in Djaktu: Djaktu": 2
    "Battle in Djaktu: Khem loses LF": 21 # 1.2
    "Battle in Djaktu: Khem loses MF": 50 # 1.5
    "Battle in Djaktu: Djaktu loses LF-m": 30 # 6.3
  after:
    Nations: {Djaktu: {Militia at home: LF-m 14}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: "LF 19, MF 23"}}
    Invasions: {"Djaktu, Khem": {Land: 30}}
  news: [13 +4 leader +5 odds = 22, 2 +2 leader +3 defences = 7]
  told: {everyone: [30% of Djaktu has been overrun]}
  not told: {everyone: [MF, Aram], Chay: [MF]}

- <<: *mid
  title: "E3: with an ally merged, a win by 16 regains the 30% that was lost"
  rules: [V13, V64, V66, V67]
  position: &relief
    Nations: {Poeni: {Player: Murex, First turn: 1, Def: 2, Militia at home: LF-m 20}}
    Leaders: {"Khem, Aram": {Location: Poeni, Troops: LF 40}, "Chay, Wen": {Location: Poeni, General: Excellent, Troops: LF 20}}
    Treaties: {"Poeni, Chay, friendship": {}}
    Invasions: {"Poeni, Khem": {Land: 30}}
  orders:
    Khem: [Aram attacks po: ATTACKED]
    Chay: [Resolve battle in po with Poeni: ASKED]
    Poeni: ["Note: resolve simultaneously with ch": ASKED]
  dice: {"Battle in Poeni: Khem": 1, "Battle in Poeni: Chay and Poeni": 13} # 5 to 13 + 6 + 2
  after:
    Nations: {Poeni: {Militia at home: LF-m 19}}
    Leaders: {"Khem, Aram": {Troops: LF 24}, "Chay, Wen": {Troops: LF 19}}
    Invasions: {"Poeni, Khem": {Land: 0}}
  told: {everyone: [30% of Poeni has been won back]}

- <<: *mid
  title: Unless both ask, allies roll apart, and only the host has its defences
  rules: [V13, V49, V65]
  position: *relief
  orders: {Khem: [Aram attacks po: ATTACKED], Chay: [Resolve battle in po with Poeni: ASKED]}
  dice: {"Battle in Poeni: Khem": 10, "Battle in Poeni: Chay": 20, "Battle in Poeni: Poeni": 9} # 14 to 26 and 10
  after:
    Nations: {Poeni: {Militia at home: LF-m 16}}
    Leaders: {"Khem, Aram": {Troops: LF 32}, "Chay, Wen": {Troops: LF 19}}
    Invasions: {"Poeni, Khem": {Land: 20}}
  news: [20 +6 leader = 26, 9 -1 leader +2 defences = 10]
  not told: {Poeni: [asks]}

- <<: *mid
  title: Merged invaders share the land by CF
  rules: [V64]
  position: &two
    Leaders: {"Khem, Aram": {Troops: LF 20}, "Chay, Wen": {Troops: LF 10}}
  orders:
    Chay: [Wen attacks dj: ATTACKED, Resolve with kh: ASKED]
    Khem: [Aram attacks dj: ATTACKED, Resolve with ch: ASKED]
  dice: {"Battle in Djaktu: Chay and Khem": 11, "Battle in Djaktu: Djaktu": 1}
  after:
    Nations: {Djaktu: {Militia at home: LF-m 14}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 19}, "Chay, Wen": {Location: Djaktu}}
    Invasions: {"Djaktu, Khem": {Land: 20}, "Djaktu, Chay": {Land: 10}}

- <<: *mid
  title: Friends who invade apart gain by their own rolls
  rules: [V65, V70]
  position:
    <<: *two
    Treaties: &friends {"Khem, Chay, friendship": {}, "Chay, Khem, friendship": {}}
  orders: {Chay: [Wen attacks dj: ATTACKED], Khem: [Aram attacks dj: ATTACKED]}
  dice: {"Battle in Djaktu: Chay": 6, "Battle in Djaktu: Khem": 20, "Battle in Djaktu: Djaktu": 10} # 8 and 24 to 12
  after:
    Nations: {Djaktu: {Militia at home: LF-m 16}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 19}, "Chay, Wen": {Location: Djaktu, Troops: LF 8}}
    Invasions: {"Djaktu, Khem": {Land: 30}, "Djaktu, Chay": {Land: 0}}

- <<: *mid
  title: One nation's armies are one force under its best leader
  rules: [V63]
  position: {Leaders: {"Khem, Aram": {Troops: LF 10}, "Khem, Tufo": {General: Oscillating, Troops: LF 20}}}
  orders: {Khem: [Aram attacks dj: ATTACKED, Tufo attacks dj: ATTACKED]}
  dice: {"Khem: General Tufo": 8, "Battle in Djaktu: Khem": 6, "Battle in Djaktu: Djaktu": 10}
  after:
    Nations: {Djaktu: {Militia at home: LF-m 18}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 9}, "Khem, Tufo": {Location: Djaktu, Troops: LF 18}}
    Invasions: {"Djaktu, Khem": {Land: 0}}

- <<: *mid
  title: At 100% the nation falls, with its treasury, and can be looted at once
  rules: [V25, V68, V75]
  position:
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 20}}
    Invasions: {"Djaktu, Khem": {Land: 90}}
  orders: {Khem: [Aram attacks dj: ATTACKED, Loot dj: LOOTED, Liberate dj: OVERTAKEN]}
  dice: {"Battle in Djaktu: Khem": 12, "Battle in Djaktu: Djaktu": 10}
  after:
    Nations: {Djaktu: {Status: conquered, Tied to: Khem, Reported ruler: Khem, Treasury: 0, Militia at home: , TL now: 0, Looted: yes}, Khem: {Treasury: 400}}
    Leaders: {"Khem, Aram": {Troops: LF 18}}
    Invasions: {"Djaktu, Khem": }
  told: {everyone: [DJAKTU FALLS]}

- <<: *mid
  title: A player's nation without an army falls, and its leaders flee
  rules: [V44, V68]
  position:
    Nations: {Djaktu: {Status: ally, Tied to: Khem}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 1}, "Chay, Li": {Location: Poeni, Troops: "GA 1, GA-m 2"}}
  orders: {Khem: [Aram attacks ch: ATTACKED]}
  dice: {"Chay: refuge": 3 (1 to 3)}
  after:
    Nations: {Chay: {Status: conquered, Tied to: Khem, Reported ruler: Khem, Treasury: 0}, Khem: {Treasury: 200}}
    Leaders: {"Khem, Aram": {Location: Chay}, "Chay, Wen": {Location: Tuskamet}, "Chay, Li": {Troops: GA 1}}

- <<: *mid
  title: A conquered player's leaders still act, and can win the homeland back
  rules: [V44]
  position:
    Nations: {Chay: {Status: conquered, Tied to: Khem, Militia: LF 8}, Djaktu: {Status: ally, Tied to: Chay}}
    Leaders: {"Chay, Wen": {Location: Djaktu, Troops: MF 1}}
  orders: {Chay: [Wen attacks ch: ATTACKED]}
  after:
    Nations: {Chay: {Status: independent, Tied to: , Militia at home: LF-m 8}}
    Leaders: {"Chay, Wen": {Location: Chay}}

- <<: *mid
  title: A fresh conqueror is fought by the next army to come
  rules: [V70]
  position: &empty
    Nations: {Djaktu: {Militia at home: }}
    Leaders: {"Khem, Aram": {Troops: LF 10}, "Chay, Wen": {Troops: LF 10}}
  orders: {Chay: [Wen attacks dj: ATTACKED], Khem: [Aram moves to dj: ATTACKED]}
  dice: {"Battle in Djaktu: Khem": 8, "Battle in Djaktu: Chay": 10}
  after:
    Nations: {Djaktu: {Status: conquered, Tied to: Chay, Reported ruler: Chay, Treasury: 0}, Chay: {Treasury: 200}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 9}, "Chay, Wen": {Location: Djaktu, Troops: LF 9}}
    Invasions: {"Djaktu, Khem": {Land: 0}}

- <<: *mid
  title: Rivals in a fallen nation fight, and the one left conquers
  rules: [V71]
  position:
    Nations: {Djaktu: {Militia at home: }}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 10}, "Chay, Wen": {Location: Djaktu, Troops: LF 1}}
  dice: {"Battle in Djaktu: Khem": 20, "Battle in Djaktu: Chay": 1}
  after:
    Nations: {Djaktu: {Status: conquered, Tied to: Khem, Reported ruler: Khem, Treasury: 0}, Khem: {Treasury: 200}}
    Leaders: {"Chay, Wen": }

- title: Between friends it stays unconquered, and regrows its militia
  rules: [V71]
  turn: 3
  ignore: [Nations.Missed, Nations.Pop now, Nations.Treasury]
  position:
    Nations: {Djaktu: {Militia at home: , Militia: LF 20}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 10}, "Chay, Wen": {Location: Djaktu, Troops: LF 1}}
    Invasions: {"Djaktu, Khem": {Land: 60}, "Djaktu, Chay": {Land: 40}}
    Treaties: *friends
  after:
    Nations: {Djaktu: {Militia at home: LF-m 10}}
    Invasions: {"Djaktu, Khem": {Land: 0}, "Djaktu, Chay": {Land: 0}}

- <<: *mid
  title: Another army in a nation is attacked by naming it
  rules: [V54]
  ignore: [Nations, Leaders, Invasions]
  position: {Leaders: {"Khem, Aram": {Troops: LF 20}, "Chay, Wen": {Location: Djaktu, Troops: LF 20}}}
  orders: {Khem: [Aram attacks ch in dj: ATTACKED]}
  usual dice: {"Battle in Djaktu (?): *": 10}
  dice: {"Battle in Djaktu: Khem": 20, "Battle in Djaktu: Chay": 1}
  told: {everyone: [The army of Khem has beaten that of Chay]}

- <<: *mid
  title: A nation taken from its conqueror can be liberated, and gets all its militia
  rules: [V29]
  position:
    Nations: {Djaktu: {Status: conquered, Tied to: Chay, Militia at home: , Militia: LF 20}}
    Leaders: {"Khem, Aram": {Troops: LF 1}}
  orders: {Khem: [Aram attacks dj: ATTACKED, Liberate dj: LIBERATED, Liberate ac: NOT_CONQUERED]}
  after:
    Nations: {Djaktu: {Status: liberated, Tied to: Khem, Militia at home: LF-m 20}}
    Leaders: {"Khem, Aram": {Location: Djaktu}}
  told: {Chay: [Djaktu has fallen to Khem]}

- <<: *mid
  title: A liberator leads the militia in defence, behind its defences
  rules: [V29, V49]
  ignore: [Nations, Leaders, Invasions]
  position:
    Nations: {Djaktu: {Status: liberated, Tied to: Khem, Def: 3}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 10}, "Chay, Wen": {Troops: LF 30}}
  orders: {Chay: [Wen attacks dj: ATTACKED]}
  dice: {"Battle in Djaktu: Khem": 10, "Battle in Djaktu: Chay": 10}
  news: ["You had LF 10, LF-m 20 (CF 30), rolled 10 +4 leader +3 defences = 17"]

- <<: *mid
  title: Attacking the invader of one's own land is a defence, which wins land back
  rules: [V54, V67]
  position:
    Nations: {Khem: {Def: 2}}
    Leaders: {"Khem, Aram": {Troops: LF 10}, "Chay, Wen": {Location: Khem, Troops: LF 10}}
    Invasions: {"Khem, Chay": {Land: 30}}
  orders: {Khem: [Aram attacks ch in kh: DEFENDS]}
  dice: {"Battle in Khem: Khem": 10, "Battle in Khem: Chay": 10}
  after:
    Leaders: {"Khem, Aram": {Troops: LF 9}, "Chay, Wen": {Troops: LF 8}}
    Invasions: {"Khem, Chay": {Land: 20}}

- <<: *mid
  title: A nation is sure only of its own conquests
  rules: [V25]
  position: &empires {Nations: {Djaktu: {Status: conquered, Tied to: Chay}, Poeni: {Status: conquered, Tied to: Khem}}}
  sheets: {Khem: ["Known conquests: Poeni by Khem."]}

- <<: *mid
  title: A house rule confirms conquests to everyone
  rules: [V25]
  house rules: {Conquests are confirmed: yes}
  position: *empires
  sheets: {Khem: ["Known conquests: Djaktu by Chay and Poeni by Khem."]}

- <<: *mid
  title: "One army does not fight two campaigns in a turn (a one-regiment leader orders the first)"
  rules: [V61, V63]
  position:
    Nations: {Tuskamet: {Militia at home: LF-m 10}}
    Leaders: {"Khem, Aram": {Location: Djaktu, Troops: LF 100}, "Khem, Bes": {Location: Djaktu, Troops: LF 1}}
    Invasions: {"Djaktu, Khem": {Land: 80}}
  orders: {Khem: [Bes attacks dj: ATTACKED, Aram attacks tu: BLOCKED]}
  usual dice: {"Battle in *: Khem": 10, "Battle in Djaktu: Djaktu": 10, "Battle in Tuskamet: Tuskamet": 10}
  ignore: [Nations, Leaders, Invasions]
  not told: {everyone: [that of Tuskamet]}

- <<: *mid
  title: "A lone diplomat's later Move does not put off the battle and spoil the Loot written before it"
  rules: [V9, V46, V75]
  position: {Nations: {Djaktu: {Militia at home: }}, Leaders: {"Khem, Aram": {Troops: LF 20}}}
  orders: {Khem: [Aram attacks dj: ATTACKED, Loot dj: LOOTED, Bes moves to dj: MOVED]}
  after:
    Nations: {Djaktu: {Status: conquered, Tied to: Khem, Reported ruler: Khem, Treasury: 0, TL now: 0, Looted: yes}, Khem: {Treasury: 400}}
    Leaders: {"Khem, Aram": {Location: Djaktu}, "Khem, Bes": {Location: Djaktu}}

- <<: *mid
  title: "Nor does the Move of a treaty friend's lone leader, in that friend's later turn"
  rules: [V9, V46, V75]
  position:
    Nations: {Djaktu: {Militia at home: }, Khem: {Sequence: 1}}
    Leaders: {"Khem, Aram": {Troops: LF 20}}
    Treaties: *friends
  orders: {Khem: [Aram attacks dj: ATTACKED, Loot dj: LOOTED], Chay: [Wen moves to dj: MOVED]}
  after:
    Nations: {Djaktu: {Status: conquered, Tied to: Khem, Reported ruler: Khem, Treasury: 0, TL now: 0, Looted: yes}, Khem: {Treasury: 400}}
    Leaders: {"Khem, Aram": {Location: Djaktu}, "Chay, Wen": {Location: Djaktu}}

- <<: *mid
  title: "A looted player nation that is freed gets its TL back on Budget Day, not at once"
  rules: [V16, V75]
  position:
    Nations: {Chay: {Status: conquered, Tied to: Khem, Treasury: 0, TL now: 0, Looted: yes}}
    Leaders: {"Chay, Wen": {Location: Chay, Troops: LF 1}}
  orders: {Chay: [Wen attacks ch: ATTACKED]}
  after: {Nations: {Chay: {Status: independent, Tied to: , Looted: no}}}

- title: "A battle report does not show that leaderless militia belongs to a played or controlled nation"
  rules: [V47]
  turn: 2
  ignore: [Nations, Leaders, Invasions]
  position: {Nations: {Djaktu: {Status: ally, Tied to: Chay}}, Leaders: {"Khem, Aram": {Troops: LF 20}}}
  orders: {Khem: [Aram attacks dj: ATTACKED]}
  dice: {"Battle in Djaktu: Khem": 10, "Battle in Djaktu: Djaktu": 10}
  not told: {Khem: ["-1 leader"]}

- <<: *mid
  title: Empty ships put off no battle either
  rules: [V9, V75]
  position: {Leaders: {"Khem, Aram": {Troops: LF 20}, "Khem, Tufo": {Troops: TR 1}}}
  orders: {Khem: [Aram attacks ac: ATTACKED, Loot ac: LOOTED, "Tufo sails to Inner Sea, ac": MOVED]}
  ignore: [Nations.Missed, Leaders]
  after: # 100 + 100 + 200 + 1 of trade, which is Pop x PM at TL 0
    Nations: {Ackaria: {Status: conquered, Tied to: Khem, Reported ruler: Khem, Treasury: 0, TL now: 0, Looted: yes}, Khem: {Treasury: 401}}

- <<: *mid
  title: The battle does wait for a leader who is given troops on the way
  rules: [V63]
  position: {Nations: {Khem: {Militia at home: LF-m 10}}, Leaders: {"Khem, Aram": {Troops: LF 10}}}
  orders: {Khem: [Aram attacks dj: ATTACKED, Assign all militia to Tufo: ASSIGNED, Tufo moves to dj: ATTACKED]}
  dice: {"Battle in Djaktu: Khem": 10, "Battle in Djaktu: Djaktu": 10}
  ignore: [Nations, Leaders, Invasions]
  told: {Khem: ["Aram and Tufo attacked", "LF 10, LF-m 10 (CF 20), rolled 10 +4 leader = 14", "Djaktu had LF-m 20 (CF 20), scored 12"]}
  not told: {Khem: [+2 leader]}

- <<: *mid
  title: Airborne units do not land on a treaty friend by naming another foe
  rules: [V58, V70]
  position:
    Nations: {Djaktu: {Status: ally, Tied to: Chay}}
    Leaders: {"Khem, Aram": {Troops: RU 5}}
    Treaties: {"Khem, Chay, friendship": {}}
  orders: {Khem: [Aram attacks po in dj: BLOCKED]}
