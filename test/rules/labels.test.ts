import { expect, test } from 'vitest';
import { narrateTrial } from '../../src/report/replay/narrate.ts';
import { labelOfOne } from '../../src/rules/compile/caster/labels.ts';
import { caster, LAST, load, post } from '../engine/arena.ts';

test.each([
  ['sorcery points', 'sorcery point'],
  ['casts left today', 'cast left today'],
  ['minutes toward the next Focus', 'minute toward the next Focus'],
  ['magic dice', 'magic die'],
  ['ashes', 'ash'],
  ['memories', 'memory'],
  ['ties', 'tie'],
])('one of %s is a %s', (label, one) => {
  expect(labelOfOne(label)).toBe(one);
});

test.each(['MP', 'Focus', 'stress', 'chaos', 'room for spells', "god's favour"])('%s stays as it is', (label) => {
  expect(labelOfOne(label)).toBe(label);
});

/** A wizard casts burning hands for as many rounds as the system allows, at a foe who stands there. */
function told(system, stats = {}) {
  const scenario = {
    party: [caster('burning-hands', stats)],
    scripts: { always: { rules: [{ cast: 'burning-hands' }] } },
    schedule: [{ encounter: { foes: [post(LAST)] } }],
    combat: { maxRounds: 2 },
  };
  const cell = { system: 'plenty', policy: 'always', level: 1 };
  return narrateTrial(load(scenario, system), cell, undefined, 0).lines.join('\n');
}

test("a replay counts a power's uses, and a system's own units", () => {
  const system = { resources: { slots: { per: 'spellLevel', max: 1 } }, cast: { cost: { slots: 1 } } };
  const text = told(system, { powers: [{ spell: 'burning-hands', perDay: 2 }] });
  expect(text).toContain('1 slot for level 1, ');
  expect(text).toContain('2 uses of burning hands\n');
  expect(text).toContain('spends 1 use of burning hands (1 left)');
});

test("a replay leaves a spell's name whole", () => {
  const system = { resources: { room: { max: 1 } }, prepare: { usual: { cost: { room: 1 } } }, cast: {} };
  expect(told(system)).toContain('spends 1 prepared burning hands (0 left)');
});

test('a replay says which way a counter moves, and by how much', () => {
  const text = told({
    resources: { wait: { per: 'spell', pool: false, max: 20, start: 0 } },
    cast: { requires: { ready: { require: 'wait == 0' } } },
    on: { castFinished: [{ set: { wait: 10 } }], roundEnded: [{ add: { wait: -1 } }] },
  });
  expect(text.match(/(gains|loses) \d+ wait.*/g)).toEqual([
    'gains 10 wait for burning hands (now 10).',
    'loses 1 wait for burning hands (now 9).',
    'loses 1 wait for burning hands (now 8).',
  ]);
});
