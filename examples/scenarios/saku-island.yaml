# Dice allocation. Two armies land at once, ten companies each, and all have orders to advance.
title: Saku Island
ruleset: dice-allocation
field: [60, 54]

terrain:
  - {kind: woods, name: west jungle, at: [12, 30], radius: 4}
  - {kind: woods, name: east jungle, at: [48, 24], radius: 4}
  - {kind: building, name: village, at: [30, 27], size: [6, 4]}
  - {kind: hill, name: north ridge, at: [40, 36], size: [10, 4], height: 1}
  - {kind: hill, name: south ridge, at: [20, 18], size: [10, 4], height: 1}

sides:
  - name: American
    units:
      - {type: infantry, at: [10, 2], count: 5, step: [10, 0]}
      - {type: infantry, at: [5, 2], quality: elite}
      - {type: infantry, at: [55, 2], quality: green}
      - {type: armor, at: [25, 3], count: 2, step: [10, 0]}
      - {type: anti-tank, at: [15, 1]}
  - name: Japanese
    units:
      - {type: infantry, at: [10, 52], count: 5, step: [10, 0]}
      - {type: infantry, at: [55, 52], quality: elite}
      - {type: infantry, at: [5, 52], quality: green}
      - {type: armor, at: [25, 51], count: 2, step: [10, 0]}
      - {type: anti-tank, at: [45, 53]}
