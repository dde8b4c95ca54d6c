name: day-length
title: The length of the day
about: How does the number of fights, with or without a rest, change which system is strongest?
systems: [slots, magic-points, spell-points, focus]
baseline: slots
levels: 3,9,15
trials: 500
power: true
values: { encounters: 4, restLength: 1h }
vary:
  encounters: [1, 2, 3, 4, 5, 6, 7, 8]
  restLength: [0, 1h]
# Assumed: longer days have smaller fights, so that completion stays informative. Power does not depend on it.
threat: (4 / encounters) ^ 0.3
party:
  - { name: Fighter, class: fighter }
  - { name: Thief, class: thief }
  - { name: Priest, class: priest, wisdom: 18 }
  - { name: Wizard, class: wizard, rank: back }
schedule:
  - repeat:
      times: ceil(encounters / 2)
      steps:
        - travel: 30m
        - encounter: { draw: dungeon }
  - rest: restLength
  - repeat:
      times: floor(encounters / 2)
      steps:
        - travel: 30m
        - encounter: { draw: dungeon }
