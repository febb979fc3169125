# Two squads and an officer a side. The deck brings more.
# Each side, and its ground, is the other's turned half round.
ruleset: rally-zone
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
      - {type: squad, at: [16, 5], machine_gun: yes}
      - {type: squad, at: [24, 5]}
      - {type: officer, at: [20, 3]}
  - name: tan
    units:
      - {type: squad, at: [24, 39], machine_gun: yes}
      - {type: squad, at: [16, 39]}
      - {type: officer, at: [20, 41]}
