name: boss
title: A single boss
about: Which system hits hardest when there is one great foe and nothing to save for?
systems: [none, slots, magic-points, spell-points, focus]
baseline: slots
levels: 1,3,5,7,9,12,15,18,20
policies: [best, nova]
trials: 1000
power: true
scaling: strength
# The party knows that it is after a boss, but not which.
preparesFor: boss
party:
  - { name: Fighter, class: fighter }
  - { name: Thief, class: thief }
  - { name: Priest, class: priest, wisdom: 18 }
  - { name: Wizard, class: wizard, rank: back }
schedule:
  - travel: 1h
  - encounter: { draw: boss }
