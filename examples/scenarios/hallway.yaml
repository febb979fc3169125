# Dirt Bombs: a skirmish down a hall, with listed forces. Each side must kill the other's leader.
title: The hallway
ruleset: dirt-bombs
field: [72, 30]
turn_limit: 60
options: {reinforcing: no}

terrain:
  - {name: boot, at: [30, 21], size: [10, 4], height: 6, angle: 15}
  - {name: shoebox, at: [43, 8], size: [7, 5], height: 4}
  - {name: pencil case, at: [20, 9], size: [1, 7], height: 1}
  - {name: ruler, at: [54, 20], size: [1, 8], height: 1}
  - {name: umbrella stand, at: [9, 15], radius: 2.5, height: 20}
  - {name: plant pot, at: [63, 15], radius: 2.5, height: 10}

sides:
  - name: green
    units:
      - {type: leader, at: [3, 15], name: Colonel}
      - {type: rifle, at: [14, 5], facing: east, count: 3, step: [0, 3]}
      - {type: smg, at: [14, 19], facing: east, pose: sprinting}
      - {type: grenadier+rifle, at: [14, 22], facing: east}
      - {type: bazooka, at: [12, 25], facing: east}
      - {type: medic+pistol, at: [11, 8], facing: east}
      - {type: medic-kit, at: [10, 8], count: 2, step: [0, 1]}
      - {type: engineer, at: [12, 11], facing: east}
      - {type: tool-box, at: [11, 11]}
      - {type: minesweeper, at: [15, 27], facing: east}
      - {type: jeep, at: [6, 26], facing: east}
  - name: tan
    units:
      - {type: leader, at: [69, 15], name: Major}
      - {type: rifle, at: [58, 19], facing: west, count: 3, step: [0, 3]}
      - {type: lmg, at: [58, 10], facing: west, pose: kneeling}
      - {type: sniper, at: [66, 27], facing: west}
      - {type: bazooka, at: [60, 5], facing: west}
      - {type: paratrooper-smg}
      - {type: barbed-wire, at: [38, 13], facing: north, count: 2, step: [0, 4]}
      - {type: landmine, at: [20, 28]}
      - {type: tank-barrier, at: [17, 13]}
