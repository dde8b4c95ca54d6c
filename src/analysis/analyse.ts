import type { ScriptRuleDef } from '../rules/definitions/scenario.ts';
import type { Results } from '../sim/stored/results.ts';
import { byEncounter, byMember, byMemberSpell, bySpell, bySpellLevel, damageSpread } from './breakdowns.ts';
import { type Cell, cellsOf } from './cells.ts';
import { checksOf } from './checks.ts';
import { differencesFromBaseline } from './differences.ts';
import { findings } from './findings.ts';
import { inParts } from './statistics/batches.ts';
import { summarise } from './summary.ts';
import type { Analysis, IdleRule } from './tables.ts';

function describeRule({ cast, action, caster, when }: ScriptRuleDef): string {
  return [caster && `${caster}:`, cast ? `cast ${cast}` : action, when && `when ${when.text}`]
    .filter(Boolean)
    .join(' ');
}

function idleRules(cells: Cell[], { points }: Results): IdleRule[] {
  return Object.entries(points[0].inputs.scenario.scripts).flatMap(([policy, { rules }]) => {
    const played = cells.filter(({ key }) => key.policy === policy);
    const isIdle = (index: number): boolean => played.every(({ result }) => !result.tally.columns[`rule/${index}`]);
    return rules.flatMap((rule, index) =>
      played.length > 0 && isIdle(index) ? { policy, rule: index + 1, description: describeRule(rule) } : [],
    );
  });
}

/** Turns one scenario's batch totals into tidy tables with 95% intervals, verdicts and a few sentences. */
export function analyse(results: Results): Analysis {
  const cells = cellsOf(results);
  const parts = inParts(cells);
  const summary = parts.flatMap(summarise).flat();
  return {
    summary,
    differences: parts.flatMap(differencesFromBaseline),
    byMember: parts.flatMap(byMember),
    bySpell: parts.flatMap(bySpell),
    byMemberSpell: parts.flatMap(byMemberSpell),
    bySpellLevel: parts.flatMap(bySpellLevel),
    byEncounter: parts.flatMap(byEncounter),
    damageSpread: parts.flatMap(damageSpread),
    tactics: cells.flatMap(({ key, result }) => (result.tactic ? { ...key, ...result.tactic } : [])),
    idleRules: idleRules(cells, results),
    checks: summary.flatMap((row) => checksOf(results.points[row.point].inputs.scenario.expect, row)),
    findings: findings(cells, results),
  };
}
