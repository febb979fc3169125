# Heavy Fire. Tan must get two men over the river and onto the hill; green must last ten turns.
title: The bridge
ruleset: heavy-fire
field: [40, 36]
turn_limit: 20

terrain:
  - {kind: river, name: river, corners: [[0, 17], [14, 15.5], [26, 15.5], [40, 18], [40, 21], [26, 18.5], [14, 18.5], [0, 20]]}
  - {kind: bridge, name: bridge, at: [20, 17], size: [4, 4]}
  - {kind: woods, name: copse, at: [10, 26], radius: 4.5}
  - {kind: hill, name: hill, at: [29, 6], radius: 4}
  - {kind: rough, name: scrub, at: [11, 10], size: [9, 5]}
  - {kind: wall, name: sandbags, at: [20, 9], size: [6, 0.4], height: 1.2}

sides:
  - name: green
    victory: {survive: 10}
    units:
      - {type: rifleman, at: [18, 8], facing: north, count: 3, step: [2, 0]}
      - {type: machine-gunner, at: [28, 7], facing: north}
  - name: tan
    victory: {reach: hill, men: 2}
    units:
      - {type: rifleman, at: [14, 32], facing: south, count: 7, step: [2, 0]}
