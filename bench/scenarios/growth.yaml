# Grows with `crowd` and `days`. The party is too tough to fall, so every stage is played.
name: growth
systems: [magic-points]
policies: [paced]
levels: 9
values: { crowd: 10, days: 1 }
combat: { maxRounds: 1000 }
party:
  - { class: fighter, hp: 100000 }
  - { class: priest, hp: 100000, wisdom: 18 }
  - { class: wizard, hp: 100000, rank: back }
schedule:
  - repeat:
      times: days
      steps:
        - encounter: { distance: 30, foes: [{ monster: ogre, count: crowd }] }
        - sleep: 8h
