# Everything here is assumed.
#
# An encounter holds budget x difficulty x threat / strength foes of one kind.
# strength = sqrt(mean hit points / chance that THAC0 12 hits it x mean damage a round against AC 2), times the factor
# beside the entry for what that misses. `distance` is in yards, and `spread` in feet between foes.
# `npm run calibrate` writes the budgets.
encounters:
  dungeon:
    budgets: [9.27, 13, 19.8, 28.1, 37.5, 47.3, 63.4, 88.8, 110, 123, 143, 169, 212, 230, 252, 287, 309, 360, 372, 408]
    difficulties: { easy: 0.7, hard: 1.3 }
    entries:
      - { monster: kobold, levels: 1, strength: 1.1, distance: 10 * 1d6, spread: 10 }
      - { monster: goblin, levels: 1-2, strength: 1.6, distance: 10 * 1d6, spread: 10 }
      - { monster: orc, levels: 1-4, strength: 2.3, distance: 10 * 1d6, spread: 10 }
      - { monster: skeleton, levels: 1-3, strength: 2, distance: 10 * 1d3, spread: 12 }
      - { monster: zombie, levels: 1-5, strength: 3.1, distance: 10 * 1d3, spread: 12 }
      - { monster: gnoll, levels: 2-6, strength: 3.6, distance: 10 * 1d6, spread: 12 }
      - { monster: bugbear, levels: 3-8, strength: 5.6, distance: 10 * 1d3, spread: 12 }
      - { monster: ghoul, levels: 4-8, strength: 6.8, distance: 10 * 1d3, spread: 12 } # x1.6: paralysis
      - { monster: ogre, levels: 3-9, strength: 6.7, distance: 10 * 1d6, spread: 14 }
      - { monster: drow, levels: 5-9, strength: 5.6, distance: 10 * 1d6, spread: 14 } # x1.2: magic resistance
      - { monster: gargoyle, levels: 6-11, strength: 11, distance: 10 * 1d3, spread: 16 }
      - { monster: wight, levels: 6-11, strength: 9.3, distance: 10 * 1d3, spread: 12 } # x1.7: draining
      - { monster: owlbear, levels: 6-12, strength: 14, distance: 10 * 1d6, spread: 16 }
      - { monster: minotaur, levels: 7-13, strength: 14, distance: 10 * 1d6, spread: 14 }
      - { monster: manticore, levels: 7-10, strength: 14, distance: 10 * 2d4, spread: 20 }
      - { monster: drider, levels: 8-13, strength: 13, distance: 10 * 1d6, spread: 16 } # x1.05: magic resistance
      - { monster: wraith, levels: 9-14, strength: 12, distance: 10 * 1d3, spread: 14 } # x1.6: draining
      - { monster: troll, levels: 9-17, strength: 26, distance: 10 * 1d6, spread: 14 } # x1.1: regeneration
      - { monster: mummy, levels: 10-16, strength: 18, distance: 10 * 1d3, spread: 12 } # x1.4: half damage
      - { monster: ettin, levels: 10-17, strength: 24, distance: 10 * 1d6, spread: 18 }
      - { monster: hill-giant, levels: 11-19, strength: 30, distance: 10 * 2d4, spread: 20 }
      - { monster: behir, levels: 12-17, strength: 27, distance: 10 * 1d6, spread: 25 } # x1.2: lightning
      - { monster: spectre, levels: 13-20, strength: 21, distance: 10 * 1d3, spread: 14 } # x1.8: draining
      - { monster: chimera, levels: 13-20, strength: 29, distance: 10 * 1d6, spread: 20 } # x1.05: breath
      - { monster: wyvern, levels: 14-20, strength: 30, distance: 10 * 2d4, spread: 25 } # x1.5: poison
      - { monster: stone-giant, levels: 14-20, strength: 42, distance: 10 * 2d4, spread: 20 }
      - { monster: frost-giant, levels: 15-20, strength: 46, distance: 10 * 2d4, spread: 20 }
      - { monster: vampire, levels: 16-20, strength: 32, distance: 10 * 1d3, spread: 14 } # x1.7: draining, regeneration
      - { monster: purple-worm, levels: 16-20, strength: 44, distance: 10 * 1d3, spread: 30 }
      - { monster: earth-elemental, levels: 16-20, strength: 46, distance: 10 * 1d6, spread: 20 }
      - { monster: fire-giant, levels: 17-20, strength: 58, distance: 10 * 2d4, spread: 20 }
      - { monster: balor, levels: 17-20, strength: 89, distance: 10 * 1d6, spread: 20 } # x1.1: magic resistance
      - { monster: cloud-giant, levels: 19-20, strength: 63, distance: 10 * 2d4, spread: 25 }

  # One foe, whose hit points and damage are scaled to the budget.
  boss:
    budgets: [15, 19.3, 27.4, 49.1, 65.4, 96.5, 133, 173, 240, 1230, 3040, 3450, 2440, 2960, 3160, 3620, 5870, 4830, 4810, 5750]
    difficulties: { easy: 0.7, hard: 1.3 }
    entries:
      - { monster: bugbear, levels: 1-2, strength: 5.6, count: 1, distance: 30 }
      - { monster: ogre, levels: 1-4, strength: 6.7, count: 1, distance: 30 }
      - { monster: owlbear, levels: 3-6, strength: 14, count: 1, distance: 30 }
      - { monster: minotaur, levels: 3-7, strength: 14, count: 1, distance: 30 }
      - { monster: troll, levels: 5-9, strength: 26, count: 1, distance: 30 } # x1.1: regeneration
      - { monster: mummy, levels: 5-9, strength: 18, count: 1, distance: 30 } # x1.4: half damage
      - { monster: ettin, levels: 7-11, strength: 24, count: 1, distance: 30 }
      - { monster: chimera, levels: 8-12, strength: 29, count: 1, distance: 30 } # x1.05: breath
      - { monster: hill-giant, levels: 9-13, strength: 30, count: 1, distance: 30 }
      - { monster: behir, levels: 10-14, strength: 27, count: 1, distance: 30 } # x1.2: lightning
      - { monster: vampire, levels: 11-20, strength: 32, count: 1, distance: 30 } # x1.7: draining, regeneration
      - { monster: frost-giant, levels: 12-17, strength: 46, count: 1, distance: 30 }
      - { monster: purple-worm, levels: 14-20, strength: 44, count: 1, distance: 30 }
      - { monster: roc, levels: 15-20, strength: 49, count: 1, distance: 30 }
      - { monster: cloud-giant, levels: 17-20, strength: 63, count: 1, distance: 30 }
      - { monster: balor, levels: 18-20, strength: 89, count: 1, distance: 30 } # x1.1: magic resistance
