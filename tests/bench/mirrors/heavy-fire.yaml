# A full squad of 15 points a side, round a cottage.
# Each side, and its ground, is the other's turned half round.
ruleset: heavy-fire
field: [30, 26]
turn_limit: 40

terrain:
  - {kind: building, at: [15, 13], size: [5, 4]}
  - {kind: wall, at: [7, 10], size: [6, 0.4]}
  - {kind: wall, at: [23, 16], size: [6, 0.4]}
  - {kind: obstacle, at: [23, 9], radius: 1.5, height: 3}
  - {kind: obstacle, at: [7, 17], radius: 1.5, height: 3}

sides:
  - name: green
    units:
      - {type: rifleman, at: [8, 3], facing: north}
      - {type: rifleman, at: [12, 3], facing: north}
      - {type: rifleman, at: [22, 3], facing: north}
      - {type: rifleman, at: [25, 3], facing: north}
      - {type: submachine-gunner, at: [18, 3], facing: north}
      - {type: machine-gunner, at: [15, 3], facing: north}
  - name: tan
    units:
      - {type: rifleman, at: [22, 23], facing: south}
      - {type: rifleman, at: [18, 23], facing: south}
      - {type: rifleman, at: [8, 23], facing: south}
      - {type: rifleman, at: [5, 23], facing: south}
      - {type: submachine-gunner, at: [12, 23], facing: south}
      - {type: machine-gunner, at: [15, 23], facing: south}
