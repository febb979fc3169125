# Kriegsspiel. A German section comes up the lane, with another behind it in a truck. The British
# lie hidden on both sides. The Germans win if they get a unit through to the crossroads.
title: Ambush in the lane
ruleset: kriegsspiel
field: [36, 48]
first: German

terrain:
  - {kind: area, name: lane, at: [18, 24], size: [3, 48]}
  - {kind: woods, name: copse, at: [10, 22], radius: 3.5}
  - {kind: building, name: cottage, at: [25, 20], size: [4, 4]}
  - {kind: wall, name: hedge, at: [28, 32], size: [9, 0.4]}
  - {kind: area, name: crossroads, at: [18, 3], size: [12, 6]}

sides:
  - name: British
    units:
      - {type: section, at: [12, 23], name: Able}
      - {type: section, at: [24, 21], name: Baker}
  - name: German
    victory: {reach: crossroads}
    units:
      - {type: section, at: [18, 40], name: Anton}
      - type: truck
        at: [18, 46]
        facing: south
        quality: green
        passengers: [{type: section, name: Berta, quality: veteran}]
