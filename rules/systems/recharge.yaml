name: recharge
title: Recharge
about: There is no pool. A cast locks its spell level until a roll at the end of a round frees it.
caveat: It shows a kind of system, not a published one. Every number in it is assumed.

rulings:
  topChance:
    value: 10
    alternatives: [5, 25]
    why: The percent chance each round of freeing the caster's highest spell level.
  chancePerStep:
    value: 5
    alternatives: [0, 10]
    why: Each spell level below the highest adds this much to the chance.

define:
  # With no pool to add to, each spell level of an item adds a point of chance.
  freeChance: clamp(topChance + chancePerStep * (caster.maxSpellLevel - spell.level) + caster.itemAdds, 0, 100)

resources:
  ready:
    label: ready
    basis: assumed
    pool: false
    per: spellLevel
    max: if(spell.level <= caster.maxSpellLevel, 1, 0)
  charges: { label: stored spell levels, basis: assumed, pool: false, max: caster.itemStores }

cast:
  basis: assumed
  cost: { ready: 1 }

on:
  roundEnded:
    - each: ready
      do:
        - if: ready < ready.max
          do: [{ chance: freeChance, do: [{ set: { ready: 1 } }] }]
  # A pause gives one roll a minute; this is the chance that any of them succeeds.
  timePassed:
    - each: ready
      do:
        - if: ready < ready.max
          do: [{ chance: 100 * (1 - (1 - freeChance / 100) ^ minutes), do: [{ set: { ready: 1 } }] }]

actions:
  draw-on-item:
    takes: 1m
    during: [fight]
    when: caster.itemStores > 0 and charges >= 1
    do:
      - each: ready
        do:
          - { if: ready < ready.max and charges >= spell.level, set: { ready: 1 }, add: { charges: -spell.level } }
