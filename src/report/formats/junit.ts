import type { Run } from '../run.ts';
import { type CheckInWords, checksInWords } from '../words/checks.ts';
import { escapeXml } from './xml.ts';

/** A test suite for each scenario, and a test case for each cell that an expectation matched. */
export function junitXml(runs: readonly Run[]): string {
  const suites = runs
    .map((run) => ({ name: escapeXml(run.scenario.name), checks: checksInWords(run) }))
    .filter(({ checks }) => checks.length > 0);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="manabench" ${counts(suites.flatMap(({ checks }) => checks))}>`,
    ...suites.flatMap(({ name, checks }) => [
      `  <testsuite name="${name}" ${counts(checks)}>`,
      ...checks.map((check) => `    ${testCase(name, check)}`),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}

function counts(checks: CheckInWords[]): string {
  return `tests="${checks.length}" failures="${checks.filter(({ passed }) => !passed).length}" errors="0"`;
}

function testCase(suite: string, check: CheckInWords): string {
  const name = escapeXml(`${check.cell}: ${check.metric} ${check.expected}`);
  const detail = escapeXml(`${check.verdict}: ${check.sentence}`);
  const body = check.passed ? `<system-out>${detail}</system-out>` : `<failure message="${detail}">${detail}</failure>`;
  return `<testcase classname="${suite}" name="${name}">${body}</testcase>`;
}
