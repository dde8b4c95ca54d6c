import type { ObstacleDef, ObstacleTableDef, SetbackDef } from '../definitions/obstacle.ts';
import { LIMITS } from '../limits.ts';
import { list, mapping, optional } from './containers.ts';
import { type Reader, report } from './field.ts';
import { lengthOfTime } from './length.ts';
import { formula, levels, number, percent, text, word } from './scalars.ts';
import { encounter } from './schedule.ts';
import { effect, parentEntry, spellNames } from './spell.ts';
import { numbersFrom } from './words.ts';

const setback: Reader<SetbackDef> = mapping(
  {
    harm: optional(effect, 'Befalls each victim.'),
    victims: optional(formula, 'How many of the party, chosen at random. Defaults to 1.'),
    delay: optional(lengthOfTime, 'Time lost, which counts as travel.'),
    fight: optional(encounter, 'A further fight.'),
    fightChance: optional(percent, 'Percent. Defaults to 100.'),
  },
  (fields, field) => {
    if (fields.victims && !fields.harm) report(field, '"victims" does nothing without "harm" beside it');
    if (fields.fightChance && !fields.fight) report(field, '"fightChance" does nothing without "fight" beside it');
    return fields;
  },
);

const obstacle: Reader<ObstacleDef> = mapping(
  {
    name: text,
    levels: optional(levels, 'The party levels that meet it. Defaults to all.'),
    weight: optional(number(0.001), 'Relative chance of being drawn. Defaults to 1.'),
    skills: optional(list(word, { commas: true }), 'Each member tries each of these that it has, once.'),
    skillModifier: optional(percent, "Added to each skill's percentage."),
    spells: optional(spellNames, 'Any one of these passes it.'),
    otherwise: setback,
  },
  (fields, { at }) => ({ at, levels: numbersFrom([1, LIMITS.level]), weight: 1, skills: [], spells: [], ...fields }),
);

export const obstacleTable: Reader<ObstacleTableDef> = mapping(
  { entries: list(obstacle, { least: 1 }), extends: parentEntry },
  (fields, { at }) => ({ at, ...fields }),
);
