# Efficiency levels. Eight squads move in from their baseline, and five wait for them in ambush.
# The five win if any of them lasts 27 turns.
title: Eight against five
ruleset: efficiency-levels
field: [60, 48]
first: green

terrain:
  - {kind: woods, name: west wood, at: [14, 32], radius: 4}
  - {kind: woods, name: east wood, at: [46, 32], radius: 4}
  - {kind: building, name: barn, at: [30, 37], size: [6, 4]}
  - {kind: wall, name: orchard wall, at: [30, 32], size: [18, 0.4]}
  - {kind: woods, name: spinney, at: [22, 15], radius: 2.5}
  - {kind: wall, name: hedge, at: [40, 16], size: [10, 0.4], angle: 10}

sides:
  - name: green
    units:
      - {type: squad, at: [27, 2], count: 2, step: [6, 0], machine_gun: yes}
      - {type: squad, at: [9, 2], count: 3, step: [6, 0]}
      - {type: squad, at: [39, 2], count: 3, step: [6, 0]}
  - name: tan
    victory: {survive: 27}
    units:
      - {type: squad, at: [15, 30], ambush: yes, machine_gun: yes}
      - {type: squad, at: [45, 30], ambush: yes, machine_gun: yes}
      - {type: squad, at: [25, 33], ambush: yes, count: 2, step: [10, 0]}
      - {type: squad, at: [30, 36], ambush: yes}
