name: spells-and-magic
title: Spells & Magic
about: Points buy the day's spells in advance. A free choice among the spells of one level costs double.
credit: "Player's Option: Spells & Magic (AD&D 2nd edition)"
caveat: Its figures come from secondary sources that could be checked only in part. Channellers, minor spheres and the Intelligence bonus are left out.

rulings:
  informedPreparation:
    value: false
    alternatives: [true]
    why: Casters buy spells for the level's usual foes, not the day's own, as they do with slots.

tables:
  poolScale: { basis: stated, value: 1, why: Multiplies the pool. 1 is the system as written. }
  points:
    basis: stated
    keys: [column, level]
    values:
      wizard: [4, 8, 15, 25, 40, 55, 70, 95, 120, 150, 200, 250, 300, 350, 400, 475, 550, 625, 700, 800]
      priest: [4, 8, 15, 25, 40, 55, 70, 90, 125, 160, 200, 240, 290, 340, 400, 460, 530, 600, 675, 750]
  specialistPoints:
    basis: stated
    keys: [level]
    values: [4, 4, 10, 10, 20, 20, 35, 35, 60, 60, 60, 90, 90, 130, 130, 180, 180, 240, 240, 240]
  wisdomPoints:
    basis: stated
    why: The columns are priest levels 1-2, 3-4, 5-6 and 7 up. Higher scores use the last row.
    keys: [score, column]
    values:
      13: [4, 4, 4, 4]
      14: [8, 8, 8, 8]
      15: [8, 15, 15, 15]
      16: [8, 20, 20, 20]
      17: [8, 20, 30, 30]
      18: [8, 20, 30, 45]
      19: [12, 25, 45, 60]
  mostPerSpellLevel:
    basis: stated
    keys: [column, level]
    values:
      wizard: [2, 2, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 7, 7]
      specialist: [3, 3, 4, 5, 6, 6, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9]
      priest: [3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 10, 10, 11, 11, 12]
  price:
    basis: stated
    keys: [spellLevel]
    values: [4, 6, 10, 15, 22, 30, 40, 50, 60]
  minutesPerSpellLevel: { basis: stated, value: 10 }
  partCasterPoints:
    basis: assumed
    why: We have no tables for bards, rangers and paladins. They get what their standard slots would cost.
    keys: [level]
    formula: sum(n, 1, 9, classSlots(level, n) * price[n])
  partCasterMost: { basis: assumed, why: The most that the standard tables give these classes at one spell level., value: 4 }
  itemPoints: { basis: assumed, why: A spell level in an item is worth what a first-level spell costs., value: 4 }

define:
  isSpecialist: caster.specialty != 'none'
  isPartCaster: oneOf(caster.class, 'bard', 'ranger', 'paladin')
  column: if(caster.list == 'wizard', 'wizard', 'priest')
  classPool: if(isPartCaster, partCasterPoints[caster.level], points[column][caster.level])
  wisdomBonus: if(caster.usesWisdom and caster.wisdom >= 13, wisdomPoints[min(19, caster.wisdom)][min(4, ceil(caster.level / 2))], 0)
  most: if(isPartCaster, round(partCasterMost), mostPerSpellLevel[if(isSpecialist, 'specialist', column)][caster.level])
  minutesToPrepare: if(caster.list == 'wizard', study, prayer)
  drawn: min(charges, caster.maxSpellLevel)

checks:
  specialist:
    require: not isSpecialist or caster.class == 'wizard'
    else: only a wizard can have a specialty

resources:
  sp:
    label: SP
    basis: stated
    max: round(poolScale * (classPool + wisdomBonus)) + if(caster.itemAdds > 0, floor(caster.itemAdds * itemPoints), 0)
  schoolPoints:
    label: specialty SP
    basis: stated
    max: if(isSpecialist, round(poolScale * specialistPoints[caster.level]), 0)
  room:
    label: room for spells
    basis: stated
    pool: false
    per: spellLevel
    max: if(spell.level <= caster.maxSpellLevel, most, 0)
  charges: { label: stored spell levels, basis: assumed, pool: false, max: caster.itemStores }

prepare:
  specialty:
    when: spell.school == caster.specialty
    cost: { schoolPoints: "price[spell.level]", room: 1 }
  fixed:
    cost: { sp: "price[spell.level]", room: 1 }
  free:
    open: true
    cost: { sp: "2 * price[spell.level]", room: 1 }

cast: { basis: stated }

on:
  morning:
    - { if: sleepHours >= 8, prepare: minutesToPrepare / minutesPerSpellLevel }

actions:
  draw-on-item:
    takes: 1m
    during: [fight, rest, travel]
    when: caster.itemStores > 0 and charges >= 1
    do:
      - { prepare: drawn, add: { charges: -drawn } }
