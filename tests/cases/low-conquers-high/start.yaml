#   Peak =pass= Ash --- Birch --- Yew --- Zinc      A sea lane joins Ash to Zinc,
#                  \      |      /                  and a trail Birch to Glen.
#                   `-- Moor --'
#                         `-- Fen --- Glen
from config: [Tactics]
# Unless a case says otherwise Red has the choice, both sides Outflank, Red's dice win, and no card does harm.
usual dice:
  "*: contact roll of Red*": 6
  "*: contact roll of *": 1
  "*: tactic of *": 1
  "*: die * of Red*": 4
  "*: die * of *": 2
  "*: card of *": 52
position:
  Nations:
    Red: {Seat: Ash, Rice: 50}
    Blue: {Seat: Zinc, Rice: 50}
    Green: {Seat: Glen, Rice: 50}
  Provinces:
    Ash: {Owner: Red, Home of: Red, Value: 11, Borders: "Birch, Moor", Passes: Peak, Sea lanes: Zinc}
    Birch: {Owner: Red, Home of: Red, Value: 4, Borders: "Moor, Yew", Trails: Glen}
    Yew: {Owner: Blue, Home of: Blue, Value: 7, Borders: "Moor, Zinc"}
    Zinc: {Owner: Blue, Home of: Blue, Value: 8}
    Glen: {Owner: Green, Home of: Green, Value: 5}
    Moor: {Value: 4, Borders: Fen}
    Fen: {Value: 2, Borders: Glen}
    Peak: {Value: 3}
  Characters:
    Ada: {Nation: Red, Role: Magnate, Experience: 2, Location: Birch}
    Rex: {Nation: Red, Role: Heir, Experience: 1, Location: Ash}
    Bo: {Nation: Blue, Role: Magnate, Experience: 2, Location: Yew}
    Gil: {Nation: Green, Role: Magnate, Experience: 1, Location: Glen}
