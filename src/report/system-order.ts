import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse } from 'yaml';
import { distinct } from '../analysis/collections.ts';
import { packageFile } from '../rules/package-files.ts';

/** The systems that a scenario compares by default, then the other bundled ones. */
export function bundledSystemOrder(): string[] {
  const { scenarioDefaults } = parse(readFileSync(packageFile('rules/defaults.yaml'), 'utf8'));
  const files = readdirSync(packageFile('rules/systems')).filter((file) => file.endsWith('.yaml'));
  return distinct([...scenarioDefaults.systems, ...files.map((file) => basename(file, '.yaml')).sort()]);
}
