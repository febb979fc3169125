# Six men a side, round a box and two cans.
# Each side, and its ground, is the other's turned half round.
ruleset: one-page
field: [36, 32]
turn_limit: 40

terrain:
  - {kind: obstacle, at: [18, 16], size: [6, 3], height: 8}
  - {kind: obstacle, at: [8, 12], radius: 1.5, height: 4}
  - {kind: obstacle, at: [28, 20], radius: 1.5, height: 4}
  - {kind: obstacle, at: [27, 10], size: [5, 3], height: 1}
  - {kind: obstacle, at: [9, 22], size: [5, 3], height: 1}

sides:
  - name: green
    units:
      - {type: rifleman, at: [10, 3]}
      - {type: rifleman, at: [14, 3]}
      - {type: rifleman, at: [24, 3]}
      - {type: submachine-gunner, at: [20, 4]}
      - {type: machine-gunner, at: [29, 3]}
      - {type: grenadier, at: [6, 4]}
  - name: tan
    units:
      - {type: rifleman, at: [26, 29]}
      - {type: rifleman, at: [22, 29]}
      - {type: rifleman, at: [12, 29]}
      - {type: submachine-gunner, at: [16, 28]}
      - {type: machine-gunner, at: [7, 29]}
      - {type: grenadier, at: [30, 28]}
