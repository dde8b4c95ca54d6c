# Two fighters and two wizards of level 5 against four ogres.
name: casters
systems: [slots]
policies: [nova]
levels: 5
party:
  - { class: fighter, count: 2 }
  - { class: wizard, count: 2, rank: back }
schedule:
  - encounter: { distance: 30, foes: [{ monster: ogre, count: 4 }] }
