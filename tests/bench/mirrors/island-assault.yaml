# The article's eight companies a side, on a smaller island.
# Each side, and its ground, is the other's turned half round.
ruleset: island-assault
field: [40, 44]
turn_limit: 60

terrain:
  - {kind: building, at: [20, 22], size: [5, 4]}
  - {kind: woods, at: [10, 17], radius: 3.5}
  - {kind: woods, at: [30, 27], radius: 3.5}
  - {kind: wall, at: [30, 14], size: [8, 0.4]}
  - {kind: wall, at: [10, 30], size: [8, 0.4]}

sides:
  - name: green
    units:
      - {type: infantry, at: [6, 4], quality: elite}
      - {type: infantry, at: [13, 4]}
      - {type: infantry, at: [20, 4]}
      - {type: infantry, at: [27, 4]}
      - {type: infantry, at: [34, 4], quality: recruit}
      - {type: armor, at: [10, 2]}
      - {type: armor, at: [20, 2]}
      - {type: armor, at: [30, 2]}
  - name: tan
    units:
      - {type: infantry, at: [34, 40], quality: elite}
      - {type: infantry, at: [27, 40]}
      - {type: infantry, at: [20, 40]}
      - {type: infantry, at: [13, 40]}
      - {type: infantry, at: [6, 40], quality: recruit}
      - {type: armor, at: [30, 42]}
      - {type: armor, at: [20, 42]}
      - {type: armor, at: [10, 42]}
