# What creatures use as `powers`: on no class's list. Figures: AD&D 2nd edition Monstrous Manual and Player's Handbook (TSR).
spells:
  chimera-breath:
    lists: {}
    school: breath
    castingTime: 1
    aim: foe
    range: 5
    effects:
      - { damage: 3d8, type: fire, save: half, saveAgainst: breath }
    omits: The chimera's other attacks in the round that it breathes. It burns one target.
    assumed: true
  behir-lightning:
    lists: {}
    school: breath
    castingTime: 1
    aim: foe
    range: 7
    effects:
      - { damage: 24, type: electricity, save: half, saveAgainst: breath }
    omits: Recharging after ten rounds. It strikes one target.
    assumed: true
  lay-on-hands:
    lists: {}
    school: healing
    castingTime: 3
    aim: ally
    effects:
      - heal: 2 * L
    omits: Reaching the patient.
