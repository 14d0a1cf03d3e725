format: 1
game: avatar
name: Uneven Coast
reconstructed: true

# A board of another shape, with cards that use the rest of the vocabulary. It is for tests, and not balanced.
territories:
  - {
      id: reef,
      name: Coral Reef,
      colour: "#ff8fb3",
      spaces: [Shell Bank, Tide Pool, Kelp Gate, Surf Line, Deep Cut, Sand Bar],
    }
  - { id: cliff, name: Wind Cliffs, colour: "#c9d2ff", spaces: [The Ledge] }
  - {
      id: ash,
      name: Ash Fields,
      colour: "#ff9a4d",
      spaces: [Cinder Cone, Black Sand, Hot Spring, Old Crater],
    }
  - { id: delta, name: River Delta, colour: "#b6e85c", spaces: [Mud Flats, Mangroves] }

invasionDie: [Shell Bank, Tide Pool, Deep Cut, The Ledge, The Ledge, Cinder Cone, Hot Spring, Mangroves]
powers: [spear, sail, fang]
battleDie: [explosion, explosion, explosion, spear, sail, fang, rda, rda]
