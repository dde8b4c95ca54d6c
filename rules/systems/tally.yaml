name: tally
title: Tally
about: Each cast adds to a tally that drains overnight. The cast that passes the threshold brings a calamity.
caveat: It shows a kind of system, not a published one. Every number in it is assumed.

rulings:
  dailyDrain:
    value: 0.5
    alternatives: [0.25, 1]
    why: A night removes this share of the threshold, so a hard day is still felt on the next.
  calamityDie:
    value: 6
    alternatives: [4, 10]
    why: A calamity that burns deals one die of this size per spell level.

tables:
  poolScale: { basis: assumed, value: 1, why: Multiplies the threshold. }
  threshold:
    basis: assumed
    why: The spell levels in the class's standard slots.
    formula: sum(n, 1, 9, n * (classSlots(caster.level, n) + wisdomSlots(n)))

define:
  excess: need - have

resources:
  tally:
    label: tally
    basis: assumed
    counts: up
    max: round(poolScale * threshold) + caster.itemAdds
    short:
      when: have >= 1
      do:
        # The further past the threshold, the worse the calamity.
        - roll: d6
          bands:
            - { upTo: 3 - excess, say: the calamity is only a fright }
            - { upTo: 6 - excess, say: the calamity burns the caster, hurt: "dice(spell.level, calamityDie)" }
            - say: the calamity swallows the spell and stuns the caster
              outcome: fails
              apply: { name: stunned, rounds: 3, loseTurn: 100 }
  charges: { label: stored spell levels, basis: assumed, pool: false, max: caster.itemStores }

cast:
  basis: assumed
  cost: { tally: spell.level }

on:
  morning:
    - { if: sleepHours >= 8, add: { tally: -ceil(dailyDrain * tally.max) } }

actions:
  draw-on-item:
    takes: 1m
    during: [fight, rest, travel]
    when: caster.itemStores > 0 and charges > 0 and tally > 0
    do:
      - if: charges <= tally
        do: [{ add: { tally: -charges }, set: { charges: 0 } }]
        else: [{ add: { charges: -tally }, set: { tally: 0 } }]
