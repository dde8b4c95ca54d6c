import { dayUnder, randomSystem } from '../../bench/random-systems.ts';
import type { World } from '../../src/engine/tables/world.ts';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { memoryFiles } from '../../src/rules/files.ts';
import { loadInputs } from '../../src/rules/load/index.ts';
import { Project } from '../../src/rules/load/project.ts';

const SYSTEMS = ['slots', 'magic-points', 'spell-points', 'focus'];
export const UNSEEN_SYSTEMS = ['fifth-edition', 'recharge', 'spells-and-magic', 'tally', 'unearthed-arcana'];
/** The fit plays none of these, so that the benchmark can judge the agents there too. */
export const UNSEEN_LEVELS = [3, 9, 15];
const LEVELS = {
  'dungeon-day': [1, 2, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 16, 17, 18, 20],
  specialists: [6, 13],
  boss: [5, 10, 14, 18],
  duel: [10, 14, 18],
  gauntlet: [6, 13],
  ambush: [4, 8, 16],
  delve: [10],
  'part-casters': [12],
};
/** Random small systems stand in for designers' own. The benchmark tries seeds below these. */
const RANDOM_SYSTEMS = Array.from({ length: 60 }, (_, index) => 10_000 + index);

const project = new Project(memoryFiles({}));

export function worldOf(scenario: string, system: string, level: number): World {
  return compileWorld(loadInputs(project, scenario, { systems: [system] }), system, level);
}

/** Each compiles one of the cells that the weights are fitted on. */
export const FITTED_CELLS: (() => World)[] = [
  ...Object.entries(LEVELS).flatMap(([scenario, levels]) =>
    levels.flatMap((level) => SYSTEMS.map((system) => () => worldOf(scenario, system, level))),
  ),
  ...RANDOM_SYSTEMS.map((number, index) => {
    const levels = LEVELS['dungeon-day'].slice(1);
    return () => compileWorld(dayUnder(randomSystem(number).plain), 'mine', levels[index % levels.length]);
  }),
];
