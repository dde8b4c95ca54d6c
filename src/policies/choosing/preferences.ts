import type { Action } from '../../engine/tables/magic.ts';
import type { AvailableMoves } from './available-moves.ts';

/** What a dial turns: how much a spell, a sort of spells, more of an option or an action is liked, or one caster's prices or fears. */
export type DialKind = 'spell' | 'spells' | 'option' | 'action' | 'price' | 'caution' | 'foresight';

export const kindOf = (dial: string): DialKind => dial.slice(0, dial.indexOf('/')) as DialKind;
export const nameOf = (dial: string): string => dial.slice(dial.indexOf('/') + 1);

/** At this setting, a spell, an option or an action is never used. */
export const NEVER = -9;

/** Numbers an agent's dials by their names, such as `spell/fireball`. A dial is the log of a factor, so 0 is as usual. */
export class Dials {
  readonly names: string[] = [];

  indexOf(kind: DialKind, subject: string): number {
    const name = `${kind}/${subject}`;
    return this.names.includes(name) ? this.names.indexOf(name) : this.names.push(name) - 1;
  }
}

/** There is a dismissal for each sustained spell, and they share one dial. */
export function subjectOf({ name, isDismissal }: Action): string {
  return isDismissal ? 'end-a-spell' : name;
}

/** A dial, and how strongly it bears on one move. */
interface Pull {
  dial: number;
  strength: number;
}

const factorOf = (dial: number): number => (dial <= NEVER ? 0 : Math.exp(dial));

/** For a dial that a caster may lack, which is then numbered -1. */
const ownFactor = (dials: Float64Array, dial: number): number => (dial < 0 ? 1 : Math.exp(dials[dial]));

/** One caster's factors, as the dials stand. */
export class Preferences {
  readonly byMove: Float64Array;
  readonly byAction: Float64Array;
  /** The greatest of `byMove`. */
  greatest = 0.5;
  /** For its prices, for harm to itself, and for what a move does to its later turns. */
  price = 0.5;
  caution = 0.5;
  foresight = 0.5;
  private readonly moves: Pull[][];
  private readonly actions: number[];
  private readonly own: number[];

  constructor({ model, worths, outcomes }: AvailableMoves, name: string, dials: Dials) {
    const { moves, magic } = model;
    const widest = new Map<string, number>();
    for (const [option, value] of moves.flatMap(({ cast }) => Object.entries(cast.options)))
      widest.set(option, Math.max(widest.get(option) ?? 0, Math.abs(value)));
    this.moves = moves.map(({ cast: { spell, options, sustain } }) => [
      { dial: dials.indexOf('spell', spell.name), strength: 1 },
      ...(sustain ? [{ dial: dials.indexOf('spells', 'sustained'), strength: 1 }] : []),
      ...Object.entries(options)
        .filter(([, value]) => value !== 0)
        .map(([option, value]) => ({
          dial: dials.indexOf('option', option),
          strength: value / (widest.get(option) as number),
        })),
    ]);
    this.actions = magic.actions.map((action) => dials.indexOf('action', subjectOf(action)));
    this.own = [
      worths.pools.length > 0 ? dials.indexOf('price', name) : -1,
      outcomes.mayHarm ? dials.indexOf('caution', name) : -1,
      outcomes.shapesTurns || outcomes.mayHarm ? dials.indexOf('foresight', name) : -1,
    ];
    this.byMove = new Float64Array(moves.length);
    this.byAction = new Float64Array(magic.actions.length);
    this.follow(new Float64Array(dials.names.length));
  }

  /** Tuning calls this before each of its trials. */
  follow(dials: Float64Array): void {
    const { byMove, byAction, moves, actions, own } = this;
    let greatest = 0;
    for (let index = 0; index < moves.length; index++) {
      const pulls = moves[index];
      let sum = 0;
      for (let each = 0; each < pulls.length; each++) {
        const { dial, strength } = pulls[each];
        sum += dials[dial] <= NEVER ? -Infinity : dials[dial] * strength;
      }
      byMove[index] = sum === 0 ? 1 : factorOf(sum);
      greatest = Math.max(greatest, byMove[index]);
    }
    this.greatest = greatest;
    for (let index = 0; index < actions.length; index++) byAction[index] = factorOf(dials[actions[index]]);
    this.price = ownFactor(dials, own[0]);
    this.caution = ownFactor(dials, own[1]);
    this.foresight = ownFactor(dials, own[2]);
  }
}
