# Heavy Fire. Green must hold the farmhouse for two turns; tan must kill green's lieutenant.
title: The farmhouse
ruleset: heavy-fire
field: [36, 30]
turn_limit: 40
options: {reload: yes}

terrain:
  - {kind: building, name: farmhouse, at: [18, 15], size: [7, 5]}
  - {kind: wall, name: garden wall, at: [9, 17], size: [7, 0.4]}
  - {kind: wall, name: fence, at: [27, 12], size: [7, 0.3], angle: 15}
  - {kind: obstacle, name: haystack, at: [28, 20], radius: 1.5, height: 3}

sides:
  - name: green
    victory: {hold: farmhouse, turns: 2}
    units:
      - {type: officer, at: [17, 6], facing: north, name: Lieutenant}
      - {type: rifleman, at: [10, 3], facing: north, count: 3, step: [2, 0]}
      - {type: submachine-gunner, at: [21, 3], facing: north}
  - name: tan
    victory: {kill: Lieutenant}
    units:
      - {type: machine-gunner, at: [18, 26], facing: south}
      - {type: rifleman, at: [8, 27], facing: south, count: 4, step: [2, 0]}
      - {type: submachine-gunner, at: [26, 28], facing: south}
