# One-page. A pilot lies by his wreck, and green must bring him to the landing zone.
# examples/rescue.py and rescue.lua add the mission's own rules. Without them, it is a plain fight.
title: The downed pilot
ruleset: one-page
field: [48, 36]
turn_limit: 20

terrain:
  - {kind: obstacle, name: wreck, at: [30, 24], size: [8, 2], height: 3}
  - {kind: obstacle, name: rocks, at: [20, 18], radius: 2.5}
  - {kind: wall, name: hedge, at: [28, 10], size: [10, 0.5]}

areas:
  - {name: landing zone, at: [5, 5], radius: 4}

sides:
  - name: green
    units:
      - {type: rifleman, name: Pilot, at: [29, 21]}
      - {type: rifleman, at: [4, 12], count: 6, step: [2, -1]}
      - {type: machine-gunner, name: Gunner, at: [4, 4], arrives: 4}
  - name: tan
    units:
      - {type: rifleman, at: [36, 34], count: 3, step: [2, 0]}
      - {type: rifleman, at: [34, 7], count: 5, step: [2, 0]}
