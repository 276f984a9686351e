# One row of plains from A2 to H2, with rough ground above it and the sea below.
# The boon Quiet cancels a nation's income, so that its Resources change only when a case is about them.
# Charts are slow to load, so a case asks for those that it needs.
from config: [Unit types]
usual cells:
  Unit designs: {Effects: none}
  Traits: {Kind: boon}
usual dice: {"* attack *": 1}
position:
  Nations:
    Red: {Capital: Redkeep, Resources: 200}
    Blue: {Capital: Bluehold, Resources: 200}
    Green: {Capital: Greenham, Resources: 200}
  Traits:
    "Red, Quiet": {Effects: income x0}
    "Blue, Quiet": {Effects: income x0}
    "Green, Quiet": {Effects: income x0}
  Diplomacy: {"Red, Blue": {}, "Blue, Red": {}}
  Settlements:
    Redkeep: {Nation: Red, Hex: A2, Type: Capital}
    Bluehold: {Nation: Blue, Hex: G2, Type: Capital}
    Greenham: {Nation: Green, Hex: H1, Type: Capital}
  Settlement chart:
    "Capital, 1": {Income: 30, Population: 10, Defence: 2, Attackers: 5}
    "Standard, 1": {Income: 10, Population: 3, Defence: 1, Attackers: 3}
    "Military, 1": {Income: 5, Population: 5, Defence: 3, Attackers: 5}
    "Farming, 1": {Income: 15, Population: 1, Defence: 0, Attackers: 0}
  Unit designs:
    Axes: {}
    Bows: {}
    Guards: {Type: Elite}
    Riders: {M: 2}
    Ship: {Type: Ship}
    Settlers: {Type: Non-Combatant}
    Sellswords: {Supply: mercenary}
  Provinces:
    B1: {X: 2, Y: 1, Terrain: forest}
    C1: {X: 3, Y: 1, Terrain: mountain}
    D1: {X: 4, Y: 1, Terrain: blighted}
    H1: {X: 8, Y: 1}
    A2: {X: 1, Y: 2}
    B2: {X: 2, Y: 2}
    C2: {X: 3, Y: 2}
    D2: {X: 4, Y: 2}
    E2: {X: 5, Y: 2}
    F2: {X: 6, Y: 2}
    G2: {X: 7, Y: 2}
    H2: {X: 8, Y: 2}
    A3: {X: 1, Y: 3, Terrain: water}
    B3: {X: 2, Y: 3, Terrain: water}
    C3: {X: 3, Y: 3, Terrain: water}
