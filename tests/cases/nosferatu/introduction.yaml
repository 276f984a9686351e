- title: A player joins the real map, which has 66 lordships of 10 Cattle
  rules: [N2, N13]
  from config: [Provinces]
  position:
    Nations: {Dracul: {Player: Ana, Color: Red, Cult: Viy, CV: , Traits: "Conqueror, Just", Lordship: Tiris}}
  orders: {Dracul: [Pass: PASSED]}
  dice: {"Dracul: CV": 7 (5 to 7)}
  after:
    Nations: {Dracul: {CV: 7}}
    Provinces: {Tiris: {Owner: Dracul}}
  flaws: []
  totals: {Provinces: {rows: 66, Cattle: 660}}
  figures: {Dracul: {Cattle: 10, Lordships: 1, Ghouls: 0}}

- title: A nation named after a lordship starts there, and can give orders at once
  rules: [N2]
  position: {Nations: {Hotin: {CV: }}}
  orders: {Hotin: [10 Cattle to Invest in Hotin: INVESTED]}
  dice: {"Hotin: CV": 5}
  after:
    Nations: {Hotin: {CV: 5}}
    Provinces: {Hotin: {Owner: Hotin, Cattle: 12}}

- title: A new player who already owns a lordship gets no second one
  rules: [N2]
  position: {Nations: {Dracul: {CV: , Lordship: Hotin}}}
  dice: {"Dracul: CV": 6}
  after: {Nations: {Dracul: {CV: 6}}}

- title: A new player needs a lordship, and one that is free
  rules: [N2]
  position:
    Nations:
      Bathory: {CV: , Lordship: Hotin, Traits: "Conqueror, Defender, Just"}
      Dracul: {Traits: "Conqueror, Defender, Just"}
      Orlok: {CV: , Lordship: Hotin, Traits: "Conqueror, Defender, Just"}
      Ruthven: {CV: , Lordship: Tiris, Traits: "Conqueror, Defender, Just"}
      Varney: {CV: , Traits: "Conqueror, Defender, Just"}
  flaws:
    - error at Lordship of Orlok, Hotin is taken by Bathory
    - error at Lordship of Ruthven, Tiris is taken by Dracul
    - error at Lordship of Varney, Varney has no lordship

- title: Twelve players use up the twelve colors, and a thirteenth is one too many
  rules: [N1]
  from config: [Provinces]
  check only: yes
  position:
    Nations:
      Amlas: {Player: Ana, Color: Red, CV: , Traits: "Conqueror, Defender, Just"}
      Arad: {Player: Bob, Color: Yellow, CV: , Traits: "Conqueror, Defender, Just"}
      Arges: {Player: Cyd, Color: Green, CV: , Traits: "Conqueror, Defender, Just"}
      Bacau: {Player: Dan, Color: Cyan, CV: , Traits: "Conqueror, Defender, Just"}
      Balti: {Player: Eve, Color: Orange, CV: , Traits: "Conqueror, Defender, Just"}
      Banat: {Player: Flo, Color: Silver, CV: , Traits: "Conqueror, Defender, Just"}
      Barsa: {Player: Gus, Color: Purple, CV: , Traits: "Conqueror, Defender, Just"}
      Bihor: {Player: Hal, Color: White, CV: , Traits: "Conqueror, Defender, Just"}
      Buzau: {Player: Ida, Color: Teal, CV: , Traits: "Conqueror, Defender, Just"}
      Cahul: {Player: Jan, Color: Pink, CV: , Traits: "Conqueror, Defender, Just"}
      Caras: {Player: Kit, Color: Blue, CV: , Traits: "Conqueror, Defender, Just"}
      Clus: {Player: Lou, Color: Grey, CV: , Traits: "Conqueror, Defender, Just"}
      Dracul: {Player: Max, Color: Gray, CV: , Traits: "Conqueror, Defender, Just", Lordship: Tiris}
  flaws:
    - warning at Player of Dracul, there are 13 players; the rules allow 12
    - warning at Color of Dracul, Clus is Gray too

- title: A color has to come from the list
  rules: [N1]
  check only: yes
  position: {Nations: {Dracul: {Player: Ana, Color: Black, Traits: "Conqueror, Defender, Just"}}}
  flaws: ["warning at Color of Dracul, Dracul should pick one of"]

- title: A map that the GM has edited is checked
  rules: [N5, N25, N33]
  check only: yes
  position:
    Nations: {Dracul: {Traits: "Conqueror, Defender, Just"}}
    Provinces: {Atlantis: {}, Hotin: {Mountains: Tiris}, Soara: {Cattle: 30}, Tiris: {Cattle: 31}}
  flaws: [warning at Borders of Atlantis, warning at Mountains of Hotin, warning at Cattle of Tiris]

- title: A new player whose CV was typed in is not mistaken in silence for one who is out
  rules: [N2]
  check only: yes
  position:
    Nations:
      Dracul: {Traits: "Conqueror, Defender, Just"}
      Orlok: {CV: 5, Lordship: Hotin, Traits: "Conqueror, Defender, Just"}
      Varney: {CV: 5, Lordship: Tiris, Traits: "Conqueror, Defender, Just"} # lost Tiris to Dracul
  flaws: ["warning at CV of Orlok, Orlok has a CV and no lordship"]
