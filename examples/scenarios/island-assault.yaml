# Island assault. Five infantry companies and three of armor a side, and eight order dice a turn.
title: The island assault
ruleset: island-assault
field: [48, 54]

terrain:
  - {kind: woods, name: palm grove, at: [10, 22], radius: 4}
  - {kind: woods, name: jungle, at: [38, 32], radius: 4}
  - {kind: building, name: radio hut, at: [24, 27], size: [4, 3]}
  - {kind: wall, name: sea wall, at: [32, 16], size: [12, 0.5]}
  - {kind: wall, name: log barrier, at: [16, 38], size: [12, 0.5]}

sides:
  - name: American
    units:
      - {type: infantry, at: [8, 4], quality: elite}
      - {type: infantry, at: [16, 4], count: 3, step: [8, 0]}
      - {type: infantry, at: [40, 4], quality: recruit}
      - {type: armor, at: [12, 2], count: 3, step: [12, 0]}
  - name: Japanese
    units:
      - {type: infantry, at: [40, 50], quality: elite}
      - {type: infantry, at: [16, 50], count: 3, step: [8, 0]}
      - {type: infantry, at: [8, 50], quality: recruit}
      - {type: armor, at: [12, 52], count: 3, step: [12, 0]}
