import { describe, expect, it } from 'vitest';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { arena, caster, FIRST, LAST, load, post, striker } from '../engine/arena.ts';
import { applySettings } from '../on-disk.ts';

const allowances = { 'magic-missile': 2 };
const wizard = caster('magic-missile');

describe('an allowance', () => {
  it("limits each member's casts until a night's sleep", () => {
    const fight = { encounter: { foes: [post({ hp: 4, magicResistance: 100 })] } };
    const party = [{ ...wizard, count: 2 }, striker({ attacks: [1], ...LAST })];
    const casts = (pause) => arena({ party, allowances, rounds: 9, schedule: [fight, pause, fight] }).play().casts;
    expect([casts({ rest: '8h' }), casts({ sleep: '8h' })]).toEqual([4, 8]);
  });

  it('limits a power too', () => {
    const party = [post({ powers: [{ spell: 'magic-missile', every: 1 }] })];
    const missiles = (limits) => {
      let used = 0;
      const bout = arena({ party, foes: [post()], allowances: limits, rounds: 5 });
      bout.play(0, { released: () => used++ });
      return used;
    };
    expect([missiles({}), missiles(allowances)]).toEqual([5, 2]);
  });

  it('does not count a broken cast', () => {
    const bout = arena({ party: [wizard], foes: [striker(FIRST)], allowances, rounds: 5 });
    expect(bout.play().failedCasts).toBe(5);
  });

  it('holds a prepared list to it, and can be set', () => {
    const party = [{ class: 'wizard', level: 9, prepared: ['magic-missile'] }];
    const inputs = load({ systems: ['slots'], party, schedule: [{ encounter: { foes: [post()] } }] });
    const copies = (settings) => {
      const { resources, loadout } = compileWorld(applySettings(inputs, settings), 'slots', 1).party[0].magic;
      return loadout.full[resources.findIndex(({ name }) => name === 'prepared.magic-missile')] / 1000;
    };
    expect([copies({}), copies({ 'allowances.Magic Missile': '1' })]).toEqual([4, 1]);
  });
});
