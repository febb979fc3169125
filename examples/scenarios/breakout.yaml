# Operation Sandtrap with every advanced option. A green patrol is cut off in the woods behind
# tan's lines, and the relief must reach it before it is wiped out.
title: The lost patrol
ruleset: sandtrap
field: [7ft, 10ft]
turn_limit: 50
options:
  loaders: yes
  radios: yes
  obstacles: yes
  concealment: yes
  shelling_reveals: yes
  bridge_classes: yes
  hidden_movement: yes
  smoke: yes
  morale: yes

terrain:
  - {name: the brook, kind: river, at: [42, 52], size: [84, 4]}
  - {name: stone bridge, kind: medium-bridge, at: [40, 52], size: [5, 8]}
  - {name: plank, kind: footbridge, at: [16, 52], size: [2, 7]}
  - {name: shallows, kind: ford, at: [70, 52], size: [12, 4]}
  - {name: highway, kind: road, at: [40, 60], size: [5, 120]}
  - {name: black wood, kind: forest, at: [16, 102], radius: 12}
  - {name: copse, kind: forest, at: [60, 86], radius: 8}
  - {name: mist, kind: fog, at: [18, 64], size: [22, 12]}
  - {name: wire, kind: wire, at: [22, 76], size: [28, 0.5]}
  - {name: dragon's teeth, kind: tank-trap, at: [54, 68], size: [18, 1.5]}
  - {name: knoll, kind: gentle-hill, at: [64, 30], radius: 7}
  - {name: barn, kind: building, at: [50, 98], size: [7, 5]}

sides:
  - name: green
    groups:
      - name: patrol
        cut_off: yes
        morale: -1
        units:
          - {type: officer, name: Lieutenant, at: [14, 102]}
          - {type: rifleman, at: [10, 104], count: 5, grenades: yes}
          - {type: machine-gunner, at: [16, 100]}
          - {type: loader, at: [18, 100], count: 2}
          - {type: bazooka, at: [18, 102]}
      - name: spearhead
        units:
          - {type: light-tank, at: [40, 34], facing: north, count: 2, step: [5, 0]}
          - {type: light-tank, at: [35, 34], facing: north}
          - {type: armored-car, at: [40, 28], facing: north}
      - name: riders
        units:
          - type: half-track
            at: [40, 18]
            facing: north
            passengers: [{type: rifleman, count: 7}, {type: bazooka}, {type: loader}, {type: radioman}]
      - name: sappers
        units:
          - {type: minesweeper, at: [16, 36], count: 2}
          - {type: rifleman, at: [10, 34], count: 7}
          - {type: scout, at: [14, 38]}
          - {type: officer, at: [16, 32]}
          - {type: runner, at: [18, 32]}
      - name: headquarters
        units:
          - {type: commander, name: Colonel, at: [26, 36]}
          - {type: observer, at: [28, 38]}
          - {type: radioman, at: [24, 36]}
          - {type: heavy-gun, at: [28, 32], facing: north}
    units:
      - {type: spotter-plane, at: [76, 6]}
  - name: tan
    groups:
      - name: roadblock
        units:
          - {type: officer, at: [40, 84]}
          - {type: rifleman, at: [34, 82], count: 7}
          - {type: heavy-machine-gunner, at: [36, 84]}
          - {type: loader, at: [34, 84]}
          - {type: radioman, at: [42, 86]}
          - {type: medium-gun, at: [46, 86], facing: south}
      - name: panzers
        units:
          - {type: medium-tank, at: [60, 86], facing: south}
          - {type: light-tank, at: [64, 88], facing: south, count: 2, step: [-8, 0]}
      - name: beaters
        morale: 1
        units:
          - {type: submachine-gunner, at: [62, 112], count: 3}
          - {type: rifleman, at: [58, 114], count: 7}
          - {type: small-mortar, at: [64, 116]}
          - {type: loader, at: [66, 116]}
      - name: headquarters
        units:
          - {type: commander, name: Major, at: [44, 106]}
          - {type: rifleman, at: [40, 108], count: 5}
          - {type: bazooka, at: [42, 104]}
          - {type: runner, at: [46, 106]}
