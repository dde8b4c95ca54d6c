# Each value stretches one part of the input.
name: large
systems: [./dial.yaml]
levels: 7
trials: 100
values: { casters: 2, fights: 4 }
party:
  - { class: fighter, count: ceil(casters / 4) }
  - { class: priest, count: ceil(casters / 2) }
  - { class: wizard, count: floor(casters / 2), rank: back }
schedule:
  - repeat:
      times: fights
      steps:
        - encounter: { distance: 30, foes: [{ monster: ogre, count: casters / 2 }] }
        - sleep: 80h
