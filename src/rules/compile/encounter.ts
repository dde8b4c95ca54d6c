import { ONE } from '../../engine/formula.ts';
import { DRAW_BITS } from '../../engine/random.ts';
import {
  type Creature,
  type Encounter,
  type ExpectedFight,
  type FoeGroup,
  type Lineup,
  Surprised,
} from '../../engine/tables/world.ts';
import { cached } from '../cached.ts';
import type { Expr } from '../definitions/common.ts';
import {
  type CreatureDef,
  type EncounterEntryDef,
  type EncounterTableDef,
  plainCreature,
  type TableGroupDef,
} from '../definitions/creature.ts';
import type { CombatDef, EncounterDef, Inputs } from '../definitions/scenario.ts';
import { spreadOf, toDice } from '../formula/dice.ts';
import { emit } from '../formula/emit.ts';
import { fold } from '../formula/fold.ts';
import type { Scope } from '../formula/scope.ts';
import type { Term } from '../formula/term.ts';
import { diceOf, fixedNumber } from '../formula/values.ts';
import { type Location, refuse } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { unknownName } from '../suggest.ts';
import { entry, find, type Registry } from './registry.ts';
import { countsFor, entriesFor } from './table-groups.ts';

export interface EncounterContext {
  inputs: Inputs;
  level: number;
  scope: Scope;
  registry: Registry;
  /** Compiles a creature once for each `key`. */
  creatureOf(key: unknown, def: CreatureDef): Creature;
}

const ALL_DRAWS = 1 << DRAW_BITS;
const SURPRISED = { nobody: Surprised.Nobody, party: Surprised.Party, foes: Surprised.Foes };

function groupOf(creature: Creature, count: Term, scale: number, part: number, at: Location): FoeGroup {
  const formula = emit(count, at);
  const { mean, most } = spreadOf(count);
  if (most < 0 || most > LIMITS.foes)
    refuse(at, `a count must be from 0 to ${LIMITS.foes}, but this can come to ${most}`);
  return { creature, count: formula, mean, most, part, scale: Math.max(1, Math.round(scale * ONE)) | 0 };
}

const FURTHEST = 10_000;

/** Feet between creatures where nothing says otherwise. */
export function usualSpread({ spread, spreadScale = 1 }: CombatDef): number {
  return Math.max(1, Math.round(spread * spreadScale)) | 0;
}

/** Where a lineup stands, as far as an encounter or an entry of a table says. */
function placingOf(
  def: EncounterDef | EncounterEntryDef,
  { scope, inputs }: EncounterContext,
): Partial<Pick<Lineup, 'distance' | 'spread'>> {
  const { spreadScale = 1 } = inputs.scenario.combat;
  const scaled = (feet: Expr): Expr =>
    spreadScale === 1 ? feet : { ...feet, text: `round((${feet.text}) * ${spreadScale})` };
  return scope.remember(def, () => ({
    distance: def.distance && diceOf(def.distance, scope, FURTHEST),
    spread: def.spread && diceOf(scaled(def.spread), scope, FURTHEST),
  }));
}

function lineupOf(
  context: EncounterContext,
  def: EncounterDef,
  groups: FoeGroup[],
  drawnBelow: number,
  row?: EncounterEntryDef,
): Lineup {
  const own = placingOf(def, context);
  const usual = row && placingOf(row, context);
  return {
    drawnBelow,
    groups,
    distance: own.distance ?? usual?.distance ?? toDice(0, def.at),
    spread: own.spread ?? usual?.spread ?? toDice(usualSpread(context.inputs.scenario.combat), def.at),
  };
}

function difficultyOf({ difficulty }: EncounterDef, table: EncounterTableDef, { scope }: EncounterContext): number {
  if (!difficulty) return 1;
  const known = { standard: 1, ...table.difficulties };
  const word = difficulty.text;
  const named = entry<number>(known, word);
  if (named !== undefined) return named;
  const isStrayWord =
    /^[a-z-]+$/.test(word) && !scope.vocabulary.define.has(difficulty.text) && !scope.has(difficulty.text);
  if (isStrayWord) refuse(difficulty.at, unknownName('difficulty', difficulty.text, Object.keys(known)));
  return fixedNumber(difficulty, scope, 'difficulty', { least: 0 });
}

/** Gives each of some weighted entries its `drawnBelow`. */
export function drawThresholds(entries: { weight: number }[]): number[] {
  const total = entries.reduce((sum, { weight }) => sum + weight, 0);
  let covered = 0;
  return entries.map(({ weight }) => {
    covered += weight;
    return Math.round((covered / total) * ALL_DRAWS) | 0;
  });
}

function creatureIn(group: TableGroupDef, context: EncounterContext): Creature {
  const { monster, level, rank = 'front', at } = group;
  const def = cached(context.registry.groupCreatures, group, () =>
    plainCreature(monster, at, { monster, level, rank }),
  );
  return context.creatureOf(`${monster} ${rank} ${level?.text}`, def);
}

function groupsIn(row: EncounterEntryDef, budget: number, at: Location, context: EncounterContext): FoeGroup[] {
  return countsFor(row, budget).flatMap(([group, exact]) => {
    const worth = Math.round(exact * ONE) / ONE;
    if (worth === 0 && group !== row) return [];
    const creature = creatureIn(group, context);
    return row.count === undefined
      ? groupOf(creature, worth, 1, budget > 0 ? (exact * group.strength) / budget : 1, at)
      : groupOf(creature, row.count, worth / row.count, 1, at);
  });
}

function drawnLineups(def: EncounterDef, table: EncounterTableDef, context: EncounterContext): Lineup[] {
  const { level } = context;
  if (level > table.budgets.length) return [];
  const budget = table.budgets[level - 1] * difficultyOf(def, table, context);
  const entries = entriesFor(table, level, budget);
  const thresholds = drawThresholds(entries);
  return entries.map((row, index) =>
    lineupOf(context, def, groupsIn(row, budget, def.at, context), thresholds[index], row),
  );
}

function lineupsOf(def: EncounterDef, context: EncounterContext): Lineup[] {
  if (def.draw === undefined) {
    const { foes } = def;
    if (!foes?.length) refuse(def.at, 'an encounter needs foes, or a table to draw them from');
    const groups = foes.map((foe) =>
      groupOf(context.creatureOf(foe, foe), fold(foe.count, context.scope), 1, 1 / foes.length, foe.count.at),
    );
    return [lineupOf(context, def, groups, ALL_DRAWS)];
  }
  const lineups = drawnLineups(
    def,
    find('encounter table', context.inputs.catalogue.encounters, def.draw, def.at),
    context,
  );
  return lineups.length > 0
    ? lineups
    : refuse(def.at, `the table "${def.draw}" has no budget or no entries for level ${context.level}`);
}

/** Its `number` is set by its place in the schedule. */
export function compileEncounter(def: EncounterDef, context: EncounterContext): Encounter {
  const share = def.backRankShare
    ? fixedNumber(def.backRankShare, context.scope, 'backRankShare', { least: 0, most: 1 })
    : context.inputs.scenario.combat.backRankShare;
  return {
    at: def.at,
    number: 0,
    lineups: lineupsOf(def, context),
    backRankShare: Math.round(share * ONE) | 0,
    surprised: SURPRISED[def.surprised ?? 'nobody'],
  };
}

/** A mixed lineup counts as a fight with each of its kinds, in the number that would be as strong. */
function fightsIn(lineups: Lineup[], weight: number): ExpectedFight[] {
  return lineups.flatMap(({ groups, drawnBelow, distance, spread }, index) => {
    const share = (weight * (drawnBelow - (lineups[index - 1]?.drawnBelow ?? 0))) / ALL_DRAWS;
    const heads = groups.reduce((sum, { mean }) => sum + mean, 0);
    return groups.map(({ creature, mean, part, scale }) => ({
      creature,
      count: Math.max(1, Math.min(heads, mean / part)),
      scale,
      distance: distance.mean,
      spread: spread.mean,
      share: share * part,
    }));
  });
}

/** The level's general table or, for informed casters, the schedule's own encounters. */
export function expectedFights(context: EncounterContext, scheduled: Encounter[], informed: boolean): ExpectedFight[] {
  const { scenario, catalogue } = context.inputs;
  if (informed) return scheduled.flatMap(({ lineups }) => fightsIn(lineups, 1 / scheduled.length));
  const table = find('encounter table', catalogue.encounters, scenario.preparesFor, scenario.at);
  const lineups = drawnLineups(
    cached(context.registry.plainDraws, table, ({ at }): EncounterDef => ({ kind: 'encounter', at })),
    table,
    context,
  );
  if (lineups.length === 0)
    refuse(
      scenario.at,
      `casters prepare for the table "${scenario.preparesFor}", which has nothing for level ${context.level}`,
    );
  return fightsIn(lineups, 1);
}
