# yaml-language-server: $schema=.manabench/system.schema.json
#
# A magic system: casters pay for spells from one pool of mana, and a rest gives some of it back.
#   manabench validate                                          reports every mistake, with its line
#   manabench tables my-system.yaml --class wizard              shows its pools and costs
#   manabench run my-scenario.yaml                              measures it against spell slots
# To change a bundled system instead, keep the name, add `extends: magic-points`, and write only what differs.
name: my-system
title: My system

# Choices that you may want to move: `--set my-system.restShare=0.5`. `sensitivity` tries the alternatives.
rulings:
  poolScale:
    value: 1
    alternatives: [0.75, 1.25]
    why: Multiplies the pool. `solve` can find its fair value.
  restShare:
    value: 0.1
    alternatives: [0, 0.25]
    why: An hour's rest returns this share of the pool.

# A list's keys count from 1. `csv: prices.csv` in place of `values` reads the table from a spreadsheet.
tables:
  price:
    keys: [spellLevel]
    values: [2, 3, 5, 7, 9, 12, 15, 19, 24]

# Named formulas. This one adds up what the class's standard slots would cost.
define:
  slotValue: sum(n, 1, 9, (classSlots(caster.level, n) + wisdomSlots(n)) * price[n])

resources:
  mana:
    max: floor(poolScale * slotValue)

cast:
  cost:
    mana: price[spell.level]
  # Paid instead when a hit disrupts the spell.
  disruptedCost:
    mana: ceil(price[spell.level] / 2)

on:
  timePassed:
    - if: activity == 'rest'
      add: { mana: hours * restShare * mana.max }
  morning:
    - if: sleepHours >= 8
      set: { mana: mana.max }
