format: 1
game: death-star
name: Battle Station
reconstructed: true

planet: D'rinba IV
die: [1, 2, 3, 4, 5, trooper]
darkest: 50

# One colour for each tower, as they face the towers before any rotation.
colours:
  - { name: red, paint: "#ff5a52" }
  - { name: blue, paint: "#5aa2ff" }
  - { name: gold, paint: "#ffd84a" }

symbols: [sun, moon, comet, orbit]

# Spaces run clockwise and count from 1. Seven to a row.
# prettier-ignore
outer: [
  blank, data,  blank, force, data,  blank, data,
  conduit, force, blank, data, data, blank, force,
  blank, data,  blank, force, data,  blank, data,
  conduit, force, blank, data, data, blank, force,
  blank, data,  blank, force, data,  blank, data,
  conduit, force, blank, data, data, blank, force,
]

# prettier-ignore
inner: [
  blank, data, blank, data, blank, data,
  blank, data, blank, data, blank, data,
  blank, data, blank, data, blank, data,
]

# A site's door is on the Inner Level. Every other door is on the Outer Level.
rooms:
  - { id: docking, name: Docking Bay, kind: docking, door: 3 }
  - { id: repair, name: Droid Repair Center, kind: repair, door: 6 }
  - { id: shields, name: Shield Control, kind: control, door: 10 }
  - { id: block-a, name: Detention Block A, kind: detention, door: 13 }
  - { id: gravity, name: Gravity Control, kind: control, door: 17 }
  - { id: signals, name: Signal Control, kind: control, door: 20 }
  - { id: barracks, name: Stormtrooper Control Center, kind: barracks, door: 24 }
  - { id: block-b, name: Detention Block B, kind: detention, door: 27 }
  - { id: tractor, name: Tractor Control, kind: control, door: 31 }
  - { id: laser, name: Laser Control, kind: control, door: 34 }
  - { id: engines, name: Engine Control, kind: control, door: 38 }
  - { id: block-c, name: Detention Block C, kind: detention, door: 41 }
  - { id: power-1, name: Power Conduit 1, kind: site, door: 3 }
  - { id: power-2, name: Power Conduit 2, kind: site, door: 5 }
  - { id: power-3, name: Power Conduit 3, kind: site, door: 9 }
  - { id: power-4, name: Power Conduit 4, kind: site, door: 11 }
  - { id: power-5, name: Power Conduit 5, kind: site, door: 15 }
  - { id: power-6, name: Power Conduit 6, kind: site, door: 17 }

# An unplugged Droid is put on its terminal's arrow space.
terminals:
  - { door: 4, arrow: 5 }
  - { door: 11, arrow: 12 }
  - { door: 18, arrow: 19 }
  - { door: 25, arrow: 26 }
  - { door: 32, arrow: 33 }
  - { door: 39, arrow: 40 }

towers:
  - { outer: 1, inner: 1 }
  - { outer: 15, inner: 7 }
  - { outer: 29, inner: 13 }

gantryLength: 3
