import type { Command } from 'commander';
import type { CostOptions } from '../../api/cost.ts';
import { addCasterFlags } from '../flags.ts';
import { formatCost } from '../format-cost.ts';
import { collectPairs, parseNumber } from '../parsers.ts';

type Flags = Omit<CostOptions, 'system' | 'spell'> & { option?: Record<string, number>; json?: boolean };

export function registerCost(program: Command): void {
  addCasterFlags(program.command('cost').requiredOption('--class <name>', "the caster's class"))
    .description('quote one cast: its price, casting level, range and chance of failure')
    .argument('<system>', 'a bundled name or a file')
    .argument('<spell>', 'a spell, such as fireball')
    .requiredOption('--level <n>', "the caster's level", parseNumber)
    .option('--option <name=n>', "one of the system's cast options (repeatable)", collectPairs(parseNumber))
    .option('--have <resource=n>', 'what is left of a resource (repeatable)', collectPairs(parseNumber))
    .action(async (system: string, spell: string, { option, json, ...flags }: Flags) => {
      const { cost } = await import('../../node/queries.ts');
      const quote = cost({ ...flags, system, spell, options: option });
      console.log(json ? JSON.stringify(quote, null, 2) : formatCost(quote));
    });
}
