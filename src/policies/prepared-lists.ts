import { ONE } from '../engine/formula.ts';
import { prepareList } from '../engine/preparation.ts';
import type { Loadout } from '../engine/tables/magic.ts';
import { Aim } from '../engine/tables/spell.ts';
import type { Creature, World } from '../engine/tables/world.ts';
import { type Mind, mindOf } from './mind.ts';

/** What each spell already on the list that does a job about as well leaves of the next one's worth. */
const CROWDING = 0.8;
/** Likewise for another copy of a blessing, which does not stack. */
const REPETITION = 0.55;
const ABOUT_AS_WELL = 0.8;

/** What a prepared spell is good for: the best of the moves that use it up. */
interface Use {
  stock: number;
  healing: number;
  /** By occasion. */
  attack: number[];
  blessing: number;
}

function useOf({ moves, occasions, usualValues }: Mind, stock: number): Use {
  const own = moves.filter(({ cast }) => cast.costs[0]?.resource === stock);
  const best = (values: Float64Array, wanted: (move: (typeof own)[number]) => boolean): number =>
    own.reduce((most, move) => (wanted(move) ? Math.max(most, values[move.index]) : most), 0);
  return {
    stock,
    healing: best(usualValues, ({ healing }) => healing > 0),
    attack: occasions.map(({ values }) => best(values, ({ cast }) => cast.spell.aim === Aim.Foe)),
    blessing: best(usualValues, ({ cast, healing }) => cast.spell.aim !== Aim.Foe && healing === 0),
  };
}

/** Fills the list for the fights that casters expect, never the day's own, valuing cures and blessings at `support` times their usual worth. */
function buildList(mind: Mind, support: number): Loadout {
  const uses = new Map(mind.magic.stocks.map((stock) => [stock, useOf(mind, stock)]));
  const all = [...uses.values()];
  return prepareList(mind.magic, ({ stock, costs }, copies, bought) => {
    const use = uses.get(stock) as Use;
    const attack = mind.occasions.reduce((sum, { share }, occasion) => {
      const value = use.attack[occasion];
      if (value === 0) return sum;
      let rivals = 0;
      for (const other of all) if (other.attack[occasion] >= ABOUT_AS_WELL * value) rivals += bought[other.stock] / ONE;
      return sum + share * value * CROWDING ** rivals;
    }, 0);
    const worth = Math.max(
      attack,
      support * use.blessing * REPETITION ** copies,
      support * use.healing * 0.9 ** copies,
      1e-9 / (1 + copies),
    );
    return worth / Math.max(1, costs[0]?.amount / ONE || 1);
  });
}

function choosesList({ magic }: Creature): boolean {
  return magic?.choosesList === true && magic.purchases.length > 0;
}

export function choosesLists({ party }: World): boolean {
  return party.some(choosesList);
}

/** By party member; null where the default or a fixed list stands. */
export function buildLists(world: World, support: number): (Loadout | null)[] {
  const lists = new Map(
    [...new Set(world.party)].map((member) => [
      member,
      choosesList(member) ? buildList(mindOf(world, member), support) : null,
    ]),
  );
  return world.party.map((member) => lists.get(member) ?? null);
}
