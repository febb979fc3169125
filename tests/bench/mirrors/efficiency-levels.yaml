# Four squads a side, one of them in ambush.
# Each side, and its ground, is the other's turned half round.
ruleset: efficiency-levels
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
      - {type: squad, at: [18, 3], machine_gun: yes}
      - {type: squad, at: [25, 3]}
      - {type: squad, at: [32, 3]}
      - {type: squad, at: [10, 16], ambush: yes}
  - name: tan
    units:
      - {type: squad, at: [22, 41], machine_gun: yes}
      - {type: squad, at: [15, 41]}
      - {type: squad, at: [8, 41]}
      - {type: squad, at: [30, 28], ambush: yes}
