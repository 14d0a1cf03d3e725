format: 1
game: avatar
name: Night Forest
reconstructed: true

# Four territories, clockwise from the top left. Each gives its colour to one pawn.
territories:
  - id: purple
    name: Glowing Grove
    colour: "#c08bff"
    spaces: [Willow Veil, Spiral Ferns, Moth Hollow]
  - id: blue
    name: Floating Peaks
    colour: "#5cc0ff"
    spaces: [Cloud Roost, Vine Bridge, Sky Falls]
  - id: amber
    name: Ember Plains
    colour: "#ffc24d"
    spaces: [Stone Arch, Tall Grass, Herd Trail]
  - id: green
    name: Lantern Marsh
    colour: "#5ce8a4"
    spaces: [Lily Pools, Reed Maze, Root Ford]

# One space a face.
invasionDie:
  - Willow Veil
  - Spiral Ferns
  - Moth Hollow
  - Cloud Roost
  - Vine Bridge
  - Sky Falls
  - Stone Arch
  - Tall Grass
  - Herd Trail
  - Lily Pools
  - Reed Maze
  - Root Ford

powers: [bow, wing, claw]
battleDie: [explosion, explosion, bow, wing, claw, rda]
