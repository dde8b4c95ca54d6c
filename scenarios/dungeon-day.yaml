name: dungeon-day
title: A day in the dungeon
about: How strong is a classic party under each magic system, over four fights with one rest?
systems: [none, slots, magic-points, spell-points, focus]
baseline: slots
levels: 1-20
trials: 640
power: true
party:
  - { name: Fighter, class: fighter }
  - { name: Thief, class: thief }
  - { name: Priest, class: priest, wisdom: 18 }
  - { name: Wizard, class: wizard, rank: back }
schedule:
  - travel: 1h
  - encounter: { draw: dungeon, difficulty: easy }
  - travel: 30m
  - encounter: { draw: dungeon }
  - rest: 1h
  - encounter: { draw: dungeon }
  - travel: 30m
  - encounter: { draw: dungeon, difficulty: hard }
