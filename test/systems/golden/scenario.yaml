# Scripted play against its own foes, so that no change to an agent, to gear or to a budget moves a golden replay.
name: golden
levels: 5
seed: golden
policies: [by-the-book]
combat: { backRankShare: 0.4, closing: 30, spread: 14, meleeAreaShare: 0.5 }
party:
  - { name: Guard, hd: 5, hp: 60, ac: 2, thac0: 14, attacks: [1d8 + 4] }
  - name: Priest
    class: priest
    wisdom: 14
    hp: 30
    ac: 4
    attacks: [1d6 + 1]
    missiles: []
    prepared: [cure-light-wounds, hold-person, prayer]
  - name: Wizard
    class: wizard
    rank: back
    hp: 24
    ac: 7
    attacks: [1d4]
    missiles: []
    spells: [magic-missile, fireball]
    prepared: [magic-missile, fireball]
monsters:
  raider: { hd: 4, hp: 26, ac: 6, thac0: 14, attacks: [1d8], speed: 2 }
schedule:
  - encounter: { distance: 30, foes: [{ monster: raider, count: 3 }] }
  - rest: 1h
  - encounter: { distance: 0, foes: [{ monster: raider, count: 3 }] }
  - sleep: 8h
  - encounter: { distance: 30, foes: [{ monster: raider, count: 1 }] }
scripts:
  by-the-book:
    rules:
      - { cast: fireball, when: foes >= 3, options: { boost: 1 } }
      - { cast: fireball, when: foes >= 2 }
      - { cast: magic-missile }
      - { cast: cure-serious-wounds, when: worstWound >= 10 }
      - { cast: hold-person, when: round == 2 }
      - { cast: cure-light-wounds, when: worstWound >= 8, during: pause }
      - { action: meditate, during: pause }
