name: unearthed-arcana
title: Unearthed Arcana
about: One pool for all spells. A damage spell rolls the dice of its minimum level unless more are paid for.
credit: The spell point variant of Unearthed Arcana (D&D 3.5), from d20srd.org/srd/variant/magic/spellPoints.htm
caveat: It is played with AD&D spells and spell levels. A damage spell's range and duration follow the level paid for, like its dice.

rulings:
  pointsPerExtraLevel:
    value: 1
    alternatives: [0.5, 2]
    why: One point for each extra level of damage is the figure commonly quoted, but we could not confirm it.
  disruptionLoss:
    value: 1
    alternatives: [0]
    why: This share of the points is lost when a cast is disrupted, as a memorised spell would be.

traits:
  intelligence: { default: 10, about: Gives a wizard bonus points. }
  charisma: { default: 10, about: Gives a bard bonus points. }

tables:
  poolScale: { basis: stated, value: 1, why: Multiplies the pool. 1 is the system as written. }
  points:
    basis: stated
    keys: [column, level]
    values:
      full: [2, 4, 7, 11, 16, 24, 33, 44, 56, 72, 88, 104, 120, 136, 152, 168, 184, 200, 216, 232]
      bard: [0, 0, 1, 5, 6, 9, 14, 17, 22, 29, 34, 41, 50, 57, 67, 81, 95, 113, 133, 144]
      warrior: [0, 0, 0, 0, 0, 1, 1, 1, 1, 4, 4, 9, 9, 10, 17, 20, 25, 26, 41, 48]
  abilityPoints:
    basis: stated
    why: Each row holds for its score and the next.
    keys: [score, highestSpellLevel]
    values:
      12: [1, 1, 1, 1, 1, 1, 1, 1, 1]
      14: [1, 4, 4, 4, 4, 4, 4, 4, 4]
      16: [1, 4, 9, 9, 9, 9, 9, 9, 9]
      18: [1, 4, 9, 16, 16, 16, 16, 16, 16]
      20: [2, 5, 10, 17, 26, 26, 26, 26, 26]
      22: [2, 8, 13, 20, 29, 40, 40, 40, 40]
      24: [2, 8, 18, 25, 34, 45, 58, 58, 58]
  levelPrice:
    basis: stated
    keys: [spellLevel]
    values: [1, 3, 5, 7, 9, 11, 13, 15, 17]
  itemPoints: { basis: assumed, why: A spell level in an item is worth about what one costs., value: 2 }

define:
  casts: caster.maxSpellLevel > 0
  column: if(caster.class == 'bard', 'bard', if(oneOf(caster.class, 'paladin', 'ranger'), 'warrior', 'full'))
  ability: if(caster.class == 'bard', caster.charisma, if(caster.list == 'wizard', caster.intelligence, caster.wisdom))
  bonus: if(ability >= 12, abilityPoints[2 * floor(ability / 2)][caster.maxSpellLevel], 0)
  worthOf(levels): if(levels > 0, floor(levels * itemPoints), 0)

  paysForDice: spell.dealsDamage and spell.scales
  minimumLevel: firstCastingLevelFor(spell.level)
  price: levelPrice[spell.level] + if(extra > 0, ceil(extra * pointsPerExtraLevel), 0)

resources:
  sp:
    label: SP
    basis: stated
    max: if(casts, round(poolScale * (points[column][caster.level] + bonus)), 0) + worthOf(caster.itemAdds)
  charges: { label: stored SP, basis: stated, pool: false, max: worthOf(caster.itemStores) }

options:
  extra: { from: 0, to: "if(paysForDice, max(0, caster.castingLevel - minimumLevel), 0)" }

cast:
  basis: stated
  cost: { sp: price }
  disruptedCost: { sp: floor(price * disruptionLoss) }
  castingLevel: if(paysForDice, minimumLevel + extra, caster.castingLevel)

on:
  timePassed:
    - { if: restHours >= 8, set: { sp: sp.max } }

actions:
  draw-on-item:
    takes: 1m
    during: [fight, rest, travel]
    when: caster.itemStores > 0 and charges > 0 and sp < sp.max
    do:
      - if: charges <= sp.max - sp
        do: [{ add: { sp: charges }, set: { charges: 0 } }]
        else: [{ add: { charges: sp - sp.max }, set: { sp: sp.max } }]
