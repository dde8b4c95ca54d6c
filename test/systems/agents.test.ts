import { describe, expect, test } from 'vitest';
import { WorldModel } from '../../src/policies/world-model.ts';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { CellPlayer } from '../../src/sim/playing/cell-player.ts';
import { sum } from '../../src/sim/playing/tally.ts';
import { plainPlan, preparedBy } from '../../src/sim/searching/tactics.ts';
import { load } from '../engine/arena.ts';
import { applySettings, listBundled, loadInputs, loadSystem } from '../on-disk.ts';

const FIGHT = { encounter: { draw: 'dungeon' } };
const DAY = [FIGHT, { travel: '30m' }, FIGHT, { rest: '1h' }, FIGHT, { travel: '30m' }, FIGHT];
const party = (priest = {}, wizard = {}) => [
  { class: 'fighter', count: 2 },
  { class: 'priest', wisdom: 18, ...priest },
  { class: 'wizard', rank: 'back', ...wizard },
];

/** What the party chose to do in some trials under built-in policies: spells, options, actions and running short. */
function choicesIn(system, level, scenario = {}) {
  const inputs = load({ systems: [system], levels: level, party: party(), schedule: DAY, ...scenario });
  const choices = new Set();
  const note = (who, ...names) => who.side.isParty && names.forEach((name) => void choices.add(name));
  const sink = {
    declared(who, { spell, spellLevel, options }) {
      const signs = Object.entries(options).map(([name, value]) => `${name} ${Math.sign(value)}`);
      note(who, spell.name, `${who.creature.name} level ${spellLevel}`, ...signs);
    },
    ranShort: (who) => note(who, 'short'),
    acted: (who, { name }) => note(who, name),
  };
  for (const policy of ['paced', 'nova']) {
    const player = new CellPlayer(inputs, { system, policy, level });
    for (let trial = 0; trial < 50; trial++) player.playOne({ stream: 'choices', threat: 1, trial }, sink);
  }
  return [...choices];
}

const including = (...choices) => expect.arrayContaining(choices);

describe('built-in policies use the choices that a system offers', () => {
  test('boosts, reductions, overcasts and meditation', () => {
    // A level-5 priest's own spells stop at level 3.
    const choices = choicesIn('magic-points', 5);
    expect(choices).toEqual(including('boost 1', 'boost -1', 'meditate'));
    expect(choices.some((choice) => /^Priest level [4-7]/.test(choice))).toBe(true);
  });

  test('a short pool, and prayer after a morning without it', () => {
    const schedule = [{ sleep: { for: '8h', prayer: 0 } }, { rest: '1h' }, ...DAY];
    expect(choicesIn('spell-points', 3, { schedule })).toEqual(including('short', 'pray'));
  });

  test('tapping and Meditation', () => {
    const mystic = party({}, { spirit: 3, elemental: 2 });
    expect(choicesIn('focus', 5, { party: mystic })).toEqual(including('short', 'meditate'));
  });

  test('Prevent and Disrupt against rival casters, and Restore Focus after them', () => {
    const against = (level, distance, without = []) => {
      const foes = [{ class: 'fighter' }, { class: 'priest', wisdom: 18, rank: 'back', immune: ['hold'] }];
      const rivals = { encounter: { distance, foes } };
      return choicesIn('focus', level, { without, schedule: [rivals, { travel: '10m' }, rivals] });
    };
    expect(against(12, 30)).toEqual(including('prevent', 'restore-focus'));
    expect(against(20, 60, ['prevent', 'power-word-stun'])).toEqual(including('disrupt'));
  });

  test('a level-10 spell', () => {
    expect(choicesIn('focus', 20, { party: party({}, { elemental: 10 }) })).toContain('cataclysm');
  });

  test('paid damage dice', () => {
    expect(choicesIn('unearthed-arcana', 9)).toContain('extra 1');
  });

  test.each([
    ['sorcery', ['create-slot', 'convert-slot']],
    ['fifth-edition', ['higher 1']],
    ['channelling', ['catch-breath']],
  ])('those of %s', (system, choices) => expect(choicesIn(system, 7)).toEqual(including(...choices)));

  const withItems = listBundled().systems.filter((system) => 'draw-on-item' in loadSystem(system).actions);
  test.each(withItems)("an item's store, under %s", (system) => {
    const item = { itemStores: 20 };
    expect(choicesIn(system, 3, { party: party(item, item) })).toContain('draw-on-item');
  });
});

test.each(['slots', 'spells-and-magic'])('under %s, informed casters prepare for the foes of the day', (system) => {
  const foes = [{ monster: 'orc', count: 12, immune: ['sleep'] }];
  const wizard = { spells: ['sleep', 'magic-missile'] };
  const inputs = load({ systems: [system], levels: 2, party: party({}, wizard), schedule: [{ encounter: { foes } }] });
  const preparesSleep = (informed) => {
    const ruled = applySettings(inputs, { [`${system}.informedPreparation`]: informed });
    const prepared = preparedBy(new WorldModel(compileWorld(ruled, system, 2)), {
      ...plainPlan('paced'),
      list: 'offensive',
    });
    return 'sleep' in prepared.Wizard;
  };
  expect([preparesSleep('false'), preparesSleep('true')]).toEqual([true, false]);
});

describe('best', () => {
  const TRIALS = 300;
  const { systems } = listBundled();
  const inputs = loadInputs('dungeon-day', { systems });

  function completion(system) {
    const player = new CellPlayer(inputs, { system, policy: 'best', level: 4 });
    player.adopt(player.calibrate().tactic);
    const { columns } = player.play({ stream: 'trials', threat: player.threat, from: 0, to: TRIALS });
    return sum(columns.completed ?? []) / TRIALS;
  }

  const floor = completion('none');
  test.each(systems.filter((system) => system !== 'none'))('beats no magic under %s', (system) => {
    // Four standard errors of a difference, at their widest.
    expect(completion(system) - floor).toBeGreaterThan(4 * Math.sqrt(0.5 / TRIALS));
  });
});

test.each([
  ['metamagic', 'sorcery', 7, { options: { extend: { to: 0 }, heighten: { to: 0 } } }],
  ['sustained spells', 'concentration', 3, { cast: { requires: { brief: { require: 'not spell.lasts' } } } }],
  ['sharing', 'shared-pool', 3, { resources: { well: { shared: null } } }],
])('best gains nothing from a ban on %s', (_choice, parent, level, ban) => {
  const TRIALS = 1200;
  const [banned, free] = [ban, {}].map((variant) => {
    const inputs = load({ levels: level, party: party(), schedule: DAY }, { extends: parent, ...variant });
    const player = new CellPlayer(inputs, { system: 'plenty', policy: 'best', level });
    return { player, ...player.calibrate() };
  });
  const completion = ({ player, tactic }) => {
    player.adopt(tactic);
    const { columns } = player.play({ stream: 'trials', threat: banned.evenThreat, from: 0, to: TRIALS });
    return sum(columns.completed ?? []) / TRIALS;
  };
  expect(completion(banned) - completion(free)).toBeLessThan(4 * Math.sqrt(0.5 / TRIALS));
});
