import { describe, expect, it } from 'vitest';
import { loadCatalogue, loadInputs } from '../../src/rules/load/index.ts';
import { CellPlayer } from '../../src/sim/cell-player.ts';
import { sum } from '../../src/sim/tally.ts';

const { spells, monsters, classes, encounters } = loadCatalogue();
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

describe.each(LEVELS)('the dungeon at level %i', (level) => {
  it('has at least four kinds of foe, living and undead, met in numbers', () => {
    const { budgets, entries } = encounters.dungeon;
    const met = entries.filter(({ levels }) => levels.includes(level));
    expect(met.length).toBeGreaterThanOrEqual(4);
    expect(met.flatMap(({ monster }) => monsters[monster].kinds ?? ['living'])).toEqual(
      expect.arrayContaining(['living', 'undead']),
    );
    expect(met.filter(({ strength }) => budgets[level - 1] < strength || budgets[level - 1] > 15 * strength)).toEqual(
      [],
    );
  });

  it('lets spell slots complete 60-90% of days (if not, npm run calibrate)', () => {
    const inputs = loadInputs('dungeon-day');
    const player = new CellPlayer(inputs, { system: 'slots', policy: inputs.scenario.policies[0], level });
    const { tactic } = player.calibrate();
    player.adopt(tactic);
    const completed = sum(player.play({ stream: 'trials', threat: 1, from: 0, to: 500 }).columns.completed) / 500;
    expect(completed).toBeGreaterThanOrEqual(0.6);
    expect(completed).toBeLessThanOrEqual(0.9);
  });
});
