import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { canAct, meansToCast } from '../../src/engine/magic/legality.ts';
import { Means } from '../../src/engine/magic/payment.ts';
import { Random } from '../../src/engine/random.ts';
import { Aim } from '../../src/engine/tables/spell.ts';
import { compileCaster } from '../../src/rules/quotes/lone-caster.ts';
import { CellPlayer } from '../../src/sim/playing/cell-player.ts';
import { load } from '../engine/arena.ts';
import { listBundled, loadCatalogue, loadSystem } from '../on-disk.ts';
import { Auditor } from './auditor.ts';

const EXAMPLES = 'docs/systems/examples';
const SYSTEMS = [...listBundled().systems, ...readdirSync(EXAMPLES).map((file) => resolve(EXAMPLES, file))];
const catalogue = loadCatalogue();
const CASTERS = Object.keys(catalogue.classes).filter((name) => catalogue.classes[name].casting);

const caster = fc
  .tuple(
    fc.record({
      class: fc.constantFrom(...CASTERS, 'wizard', 'priest'),
      rank: fc.constantFrom('front', 'back'),
      wisdom: fc.integer({ min: 9, max: 25 }),
      race: fc.constantFrom('human', 'elf'),
      itemAdds: fc.constantFrom(0, 3),
      itemStores: fc.constantFrom(0, 7),
      weeksUnstudied: fc.nat(3),
    }),
    fc.constantFrom({}, {}, { spirit: 6, holy: 5 }, { elemental: 10, unholy: 4 }),
    fc.constantFrom('none', 'evocation', 'illusion'),
  )
  .map(([member, build, specialty]) => ({
    name: `${member.class} ${member.wisdom}`,
    ...member,
    ...build,
    ...(member.class === 'wizard' && { specialty }),
  }));
const length = fc.constantFrom('1m', '30m', '1h', '4h', '8h', '200h');
const chores = fc.constantFrom(0, '20m', '10h');
const encounter = fc.oneof(
  fc.record({ draw: fc.constant('dungeon'), difficulty: fc.constantFrom(0.3, 1) }),
  fc.record({ foes: fc.tuple(caster), distance: fc.constantFrom(0, 60) }),
);
const step = fc.oneof(
  fc.record({ encounter }),
  fc.record({ encounter }),
  fc.record({ travel: length }),
  fc.record({ rest: length }),
  fc.record({ sleep: fc.record({ for: length, study: chores, prayer: chores }) }),
  fc.record({ signal: fc.constantFrom('elemental-plane', 'prevent', 'disrupt') }),
);
const day = fc.record({
  levels: fc.integer({ min: 1, max: 20 }),
  party: fc.array(caster, { minLength: 1, maxLength: 3 }).map((casters) => [{ class: 'fighter' }, ...casters]),
  schedule: fc
    .tuple(fc.record({ encounter }), fc.array(step, { minLength: 2, maxLength: 8 }))
    .map(([first, rest]) => [first, ...rest]),
});

/** Picks any legal cast or action, so that it reaches rules which a sensible agent avoids. */
function whimsical() {
  const random = new Random();
  random.reseed(Int32Array.of(1, 2, 3, 4), 0, 0);
  const choose = (trial, who, choice) => {
    const casts = who.magic.menu.filter((cast) => meansToCast(trial, who, cast) !== Means.Lacking);
    const actions = who.magic.actions.filter((action) => canAct(trial, who, action));
    if (actions.length > 0 && random.below(2) === 0) choice.action = actions[random.below(actions.length)];
    else if (casts.length > 0 && random.below(4) > 0) {
      choice.cast = casts[random.draw() % casts.length];
      choice.target =
        trial.fighting && choice.cast.spell.aim === Aim.Foe ? who.enemy.members.find(({ hp }) => hp > 0) : who;
    }
  };
  return { chooseInFight: choose, chooseInPause: choose };
}

const compiles = (system, name, level) =>
  expect(compileCaster({ system, catalogue, class: name, level }).kit).not.toBeNull();

describe.each(SYSTEMS.map((reference) => [basename(reference), reference]))('%s', (_name, reference) => {
  const definition = loadSystem(reference);

  test('keeps resources in bounds and in balance, allows no illegal cast, and ends every trial', () => {
    let casts = 0;
    const conforms = (scenario, policy) => {
      const inputs = load({ ...scenario, systems: [reference] });
      const cell = { system: definition.name, policy, level: scenario.levels };
      const player = new CellPlayer(inputs, cell, policy === 'whimsical' ? whimsical : undefined);
      const auditor = new Auditor(definition, catalogue);
      for (let trial = 0; trial < 12; trial++) {
        const totals = player.playOne({ stream: 'conformance', threat: 1, trial }, auditor);
        expect(Object.values(totals).every((total) => Number.isInteger(total) && total >= 0)).toBe(true);
        expect(auditor.talliedSpending()).toBe(auditor.spent);
        casts += totals.casts;
      }
      expect(auditor.faults).toEqual([]);
    };
    const policies = fc.constantFrom('whimsical', 'whimsical', 'nova', 'paced');
    fc.assert(fc.property(day, policies, conforms), { seed: 2, numRuns: 8 });
    expect(casts > 0).toBe(definition.cast !== undefined);
  });

  test('compiles for every casting class, and with each alternative of each ruling', () => {
    for (const name of CASTERS) for (const level of [1, 20]) compiles(definition, name, level);
    for (const [ruling, { alternatives, why }] of Object.entries(definition.rulings)) {
      expect(alternatives.length * why.length).toBeGreaterThan(0);
      for (const value of alternatives) {
        for (const name of ['wizard', 'priest']) compiles(loadSystem(reference, { [ruling]: String(value) }), name, 5);
      }
    }
  });

  test('compiles with each assumed table moved by a quarter either way', () => {
    const assumed = Object.keys(definition.tables).filter((table) => definition.tables[table].basis === 'assumed');
    for (const scale of ['0.75', '1.25']) {
      const system = loadSystem(reference, Object.fromEntries(assumed.map((table) => [table, scale])));
      for (const name of CASTERS) compiles(system, name, 20);
    }
  });
});
