import type { Command } from 'commander';
import { plainText } from '../../report/plain-text.ts';
import { InputError } from '../../rules/input-error.ts';

export function registerValidate(program: Command): void {
  program
    .command('validate')
    .description('check scenarios, systems and catalogue files, and report every problem')
    .argument('[paths...]', 'files, folders or bundled names (default: this folder)')
    .option('--thorough', 'compile every spell at every level under every system, as a run does')
    .action(async (paths: string[], options: { thorough?: boolean }) => {
      const { validate } = await import('../../api/validate.ts');
      const { files, problems } = validate(paths, options);
      for (const { path, kind, isValid } of files) if (isValid) console.log(plainText(`${path}: a valid ${kind}`));
      if (problems.length > 0) throw new InputError(problems);
    });
}
