- title: A neutral has two armies, and leaves its neighbors alone
  rules: [E21]
  position: {Provinces: {30: {Garrison: null}}}
  after: {Provinces: {30: {Garrison: 2}}}

- title: A neutral that beats an attack will strike the province that sent the most
  rules: [E21]
  position: &failing {Provinces: {30: {Garrison: 12}}, Forces: {"France, 11": {Armies: 1}, "France, 12": {Armies: 2}}}
  orders: &attack {France: [Attack 30 with 1 army from 11 and 2 from 12: [DESTROYED, DESTROYED]]}
  after:
    <<: &beaten {Provinces: {30: {Garrison: 11}}, Forces: {"France, 11": null, "France, 12": null}}
    Reprisals: {"30, France": {Target: 12}}

- title: Other reading, neutrals never strike back
  rules: [E21]
  house rules: {Neutrals strike back: no}
  position: *failing
  orders: *attack
  after: *beaten

- title: It strikes with all but one, and what it takes turns neutral
  rules: [E21]
  position: {Provinces: {30: {Garrison: 5}}, Reprisals: {"30, France": {Target: 12}}, Forces: {"France, 12": {Armies: 1}}}
  after:
    Nations: {France: {Credits: 24}}
    Provinces: {30: {Garrison: 1}, 12: {Owner: null, Garrison: 3}}
    Reprisals: {"30, France": null}
    Forces: {"France, 12": null}

- title: One survivor makes no reprisal
  rules: [E21]
  position: {Forces: {"France, 11": {Armies: 1}}}
  orders: {France: [Attack 30 with 1 army from 11: DESTROYED]}
  dice: {"30, France v neutral 30, round 1: attack": 1, "30, France v neutral 30, round 1: defense": 1 (0 to 2)}
  after: {Provinces: {30: {Garrison: 1}}, Forces: {"France, 11": null}}

- title: Nor does a failed landing
  rules: [E21]
  position: {Provinces: {30: {Garrison: 4}}, Forces: {"France, A": {Armies: 1, Fleets: 1}}}
  orders: {France: [Unload 1 army from A to 30: DESTROYED]}
  news: [Neutral 30 holds out with 3 armies]
  after: {Provinces: {30: {Garrison: 3}}, Forces: {"France, A": {Armies: 0}}}
