# Figures: AD&D 2nd edition Player's Handbook (TSR), appendix 4. L is the casting level, and `school` is the sphere.
# The priest list is a cleric's spheres and the druid list a druid's. Hold person is with the wizard's spells.
# `assumed: true` marks a spell in which a figure of ours stands in for a rule that needs a map or a referee.
spells:
  bless:
    lists: { priest: 1, druid: 1 }
    school: all
    castingRounds: 1
    aim: ally
    range: 60
    area: 50 * 50
    effects:
      - condition: { name: blessed, rounds: 6, attack: 1 }
    omits: Morale and saves against fear. It also reaches those already in melee.
  command:
    lists: { priest: 1 }
    school: charm
    castingTime: 1
    aim: foe
    range: 30
    effects:
      - maxHd: 5.9
        only: person
        type: charm
        condition: { name: commanded, rounds: 1, loseTurn: 100 }
      - minHd: 6
        only: person
        type: charm
        save: negates
        condition: { name: commanded, rounds: 1, loseTurn: 100 }
    omits: The save for high Intelligence. Persons understand the word, and nothing else does.
  cure-light-wounds:
    lists: { priest: 1, druid: 1 }
    school: healing
    castingTime: 5
    aim: ally
    effects:
      - heal: 1d8
    omits: Reaching the patient, and the reversed form.
  entangle:
    lists: { druid: 1 }
    school: plant
    castingTime: 4
    aim: foe
    range: 80
    area: 40 * 40
    effects:
      - maxHd: 9.9
        save: negates
        condition: { name: entangled, rounds: 10, loseTurn: 50 }
    omits: >-
      The need for plants. Those caught lose half their turns, since they can still strike what is in reach;
      creatures of 10 hit dice or more tear free.
    assumed: true
  faerie-fire:
    lists: { druid: 1 }
    school: weather
    castingTime: 4
    aim: foe
    range: 80
    area: 10 * L
    effects:
      - condition: { name: outlined, rounds: 4 * L, ac: -1 }
    omits: The larger bonus in the dark, and showing up the invisible.
  protection-from-evil:
    lists: { priest: 1 }
    school: protection
    castingTime: 4
    aim: ally
    effects:
      - condition: { name: protected, rounds: 3 * L, ac: 2, saves: 2 }
    omits: Alignment, so every foe counts as evil, and the barrier against summoned creatures.

  aid:
    lists: { priest: 2 }
    school: necromantic
    castingTime: 5
    aim: ally
    effects:
      - condition: { name: aided, rounds: 1 + L, attack: 1, saves: 1, tempHp: 1d8 }
    omits: Morale.
  barkskin:
    lists: { priest: 2, druid: 2 }
    school: protection
    castingTime: 5
    aim: ally
    effects:
      - condition: { name: barkskinned, rounds: 4 + L, baseAc: 6 - floor(L / 4) }
    omits: The bonus to saves against what is not magic. It does not add to Dexterity or a shield.
  flame-blade:
    lists: { priest: 2, druid: 2 }
    school: elemental
    castingTime: 4
    aim: self
    effects:
      - condition: { name: flame-armed, rounds: 4 + floor(L / 2), damage: 2 }
    omits: Fire as the damage type, and the bonus against the undead. It adds 2 to the caster's own blows.
    assumed: true
  heat-metal:
    lists: { priest: 2, druid: 2 }
    school: elemental
    castingTime: 5
    aim: foe
    range: 40
    targets: max(1, floor(L / 2))
    effects:
      - only: armoured
        type: fire
        condition: { name: searing, rounds: 7, damagePerRound: 1d4 }
    omits: The rise and fall of the heat (8d4 in all, here 7d4 spread evenly), crippling burns, and shedding armour.
    assumed: true
  produce-flame:
    lists: { priest: 2, druid: 2 }
    school: elemental
    castingTime: 5
    aim: foe
    range: 40
    attackRoll: caster
    effects:
      - { damage: 1d4 + 1, type: fire }
    omits: Further throws in later rounds, each of which takes the caster's turn.
  spiritual-hammer:
    lists: { priest: 2 }
    school: combat
    castingTime: 5
    aim: foe
    range: 10 * L
    attackRoll: caster
    effects:
      - damage: 1d4 + 1 + ceil(min(L, 18 + lift) / 6)
    omits: Further blows in later rounds, each of which takes the caster's turn, and the bonus to hit.

  call-lightning:
    lists: { druid: 3 }
    school: weather
    castingRounds: 10
    aim: foe
    range: 360
    area: circle(10)
    effects:
      - { damage: "dice(2 + L, 8)", type: electricity, save: half }
    omits: The need for a storm and open sky, and later bolts. Few fights outlast its casting.
  prayer:
    lists: { priest: 3 }
    school: combat
    castingTime: 6
    aim: ally
    area: circle(60)
    effects:
      - condition: { name: favoured, rounds: L, attack: 1, damage: 1, saves: 1, ac: 1 }
    omits: The foes' penalties to damage and saves. Their penalty to hit shows as the party's armour class.
  summon-insects:
    lists: { druid: 3 }
    school: animal
    castingRounds: 1
    aim: foe
    range: 30
    effects:
      - only: living
        condition: { name: swarmed, rounds: L, damagePerRound: 4, attack: -2, ac: -2 }
    omits: Fleeing or fending off the swarm, and moving it to a new victim.

  cure-serious-wounds:
    lists: { priest: 4, druid: 4 }
    school: healing
    castingTime: 7
    aim: ally
    effects:
      - heal: 2d8 + 1
    omits: Reaching the patient, and the reversed form.
  produce-fire:
    lists: { druid: 4 }
    school: elemental
    castingTime: 7
    aim: foe
    range: 40
    area: 12 * 12
    effects:
      - { damage: 1d4 + L, type: fire }
    omits: Setting things alight, and the reversed form.

  cure-critical-wounds:
    lists: { priest: 5, druid: 5 }
    school: healing
    castingTime: 8
    aim: ally
    effects:
      - heal: 3d8 + 3
    omits: Reaching the patient, and the reversed form.
  flame-strike:
    lists: { priest: 5 }
    school: combat
    castingTime: 8
    aim: foe
    range: 60
    area: circle(5)
    effects:
      - { damage: 6d8, type: fire, save: half }
    omits: The column's height.
  insect-plague:
    lists: { priest: 5 }
    school: combat
    castingRounds: 10
    aim: foe
    range: 120
    area: 180 * 60
    effects:
      - only: living
        condition: { name: plagued, rounds: 2 * L, damagePerRound: 1, spellFailure: 100 }
    omits: Weak foes fleeing, morale, and the loss of sight. Few fights outlast its casting.
  slay-living:
    lists: { priest: 5 }
    school: necromantic
    castingRounds: 1
    aim: foe
    attackRoll: caster
    effects:
      - { only: living, type: death, slay: true, save: negates, saveAgainst: death, damageOnSave: 2d8 + 1 }
    omits: Raise dead, of which it is the reverse, and what a good priest's god would say. It needs a touch.

  blade-barrier:
    lists: { priest: 6 }
    school: guardian
    castingTime: 9
    aim: foe
    range: 30
    area: 20 * 20
    effects:
      - { damage: 8d8, save: negates }
    omits: The lasting barrier and its choice of size. It is 20 feet square, and cuts once as it rises.
    assumed: true
  fire-seeds:
    lists: { druid: 6 }
    school: elemental
    castingRounds: 2
    aim: foe
    range: 40
    bolts: 4
    effects:
      - { damage: 2d8, type: fire, save: half }
    omits: Making the acorns beforehand, the rolls to hit, splash and the holly berries. All four land after two rounds.
    assumed: true
  heal:
    lists: { priest: 6, druid: 6 }
    school: healing
    castingRounds: 1
    aim: ally
    effects:
      - heal: all
    omits: Curing blindness and disease, and the reversed form.

  creeping-doom:
    lists: { druid: 7 }
    school: animal
    castingRounds: 1
    aim: foe
    area: 20 * 20
    effects:
      - { damage: 10 * (1d6 + 4), only: living, save: negates }
    omits: >-
      The swarm's slow advance and most of its 500 to 1,000 points of damage. A save steps clear of it, and one who
      fails takes a tenth.
    assumed: true
  fire-storm:
    lists: { druid: 7 }
    school: elemental
    castingRounds: 1
    aim: foe
    range: 160
    area: 2 * L * 10 * 10
    effects:
      - { damage: 2d8 + L, type: fire, save: half }
    omits: Shaping the area, and the reversed form.
  holy-word:
    lists: { priest: 7 }
    school: combat
    castingTime: 1
    aim: foe
    area: circle(30)
    effects:
      - { maxHd: 3.9, type: death, slay: true }
      - minHd: 4
        maxHd: 7.9
        type: paralysis
        condition: { name: paralysed, rounds: 10 * 1d4, helpless: true }
      - minHd: 8
        maxHd: 11.9
        condition: { name: slowed, rounds: 2d4, attack: -4 }
      - minHd: 12
        condition: { name: deafened, rounds: 1d4, attack: -2, spellFailure: 50 }
    omits: Banishment, lost movement, and alignment, so every foe counts as opposed.
