# Rally Zone. Two squads and an officer a side run onto the field; the deck brings the rest.
title: The Mertons
ruleset: rally-zone
field: [48, 48]

terrain:
  - {kind: building, name: mill, at: [10, 24], size: [5, 4]}
  - {kind: building, name: inn, at: [38, 24], size: [5, 4]}
  - {kind: woods, name: south copse, at: [30, 15], radius: 3}
  - {kind: woods, name: north copse, at: [18, 33], radius: 3}
  - {kind: hill, name: knoll, at: [24, 24], radius: 3, height: 1}

  # The ten sites, in the order of the d10.
  - {kind: site, at: [8, 12], radius: 1}
  - {kind: site, at: [19, 14], radius: 1}
  - {kind: site, at: [30, 15], radius: 1}
  - {kind: site, at: [41, 13], radius: 1}
  - {kind: site, at: [10, 24], radius: 1}
  - {kind: site, at: [38, 24], radius: 1}
  - {kind: site, at: [7, 35], radius: 1}
  - {kind: site, at: [18, 33], radius: 1}
  - {kind: site, at: [29, 34], radius: 1}
  - {kind: site, at: [40, 36], radius: 1}

sides:
  - name: green
    units:
      - {type: squad, at: [20, 10], machine_gun: yes}
      - {type: squad, at: [26, 10]}
      - {type: officer, at: [23, 8]}
  - name: gray
    units:
      - {type: squad, at: [28, 38], machine_gun: yes}
      - {type: squad, at: [22, 38]}
      - {type: officer, at: [25, 40]}
