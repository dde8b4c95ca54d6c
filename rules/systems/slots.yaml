name: slots
title: Spell slots
about: Standard memorisation. Casters prepare before they know the day's foes, and a slot left unused is wasted.
credit: AD&D 2nd edition Player's Handbook

rulings:
  informedPreparation:
    value: false
    alternatives: [true]
    why: Casters prepare for the level's usual foes, not the day's own. Not having to guess is the chief advantage of points.

tables:
  minutesPerSpellLevel: { basis: stated, value: 10 }

define:
  standardSlots: classSlots(caster.level, spell.level)
  # Wizards and bards memorise from a book; everyone else prays.
  minutesToPrepare: if(caster.list == 'wizard', study, prayer)
  drawn: min(charges, caster.maxSpellLevel)

checks:
  specialist:
    require: caster.specialty == 'none' or caster.class == 'wizard'
    else: only a wizard can have a specialty

resources:
  slots:
    label: slots
    basis: stated
    per: spellLevel
    max: if(spell.level <= caster.maxSpellLevel, standardSlots + wisdomSlots(spell.level), 0)
  schoolSlots:
    label: specialty slots
    basis: stated
    per: spellLevel
    max: if(caster.specialty != 'none' and standardSlots > 0, 1, 0)
  itemLevels: { label: spell levels from an item, basis: assumed, max: caster.itemAdds }
  charges: { label: stored spell levels, basis: assumed, pool: false, max: caster.itemStores }

prepare:
  specialty: { when: spell.school == caster.specialty, cost: { schoolSlots: 1 } }
  standard: { cost: { slots: 1 } }
  item: { when: caster.itemAdds > 0, cost: { itemLevels: spell.level } }

# A cast uses up its prepared spell, even when it is disrupted, and costs nothing more.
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
