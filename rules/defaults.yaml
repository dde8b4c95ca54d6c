# What runs when no scenario is named.
defaultScenario: dungeon-day

# What a scenario gets for each key that it leaves out.
scenarioDefaults:
  systems: [none, slots, magic-points, spell-points, focus]
  baseline: slots
  levels: 1-20
  policies: [best]
  trials: 1000
  seed: 1
  threat: 1
  scaling: numbers
  power: false
  preparesFor: dungeon
  informedPreparation: false
