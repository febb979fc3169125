# Dirt Bombs: four sides buy their armies and fight through six rooms of a small house.
#
#   bedroom | study | nursery
#   kitchen | hall  | lounge
title: The house
ruleset: dirt-bombs
field: [12ft, 8ft]
turn_limit: 100
options: {funds: 1200, spotted_fire: yes}

areas:
  - {name: kitchen, at: [24, 24], size: &room [48, 48]}
  - {name: hall, at: [72, 24], size: *room}
  - {name: lounge, at: [120, 24], size: *room}
  - {name: bedroom, at: [24, 72], size: *room}
  - {name: study, at: [72, 72], size: *room}
  - {name: nursery, at: [120, 72], size: *room}

terrain:
  # The walls. Each has a doorway 16 inches wide.
  - {kind: wall, at: [48, 14], size: [1, 28]}
  - {kind: wall, at: [48, 48], size: [1, 8]}
  - {kind: wall, at: [48, 82], size: [1, 28]}
  - {kind: wall, at: [96, 4], size: [1, 8]}
  - {kind: wall, at: [96, 48], size: [1, 48]}
  - {kind: wall, at: [96, 92], size: [1, 8]}
  - {kind: wall, at: [15, 48], size: [30, 1]}
  - {kind: wall, at: [55, 48], size: [18, 1]}
  - {kind: wall, at: [89, 48], size: [18, 1]}
  - {kind: wall, at: [129, 48], size: [30, 1]}

  - {kind: furniture, name: fridge, at: [5, 5], size: [10, 10], height: 60}
  - {kind: roof, name: kitchen table, at: [14, 32], size: [16, 16]}
  - {kind: furniture, name: shoe rack, at: [72, 4], size: [20, 8]}
  - {kind: obstacle, name: slipper, at: [62, 34], size: [8, 3], height: 1.5, angle: 30}
  - {kind: furniture, name: sofa, at: [138, 20], size: [12, 30]}
  - {kind: roof, name: bed, at: [14, 82], size: [24, 24], height: 10}
  - {kind: furniture, name: bookcase, at: [72, 93], size: [24, 6], height: 60}
  - {kind: furniture, name: waste basket, at: [84, 62], radius: 4, height: 12}
  - {kind: furniture, name: toy chest, at: [136, 90], size: [16, 12]}
  - {kind: flag-stand, at: [68, 76], radius: 0.5}

sides:
  - {name: green, home: kitchen}
  - {name: tan, home: lounge}
  - {name: gray, home: bedroom}
  - {name: blue, home: nursery}
