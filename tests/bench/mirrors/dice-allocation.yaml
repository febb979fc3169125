# Four companies a side, all with orders to advance.
# Each side, and its ground, is the other's turned half round.
ruleset: dice-allocation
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
      - {type: infantry, at: [10, 3], quality: elite}
      - {type: infantry, at: [30, 3]}
      - {type: armor, at: [23, 4]}
      - {type: anti-tank, at: [17, 2]}
  - name: tan
    units:
      - {type: infantry, at: [30, 41], quality: elite}
      - {type: infantry, at: [10, 41]}
      - {type: armor, at: [17, 40]}
      - {type: anti-tank, at: [23, 42]}
