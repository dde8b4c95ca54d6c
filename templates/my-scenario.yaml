# yaml-language-server: $schema=.manabench/scenario.schema.json
#
# A scenario: who goes out, what they meet, and which magic systems to compare.
#   manabench run my-scenario.yaml
name: my-scenario
title: My system against spell slots

# Bundled names (`manabench list`), or files beside this one.
systems: [slots, my-system.yaml]
baseline: slots
levels: [1, 5, 9, 13]
trials: 1000
# Finds how many more foes the party can beat under each system. Without it you get the means alone.
power: true

party:
  - { name: Fighter, class: fighter }
  - { name: Thief, class: thief }
  - { name: Priest, class: priest, wisdom: 18 }
  - { name: Wizard, class: wizard, rank: back }

# Numbers that `--set restLength=2h` changes, and `--vary restLength=0,1h,4h` sweeps.
values:
  restLength: 1h

# `draw` picks foes that suit the party's level. To name your own:
#   - encounter: { distance: 30, foes: [{ monster: orc, count: 2d4 }] }
schedule:
  - encounter: { draw: dungeon, difficulty: easy }
  - travel: 30m
  - encounter: { draw: dungeon }
  - rest: restLength
  - encounter: { draw: dungeon }
  - travel: 30m
  - encounter: { draw: dungeon, difficulty: hard }

# Balance checks. With these lines in force, `run` exits 1 when the system strays too far from the baseline.
# expect:
#   - { metric: powerRatio, system: my-system, between: [0.9, 1.1] }
