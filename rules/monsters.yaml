# Figures: AD&D 2nd edition Monstrous Manual (TSR). `speed` is the Player's Handbook's initiative modifier for a
# creature of that size. Assumed: `kinds`, `missileRange`, `weaponPlus`, uses a day, and whatever `omits` says stands
# in for a rule. No monster checks morale.
monsters:
  kobold:
    { hd: 1-1, hp: 1d4, ac: 7, thac0: 20, attacks: [1d4], speed: 3, omits: Traps. Its half hit die counts as 1-1. }
  goblin: { hd: 1-1, ac: 6, thac0: 20, attacks: [1d6], speed: 3 }
  orc: { hd: 1, ac: 6, thac0: 19, attacks: [1d8], speed: 3, kinds: [person, living, armoured] }
  gnoll: { hd: 2, ac: 5, thac0: 19, attacks: [2d4], speed: 6, kinds: [person, living, armoured] }
  bugbear: { hd: 3+1, ac: 5, thac0: 17, attacks: [2d4], speed: 6, kinds: [living], omits: Surprise and weapons. }
  ogre: { hd: 4+1, ac: 5, thac0: 17, attacks: [1d10], speed: 6, kinds: [living], omits: Weapons. }
  drow:
    hd: 2
    ac: 4
    thac0: 19
    attacks: [1d6 + 1, 1d4 + 1]
    speed: 3
    magicResistance: 54
    saveBonus: 2
    kinds: [person, living, armoured]
    omits: Sleep poison and innate spells. Its two blades, magic resistance and save bonus are assumed.

  drider:
    hd: 6+6
    ac: 3
    thac0: 13
    attacks: [1d10]
    speed: 6
    magicResistance: 15
    kinds: [living]
    omits: Its poisonous bite and its spells. Its weapon is assumed.
  gargoyle:
    { hd: 4+4, ac: 5, thac0: 15, attacks: [1d3, 1d3, 1d6, 1d4], speed: 3, needsPlus: 1, kinds: [living], omits: Flight. }
  owlbear: { hd: 5+2, ac: 5, thac0: 15, attacks: [1d6, 1d6, 2d6], speed: 6, kinds: [living], omits: The hug. }
  minotaur: { hd: 6+3, ac: 6, thac0: 13, attacks: [2d4, 2d4], speed: 6, kinds: [living], omits: The charge. }
  manticore:
    { hd: 6+3, ac: 4, thac0: 13, attacks: [1d3, 1d3, 1d8], speed: 9, kinds: [living], omits: Tail spikes and flight. }
  troll:
    hd: 6+6
    ac: 4
    thac0: 13
    attacks: [1d4 + 4, 1d4 + 4, 1d8 + 4]
    speed: 6
    regenerates: 3
    scarredBy: [fire, acid]
    kinds: [living]
    omits: The three rounds before it regenerates, and rising again once down.
  wyvern:
    hd: 7+7
    ac: 3
    thac0: 13
    attacks: [2d8, 1d6]
    speed: 12
    onHit: { type: poison, slay: true, save: negates, saveAgainst: death }
    kinds: [living]
    omits: Flight.
  chimera:
    hd: 9
    ac: 5
    thac0: 11
    attacks: [1d3, 1d3, 1d4, 1d4, 2d4, 3d4]
    speed: 6
    powers: [{ spell: chimera-breath, perDay: 1 }]
    kinds: [living]
    omits: Flight, and the different armour of its flanks and rear.
  behir:
    hd: 12
    ac: 4
    thac0: 9
    attacks: [2d4, 1d4 + 1]
    speed: 12
    immune: [electricity, poison]
    powers: [{ spell: behir-lightning, perDay: 1 }]
    kinds: [living]
    omits: Coiling, raking and swallowing.
  purple-worm:
    { hd: 15, ac: 6, thac0: 5, attacks: [2d12, 2d10], speed: 12, kinds: [living], omits: Swallowing and poison. }
  roc: { hd: 18, ac: 4, thac0: 5, attacks: [3d6, 3d6], speed: 12, kinds: [living], omits: Flight and the beak. }

  skeleton:
    hd: 1
    ac: 7
    thac0: 19
    attacks: [1d6]
    speed: 3
    immune: [sleep, charm, hold, fear, cold]
    kinds: [undead]
    omits: Half damage from blades, and turning.
  zombie:
    hd: 2
    ac: 8
    thac0: 19
    attacks: [1d8]
    speed: 10
    immune: [sleep, charm, hold, death, poison, cold]
    kinds: [undead]
    omits: Turning. A speed of 10 stands in for always striking last.
  ghoul:
    hd: 2
    ac: 6
    thac0: 19
    attacks: [1d3, 1d3, 1d6]
    speed: 3
    immune: [sleep, charm]
    onHit:
      everyAttack: true
      type: paralysis
      save: negates
      saveAgainst: death
      condition: { name: paralysed, rounds: 1d6 + 2, helpless: true }
    kinds: [undead]
    omits: Turning, and the immunity of elves.
  wight:
    hd: 4+3
    ac: 5
    thac0: 15
    attacks: [1d4]
    speed: 3
    needsPlus: 1
    immune: [sleep, charm, hold, cold, poison, paralysis]
    onHit: { damage: 1d8, condition: { name: drained, rounds: 24h, attack: -1, saves: -1 } }
    kinds: [undead]
    omits: Turning and silver. A drained level is 1d8 damage and a day's penalty of 1, and takes no spells.
  wraith:
    extends: wight
    hd: 5+3
    ac: 4
    attacks: [1d6]
    immune: [sleep, charm, hold, death, cold, poison, paralysis]
  mummy:
    hd: 6+3
    ac: 3
    thac0: 13
    attacks: [1d12]
    speed: 3
    needsPlus: 1
    immune: [sleep, charm, hold, cold, poison, paralysis]
    halves: [weapon]
    kinds: [undead]
    omits: Turning, rot, the terror of its sight, and its weakness to fire.
  spectre:
    extends: wight
    hd: 7+3
    ac: 2
    thac0: 13
    attacks: [1d8]
    onHit: { damage: 2d8, condition: { name: drained, rounds: 24h, attack: -2, saves: -2 } }
    omits: Turning. Two drained levels are 2d8 damage and a day's penalty of 2, and take no spells.
  vampire:
    extends: spectre
    hd: 8+3
    ac: 1
    thac0: 11
    attacks: [1d6 + 4]
    regenerates: 3
    immune: [sleep, charm, hold, poison, paralysis]
    halves: [cold, electricity]
    omits: Turning, its gaze and its other shapes. It drains as a spectre does.

  ettin: { hd: 10, ac: 3, thac0: 11, attacks: [1d10, 2d6], speed: 9, kinds: [living], omits: Weapons. }
  hill-giant:
    { hd: 12+1, hp: 12d8 + 1d2, ac: 3, thac0: 9, attacks: [2d6 + 7], missiles: [2d8], missileRange: 200, speed: 9, kinds: [living] }
  stone-giant:
    { extends: hill-giant, hd: 14+2, hp: 14d8 + 1d3, ac: 0, thac0: 7, attacks: [2d6 + 8], missiles: [3d10] }
  frost-giant:
    { extends: hill-giant, hd: 14+2, hp: 14d8 + 1d4, ac: 0, thac0: 7, attacks: [2d8 + 9], missiles: [2d10], immune: [cold] }
  fire-giant:
    extends: hill-giant
    hd: 15+3
    hp: 15d8 + 1d4 + 1
    ac: -1
    thac0: 5
    attacks: [2d10 + 10]
    missiles: [2d10]
    omits: Taking 1 less from each die of magical fire.
  cloud-giant:
    { extends: hill-giant, hd: 16+4, hp: 16d8 + 1d6 + 1, ac: 0, thac0: 5, attacks: [6d4 + 11], missiles: [2d12] }

  earth-elemental:
    { hd: 16, ac: 2, thac0: 5, attacks: [4d8], speed: 9, needsPlus: 2, kinds: [extraplanar], omits: Passing through stone. }
  balor:
    hd: 13
    ac: -8
    thac0: 7
    attacks: [2d6]
    speed: 6
    needsPlus: 3
    magicResistance: 70
    kinds: [living, extraplanar]
    omits: Its sword, whip, flames, immunities and spell-like powers.

  # Bosses, all assumed. A lone foe that one failed save can end, or that one stoneskin can hold off, is no
  # harder for being bigger. So a boss cannot be put out of the fight at a stroke, and has one more attack
  # routine every three levels.
  great-bugbear:
    extends: bugbear
    attacksPerRound: ceil(level / 3)
    immune: [sleep, charm, hold, paralysis, death, poison]
  great-ogre:
    extends: ogre
    attacksPerRound: ceil(level / 3)
    immune: [sleep, charm, hold, paralysis, death, poison]
  great-owlbear:
    extends: owlbear
    attacksPerRound: ceil(level / 3)
    immune: [sleep, charm, hold, paralysis, death, poison]
  great-minotaur:
    extends: minotaur
    attacksPerRound: ceil(level / 3)
    immune: [sleep, charm, hold, paralysis, death, poison]
  great-mummy:
    extends: mummy
    attacksPerRound: ceil(level / 3)
    immune: [sleep, charm, hold, paralysis, death, poison, cold]
  great-troll:
    extends: troll
    attacksPerRound: ceil(level / 3)
    immune: [sleep, charm, hold, paralysis, death, poison]
  great-ettin:
    extends: ettin
    attacksPerRound: ceil(level / 3)
    immune: [sleep, charm, hold, paralysis, death, poison]
  great-chimera:
    extends: chimera
    attacksPerRound: ceil(level / 3)
    immune: [sleep, charm, hold, paralysis, death, poison]
  great-vampire:
    extends: vampire
    attacksPerRound: ceil(level / 3)
    immune: [sleep, charm, hold, paralysis, death, poison]
  great-purple-worm:
    extends: purple-worm
    attacksPerRound: ceil(level / 3)
    immune: [sleep, charm, hold, paralysis, death, poison]
  great-roc:
    extends: roc
    attacksPerRound: ceil(level / 3)
    immune: [sleep, charm, hold, paralysis, death, poison]
