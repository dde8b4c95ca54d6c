import type { CostQuote, Price } from '../api/cost.ts';
import { plainText } from '../report/plain-text.ts';
import type { Charge } from '../rules/quotes/quote.ts';

const LABEL_WIDTH = 15;

/** `3 mana + 1 hp, raises heat by 2`. */
export function chargeInWords({ cost, changes }: Charge, labelOf = (resource: string): string => resource): string {
  const paid = Object.entries(cost).map(([name, amount]) => `${amount} ${labelOf(name)}`);
  const moved = Object.entries(changes).map(
    ([name, change]) => `${change > 0 ? 'raises' : 'lowers'} ${labelOf(name)} by ${Math.abs(change)}`,
  );
  return [paid.join(' + '), ...moved].filter(Boolean).join(', ') || 'nothing';
}

const brief = (mean: number): string => String(Number(mean.toFixed(2)));

const inRounds = (count: string | number): string => `${count} round${String(count) === '1' ? '' : 's'}`;

function saveInWords(modifier: number): string {
  return modifier === 0 ? 'unmodified' : `at ${modifier > 0 ? '+' : ''}${modifier}`;
}

function shortfall({ short, affordable }: Price): string {
  if (!affordable) return ", which is more than the caster's whole pool";
  return short ? ', which is more than the caster has left' : '';
}

function upkeepInWords({ upkeep }: Price): string {
  if (!upkeep) return '';
  const spans = { 'each round': upkeep.round, 'each hour of travel': upkeep.hour };
  const charged = Object.entries(spans).filter(
    ([, { cost, changes }]) => Object.keys({ ...cost, ...changes }).length > 0,
  );
  return charged.map(([span, charge]) => `${chargeInWords(charge)} ${span}`).join('; ') || 'yes';
}

function details(price: Price): [label: string, text: string][] {
  const options = Object.entries(price.options).map(([name, value]) => `${name} ${value}`);
  const conditions = Object.entries(price.conditions).map(([name, chance]) => `${name} (${brief(100 * chance)}%)`);
  return [
    ['Cost', `${chargeInWords(price)} (${price.basis})${shortfall(price)}`],
    ['Options', options.join(', ')],
    ['Casting level', brief(price.castingLevel)],
    ['Casting time', price.castingRounds > 0 ? inRounds(price.castingRounds) : String(price.castingTime)],
    ['Damage', price.damage.join(', ')],
    ['Healing', price.healing.join(', ')],
    [
      'Potency',
      price.potency !== 1 && price.damage.length + price.healing.length > 0 ? `x ${brief(price.potency)}` : '',
    ],
    ['Sustained', upkeepInWords(price)],
    ['Range', price.range > 0 ? `${price.range} yards` : 'touch'],
    ['Area', price.area > 0 ? `${price.area} square feet` : ''],
    ['Targets', price.targets === '1' ? '' : (price.targets ?? '')],
    ['Duration', price.durations.map(inRounds).join(', ')],
    ['Save', [...new Set(price.saveModifiers)].map(saveInWords).join(', ')],
    ['Failure', `${brief(100 * price.failure)}%`],
    ['Harm to caster', price.harm > 0 ? `${brief(price.harm)} hit points on average` : ''],
    ['Leaves caster', conditions.join(', ')],
  ];
}

export function formatCost(quote: CostQuote): string {
  const heading = `${quote.spell}, cast by a level-${quote.level} ${quote.class} under ${quote.system}`;
  const rows = quote.allowed ? details(quote).filter(([, text]) => text !== '') : [['Not allowed', quote.reason]];
  return [heading, ...rows.map(([label, text]) => `  ${label.padEnd(LABEL_WIDTH)} ${text}`)].map(plainText).join('\n');
}
