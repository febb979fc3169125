# A leader and six men a side. Each must kill the other's leader.
# Each side, and its ground, is the other's turned half round.
ruleset: dirt-bombs
field: [36, 60]
turn_limit: 60
options: {reinforcing: no}

terrain:
  - {kind: obstacle, at: [18, 30], size: [8, 4], height: 6}
  - {kind: obstacle, at: [18, 7], radius: 2.5, height: 10}
  - {kind: obstacle, at: [18, 53], radius: 2.5, height: 10}
  - {kind: obstacle, at: [8, 21], size: [7, 1], height: 1}
  - {kind: obstacle, at: [28, 39], size: [7, 1], height: 1}
  - {kind: obstacle, at: [29, 22], size: [4, 4], height: 4}
  - {kind: obstacle, at: [7, 38], size: [4, 4], height: 4}

sides:
  - name: green
    units:
      - {type: leader, at: [18, 2], facing: north}
      - {type: rifle, at: [6, 10], facing: north}
      - {type: rifle, at: [10, 10], facing: north}
      - {type: rifle, at: [26, 10], facing: north}
      - {type: smg, at: [22, 12], facing: north}
      - {type: lmg, at: [14, 11], facing: north, pose: kneeling}
      - {type: grenadier+rifle, at: [30, 10], facing: north}
  - name: tan
    units:
      - {type: leader, at: [18, 58], facing: south}
      - {type: rifle, at: [30, 50], facing: south}
      - {type: rifle, at: [26, 50], facing: south}
      - {type: rifle, at: [10, 50], facing: south}
      - {type: smg, at: [14, 48], facing: south}
      - {type: lmg, at: [22, 49], facing: south, pose: kneeling}
      - {type: grenadier+rifle, at: [6, 50], facing: south}
