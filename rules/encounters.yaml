# Everything here is assumed.
#
# An encounter holds budget x difficulty x threat / strength foes of one kind.
# strength = sqrt(mean hit points / chance that THAC0 12 hits it x mean damage a round against AC 2), times the factor
# beside the entry for what that misses. `distance` is in yards, and `spread` in feet between foes.
# `npm run calibrate` writes the budgets.
encounters:
  dungeon:
    budgets: [9.2, 14.2, 19.3, 28.8, 37, 50.3, 70.1, 94.8, 120, 132, 153, 189, 233, 247, 281, 355, 362, 383, 415, 446]
    difficulties: { easy: 0.7, hard: 1.3 }
    entries:
      - { monster: kobold, levels: 1, strength: 1.1, distance: 10 * 1d4, spread: 10 }
      - { monster: goblin, levels: 1-2, strength: 1.6, distance: 10 * 1d4, spread: 10 }
      - { monster: orc, levels: 1-4, strength: 2.3, distance: 10 * 1d4, spread: 10 }
      - { monster: skeleton, levels: 1-3, strength: 2, distance: 10 * (1d3 - 1), spread: 12 }
      - { monster: zombie, levels: 1-5, strength: 3.1, distance: 10 * (1d3 - 1), spread: 12 }
      - { monster: gnoll, levels: 2-6, strength: 3.6, distance: 10 * 1d4, spread: 12 }
      - { monster: bugbear, levels: 2-7, strength: 5.6, distance: 10 * (1d3 - 1), spread: 12 }
      - { monster: ghoul, levels: 3-8, strength: 6.8, distance: 10 * (1d3 - 1), spread: 12 } # x1.6: paralysis
      - { monster: ogre, levels: 3-8, strength: 6.7, distance: 10 * 1d4, spread: 14 }
      - { monster: drow, levels: 4-7, strength: 5.6, distance: 10 * 1d4, spread: 14 } # x1.2: magic resistance
      - { monster: gargoyle, levels: 5-10, strength: 11, distance: 10 * (1d3 - 1), spread: 16 }
      - { monster: wight, levels: 5-9, strength: 9.3, distance: 10 * (1d3 - 1), spread: 12 } # x1.7: draining
      - { monster: owlbear, levels: 5-11, strength: 14, distance: 10 * 1d4, spread: 16 }
      - { monster: minotaur, levels: 6-12, strength: 14, distance: 10 * 1d4, spread: 14 }
      - { monster: manticore, levels: 6-10, strength: 14, distance: 10 * (1d4 + 1), spread: 20 }
      - { monster: drider, levels: 7-12, strength: 13, distance: 10 * 1d4, spread: 16 } # x1.05: magic resistance
      - { monster: wraith, levels: 7-11, strength: 12, distance: 10 * (1d3 - 1), spread: 14 } # x1.6: draining
      - { monster: troll, levels: 8-16, strength: 26, distance: 10 * 1d4, spread: 14 } # x1.1: regeneration
      - { monster: mummy, levels: 8-14, strength: 18, distance: 10 * (1d3 - 1), spread: 12 } # x1.4: half damage
      - { monster: ettin, levels: 8-15, strength: 24, distance: 10 * 1d4, spread: 18 }
      - { monster: hill-giant, levels: 9-17, strength: 30, distance: 10 * (1d4 + 1), spread: 20 }
      - { monster: behir, levels: 10-15, strength: 27, distance: 10 * 1d4, spread: 25 } # x1.2: lightning
      - { monster: spectre, levels: 11-16, strength: 21, distance: 10 * (1d3 - 1), spread: 14 } # x1.8: draining
      - { monster: chimera, levels: 11-18, strength: 29, distance: 10 * 1d4, spread: 20 } # x1.05: breath
      - { monster: wyvern, levels: 12-17, strength: 30, distance: 10 * (1d4 + 1), spread: 25 } # x1.5: poison
      - { monster: stone-giant, levels: 12-20, strength: 42, distance: 10 * (1d4 + 1), spread: 20 }
      - { monster: frost-giant, levels: 13-20, strength: 46, distance: 10 * (1d4 + 1), spread: 20 }
      - { monster: vampire, levels: 14-20, strength: 32, distance: 10 * (1d3 - 1), spread: 14 } # x1.7: draining, regeneration
      - { monster: earth-elemental, levels: 14-20, strength: 46, distance: 10 * 1d4, spread: 20 }
      - { monster: purple-worm, levels: 15-20, strength: 44, distance: 10 * (1d3 - 1), spread: 30 }
      - { monster: fire-giant, levels: 15-20, strength: 58, distance: 10 * (1d4 + 1), spread: 20 }
      - { monster: balor, levels: 15-20, strength: 89, distance: 10 * 1d4, spread: 20 } # x1.1: magic resistance
      - { monster: cloud-giant, levels: 17-20, strength: 63, distance: 10 * (1d4 + 1), spread: 25 }

  # One foe, whose hit points and damage are scaled to the budget. Strengths are those of the ordinary monsters.
  boss:
    budgets: [15.8, 22.7, 32.9, 36.2, 69.3, 104, 136, 175, 223, 214, 278, 496, 506, 478, 587, 535, 493, 581, 506, 601]
    difficulties: { easy: 0.7, hard: 1.3 }
    entries:
      - { monster: great-bugbear, levels: 1-3, strength: 5.6, count: 1, distance: 30 }
      - { monster: great-ogre, levels: 1-5, strength: 6.7, count: 1, distance: 30 }
      - { monster: great-owlbear, levels: 3-8, strength: 14, count: 1, distance: 30 }
      - { monster: great-minotaur, levels: 4-9, strength: 14, count: 1, distance: 30 }
      - { monster: great-mummy, levels: 5-10, strength: 18, count: 1, distance: 30 } # x1.4: half damage
      - { monster: great-troll, levels: 7-16, strength: 26, count: 1, distance: 30 } # x1.1: regeneration
      - { monster: great-ettin, levels: 9-14, strength: 24, count: 1, distance: 30 }
      - { monster: great-chimera, levels: 10-20, strength: 29, count: 1, distance: 30 } # x1.05: breath
      - { monster: great-vampire, levels: 11-20, strength: 32, count: 1, distance: 30 } # x1.7: draining, regeneration
      - { monster: great-purple-worm, levels: 14-20, strength: 44, count: 1, distance: 30 }
      - { monster: great-roc, levels: 16-20, strength: 49, count: 1, distance: 30 }
