name: spell-points
title: Spell points
about: A pool smaller than the class's slots, a price for each spell, and a gamble when the pool runs short.
credit: Spell Point System 1.4, by Philip Niewold
caveat: The author's five pool tables and his price lists are lost, so the pools and prices here are assumed.

rulings:
  costCurve:
    value: rising
    alternatives: [linear]
    why: The price lists are lost. The rising curve continues the points that Wisdom gives in place of each bonus spell; linear is the author's 4 points a level for items.
  priceSpread:
    value: 0.25
    alternatives: [0, 0.5]
    why: The author charges more for very useful spells and less for rarely useful ones, but the amounts are lost.
  poolShareAtTwenty:
    value: 0.6
    alternatives: [0.4, 0.8]
    why: All we know is that a pool falls short of the old slots, by a gap that widens with level. The share falls evenly from 1 at level 1 to this.
  leastPool:
    value: 5
    alternatives: [4, 8]
    why: A new caster should be able to pay for any one first-level spell.
  disruptionRoundsUp:
    value: false
    alternatives: [true]
    why: The source takes half the points and does not say how to round.
  mustRollUnder:
    value: false
    alternatives: [true]
    why: For a short pool the source says both that an equal roll works and that the roll must be lower. We take the first.
  castFromEmpty:
    value: false
    alternatives: [true]
    why: An empty pool cannot gamble. Otherwise a priest of about 100 hit points heals without end.
  backlashKills:
    value: true
    alternatives: [false]
    why: The source sets no floor on the hit points that a backlash takes.
  lenientRest:
    value: 0
    alternatives: [0.25]
    why: The source lets a lenient game master return some lost points for a short or broken rest. This share returns for one of an hour or more.
  miscastBackfires:
    value: false
    alternatives: [true]
    why: The source leaves a miscast to the game master. Ours spends the points for nothing; the alternative also deals 1d4 per spell level.
  unprayedSpellLevel:
    value: 0
    alternatives: [2]
    why: A neglected deity withholds some spells or all. This is the highest spell level still granted.

traits:
  weeksUnstudied: { default: 0, about: Whole weeks since a wizard or bard last studied. }
  prayed: { default: true, about: Whether the caster prayed on the first morning. }

tables:
  poolScale: { basis: stated, value: 1, why: Multiplies the pool. 1 is the system as written. }

  # The seven lost tables. A variant can replace any of them with a CSV file.
  priestPool: { basis: assumed, why: The original is lost. Druids use it too., keys: [level], formula: guessedPool(level) }
  wizardPool: { basis: assumed, why: The original is lost., keys: [level], formula: guessedPool(level) }
  rangerPool: { basis: assumed, why: The original is lost., keys: [level], formula: guessedPool(level) }
  paladinPool: { basis: assumed, why: The original is lost., keys: [level], formula: guessedPool(level) }
  bardPool: { basis: assumed, why: The original is lost., keys: [level], formula: guessedPool(level) }
  wizardPrices: { basis: assumed, why: The original is lost., keys: [name], formula: guessedPrice }
  priestPrices: { basis: assumed, why: The original is lost., keys: [name], formula: guessedPrice }

  baseCost:
    basis: assumed
    why: Wisdom gives 4, 6, 9 and 12 points in place of bonus spells of levels 1 to 4. The curve floor((level + 3)^2 / 4) fits those and supplies the rest.
    keys: [spellLevel]
    values: [4, 6, 9, 12, 16, 20, 25, 30, 36]
  demand:
    basis: assumed
    why: The author's reasons for moving a price, applied to our spell list.
    keys: [name]
    formula: "'usual'"
    values:
      # Very useful.
      magic-missile: dearer
      web: dearer
      fireball: dearer
      lightning-bolt: dearer
      haste: dearer
      stoneskin: dearer
      heal: dearer
      # Potent, against restricted targets.
      sleep: dearer
      charm-person: dearer
      hold-person: dearer
      cloudkill: dearer
      death-spell: dearer
      # Rarely useful.
      burning-hands: cheaper
      shocking-grasp: cheaper
      faerie-fire: cheaper
      produce-flame: cheaper
  wisdomPoints:
    basis: derived
    why: The author's first example gives the rows to 17, and his second implies the row for 18.
    keys: [score]
    values: { 13: 4, 14: 4, 15: 6, 16: 6, 17: 9, 18: 12 }
  wisdomFromLevel:
    basis: assumed
    why: Only the 5 for Wisdom 17 is stated. The rest are the levels at which the matching bonus spells come.
    keys: [score]
    values: { 13: 1, 14: 1, 15: 3, 16: 3, 17: 5, 18: 7 }
  specialistShare: { basis: stated, value: 0.75 }
  itemPoints: { basis: stated, why: Points for each spell level that an item holds., value: 4 }

define:
  studies: caster.list == 'wizard'
  prays: not studies

  base(n): if(costCurve == 'linear', 4 * n, baseCost[n])
  slotPoints(l): sum(n, 1, 9, classSlots(l, n) * base(n))
  share(l): 1 - (1 - poolShareAtTwenty) * (l - 1) / 19
  guessedPool(upTo): highest(l, 1, upTo, if(classSlots(l, 1) > 0, max(leastPool, round(slotPoints(l) * share(l))), 0))
  classPool: >-
    if(caster.class == 'ranger', rangerPool[caster.level],
    if(caster.class == 'paladin', paladinPool[caster.level],
    if(caster.class == 'bard', bardPool[caster.level],
    if(studies, wizardPool[caster.level], priestPool[caster.level]))))
  hasRow(score): caster.wisdom >= score and caster.level >= wisdomFromLevel[score]
  wisdomRow(score): if(hasRow(score), wisdomPoints[score] + max(0, caster.wisdom - 18), 0)
  wisdomBonus: if(caster.usesWisdom, sum(score, 13, 18, wisdomRow(score)), 0)

  markup: if(demand[spell.name] == 'dearer', priceSpread, if(demand[spell.name] == 'cheaper', -priceSpread, 0))
  guessedPrice: round(base(spell.level) * (1 + markup))
  listPrice: round(if(studies, wizardPrices[spell.name], priestPrices[spell.name]))
  price: if(spell.school == caster.specialty, floor(specialistShare * listPrice), listPrice)
  invested: min(price, sp)
  backlash: 2 * (need - have)

  week: 7 * 24
  studyNeeded: 5m * caster.spellLevelsKnown
  miscastChance: 10 * floor(hoursUnstudied / week) + 5 * spell.level - caster.level

checks:
  specialist:
    require: caster.specialty == 'none' or caster.class == 'wizard'
    else: only a wizard can have a specialty

resources:
  sp:
    label: SP
    basis: stated
    max: round(poolScale * (classPool + wisdomBonus)) + caster.itemAdds * itemPoints
    short:
      when: have >= 1 or castFromEmpty
      do:
        - chance: floor(100 * have / need) - if(mustRollUnder, 1, 0)
          do:
            - say: the last points are enough
          else:
            - roll: d6
              bands:
                - { upTo: 3, outcome: fails, say: the spell fizzles }
                - say: the spell feeds on its caster
                  hurt: if(backlashKills, backlash, min(backlash, hp - 1))
  charges: { label: stored SP, basis: stated, pool: false, max: caster.itemStores * itemPoints }
  prayerOwed:
    label: prayer owed
    basis: stated
    pool: false
    counts: up
    max: if(prays, 1, 0)
    start: if(prays and not caster.prayed, 1, 0)
  minutesStudied: { label: minutes studied, basis: stated, pool: false, counts: up, max: "if(studies, studyNeeded, 0)" }
  # It stops counting at a year, long after every cast has become a miscast.
  hoursUnstudied:
    label: hours without study
    basis: derived
    pool: false
    counts: up
    max: if(studies, 52 * week, 0)
    start: if(studies, min(52, caster.weeksUnstudied) * week, 0)

cast:
  basis: stated
  requires:
    prayer:
      require: studies or spell.level <= unprayedSpellLevel or prayerOwed == 0
      else: the caster has not prayed today
  cost: { sp: price }
  disruptedCost: { sp: "if(disruptionRoundsUp, ceil(invested / 2), floor(invested / 2))" }

on:
  castReleased:
    - if: studies and hoursUnstudied >= week
      do:
        - chance: miscastChance
          do:
            - { outcome: fails, say: the spell is miscast for want of study }
            - { if: miscastBackfires, hurt: "dice(spell.level, 4)" }
  timePassed:
    - { if: studies, add: { hoursUnstudied: hours } }
    - if: activity != 'travel'
      do:
        - if: restHours >= 8
          do: [{ set: { sp: sp.max } }]
          else: [{ if: lenientRest > 0 and hours >= 1, add: { sp: floor(lenientRest * (sp.max - sp)) } }]
  morning:
    - if: prays
      set: { prayerOwed: "if(prayer >= 30m, 0, 1)" }
    - if: studies
      do:
        - add: { minutesStudied: "min(study, studyNeeded)" }
        - { if: minutesStudied >= studyNeeded, set: { minutesStudied: 0, hoursUnstudied: 0 } }

actions:
  pray:
    takes: 30m
    during: [rest]
    when: prays and prayerOwed > 0
    do:
      - set: { prayerOwed: 0 }
  draw-on-item:
    takes: 1m
    during: [fight, rest, travel]
    when: caster.itemStores > 0 and charges > 0 and sp < sp.max
    do:
      - if: charges <= sp.max - sp
        do: [{ add: { sp: charges }, set: { charges: 0 } }]
        else: [{ add: { charges: sp - sp.max }, set: { sp: sp.max } }]
