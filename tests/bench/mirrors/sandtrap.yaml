# Two tanks and six men a side, across a farm.
# Each side, and its ground, is the other's turned half round.
ruleset: sandtrap
field: [48, 72]
turn_limit: 40

terrain:
  - {kind: building, at: [24, 36], size: [6, 6], height: 6}
  - {kind: forest, at: [9, 29], radius: 4}
  - {kind: forest, at: [39, 43], radius: 4}
  - {kind: wall, at: [36, 26], size: [10, 1]}
  - {kind: wall, at: [12, 46], size: [10, 1]}

sides:
  - name: green
    units:
      - {type: medium-tank, at: [20, 8], facing: north}
      - {type: light-tank, at: [36, 8], facing: north}
      - {type: rifleman, at: [10, 14], facing: north}
      - {type: rifleman, at: [13, 14], facing: north}
      - {type: rifleman, at: [30, 14], facing: north}
      - {type: submachine-gunner, at: [27, 14], facing: north}
      - {type: machine-gunner, at: [16, 14], facing: north}
      - {type: bazooka, at: [33, 14], facing: north}
  - name: tan
    units:
      - {type: medium-tank, at: [28, 64], facing: south}
      - {type: light-tank, at: [12, 64], facing: south}
      - {type: rifleman, at: [38, 58], facing: south}
      - {type: rifleman, at: [35, 58], facing: south}
      - {type: rifleman, at: [18, 58], facing: south}
      - {type: submachine-gunner, at: [21, 58], facing: south}
      - {type: machine-gunner, at: [32, 58], facing: south}
      - {type: bazooka, at: [15, 58], facing: south}
