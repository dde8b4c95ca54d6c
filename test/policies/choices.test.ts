import { expect, test } from 'vitest';
import { PausePhase } from '../../src/engine/trial/policy.ts';
import { NEVER } from '../../src/policies/choosing/preferences.ts';
import { choicesOf, POINTS, playerOf } from './days.ts';

const withRules = ({ resources, ...rest }) => ({
  ...POINTS,
  ...rest,
  resources: { ...POINTS.resources, ...resources },
});
const actionsUnder = (system, scenario) => choicesOf(playerOf(system, scenario)).filter(({ action }) => action);
const PAUSES = ['rest', 'travel'];

test('a daily refill waits until most of the pool is gone, or for the last pause', () => {
  const refill = { during: PAUSES, when: 'uses >= 1 and sp < sp.max', do: [{ set: { sp: 'sp.max', uses: 0 } }] };
  const taken = actionsUnder(withRules({ resources: { uses: { max: 1, pool: false } }, actions: { refill } }));
  const lastPause = 6;
  expect(taken.length).toBeGreaterThan(30);
  expect(taken.filter(({ stage, resources }) => stage < lastPause && resources.sp > 14 / 2)).toEqual([]);
});

test('resources are converted at a gain, and never back at a loss', () => {
  const actions = {
    buy: { during: PAUSES, when: 'gems >= 1 and sp + 2 <= sp.max', do: [{ add: { gems: -1, sp: 2 } }] },
    sell: { during: PAUSES, when: 'sp >= 3 and gems < gems.max', do: [{ add: { gems: 1, sp: -3 } }] },
  };
  const taken = actionsUnder(withRules({ resources: { gems: { max: 3, pool: false } }, actions }));
  expect([...new Set(taken.map(({ action }) => action))]).toEqual(['buy']);
});

test('a turn is spent on setting up when that pays, and not when it hardly does', () => {
  const stance = (bonus) => ({
    ...withRules({
      resources: { sp: { max: 'if(caster.maxSpellLevel > 0, 99, 0)' }, charged: { max: 1, start: 0, pool: false } },
      actions: { focus: { during: ['fight'], when: 'charged == 0', do: [{ set: { charged: 1 } }] } },
    }),
    cast: { ...POINTS.cast, potency: `1 + ${bonus} * charged` },
    on: { fightEnded: [{ set: { charged: 0 } }] },
  });
  const party = [
    { class: 'fighter', hp: 300 },
    { class: 'wizard', rank: 'back', spells: ['magic-missile'] },
  ];
  const schedule = [{ encounter: { foes: [{ monster: 'ogre', hp: 300 }] } }];
  const [strong, weak] = [3, 0.05].map((bonus) => actionsUnder(stance(bonus), { party, schedule }));
  expect([strong.filter(({ round }) => round === 1).length, weak.length]).toEqual([30, 0]);
});

test("long wards are cast before a night's sleep, which pays for them", () => {
  const schedule = [{ sleep: '8h' }, { encounter: { draw: 'dungeon' } }, { encounter: { draw: 'dungeon' } }];
  const skins = choicesOf(playerOf(POINTS, { level: 12, schedule }), 1).filter(({ spell }) => spell === 'stoneskin');
  expect(skins.filter(({ stage, phase }) => stage === 0 && phase === PausePhase.Beginning)).toHaveLength(4);
});

test('a free spell is cast between fights for the points that it earns, and only then', () => {
  const system = (earned) => ({
    resources: { sparks: { max: 6, start: 0 } },
    cast: { cost: { sparks: 'if(spell.level == 1, 0, spell.level)' } },
    on: { castFinished: [{ if: 'spell.level == 1', add: { sparks: earned } }] },
  });
  const party = [{ class: 'fighter' }, { class: 'wizard', rank: 'back', spells: ['shield', 'fireball'] }];
  const schedule = [{ travel: '1h' }, { encounter: { draw: 'dungeon' } }];
  const [earning, idle] = [2, 0].map((earned) =>
    choicesOf(playerOf(system(earned), { party, schedule }), 1).filter(({ fighting }) => !fighting),
  );
  expect([earning.map(({ resources }) => resources.sparks), idle]).toEqual([[0, 2, 4], []]);
});

test('a plan that bans an option plays just as if it had never been offered', () => {
  const offered = {
    ...withRules({ resources: { drain: { max: 99, counts: 'up', pool: false } } }),
    options: { push: { from: 0, to: 1 } },
    cast: { ...POINTS.cast, potency: '1 + push / 2' },
    on: { ...POINTS.on, castFinished: [{ add: { drain: 'push' } }], roundEnded: [{ add: { sp: '-3 * drain' } }] },
  };
  const choicesUnder = (system, dials) => {
    const player = playerOf(system, { policy: 'best' });
    player.adopt({ description: '', prepared: {}, settings: { style: 'paced', list: 'default', ...dials } });
    return choicesOf(player).map(({ spell, stage, round }) => `${stage} ${round} ${spell}`);
  };
  expect(choicesUnder(offered, {})).not.toEqual(choicesUnder(POINTS, {}));
  expect(choicesUnder(offered, { 'option/push': NEVER })).toEqual(choicesUnder(POINTS, {}));
});

test('an action that does nothing changes nothing', () => {
  const hum = { during: PAUSES, when: 'hums < 9', do: [{ add: { hums: 1 } }] };
  const idle = withRules({ resources: { hums: { max: 9, start: 0, pool: false } }, actions: { hum } });
  const [plain, offered] = [POINTS, idle].map((system) => choicesOf(playerOf(system)).map(({ spell }) => spell));
  expect(offered).toEqual(plain);
});

test('a price that is sure to kill is not paid', () => {
  const fatal = withRules({ on: { castFinished: [{ if: 'sp < 6', hurt: 'hp' }] } });
  const casts = choicesOf(playerOf(fatal));
  expect(casts.length).toBeGreaterThan(100);
  expect(casts.filter(({ resources }) => resources.sp <= 6).length).toBeLessThan(casts.length / 100);
});
