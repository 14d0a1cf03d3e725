format: 1
game: naboo
name: Skirmish in the swamp
reconstructed: false
board:
  columns: 15
  rows: 7
  blocked: [h3, h4, c6, m6]
zones:
  - { name: Old Ruin, square: e6, doors: [e5, d7] }
  - { name: Sacred Pool, square: k6, doors: [k5] }
wall: [escape, launch, move, launch, move, launch, escape]
die: [1, 2, 2, 5, force, force]
