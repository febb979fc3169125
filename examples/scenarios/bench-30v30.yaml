# Thirty riflemen a side among eight boxes: the field on which speed is measured.
title: Thirty a side
ruleset: one-page
field: [72, 48]
turn_limit: 12
first: green

terrain:
  - {kind: obstacle, at: [7, 19], size: [6, 3], height: 6}
  - {kind: obstacle, at: [25, 19], size: [6, 3], height: 6}
  - {kind: obstacle, at: [43, 19], size: [6, 3], height: 6}
  - {kind: obstacle, at: [61, 19], size: [6, 3], height: 6}
  - {kind: obstacle, at: [11, 29], size: [6, 3], height: 6}
  - {kind: obstacle, at: [29, 29], size: [6, 3], height: 6}
  - {kind: obstacle, at: [47, 29], size: [6, 3], height: 6}
  - {kind: obstacle, at: [65, 29], size: [6, 3], height: 6}

sides:
  - name: green
    bot: rush
    units:
      - {type: rifleman, at: [7, 6], count: 30, step: [2, 0]}
  - name: tan
    bot: rush
    units:
      - {type: rifleman, at: [7, 42], count: 30, step: [2, 0]}
