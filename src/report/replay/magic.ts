import type { Combatant } from '../../engine/combat/combatant.ts';
import type { Cast, Magic } from '../../engine/tables/magic.ts';
import type { Sink } from '../../engine/trial/sink.ts';
import { spoken } from '../../rules/names.ts';
import { capitalised } from '../words/phrases.ts';
import { changeInWords, isWorthTelling, withLabel } from './resources.ts';
import type { Story } from './story.ts';
import { amountOf, counted, lengthOf } from './words.ts';

/** "fireball (boost 1)". */
function withOptions(name: string, options: Cast['options']): string {
  const chosen = Object.entries(options)
    .filter(([, value]) => value !== 0)
    .map(([option, value]) => `${option} ${value}`);
  return spoken(name) + (chosen.length > 0 ? ` (${chosen.join(', ')})` : '');
}

function castInWords({ spell, options }: Cast): string {
  return withOptions(spell.name, options);
}

/** Tells of casts from their declaration to their effect, and of what the magic system makes of them. */
export function magicSink(story: Story): Sink {
  let payer: Combatant | null = null;
  /** The dice just told, which a roll's name may follow. */
  let unnamedTotal: number | null = null;
  const begin = (caster: Combatant, predicate: string): void => {
    unnamedTotal = null;
    story.beginTurn();
    story.tell(caster, predicate);
  };
  return {
    declared(caster, cast, target) {
      if (!story.isFighting) return;
      const { castingRounds } = cast.spell;
      const aim = target === caster ? '' : ` on ${story.nameOf(target)}`;
      const length = castingRounds > 1 ? `, which takes ${counted(castingRounds, 'round')}` : '';
      begin(caster, `${cast.innate ? 'readies' : 'begins'} ${castInWords(cast)}${aim}${length}`);
    },
    released(caster, cast) {
      payer = caster;
      begin(caster, `${cast.innate ? 'uses' : 'casts'} ${castInWords(cast)}`);
    },
    disrupted(caster, cast) {
      payer = caster;
      begin(caster, `is disrupted while casting ${castInWords(cast)}`);
    },
    ranShort: (caster, resource, have, need) =>
      story.tell(caster, `has ${amountOf(have)} of the ${withLabel(amountOf(need), caster, resource)} needed`),
    worked(_caster, cast, { castingLevel }) {
      payer = null;
      if (!cast.innate) story.say(`It goes off at level ${castingLevel}.`);
      story.beginEffects();
    },
    failed() {
      payer = null;
      story.say('The cast fails.');
    },
    abandoned: (caster, cast) => story.tell(caster, `gives up ${castInWords(cast)}, at no cost`),
    acted(caster, { name, options, minutes, isFree }) {
      const time = story.isFighting ? 'the turn' : lengthOf(minutes);
      begin(caster, `takes ${isFree ? 'a moment' : time} to ${withOptions(name, options)}`);
    },
    resourceChanged(caster, resource, change) {
      if (!isWorthTelling(caster.magic as Magic, resource)) return;
      const deed = changeInWords(caster, resource, change, caster === payer);
      if (change > 0 && caster !== payer) story.tellApart(caster, ...deed);
      else story.tell(caster, ...deed);
    },
    diceRolled(caster, count, sides, total, faces, explodes) {
      const dice = `${explodes ? 'exploding ' : ''}${count === 1 ? '' : count}d${sides}`;
      story.tellApart(caster, 'rolls', `${total} (${dice}${faces && count > 1 ? `: ${faces.join(', ')}` : ''})`);
      unnamedTotal = total;
    },
    rollNamed(caster, name, value) {
      if (unnamedTotal === null) story.tell(caster, 'has', `${value} for ${name}`);
      else story.extend(value === unnamedTotal ? ` for ${name}` : `, making ${name} ${value}`);
      unnamedTotal = null;
    },
    chanced: (caster, roll, percent) => story.tellApart(caster, 'rolls', `${roll} (d100, chance ${percent}%)`),
    said: (_caster, text) => story.say(`${capitalised(text)}${/[.!?]$/.test(text) ? '' : '.'}`),
  };
}
