import { Activity } from '../../engine/tables/magic.ts';
import type { Obstacle, SkillAttempt } from '../../engine/tables/obstacle.ts';
import type { Creature } from '../../engine/tables/world.ts';
import type { ObstacleDef } from '../definitions/obstacle.ts';
import type { Inputs } from '../definitions/scenario.ts';
import { type Location, refuse } from '../input-error.ts';
import { unknownName } from '../suggest.ts';
import { compileEncounter, drawThresholds, type EncounterContext } from './encounter.ts';
import { find } from './registry.ts';
import { compileEffect, fieldsOf, MODIFIER } from './spell.ts';
import { numbered, stage } from './stage.ts';

/** A skill that nobody anywhere has is taken for a slip. */
function assertSkillsKnown({ skills, at }: ObstacleDef, { catalogue, scenario }: Inputs): void {
  const { classes, monsters } = catalogue;
  const blocks = [
    ...[...Object.values(classes), ...scenario.party].map(({ stats }) => stats),
    ...Object.values(monsters),
  ];
  const known = [...new Set(blocks.flatMap((stats) => Object.keys(stats.skills ?? {})))];
  for (const skill of skills) if (!known.includes(skill)) refuse(at, unknownName('skill', skill, known));
}

function attemptsOf({ skills }: ObstacleDef, party: Creature[], modifier: number): SkillAttempt[] {
  return skills.flatMap((skill) =>
    party.flatMap((creature, member) => {
      const own = creature.skills.get(skill) ?? 0;
      return own > 0 && own + modifier > 0 ? { member, skill, chance: Math.min(100, own + modifier) } : [];
    }),
  );
}

function compileObstacle(def: ObstacleDef, drawnBelow: number, party: Creature[], context: EncounterContext): Obstacle {
  const { scope, inputs } = context;
  const { harm, fight, fightChance } = def.otherwise;
  const { whole, percent } = fieldsOf(def.otherwise, scope);
  const minutes = whole('delay', 0, { least: 0 });
  assertSkillsKnown(def, inputs);
  return {
    name: def.name,
    drawnBelow,
    attempts: attemptsOf(def, party, fieldsOf(def, scope).whole('skillModifier', 0, MODIFIER)),
    spells: new Set(def.spells),
    harm: harm ? compileEffect(harm, scope, context.registry) : null,
    victims: whole('victims', 1, { least: 0 }),
    delay: minutes > 0 ? stage(Activity.Travel, { minutes }) : null,
    fight: fight ? numbered(compileEncounter(fight, context), -1) : null,
    fightChance: fightChance ? percent('fightChance') : 100,
  };
}

/** Those that a draw from the table can turn out to be, at the party's level. */
export function compileObstacles(
  table: string,
  at: Location,
  party: Creature[],
  context: EncounterContext,
): Obstacle[] {
  const { inputs, level } = context;
  const { entries } = find('obstacle table', inputs.catalogue.obstacles, table, at);
  const met = entries.filter(({ levels }) => levels.includes(level));
  if (met.length === 0) refuse(at, `the obstacle table "${table}" has no entries for level ${level}`);
  const thresholds = drawThresholds(met);
  return met.map((def, index) => compileObstacle(def, thresholds[index], party, context));
}
