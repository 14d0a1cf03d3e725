format: 1
game: death-star
name: Small outpost
reconstructed: true
planet: Testing Ground
die: [1, 2, 2, 3, 4, 6, 8, trooper]
darkest: 6
colours:
  - { name: amber, paint: "#ffb000" }
  - { name: jade, paint: "#30d090" }
  - { name: rose, paint: "#ff70a0" }
  - { name: ice, paint: "#a0e0ff" }
symbols: [bell, wheel]
# prettier-ignore
outer: [
  data, force, blank, data, conduit, force, data, blank, force, data, data, force,
  blank, data, force, data, conduit, blank, data, force, data, blank, force, data,
]
inner: [force, data, blank, force, data, blank, force, data, blank, force, data]
rooms:
  - { id: dock, name: Airlock, kind: docking, door: 1 }
  - { id: shop, name: Workshop, kind: repair, door: 2 }
  - { id: galley, name: Galley, kind: control, door: 6 }
  - { id: brig, name: Brig, kind: detention, door: 10 }
  - { id: bridge, name: Observation Bridge and Chart Room, kind: control, door: 14 }
  - { id: guard, name: Guardroom, kind: barracks, door: 18 }
  - { id: pumps, name: Pumps, kind: control, door: 21 }
  - { id: coil, name: Coil, kind: site, door: 2 }
  - { id: fuse, name: Fuse, kind: site, door: 8 }
terminals:
  - { door: 4, arrow: 6 }
  - { door: 11, arrow: 12 }
  - { door: 16, arrow: 17 }
towers:
  - { outer: 1, inner: 1 }
  - { outer: 7, inner: 4 }
  - { outer: 13, inner: 6 }
  - { outer: 20, inner: 10 }
gantryLength: 2
