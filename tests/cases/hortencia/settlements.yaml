- title: A settlement takes three actions and 50, and a unit on an empty land hex
  rules: [H2, H34]
  position: {Units: {"Red, C2, Axes, 1": {}, "Red, A2, Axes, 1": {}}}
  orders:
    Red:
      - Build settlement Mill at D2: NO_UNITS
      - Build settlement Mill at A2: BAD_SITE
      - Build settlement Bluehold at C2: NAME_TAKEN
      - Build settlement Blue at C2: NAME_TAKEN
      - Build Farming settlement Mill at C2: FINISHED
      - Recruit 1 Axes: NO_ACTIONS
  after: {Nations: {Red: {Resources: 150}}, Settlements: {Mill: {Nation: Red, Hex: C2, Type: Farming}}}

- title: Level 2 takes four actions and 60, paid at the start
  rules: [H34]
  from config: [Settlement chart]
  orders: {Red: [Upgrade Redkeep to level 3: ONE_STEP, Upgrade Redkeep using 1 action: BEGUN]}
  warnings: {Red: [actions to spare for Redkeep]}
  after: {Nations: {Red: {Resources: 140}}, Projects: &begun {"Red, Redkeep": {Kind: settlement, Actions left: 3, Level: 2, Hex: A2}}}

- title: A later turn finishes it, at no more cost
  rules: [H34]
  from config: [Settlement chart]
  position: {Projects: *begun, Settlements: {Bluehold: {Level: 5}}}
  orders: {Red: [Continue Redkeep: FINISHED], Blue: [Upgrade capital: AT_THE_TOP]}
  after: {Projects: {"Red, Redkeep": null}, Settlements: {Redkeep: {Level: 2}}}

- title: An upgrade that the GM has made by hand cannot lower the settlement again
  rules: [H34]
  from config: [Settlement chart]
  check only: yes
  position: {Projects: *begun, Settlements: {Redkeep: {Level: 3}}}
  flaws: ["error at Level of Red, Redkeep, Redkeep is level 3 already"]

- title: As many settlements as the capital has levels, not counting those taken in battle
  rules: [H37]
  position:
    Settlements: {Town: {Nation: Red, Hex: B2}, Prize: {Nation: Blue, Hex: F2, Captured: yes}}
    Units: {"Red, C2, Axes, 1": {}, "Blue, E2, Bows, 1": {}, "Blue, H2, Bows, 1": {}}
  orders: {Red: [Settle C2: SETTLEMENT_LIMIT], Blue: [Settle E2 using 1 action: BEGUN, Settle H2: SETTLEMENT_LIMIT]}
  after:
    Nations: {Blue: {Resources: 150}}
    Projects: {"Blue, Camp E2": {Kind: settlement, Actions left: 2, Hex: E2, Type: Standard}}

- title: An undefended Farming settlement falls at once, and is captured
  rules: [H38, H42]
  from config: [Settlement chart]
  position: {Settlements: {Farm: {Nation: Blue, Hex: D2, Type: Farming}}, Units: {"Red, D2, Axes, 1": {}}}
  orders: {Red: [Attack Farm: WON]}
  after: {Settlements: {Farm: {Nation: Red, Captured: yes}}}

- title: Any other needs the chart's number of units
  rules: [H38]
  from config: [Settlement chart]
  position:
    Settlements: {Town: {Nation: Blue, Hex: D2}, Burg: {Nation: Blue, Hex: E2}}
    Units: {"Red, D2, Axes, 1": {Count: 2}, "Red, E2, Axes, 1": {Count: 3}}
  orders: {Red: [Attack Town: TOO_FEW, Attack Burg: WON]}
  after: {Settlements: {Burg: {Nation: Red, Captured: yes}}}

- title: Defenders get the settlement's Def, and it falls if they lose
  rules: [H39]
  from config: [Settlement chart]
  position: &invested {Units: &armies {"Red, G2, Axes, 1": {}, "Blue, G2, Bows, 1": {}}}
  orders: {Red: [Assault Bluehold: WON]}
  dice: {"G2, round 1: Red attack 1": 6, "G2, round 2: Red attack 1": 7}
  news: [Blue has lost its capital, Blue has no settlement or unit left]
  after: &taken
    Units: {"Blue, G2, Bows, 1": null}
    Settlements: {Bluehold: {Nation: Red, Type: Standard, Captured: yes, Besieger: null, Defence lost: 0, If it falls: null}}

- title: A turn of siege takes 1 from the bonus
  rules: [H39, H40]
  position: *invested
  orders: {Red: [Besiege Bluehold: BESIEGING]}
  after: {Settlements: &besieged {Bluehold: {Besieger: Red, Defence lost: 1, If it falls: capture}}}
  sheets: {Blue: ["Capital 1 | 30 | 10 | +1", "besieged by Red. Its bonus is +1 Def"]}

- title: At 0 the battle is fought without it
  rules: [H40]
  position: &second-turn {Units: *armies, Settlements: *besieged}
  dice: {"G2, round 1: Red attack 1": 6}
  after: *taken

- title: The besieged counter-attack without the bonus
  rules: [H41]
  position: *second-turn
  orders: {Blue: [Attack Red: LOST]}
  dice: {"G2, round 1: Red attack 1": 6}
  news: ["against Bows at 0/0, on 6+"]
  after: *taken

- title: A standing order to sally breaks a siege in the turn that it begins
  rules: [H41]
  position: {<<: *invested, Nations: {Blue: {Under siege: sally}}}
  orders: {Red: [Besiege Bluehold: BESIEGING]}
  dice: {"G2, round 1: Blue attack 1": 6}
  news: [sallies out against Red, The siege of Bluehold (G2) is over]
  after: {Units: {"Red, G2, Axes, 1": null}}

- title: If any besieger moves, the siege starts over
  rules: [H41]
  position: {Units: {<<: *armies, "Red, G2, Axes, 1": {Count: 2}}, Settlements: *besieged}
  orders: {Red: [Move 1 Axes to F2: MOVED]}
  news: [Bluehold has its full defence again, whose defence is down to 1]
  after: {Units: {"Red, G2, Axes, 1": {Count: 1}, "Red, F2, Axes, 1": {}}}

- title: If all of them leave, it is over
  rules: [H41]
  position: *second-turn
  orders: {Red: [Move army to F2: MOVED]}
  after:
    Units: {"Red, G2, Axes, 1": null, "Red, F2, Axes, 1": {}}
    Settlements: {Bluehold: {Besieger: null, Defence lost: 0, If it falls: null}}

- title: A raid brings a d10 for each level, and the owner stays
  rules: [H42]
  from config: [Settlement chart]
  position: &farm {Settlements: {Farm: {Nation: Blue, Hex: D2, Type: Farming, Level: 2}}, Units: {"Red, D2, Axes, 1": {}}}
  orders: {Red: ["Attack Farm, then raid": WON]}
  dice: {"Farm: raid 1": 4 (1 to 10), "Farm: raid 2": 9}
  after: {Nations: {Red: {Resources: 213}}}

- title: Razing destroys it, and costs a d5 of population for each level
  rules: [H42]
  from config: [Settlement chart]
  position: *farm
  orders: {Red: [Raze Farm: WON]}
  dice: {"Farm: raze 1": 2 (1 to 5), "Farm: raze 2": 5}
  told: {everyone: [an atrocity]}
  after: {Nations: {Blue: {Population lost: 7}}, Settlements: {Farm: null}}
  sheets: {Blue: ["Population | 3 "]}

- title: A capital that is won back is a capital again
  rules: [H42, H37]
  position:
    Settlements: {Bluehold: {Nation: Red, Type: Standard, Captured: yes}}
    Units: {"Blue, G2, Bows, 1": {Count: 3}}
  orders: {Blue: [Attack Bluehold: WON]}
  after: {Settlements: {Bluehold: {Nation: Blue, Type: Capital, Captured: no}}}

- title: Settlements and projects that cannot be are named by cell
  rules: [H34]
  from config: [Settlement chart]
  check only: yes
  position:
    Settlements:
      Annex: {Nation: Red, Hex: B2, Type: Capital}
      Babel: {Nation: Red, Hex: C2, Level: 6}
      Raft: {Nation: Red, Hex: A3}
      Suburb: {Nation: Blue, Hex: G2}
    Projects: {"Red, Nowhere": {Kind: settlement, Actions left: 1}}
  flaws:
    - error at Level of Babel, Settlement chart has no level 6
    - error at Hex of Raft, A3 is water
    - error at Type of Redkeep, Annex is the capital of Red too
    - error at Hex of Suburb, Bluehold is at G2 too
    - error at Hex of Red, Nowhere

- title: So are a start on a taken hex, and units at sea without a ship
  rules: [H58]
  check only: yes
  position: {Nations: {Gold: {Start: G2}}, Units: {"Red, A3, Axes, 1": {}}}
  flaws: ["error at Start of Gold, G2 is water, or taken", "error at Hex of Red, A3, Axes, 1, A3 is water"]

- title: A settlement that falls is raided once, however the raiders trickle in
  rules: [H42]
  position: {Settlements: {Farm: {Nation: Blue, Hex: D2, Type: Farming}}, Units: {"Red, C2, Axes, 1": {Count: 4}}}
  usual dice: {"Farm: raid*": 10}
  orders:
    Red:
      - Move 1 Axes from C2 to D2: MOVED
      - Raid D2: WON
      - Move 1 Axes from C2 to D2: MOVED
      - Raid D2: HAS_ATTACKED
      - Move 1 Axes from C2 to D2: MOVED
      - Raid D2: HAS_ATTACKED
      - Move 1 Axes from C2 to D2: MOVED
      - Raid D2: HAS_ATTACKED
  after: {Nations: {Red: {Resources: 210}}, Units: {"Red, C2, Axes, 1": null, "Red, D2, Axes, 1": {Count: 4}}}

- title: The attacker chooses one option, not raid and then capture
  rules: [H42, H38]
  position: {Settlements: {Town: {Nation: Blue, Hex: D2}}, Units: {"Red, D2, Axes, 1": {Count: 3}}}
  usual dice: {"Town: raid*": 10}
  orders: {Red: [Raid D2: WON, Hire 1 Sellswords at D2: RECRUITED, Capture D2: TOO_FEW]}
  after: {Nations: {Red: {Resources: 198}}, Units: {"Red, D2, Sellswords, 1": {}}}

- title: Naming a guest does not take the walls from the garrison
  rules: [H39]
  position:
    Diplomacy: {"Blue, Green": {Alliance: yes, Support: yes}, "Green, Blue": {Alliance: yes, Support: yes}, "Red, Green": {}, "Green, Red": {}}
    Units: {"Red, G2, Axes, 1": {Count: 2}, "Blue, G2, Bows, 1": {}, "Green, G2, Bows, 1": {}}
  # Off 0 against Def 0 + 2 needs 7, so sixes never hit.
  usual dice: {"*Red attack *": 6}
  orders: {Red: [Attack Green at G2: DRAWN]}

- title: A besieger that assaults does not attack again in the same turn
  rules: [H20, H40]
  position:
    Units: {"Red, G2, Axes, 1": {}, "Blue, G2, Bows, 1": {}}
    Settlements: {Bluehold: {Besieger: Red, Defence lost: 1, If it falls: capture}}
  usual dice: {"G2 (2), round 1: Red attack 1": 10}
  orders: {Red: [Assault Bluehold: DRAWN]}
  after: {Settlements: {Bluehold: {Defence lost: 2}}}

- title: A settlement is not finished from afar under an enemy army
  rules: [H2]
  position:
    Projects: {"Red, Newtown": {Kind: settlement, Actions left: 2, Hex: D2}}
    Units: {"Blue, D2, Bows, 1": {Count: 5}}
  orders: {Red: ['Continue "Newtown"': NO_UNITS]}

- title: Enough fresh units do not make a settlement fall a second time
  rules: [H42]
  position:
    Settlements: &town {Town: {Nation: Blue, Hex: D2}}
    Units: {"Red, D2, Axes, 1": {Count: 6}}
  dice: {"Town: raid 1": 7}
  orders: {Red: [Raid D2 with 3 Axes: WON, Capture D2 with 3 Axes: HAS_ATTACKED, Raze D2: HAS_ATTACKED]}
  after: {Nations: {Red: {Resources: 207}}}

- title: A settlement taken in battle does not fall again to the reserve
  rules: [H42]
  position: {Settlements: *town, Units: {"Red, D2, Axes, 1": {Count: 4}, "Blue, D2, Bows, 1": {}}}
  dice: {"D2, round 1: Red attack 1": 6, "Town: raid 1": 7}
  orders: {Red: [Raid D2 with 1 Axes: WON, Capture D2: OVERTAKEN]}
  after: {Nations: {Red: {Resources: 207}}, Units: {"Blue, D2, Bows, 1": null}}

- title: A second nation finds nothing left to raid
  rules: [H42]
  position: &two-raiders
    Settlements: {Farm: {Nation: Blue, Hex: D2, Type: Farming}}
    Units: {"Red, D2, Axes, 1": {}, "Green, D2, Axes, 1": {}}
  dice: {"Farm: raid 1": 7}
  orders: {Red: [Raid D2: WON], Green: [Raid D2: WON]}
  news: [Green finds nothing left to raid]
  ignore: [Diplomacy]
  after: {Nations: {Red: {Resources: 207}}}

- title: A raid does not shield a settlement from another nation
  rules: [H42]
  position: *two-raiders
  dice: {"Farm: raid 1": 7}
  orders: {Red: [Raid D2: WON], Green: [Capture D2: WON]}
  ignore: [Diplomacy]
  after: {Nations: {Red: {Resources: 207}}, Settlements: {Farm: {Nation: Green, Captured: yes}}}

- title: Units that have attacked do not count towards the number needed
  rules: [H38]
  position: {Settlements: *town, Units: {"Red, D2, Axes, 1": {Count: 2}, "Red, C2, Axes, 1": {}}}
  orders: {Red: [Attack D2: TOO_FEW, Move army from C2 to D2: MOVED, Attack D2: TOO_FEW]}
  after: {Units: {"Red, D2, Axes, 1": {Count: 3}, "Red, C2, Axes, 1": null}}

- title: An ally alone in a settlement has its walls, and its defeat does not take it
  rules: [H39]
  position:
    Diplomacy: {"Blue, Green": {Alliance: yes}, "Green, Blue": {Alliance: yes}, "Red, Green": {}, "Green, Red": {}}
    Units: {"Red, G2, Axes, 1": {}, "Green, G2, Bows, 1": {}}
  dice: {"G2, round 1: Red attack 1": 6, "G2, round 2: Red attack 1": 7}
  orders: {Red: [Attack Green at G2: WON]}
  after: {Units: {"Green, G2, Bows, 1": null}}

- title: A stranger on a settlement's hex has no walls
  rules: [H39]
  position: {Units: {"Red, G2, Axes, 1": {}, "Green, G2, Bows, 1": {}}}
  dice: {"G2, round 1: Red attack 1": 6}
  orders: {Red: [Attack Green at G2: WON]}
  ignore: [Diplomacy]
  after: {Units: {"Green, G2, Bows, 1": null}}

- title: Naming the besieger's helper is a sally all the same
  rules: [H41]
  position:
    Diplomacy: {"Red, Green": {Support: yes}, "Green, Red": {}, "Blue, Green": {}, "Green, Blue": {}}
    Units: {<<: *armies, "Green, G2, Axes, 1": {}}
    Settlements: *besieged
  dice: {"G2, round 1: Green attack 1": 6}
  orders: {Blue: [Attack Green at G2: LOST]}
  after: *taken

- title: A garrison that has counter-attacked does not sally again by its standing order
  rules: [H20, H41]
  position: {<<: *second-turn, Nations: {Blue: {Under siege: sally}}}
  orders: {Blue: [Attack Red: DRAWN]}
  news: ["Red (1 unit of Axes) assaults Blue (1 unit of Bows)."]
  after: {Settlements: {Bluehold: {Defence lost: 2}}}

- title: Laying siege leaves the blows for when the bonus reaches 0 in that turn
  rules: [H40]
  position: {Settlements: *town, Units: {"Red, D2, Axes, 1": {}, "Blue, D2, Bows, 1": {}}}
  dice: {"D2, round 1: Red attack 1": 6}
  orders: {Red: [Besiege Town: BESIEGING]}
  after: {Settlements: {Town: {Nation: Red, Captured: yes}}, Units: {"Blue, D2, Bows, 1": null}}

- title: Besiegers who have assaulted wait a turn to walk in after the garrison leaves
  rules: [H20, H38]
  position: {Units: {<<: *armies, "Red, G2, Axes, 1": {Count: 5}}, Settlements: *besieged}
  orders: {Red: [Assault Bluehold: DRAWN], Blue: [Move army to H2: MOVED]}
  after: {Units: {"Blue, G2, Bows, 1": null, "Blue, H2, Bows, 1": {}}}

- title: A sally by part of the garrison costs the bonus, and not the settlement
  rules: [H41]
  position: {Units: {<<: *armies, "Blue, G2, Bows, 1": {Count: 2}}, Settlements: *besieged}
  dice: {"G2, round 1: Red attack 1": 6}
  orders: {Blue: [Attack Red with 1 Bows: LOST]}
  after: {Units: {"Blue, G2, Bows, 1": {Count: 1}}, Settlements: {Bluehold: {Defence lost: 2}}}

- title: A new settlement needs a unit on its hex for every action
  rules: [H2]
  position:
    Projects: &newtown {"Red, Newtown": {Kind: settlement, Actions left: 2, Hex: D2}}
    Units: {"Red, C2, Axes, 1": {}}
  orders: {Red: [Settle D2: NO_UNITS, Move army to D2: MOVED, Continue Newtown: FINISHED]}
  after:
    Projects: {"Red, Newtown": null}
    Settlements: {Newtown: {Nation: Red, Hex: D2}}
    Units: {"Red, C2, Axes, 1": null, "Red, D2, Axes, 1": {}}

- title: Abandoning a project takes no action, refunds nothing, and frees its place under the limit
  rules: [H37]
  position: {Projects: *newtown, Units: {"Red, C2, Axes, 1": {}}}
  orders:
    Blue: ['Abandon "Newtown"': NOT_YOURS]
    Red:
      - Settle C2: SETTLEMENT_LIMIT
      - Abandon "Newtown": ABANDONED
      - Continue "Newtown": NOT_YOURS
      - Build settlement Mill at C2: FINISHED
  told: {everyone: [abandoned building Newtown at D2]}
  after: {Nations: {Red: {Resources: 150}}, Projects: {"Red, Newtown": null}, Settlements: {Mill: {Nation: Red, Hex: C2}}}
