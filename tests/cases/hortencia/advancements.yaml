- title: The Human League researches mining, and the GM is asked
  rules: [H44]
  orders: &mining {Red: ["-Advancement: The Human League finds better ways to mine. -20 Resources": FINISHED]}
  questions: [&asked 'What does the advancement "The Human League finds better ways to mine" give in all at level 1?']

- title: It costs an action and 20, and the GM's effect counts for each settlement
  rules: [H43, H44]
  position: &two-towns {Traits: {"Red, Quiet": null}, Settlements: {Town: {Nation: Red, Hex: B2}}}
  orders: *mining
  rulings: &ruled [{Nation: Red, Question: *asked, Answer: Deeper shafts., Effects: income +5}]
  after:
    Nations: {Red: {Resources: 230}} # 200 - 20 + 30 + 10 + 2 x 5
    Advancements: &mined {"Red, The Human League finds better ways to mine": {Effects: income +5}}
  told: {everyone: [5 more income for each settlement]}

- title: Other reading, it counts once
  rules: [H44]
  house rules: {Advancements count per settlement: no}
  position: *two-towns
  orders: *mining
  rulings: *ruled
  after: {Nations: {Red: {Resources: 225}}, Advancements: *mined}

- title: A ruling that is not in the vocabulary stops the turn
  rules: [H44]
  orders: *mining
  rulings: [{Nation: Red, Question: *asked, Effects: incom +5}]
  flaws: ['"incom" is not an effect. Did you mean "income"?']

- title: Agreed beforehand, the same price unlocks a unit, and only the parties know of the agreement
  rules: [H44]
  position:
    Unit designs: {Mining Unit: {Supply: unlocked}}
    Agreed advancements: {"Mining, 1": {Effects: unlock Mining Unit, For: Red}}
  orders:
    Red:
      - Recruit 1 Mining Unit: NOT_AVAILABLE
      - "-Advancement: The League finds better ways to mine. Unlocks Mining Unit. - 20 Resources": FINISHED
      - Recruit 1 Mining Unit: RECRUITED
  after:
    Nations: {Red: {Resources: 170}}
    Advancements: {"Red, Mining": {Effects: unlock Mining Unit}}
    Units: {"Red, A2, Mining Unit, 1": {}}

- title: An advancement may unlock another nation's design
  rules: [H44]
  position: {Unit designs: {Bows: {Nation: Blue}}, Advancements: {"Red, Captured Drill Book": {Effects: unlock Bows}}}
  orders: {Red: [Recruit 1 Bows: RECRUITED], Green: [Recruit 1 Bows: UNCLEAR]}
  after: {Nations: {Red: {Resources: 190}}, Units: {"Red, A2, Bows, 1": {}}}

- title: What was agreed with another nation still needs a ruling
  rules: [H44]
  position: {Agreed advancements: {"Mining, 1": {Effects: income +5, For: Red}}}
  orders: {Blue: [Research Mining: FINISHED]}
  questions: [the advancement "Mining"]

- title: Level 2 costs two actions and 40, and level 3 three and 60
  rules: [H43, H35]
  from config: [Settlement chart]
  position:
    Settlements: {Redkeep: {Level: 3}, Bluehold: {Level: 5}}
    Agreed advancements: {"Steel, 2": {Effects: +2/0}, "Steel, 3": {Effects: +2/0; rend}}
    Advancements: {"Red, Steel": {Effects: +1/0}, "Blue, Steel": {Level: 2, Effects: +2/0}, "Green, Steel": {Effects: +1/0}}
  orders:
    Red: [Upgrade Steel: FINISHED, Upgrade Steel: CAPITAL_TOO_SMALL, Recruit 4 Axes: NO_ACTIONS]
    Blue: [Upgrade Steel: FINISHED, Upgrade Steel: AT_THE_TOP, Recruit 1 Bows: NO_ACTIONS]
    Green: [Upgrade Steel: CAPITAL_TOO_SMALL]
  after:
    Nations: {Red: {Resources: 160}, Blue: {Resources: 140}}
    Advancements: {"Red, Steel": {Level: 2, Effects: +2/0}, "Blue, Steel": {Level: 3, Effects: +2/0; rend}}

- title: A second advancement cannot give the same bonus
  rules: [H45]
  position:
    Agreed advancements: {"Tariffs, 1": {Effects: income trade +5}}
    Advancements: {"Red, Markets": {Effects: income trade +1}}
  orders: {Red: [Research Tariffs: SAME_BONUS, Research Markets: ALREADY_HAVE]}

- title: The GM is warned of two that do
  rules: [H45]
  check only: yes
  position: {Advancements: {"Red, Markets": {Effects: income trade +1}, "Red, Tariffs": {Effects: income trade +5}}}
  flaws: ["warning at Effects of Red, Tariffs, Markets gives the same bonus"]

- title: Buildings cost more, wonders far more, and a special advancement takes turns
  rules: [H46]
  position:
    Nations: {Blue: {Resources: 400}}
    Agreed advancements:
      "Forge, 1": {Kind: building, Effects: +1/+1}
      "Star Lore, 1": {Effects: explore +3, Actions: 7, Price: 10, For: Green}
  orders: {Red: [Build Forge: FINISHED], Blue: [Build wonder Colossus: BEGUN], Green: [Research Star Lore: BEGUN]}
  after:
    Nations: {Red: {Resources: 140}, Blue: {Resources: 100}, Green: {Resources: 190}}
    Advancements: {"Red, Forge": {Kind: building, Effects: +1/+1}}
    Projects: {"Blue, Colossus": {Kind: wonder, Actions left: 6}, "Green, Star Lore": {Kind: advancement, Actions left: 4}}

- title: A building takes two actions, and policies and builders change what things cost
  rules: [H46, H51, H16]
  from config: [Policy list]
  position:
    Policies: {"Red, Industrious Infrastructure": {}}
    Unit designs: {Settlers: {Effects: cost build -5}}
    Units: {"Red, A2, Settlers, 1": {Count: 2}}
  orders: {Red: [Build building Forge using 1 action: BEGUN]}
  told: {Red: ["Price: 30 (60, less 20 for Industrious Infrastructure, less 10 for Settlers)"]}
  after: {Nations: {Red: {Resources: 170}}, Projects: {"Red, Forge": {Kind: building, Actions left: 1}}}

- title: Two advancements cannot give one bonus by overlapping their work
  rules: [H45]
  position:
    Agreed advancements: {"Old Mines, 1": {Effects: income +3, Actions: 2}, "New Mines, 1": {Effects: income +3}}
  orders: {Red: ['Research "Old Mines" using 1 action': BEGUN, 'Research "New Mines"': SAME_BONUS, 'Continue "Old Mines"': FINISHED]}
  after: {Nations: {Red: {Resources: 180}}, Advancements: {"Red, Old Mines": {Effects: income +3}}}

- title: An abandoned advancement frees its bonus for another
  rules: [H45]
  position:
    Agreed advancements: &mines {"Old Mines, 1": {Effects: income +3, Actions: 2}, "New Mines, 1": {Effects: income +3}}
    Projects: &digging {"Red, Old Mines": {Kind: advancement, Actions left: 1}}
  orders: {Red: [Research New Mines: SAME_BONUS, Abandon Old Mines: ABANDONED, Research New Mines: FINISHED]}
  after:
    Nations: {Red: {Resources: 180}}
    Projects: {"Red, Old Mines": null}
    Advancements: {"Red, New Mines": {Effects: income +3}}

- title: Work stops on an advancement whose bonus another has given since
  rules: [H45]
  position: {Agreed advancements: *mines, Projects: *digging, Advancements: {"Red, Gift": {Effects: income +1}}}
  orders: {Red: [Continue Old Mines: SAME_BONUS]}

- title: An advancement under the heading Last turn is not bought
  rules: [H43]
  position: {Agreed advancements: {"Deep Mining, 1": {Effects: income +3}}}
  orders: {Red: ["Last turn:\nAdvancement: Deep Mining": UNCLEAR]}
