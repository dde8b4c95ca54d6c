import type { PlayedLevel } from '../sim/explaining/play-changes.ts';
import type { PowerSearch } from '../sim/stored/results.ts';
import { distinct, groupBy } from './collections.ts';
import type { Cause, Explanation } from './explanation.ts';
import { levelsInWords, listOf, percent } from './prose.ts';
import { NOTABLE_CHANGE, standing } from './statistics/power.ts';
import { type Bounded, nearestValue } from './tables.ts';

type Weighed = Pick<Explanation, 'inputs' | 'system' | 'gaps' | 'causes'>;

const MOST_NAMED = 3;
const CLEAR = Math.log1p(NOTABLE_CHANGE);
/** Dozens of changes are tested, so some interval will just miss no change by chance. A cause's must miss it by this. */
const MARGIN = 1.02;

const logOf = (ratio: Bounded): number => Math.log(nearestValue(ratio));
const isLoneSpell = ({ spells }: Cause): boolean => spells?.length === 1;
const isClear = ({ evidence, power }: Cause): boolean => evidence === 'confirmed' && clearStanding(power) !== 'tied';

/** A gain from losing a choice measures our agent, not the system. */
const isMisused = ({ isOptional, power }: Cause): boolean => isOptional === true && (power.low ?? 0) > 1;

function clearStanding(ratio: Bounded): ReturnType<typeof standing> {
  return (ratio.low ?? 0) > MARGIN || (ratio.high ?? Infinity) < 1 / MARGIN ? standing(ratio, NOTABLE_CHANGE) : 'tied';
}

/** How far a ratio is from 1: "29%", or "over 80%" for a bound. */
function sizeOf(ratio: Bounded): string {
  return (ratio.mean === null ? 'over ' : '') + percent(Math.abs(nearestValue(ratio) - 1));
}

/** Each subject at the level where it scores highest, highest first. */
function atTheirHeight(causes: Cause[], score: (cause: Cause) => number): Cause[] {
  const ranked = causes.toSorted((a, b) => score(b) - score(a));
  return [...groupBy(ranked, ({ label }) => label).values()].map(([highest]) => highest);
}

function standingInWords({ inputs, system, gaps }: Weighed): string[] {
  if (gaps.length === 0) return [];
  const clauses = [...groupBy(gaps, standing)].map(([kind, at]) => {
    const where = levelsInWords(at.map(({ level }) => level));
    if (kind === 'tied') return `cannot be told apart at ${where}`;
    const sizes = at.toSorted((a, b) => Math.abs(logOf(a)) - Math.abs(logOf(b))).map(sizeOf);
    return `is ${kind} at ${where} (by ${distinct([sizes[0], sizes.at(-1)]).join(' to ')})`;
  });
  const [ours, theirs] = [system, inputs.scenario.baseline].map((name) => inputs.systems[name].title);
  const verdict = gaps.every((gap) => standing(gap) === 'tied') ? ', so there is no gap to explain' : '';
  return [`Against ${theirs}, ${ours} ${clauses.join('; ')}${verdict}.`];
}

/** How much of a clear gap a spell or rule accounts for, in the log of the ratio. Zero unless that is clear too. */
function narrowing(cause: Cause, gaps: Weighed['gaps']): number {
  const { kind, level, evidence, ratioChange } = cause;
  if (isMisused(cause)) return 0;
  const gap = gaps.find((each) => each.level === level);
  if (!gap || !ratioChange || evidence === 'screened' || (kind !== 'spell' && kind !== 'rule')) return 0;
  const standings = [standing(gap), clearStanding(ratioChange)];
  return standings.includes('stronger') && standings.includes('weaker') ? Math.abs(logOf(ratioChange)) : 0;
}

/** The spells and rules that account for most of the gap to the baseline. The single spell that does most is first. */
export function gapCauses({ gaps, causes }: Weighed): Cause[] {
  const score = (cause: Cause): number => narrowing(cause, gaps);
  const found = causes.filter((cause) => score(cause) > 0);
  // Substitutes are worth a sentence only if they do clearly more than any part of them.
  const addsToParts = (whole: Cause): boolean =>
    found.every(
      (part) =>
        part === whole ||
        part.level !== whole.level ||
        !part.spells?.every((spell) => whole.spells?.includes(spell)) ||
        score(whole) >= score(part) + CLEAR,
    );
  const ranked = atTheirHeight(found.filter(addsToParts), score);
  return distinct([...ranked.filter(isLoneSpell).slice(0, 1), ...ranked]).slice(0, MOST_NAMED);
}

function gapInWords(weighed: Weighed): string[] {
  const { gaps, causes } = weighed;
  const sentences = gapCauses(weighed).map(({ label, level, powerRatio }) => {
    const [before, after] = [gaps.find((gap) => gap.level === level), powerRatio] as Bounded[];
    const [was, now] = [before, after].map((ratio) => (nearestValue(ratio) >= 1 ? 'lead' : 'deficit'));
    const outcome =
      was === now || sizeOf(after) === '0%'
        ? `falls from ${sizeOf(before)} to ${sizeOf(after)}`
        : `turns from ${sizeOf(before)} into a ${now} of ${sizeOf(after)}`;
    return `Without ${label}, the ${was} at level ${level} ${outcome}.`;
  });
  const isExplained = (level: number): boolean =>
    causes.some((cause) => cause.level === level && narrowing(cause, gaps) > 0);
  const open = gaps
    .filter((gap) => gap.mean !== null && standing(gap) !== 'tied' && !isExplained(gap.level))
    .map(({ level }) => level);
  return open.length > 0
    ? [...sentences, `At ${levelsInWords(open)} no one spell or rule clearly accounts for the gap.`]
    : sentences;
}

function spellsInWords({ causes }: Weighed): string[] {
  const spells = causes.filter(isLoneSpell);
  if (spells.length === 0) return [];
  const [first, ...next] = atTheirHeight(
    spells.filter((cause) => isClear(cause) && logOf(cause.power) < 0),
    ({ power }) => -logOf(power),
  ).slice(0, MOST_NAMED);
  if (!first) return [`No single spell is clearly worth ${percent(NOTABLE_CHANGE)} of the party’s power.`];
  const others = next.map(({ label, power, level }) => `${label} (${sizeOf(power)} at level ${level})`);
  const rest = others.length > 0 ? ` Next ${others.length > 1 ? 'come' : 'comes'} ${listOf(others)}.` : '';
  return [
    `The spell worth most is ${first.label}: without it the party loses ${sizeOf(first.power)} of its power at level ${first.level}.${rest}`,
  ];
}

function rulesInWords({ causes }: Weighed): string[] {
  const rules = causes.filter(({ kind }) => kind === 'rule');
  if (rules.length === 0) return [];
  const clear = atTheirHeight(
    rules.filter((rule) => isClear(rule) && !isMisused(rule)),
    ({ power }) => Math.abs(logOf(power)),
  );
  if (clear.length === 0)
    return [`None of the system’s own rules clearly moves its power by ${percent(NOTABLE_CHANGE)}.`];
  const named = clear.map(
    ({ label, power, level }) =>
      `${label} ${logOf(power) < 0 ? 'is worth' : 'costs'} ${sizeOf(power)} at level ${level}`,
  );
  const rest = distinct(rules.map(({ label }) => label)).length > clear.length ? ' No other rule clearly matters.' : '';
  return [`Of the system’s own rules, ${listOf(named)}.${rest}`];
}

function misuseInWords({ causes }: Weighed): string[] {
  const misused = atTheirHeight(
    causes.filter((cause) => isClear(cause) && isMisused(cause)),
    ({ power }) => logOf(power),
  ).slice(0, MOST_NAMED);
  if (misused.length === 0) return [];
  const named = misused.map(({ label, power, level }) => `${label} (by ${sizeOf(power)} at level ${level})`);
  return [
    `The party does better without ${listOf(named)}. That is poor play by our casters, so the system’s power is understated there.`,
  ];
}

function isMissedMore({ power: ours }: Cause, { power: theirs }: Cause): boolean {
  return (ours.high ?? Infinity) < (theirs.low ?? 0) && logOf(theirs) - logOf(ours) >= CLEAR;
}

/** Where one member overtakes the one who is missed most at the first level. */
function overtakings(byLevel: Cause[][]): string[] {
  const [leader, ...others] = byLevel[0];
  return others.flatMap(({ label }) => {
    const pairs = byLevel
      .map((members) => [label, leader.label].flatMap((name) => members.filter((each) => each.label === name)))
      .filter(({ length }) => length === 2);
    const ahead = pairs.find(([ours, theirs]) => isMissedMore(ours, theirs))?.[0].level;
    const behind = pairs.findLast(([ours, theirs]) => ours.level < (ahead ?? 0) && isMissedMore(theirs, ours))?.[0]
      .level;
    return behind === undefined ? [] : `${label} passes ${leader.label} between levels ${behind} and ${ahead}.`;
  });
}

function membersInWords({ causes }: Weighed): string[] {
  const members = causes
    .filter(({ kind }) => kind === 'member')
    .sort((a, b) => a.level - b.level || logOf(a.power) - logOf(b.power));
  const byLevel = [...groupBy(members, ({ level }) => level).values()];
  if (!byLevel.some(({ length }) => length > 1)) return [];
  const mostMissed = (all: Cause[]): string =>
    listOf(
      all
        .filter((each) => !isMissedMore(all[0], each))
        .map(({ label }) => label)
        .sort(),
    );
  const clauses = [...groupBy(byLevel, mostMissed)].map(
    ([names, at]) => `${names} at ${levelsInWords(at.map(([{ level }]) => level))}`,
  );
  return [[`Missed most if they stay home: ${clauses.join('; ')}.`, ...overtakings(byLevel)].join(' ')];
}

export function widestGap({ gaps }: Weighed): Weighed['gaps'][number] | undefined {
  return gaps.filter((gap) => standing(gap) !== 'tied').sort((a, b) => Math.abs(logOf(b)) - Math.abs(logOf(a)))[0];
}

function castersInWords(weighed: Weighed): string[] {
  const level = widestGap(weighed)?.level;
  const casters = weighed.causes.filter((cause) => cause.kind === 'caster' && cause.level === level);
  if (casters.length < 2) return [];
  if (casters.every(({ powerRatio }) => standing(powerRatio as Bounded) === 'tied'))
    return [`At level ${level} it makes no clear difference if only one caster uses the system.`];
  const outcomes = casters.map(({ label, powerRatio }, index) => {
    const ratio = powerRatio as Bounded;
    const outcome = {
      stronger: `gains ${sizeOf(ratio)}`,
      weaker: `loses ${sizeOf(ratio)}`,
      tied: 'sees no clear change',
    };
    return `${outcome[standing(ratio)]} if only ${label} ${index === 0 ? 'uses the system' : 'does'}`;
  });
  return [`At level ${level} the party ${listOf(outcomes)}.`];
}

/** Only what fresh trials have confirmed is named as a cause. */
export function explanationFindings(weighed: Weighed): string[] {
  return [
    standingInWords,
    gapInWords,
    spellsInWords,
    rulesInWords,
    membersInWords,
    castersInWords,
    misuseInWords,
  ].flatMap((say) => say(weighed));
}

export function omissionsOf(levels: readonly PlayedLevel[], { systems }: Weighed['inputs']): string[] {
  const cells = levels.flatMap(({ unchanged }) => unchanged);
  const where = (isSo: (power: PowerSearch) => boolean | undefined): string[] =>
    [
      ...groupBy(
        cells.filter(({ power }) => isSo(power)),
        ({ cell }) => cell.system,
      ),
    ].map(([system, at]) => `Under ${systems[system].title} at ${levelsInWords(at.map(({ cell }) => cell.level))}`);
  const bounded = [
    ...where(({ kind }) => kind !== 'bracket').map(
      (place) => `${place} power lies beyond the range searched, so only the largest changes are shown, as bounds.`,
    ),
    ...where((power) => power.kind === 'bracket' && power.tuning?.stillGaining).map(
      (place) => `${place} tuning was still finding better play, so power may be understated.`,
    ),
  ];
  const refused = levels.flatMap((played) =>
    played.refused.map(({ label, reason }) => `The rules cannot be played with ${label} changed: ${reason}.`),
  );
  return [...bounded, ...distinct(refused)];
}
