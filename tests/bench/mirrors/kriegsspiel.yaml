# Three sections a side, one of them in a truck.
# Each side, and its ground, is the other's turned half round.
ruleset: kriegsspiel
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
      - {type: section, at: [12, 5], facing: north, quality: veteran}
      - {type: section, at: [28, 5], facing: north}
      - {type: truck, at: [20, 3], facing: north, passengers: [{type: section, quality: green}]}
  - name: tan
    units:
      - {type: section, at: [28, 39], facing: south, quality: veteran}
      - {type: section, at: [12, 39], facing: south}
      - {type: truck, at: [20, 41], facing: south, passengers: [{type: section, quality: green}]}
