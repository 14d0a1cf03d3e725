format: 1
game: naboo
name: Palace Lawn
reconstructed: true

# Squares are named as on a chessboard. a1 is the near left corner, by Naboo's launching pad.
board:
  columns: 11
  rows: 12
  # Nobody may stand on these or pass through them.
  blocked: [a12, c12, d12, e12, g12, h12, i12, k12]

# A zone is entered and attacked only from its doors, the rulebook's red spaces.
zones:
  - { name: Generator Room, square: b12, doors: [a11, b11, c11] }
  - { name: Palace Throne, square: f12, doors: [e11, f11, g11] }
  - { name: Naboo Hangar, square: j12, doors: [i11, j11, k11] }

# The slots of the Action Wall, from left to right.
wall: [launch, move, escape, move, launch]

# Both sides' dice are alike.
die: [2, 3, 3, 4, 4, force]
