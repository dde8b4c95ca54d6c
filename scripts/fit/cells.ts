import { dayUnder, randomSystem } from '../../bench/random-systems.ts';
import type { World } from '../../src/engine/tables/world.ts';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { memoryFiles } from '../../src/rules/files.ts';
import { loadInputs } from '../../src/rules/load/index.ts';
import { Project } from '../../src/rules/load/project.ts';
import { randomDay } from './random-days.ts';

const SYSTEMS = ['slots', 'magic-points', 'spell-points', 'focus'];
export const UNSEEN_SYSTEMS = ['fifth-edition', 'recharge', 'spells-and-magic', 'tally', 'unearthed-arcana'];
/** The fit plays none of these, so that the benchmark can judge the agents there too. */
export const UNSEEN_LEVELS = [3, 9, 15];
const LEVELS = {
  'dungeon-day': [1, 2, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 16, 17, 18, 20],
  specialists: [6, 13],
  boss: [4, 8, 10, 14, 18],
  duel: [10, 14, 18],
  gauntlet: [6, 13],
  ambush: [4, 8, 16],
  delve: [10],
  'part-casters': [12],
};
/** These have other mechanics than pools, and are played in the bundled day alone. */
const RISKY_SYSTEMS = ['magic-dice', 'roll-to-cast', 'channelling', 'sorcery', 'concentration', 'shared-pool'];
const RISKY_LEVELS = [4, 7, 10, 13, 17];
/** Random small systems stand in for designers' own. The benchmark tries seeds below these. */
const RANDOM_SYSTEMS = Array.from({ length: 30 }, (_, index) => 10_000 + index);

const RANDOM_DAYS = 84;

const project = new Project(memoryFiles({}));

export function worldOf(scenario: string, system: string, level: number, from = project): World {
  return compileWorld(loadInputs(from, scenario, { systems: [system] }), system, level);
}

/** Each compiles one of the cells that the weights are fitted on. */
export const FITTED_CELLS: (() => World)[] = [
  ...Object.entries(LEVELS).flatMap(([scenario, levels]) =>
    levels.flatMap((level) => SYSTEMS.map((system) => () => worldOf(scenario, system, level))),
  ),
  ...RISKY_SYSTEMS.flatMap((system) => RISKY_LEVELS.map((level) => () => worldOf('dungeon-day', system, level))),
  ...Array.from({ length: RANDOM_DAYS }, (_, seed) => () => {
    const levels = LEVELS['dungeon-day'].slice(1);
    const level = levels[seed % levels.length];
    const files = memoryFiles({ 'day.json': JSON.stringify({ levels: level, ...randomDay(seed, level) }) });
    return worldOf('day.json', SYSTEMS[seed % SYSTEMS.length], level, new Project(files));
  }),
  ...RANDOM_SYSTEMS.map((number, index) => {
    const levels = LEVELS['dungeon-day'].slice(1);
    return () => compileWorld(dayUnder(randomSystem(number).plain), 'mine', levels[index % levels.length]);
  }),
];
