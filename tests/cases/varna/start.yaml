# TL 10 gives PM 1, so a nation's income is 10 MU for each Pop, and a unit has its base CF.
# Turn 1 is the first Budget Day, 2 an ordinary turn, 3 ends with the world's budget steps, and 4 is Turn 2-1.
from config: [Leader table, Odds table, Results table, Diplomatic orders, Diplomatic failures]
usual cells:
  Nations: {TL: 10, Pop: 10, Treasury: 100}
usual dice: {"Sequence: *": 1, Number of events: 1, "* loses *": 100, "*, failure": 1}
position:
  Nations:
    Khem: {ID: kh, Player: Ibis, First turn: 1, Pop: 20, Canal: yes}
    Chay: {ID: ch, Player: Lantern, First turn: 1}
    Ackaria: {ID: ac}
    Djaktu: {ID: dj, Militia at home: LF-m 20}
    Poeni: {ID: po}
    Tuskamet: {ID: tu}
  Provinces:
    Khem: {Owner: Khem, Borders: "Ackaria, Djaktu, Inner Sea, Shallow Sea"}
    Chay: {Owner: Chay, Borders: Djaktu}
    Ackaria: {Owner: Ackaria, Borders: "Poeni, Inner Sea"}
    Djaktu: {Owner: Djaktu, Borders: Tuskamet}
    Poeni: {Owner: Poeni, Borders: Inner Sea}
    Tuskamet: {Owner: Tuskamet, Borders: "Shallow Sea, Sea of Kamos"}
    Inner Sea: {MV: 2}
    Shallow Sea: {MV: 1, Borders: Sea of Kamos}
    Sea of Kamos: {MV: 2}
  Leaders:
    Khem, Aram: {Location: Khem, General: Good}
    Khem, Bes: {Location: Ackaria, Ambassador: Average}
    Khem, Tufo: {Location: Khem, Admiral: Average}
    Chay, Wen: {Location: Chay, General: Average}
  Troop types:
    LF: {Name: Light Foot, CF: 1, MV: 4, Raise: 3, Maintenance: 1}
    MF: {Name: Medium Foot, TL: 5, CF: 2, MV: 4, Raise: 6, Maintenance: 2}
    LC: {Name: Light Cavalry, Class: cavalry, TL: 5, CF: 2, MV: 6, Raise: 9, Maintenance: 3, CC: 4}
    MC: {Name: Medium Cavalry, Class: cavalry, TL: 8, CF: 3, MV: 6, Raise: 12, Maintenance: 4, CC: 4}
    EL: {Name: Elephant, Class: elephant, TL: 7, CF: 8, MV: 4, Raise: 21, Maintenance: 7, CC: 4, Only in: Ackaria}
    RU: {Name: Rukh, Class: airborne, CF: 6, MV: 8, Raise: 24, Maintenance: 8, CC: 4, Only in: Chay, Supplied by: Tuskamet}
    TR: {Name: Transport, Class: ship, CF: 1, MV: 6, Raise: 6, Maintenance: 2, CC: 5}
    GA: {Name: Galley, Class: ship, CF: 4, MV: 6, Raise: 12, Maintenance: 4, CC: 1}
