import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { LIMITS } from '../../../src/rules/limits.ts';
import { PARTY_AND_FIGHT, plain, scenarioFrom, scenarioProblems, systemProblems } from './workbench.ts';

const CLEAN = `systems: [slots, magic-points]
power: true
combat: { maxRounds: 20, initiative: side-per-fight }
party:
  - { name: Ann, class: wizard, race: elf, spells: [magic-missile, sleep] }
  - { name: Bo, class: wizard, race: elf, spells: [magic-missile, sleep] }
schedule:
  - encounter: { foes: [{ monster: hill-giant, hd: 4+1 }] }
  - encounter: { draw: dungeon, difficulty: hard }
`;

const CARELESS = `Systems: Slots, Magic Points
POWER: Yes
combat: { max rounds: "20", Initiative: Side per fight }
Party:
  - { Name: Ann, Class: Wizard, Race: Elf, Spells: [Magic Missile, SLEEP] }
  - { name: " Bo ", class: WIZARD, race: ELF, spells: [magic_missile, Sleep] }
schedule:
  - Encounter: { Foes: { Monster: HillGiant, HD: 4 + 1 } }
  - encounter: { draw: Dungeon, difficulty: Hard }
`;

it.each([
  ['a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['document marks', `---\n${CLEAN}...\n`],
  ['JSON with tabs', JSON.stringify({ $schema: 'scenario.schema.json', ...parse(CLEAN) }, null, '\t')],
  ['other letter case and spacing', CARELESS],
  ['an anchor', CLEAN.replace('{ name: Ann', '&ann { name: Ann').replace(/name: Bo.*/, '<<: *ann, name: Bo }')],
])("a scenario with %s gives the clean file's result", (_, text) => {
  expect(plain(scenarioFrom(text).scenario)).toEqual(plain(scenarioFrom(CLEAN).scenario));
});

it.each([
  ['define: { a: min(1, 2) }', 'in "quotes"'],
  ['define: { a: price[1] }', 'in "quotes"'],
  ['cast:\n  holds: !harsh', 'write "not"'],
  ['cast:\n  holds: ! harsh', 'write "not"'],
  ['cast:\n\tholds: 1', 'spaces, not tabs'],
  ['name: a\nname: b', '"name" is given twice'],
  ['name: a\n---\nname: b', 'a file holds one definition'],
  ['', 'expected keys and values'],
  [Buffer.from('name: a', 'utf16le'), 'save the file as UTF-8'],
])('names the cause of the trouble with %j', (text, message) => {
  expect(systemProblems(text)).toEqual([expect.stringContaining(message)]);
});

describe('limits', () => {
  const repeated = (text, times) => Array(times).fill(text).join(', ');
  const laughs = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${repeated(`*a${n}`, 9)}]`);
  const chain = Array.from({ length: 60 }, (_, n) => `m${n}: { extends: ${n === 59 ? 'orc' : `m${n + 1}`} }`);
  const numbers = `[${Array.from({ length: 200 }, (_, n) => n + 1)}]`;

  it.each([
    ['fileBytes', `# ${'x'.repeat(LIMITS.fileBytes)}`],
    ['yamlAliases', `a0: &a0 1\n${laughs.join('\n')}`],
    ['yamlNesting', `a: ${'['.repeat(50)}${']'.repeat(50)}`],
    ['yamlNesting', `a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
    ['yamlNesting', 'a: &a [*a]'],
    ['fileValues', `a: &a [${repeated(1, 6000)}]\nb: [${repeated('*a', 99)}]`],
    ['partySize', `party: [${repeated('{ class: thief }', LIMITS.partySize + 1)}]\nschedule: [{ rest: 1h }]`],
    ['scheduleSteps', `party: [{ class: thief }]\nschedule: [${repeated('{ rest: 1h }', LIMITS.scheduleSteps + 1)}]`],
    ['extendsDepth', `${PARTY_AND_FIGHT}monsters: { ${chain} }`],
    ['cells', `${PARTY_AND_FIGHT}vary: { threat: ${numbers}, combat.maxRounds: ${numbers} }`],
  ])('%s is enforced', (limit, text) => {
    expect(scenarioProblems(text)[0]).toMatch(new RegExp(`^day\\.yaml:\\d+: .*the limit is ${LIMITS[limit]}$`));
  });

  it('stops listing problems at some point', () => {
    const problems = scenarioProblems(
      PARTY_AND_FIGHT + Array.from({ length: 5000 }, (_, n) => `key${n}: 1`).join('\n'),
    );
    expect(problems).toHaveLength(LIMITS.problems + 1);
    expect(problems.at(-1)).toContain('stopped after');
  });
});
