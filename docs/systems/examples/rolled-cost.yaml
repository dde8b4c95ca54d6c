name: rolled-cost
title: Rolled cost
about: A spell costs 1d4 mana per spell level, and the same dice set its strength.

resources:
  mana:
    max: 6 * caster.castingLevel
    short:
      when: have >= 1
      do:
        - { outcome: fails, say: the mana runs out }

cast:
  rolls:
    surge: dice(spell.level, 4)
  cost: { mana: surge }
  potency: surge / (2.5 * spell.level)

on:
  morning:
    - { if: sleepHours >= 8, set: { mana: mana.max } }
