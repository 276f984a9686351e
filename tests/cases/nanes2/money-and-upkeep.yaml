- title: Each province yields 3
  rules: [E1]
  position: {Nations: {France: {Credits: 0}}}
  after: {Nations: {France: {Credits: 9}}}

- title: Three provinces support six units and the starting one, and three more cost 3
  rules: [E2, E5]
  position: {Forces: {"France, 10": {Armies: 8}, "France, A": {Fleets: 2}}}
  after: {Nations: {France: {Credits: 24}}}

- title: Units that cannot be paid for are disbanded, armies first, from the largest stack
  rules: [E3]
  position:
    Nations: {Turkey: {Credits: 1}}
    Forces: {"Turkey, 48": {Armies: 4}, "Turkey, N": {Armies: 1, Fleets: 5}}
  after: {Nations: {Turkey: {Credits: 0}}, Forces: {"Turkey, 48": {Armies: 1}}}
  news: [disbands 3 armies in province 48]

- title: Other reading, fleets are disbanded first
  rules: [E3]
  house rules: {Fleets disband first: yes}
  position:
    Nations: {Turkey: {Credits: 1}}
    Forces: {"Turkey, 48": {Armies: 4}, "Turkey, N": {Armies: 1, Fleets: 5}}
  after: {Nations: {Turkey: {Credits: 0}}, Forces: {"Turkey, N": {Fleets: 2}}}

- title: Only 18 carries over
  rules: [E4]
  position: {Nations: {France: {Credits: 45}}}
  orders: {France: [Buy 1 army in 10: BOUGHT]}
  warnings: {France: [24 of the 42 unspent credits will be lost]}
  after: {Nations: {France: {Credits: 27}}, Forces: {"France, 10": {Armies: 1}}}

- title: Other reading, nobody ever holds more than 18
  rules: [E4]
  house rules: {Bank limit includes income: yes}
  after: {Nations: {France: {Credits: 18}, Germany: {Credits: 18}, Turkey: {Credits: 18}}}

- title: A new nation starts with an army in its capital and one turn's income
  rules: [E5]
  position: {Nations: {Belgium: {Capital: 30}}}
  after:
    Nations: {Belgium: {Credits: 6}}
    Provinces: {30: {Owner: Belgium, Garrison: null}}
    Forces: {"Belgium, 30": {Armies: 1}}

- title: A new nation cannot start in another's province
  rules: [E5]
  position: {Nations: {Belgium: {Capital: 11}}}
  flaws: [11 belongs to France]

- title: The map gives each nation a province for every 3 of its starting income
  rules: [E1, E6]
  from config: [Nations, Provinces]
  check only: yes
  flaws: []
  totals: {Nations: {rows: 14}}
  figures:
    Britain: {Provinces: 12}
    France: {Provinces: 15}
    Spain: {Provinces: 10}
    Portugal: {Provinces: 3}
    Italy: {Provinces: 9}
    Germany: {Provinces: 10}
    Austria-Hungary: {Provinces: 12}
    Russia: {Provinces: 19}
    Romania: {Provinces: 2}
    Greece: {Provinces: 2}
    Bulgaria: {Provinces: 3}
    Ottoman Empire: {Provinces: 11}
    Norway: {Provinces: 5}
    Sweden: {Provinces: 4}

- title: A nation whose last province the GM took away loses its units too
  rules: [E3]
  position: {Provinces: {48: {Owner: null, Garrison: 2}}, Forces: {"Turkey, P": {Armies: 2, Fleets: 1}}}
  news: [Turkey has no province left]
  after: {Nations: {Turkey: {Credits: 0}}, Forces: {"Turkey, P": null}}
