# Two squads a side: armymen play skirmish.yaml --script skirmish.py
title: The crossroads
ruleset: skirmish
field: [36, 40]
terrain:
  - {kind: building, at: [18, 20], size: [5, 4]}
  - {kind: wall, at: [9, 15], size: [8, 0.4]}
  - {kind: wall, at: [27, 25], size: [8, 0.4]}
sides:
  - name: green
    groups:
      - {name: Able, units: [{type: sergeant, at: [6, 9]}, {type: rifleman, at: [8, 9], count: 3}]}
      - {name: Baker, units: [{type: gunner, at: [24, 9]}, {type: rifleman, at: [26, 9], count: 3}]}
  - name: tan
    groups:
      - {name: Fox, units: [{type: sergeant, at: [30, 31]}, {type: rifleman, at: [24, 31], count: 3}]}
      - {name: Jig, units: [{type: gunner, at: [12, 31]}, {type: rifleman, at: [6, 31], count: 3}]}
