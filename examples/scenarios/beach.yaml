# Operation Sandtrap, the basic game: a landing against a dug-in defense. Each side has 40 men and a
# gun. Green has 4 tanks to 3, and must clear tan out of the northern third before time runs out.
title: The beach
ruleset: sandtrap
field: [8ft, 9ft]
turn_limit: 12
options: {defender: second}

terrain:
  - {name: the sea, kind: lake, corners: [[0, 0], [96, 0], [96, 16], [0, 16]]}
  - {name: beach road, kind: road, at: [48, 70], size: [5, 76]}
  - {name: soft sand, kind: rough, at: [14, 50], radius: 9}
  - {name: dune, kind: gentle-hill, at: [80, 56], radius: 8}
  - {name: sandcastle, at: [36, 58], size: [6, 6], height: 6}
  - {name: driftwood, kind: wall, at: [60, 84], size: [12, 1]}
  - {name: west trench, kind: trench, at: [24, 78], size: [26, 3]}
  - {name: east trench, kind: trench, at: [74, 78], size: [26, 3]}
  - {name: pillbox, kind: concrete-bunker, at: [42, 80], radius: 2.5}

sides:
  - name: green
    groups:
      - name: first wave
        units:
          - {type: rifleman, at: [12, 33], count: 8, grenades: yes}
          - {type: submachine-gunner, at: [28, 33], count: 2}
          - {type: machine-gunner, at: [14, 30]}
          - {type: bazooka, at: [18, 30], count: 2}
          - {type: officer, at: [24, 30]}
      - name: second wave
        units:
          - {type: rifleman, at: [64, 33], count: 8, grenades: yes}
          - {type: submachine-gunner, at: [80, 33], count: 2}
          - {type: machine-gunner, at: [66, 30]}
          - {type: bazooka, at: [70, 30]}
          - {type: flamethrower, at: [72, 30]}
          - {type: officer, at: [76, 30]}
      - name: boats
        units:
          - type: boat
            at: [30, 5]
            facing: north
            count: 2
            step: [30, 0]
            passengers: [{type: rifleman, count: 5}, {type: small-mortar}]
      - name: armor
        units:
          - {type: medium-tank, at: [42, 32], facing: north, count: 2, step: [6, 0]}
          - {type: heavy-tank, at: [55, 32], facing: north}
          - {type: light-tank, at: [48, 24], facing: north}
      - name: battery
        units: [{type: heavy-gun, at: [36, 24], facing: north}]
  - name: tan
    groups:
      - name: west platoon
        units:
          - {type: rifleman, at: [13, 78], count: 9}
          - {type: machine-gunner, at: [31, 78]}
          - {type: bazooka, at: [33, 78], count: 2}
          - {type: officer, at: [24, 82]}
          - {type: heavy-machine-gunner, at: [42, 80]}
      - name: east platoon
        units:
          - {type: rifleman, at: [69, 78], count: 9}
          - {type: machine-gunner, at: [67, 78]}
          - {type: bazooka, at: [63, 78], count: 2}
          - {type: officer, at: [74, 82]}
          - {type: big-mortar, at: [80, 88], facing: south}
      - name: reserve
        units:
          - {type: rifleman, at: [22, 100], count: 10, step: [5, 0], grenades: yes}
          - {type: submachine-gunner, at: [40, 104], count: 2}
      - name: armor
        units:
          - {type: medium-tank, at: [57, 88], facing: south, count: 2, step: [6, 0]}
          - {type: light-tank, at: [18, 86], facing: south}
      - name: battery
        units: [{type: heavy-gun, at: [48, 92], facing: south}]
