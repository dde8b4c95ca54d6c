import { describe, expect, it } from 'vitest';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { loadCatalogue, loadInputs } from '../on-disk.ts';

const { spells, monsters, classes } = loadCatalogue();
const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);
const casters = Object.entries(classes).flatMap(([name, { casting }]) => (casting ? [{ name, ...casting }] : []));

describe('the catalogue', () => {
  it('says what every spell leaves out', () => {
    expect(Object.keys(spells).filter((name) => !spells[name].omits)).toEqual([]);
  });

  it.each(casters)('gives a $name something to prepare at every spell level', ({ list, slots, prepared }) => {
    const levels = new Set(prepared.map((name) => spells[name].lists[list]));
    expect([...levels].sort()).toEqual(slots[19].map((_, index) => index + 1));
  });

  it("begins the Skills & Powers paladin's progression five levels early", () => {
    expect(classes['paladin-skills-and-powers'].casting?.slots.slice(3, 15)).toEqual(
      classes.paladin.casting?.slots.slice(8),
    );
  });
});

/** The Monstrous Manual's number appearing, for the foes that are rarest. */
const APPEARING = { vampire: 4, lich: 1, balor: 1, behir: 2, chimera: 4, spectre: 6, 'ogre-mage': 6, 'fire-giant': 8 };
const day = loadInputs('dungeon-day');

describe.each(LEVELS)('the dungeon at level %i', (level) => {
  const fights = () => compileWorld(day, 'none', level).schedule.flatMap(({ encounter }) => encounter ?? []);

  it('has at least four kinds of foe in every fight, living and undead', () => {
    for (const { lineups } of fights()) {
      const met = lineups.map(({ groups }) => monsters[groups[0].creature.name]);
      expect(met.length).toBeGreaterThanOrEqual(4);
      expect(met.flatMap(({ kinds }) => kinds ?? ['living'])).toEqual(expect.arrayContaining(['living', 'undead']));
    }
  });

  it('holds no more of a monster than its entry allows', () => {
    const groups = fights().flatMap(({ lineups }) => lineups.flatMap((lineup) => lineup.groups));
    expect(groups.filter(({ creature, most }) => most > (APPEARING[creature.name] ?? 50))).toEqual([]);
  });
});
