import type { Combatant } from '../../engine/combatant.ts';
import type { Sink } from '../../engine/sink.ts';
import { type Condition, Guard } from '../../engine/tables/spell.ts';
import type { Story } from './story.ts';
import { counted, durationOf, spoken } from './words.ts';

function attackResult(roll: number, needed: number): string {
  if (needed === 0) return 'a sure hit on the helpless';
  return `${roll >= needed ? 'hit' : 'miss'} (rolls ${roll}, needs ${needed})`;
}

function chargeOf({ guard }: Condition, charge: number): string {
  if (guard === Guard.Wards) return `, proof against ${counted(charge, 'attack')}`;
  if (guard === Guard.Images) return `, with ${counted(charge, 'image')}`;
  return guard === Guard.TempHp ? `, with ${charge} extra hp` : '';
}

function health({ hp, maxHp }: Combatant): string {
  return `${hp}/${maxHp} hp`;
}

/** Tells of blows, saves, wounds and conditions. */
export function combatSink(story: Story): Sink {
  return {
    turnBegan: () => story.beginTurn(),
    turnLost: (actor, { name }) => story.tell(actor, `is ${spoken(name)} and loses the turn`),
    attacked(attacker, target, roll, needed) {
      story.turnTo(target);
      story.say(`${story.nameOf(attacker)} attacks ${story.nameOf(target)}: ${attackResult(roll, needed)}.`);
    },
    blocked: (_attacker, target, { name, guard }) =>
      story.tell(
        target,
        guard === Guard.Images ? 'loses an image instead' : `is ${spoken(name)}, and a ward is used up`,
      ),
    finishedOff: (attacker, target) => story.tell(attacker, `finishes off ${story.nameOf(target)}`),
    unaffected: (target, why) => story.tell(target, why === 'immune' ? 'is immune' : 'resists the magic'),
    saved: (target, roll, needed) =>
      story.tell(target, `${roll >= needed ? 'saves' : 'fails the save'} (rolls ${roll}, needs ${needed})`),
    wounded(target, amount, lost) {
      const left = target.hp > 0 ? health(target) : `had ${lost} hp`;
      story.tell(target, `takes ${amount} (${left})${target.hp > 0 ? '' : ' and falls'}`);
    },
    healed: (target, _amount, gained) => story.tell(target, `regains ${gained} (${health(target)})`),
    afflicted: (target, condition, rounds, charge) =>
      story.tell(target, `is ${spoken(condition.name)} for ${durationOf(rounds)}${chargeOf(condition, charge)}`),
    recovered(target, { name }) {
      if (target.hp > 0) story.tell(target, `is no longer ${spoken(name)}`);
    },
  };
}
