import type { Combatant } from '../../src/engine/combat/combatant.ts';
import type { Trial } from '../../src/engine/trial/trial.ts';
import type { WorldModel } from '../../src/policies/world-model.ts';
import { sum } from '../../src/sim/playing/tally.ts';
import { dot, solve } from './algebra.ts';
import type { Pull } from './explorer.ts';

/** How far a choice is judged by what followed the next fight's start, and not by the party's prospects then. */
const HINDSIGHT = 0.65;
/** Keeps a prospect that seldom differs from getting a wild worth. */
const DOUBT = 0.3;

/** One play of a trial. Each fight begins a new leg. */
export interface Play {
  legs: { prospects: number[]; pulls: Pull[] }[];
  isCompleted: boolean;
  score: number;
}

/** The worth of a caster's resources, as a share of their worth when full. */
function magicLeft(model: WorldModel, { creature, magic, loadout, resources, hp }: Combatant): number {
  if (hp === 0 || !magic?.menu.length) return 0;
  const { worths } = model.availableMoves(creature, loadout);
  return worths.worthOf(worths.priced, resources) / (worths.worthOf(worths.priced, worths.plenty) || 1);
}

/** What the party has left, in numbers that the rest of its day is roughly linear in. */
export function prospectsOf(model: WorldModel, { party }: Trial): number[] {
  const byMember = party.members.flatMap((member) => {
    const [health, magic] = [member.hp / member.maxHp, magicLeft(model, member)];
    const wards = member.hp > 0 ? member.wards / 10 : 0;
    return [Math.sign(health), health, Math.sqrt(wards), magic, Math.sqrt(magic)];
  });
  return [1, ...byMember];
}

/** For every play, a figure less the mean of the trial's other plays. */
function againstTheOthers(groups: Play[][], figureOf: (play: Play) => number): Float64Array {
  const gaps = groups.flatMap((plays) => {
    const figures = plays.map(figureOf);
    const total = sum(figures);
    return figures.map((figure) => figure - (total - figure) / (plays.length - 1));
  });
  return new Float64Array(gaps);
}

/** For every play, the part of `scores` that its prospects at a leg's start foretell, by least squares. */
function foretold(groups: Play[][], leg: number, scores: Float64Array): Float64Array {
  const columns = groups[0][0].legs[0].prospects.map((_, at) =>
    againstTheOthers(groups, ({ legs }) => legs[leg]?.prospects[at] ?? 0),
  );
  const products = columns.map((column) => columns.map((other) => dot(column, other)));
  const worths = solve(
    (vector) => vector.map((each, at) => DOUBT * each + dot(products[at], vector)),
    Float64Array.from(columns, (column) => dot(column, scores)),
  );
  return scores.map((_, play) => columns.reduce((total, column, at) => total + worths[at] * column[play], 0));
}

/**
 * By leg, then by play: how much better the leg's choices did than those of the trial's other plays. This is Schulman's
 * generalised advantage, which leaves out much of the luck of the other fights.
 */
export function advantagesOf(groups: Play[][]): Float64Array[] {
  const scores = againstTheOthers(groups, ({ score }) => score);
  const advantages: Float64Array[] = [];
  let outcomes = scores;
  for (let leg = Math.max(...groups.flat().map(({ legs }) => legs.length)) - 1; leg >= 0; leg--) {
    const expected = foretold(groups, leg, scores);
    advantages[leg] = outcomes.map((outcome, play) => outcome - expected[play]);
    outcomes = outcomes.map((outcome, play) => HINDSIGHT * outcome + (1 - HINDSIGHT) * expected[play]);
  }
  return advantages;
}
