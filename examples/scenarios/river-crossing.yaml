# Operation Sandtrap: green must cross the river and hold the village for three turns. The bridge
# is too weak for the heavy tank, which has to find the ford.
title: The river crossing
ruleset: sandtrap
field: [7ft, 9ft]
turn_limit: 40
options: {bridge_classes: yes, defender: second}

terrain:
  - {name: the river, kind: river, at: [42, 56], size: [84, 6]}
  - {name: the bridge, kind: medium-bridge, at: [30, 56], size: [4, 10]}
  - {name: the ford, kind: ford, at: [68, 56], size: [10, 6]}
  - {name: south road, kind: road, at: [30, 26], size: [4, 52]}
  - {name: north road, kind: road, at: [30, 84], size: [4, 48]}
  - {name: orchard, kind: forest, at: [52, 40], radius: 7}
  - {name: mill, kind: building, at: [20, 72], size: [6, 6], height: 6}
  - {name: church, kind: building, at: [42, 88], size: [6, 9], height: 8}
  - {name: crag, kind: steep-hill, at: [74, 84], radius: 7}
  - {name: slit trench, kind: trench, at: [64, 74], size: [20, 2]}
areas:
  - {name: the village, at: [32, 80], radius: 9}

sides:
  - name: green
    victory: {hold: the village, turns: 3}
    groups:
      - name: tank troop
        units:
          - {type: medium-tank, at: [30, 32], facing: north, count: 2, step: [0, -7]}
          - {type: light-tank, at: [38, 32], facing: north}
          - {type: heavy-tank, at: [66, 32], facing: north}
      - name: motor platoon
        units:
          - type: half-track
            at: [30, 17]
            facing: north
            passengers:
              - {type: rifleman, count: 7, grenades: yes}
              - {type: machine-gunner}
              - {type: bazooka}
              - {type: officer}
          - type: truck
            at: [30, 10]
            facing: north
            passengers: [{type: rifleman, count: 8}, {type: submachine-gunner, count: 2}, {type: medium-gun}]
      - name: foot platoon
        units:
          - {type: rifleman, at: [56, 26], count: 10}
          - {type: machine-gunner, at: [60, 23]}
          - {type: bazooka, at: [64, 23]}
          - {type: big-mortar, at: [68, 23], facing: north}
  - name: tan
    groups:
      - name: garrison
        units:
          - {type: rifleman, at: [25, 76], count: 8}
          - {type: rifleman, at: [25, 82], count: 6, grenades: yes}
          - {type: machine-gunner, at: [27, 74], count: 2, step: [8, 0]}
          - {type: bazooka, at: [29, 79], count: 2}
          - {type: officer, at: [32, 86]}
      - name: ford picket
        units:
          - {type: rifleman, at: [56, 74], count: 9}
          - {type: recoilless-rifle, at: [62, 76]}
          - {type: small-mortar, at: [60, 80]}
          - {type: medium-gun, at: [62, 100], facing: south}
      - name: armor
        units:
          - {type: medium-tank, at: [30, 94], facing: south}
          - {type: self-propelled-gun, at: [50, 102], facing: south}
          - {type: light-tank, at: [52, 92], facing: south, count: 2, step: [6, 0]}
          - {type: half-track, name: Hunter, weapon: heavy-cannon, at: [12, 84], facing: south}
