import { writeOutputs } from '../../src/node/output/folder.ts';
import { withPngs } from '../../src/node/publish.ts';
import { indexFiles, reportFiles, sensitivityFiles } from '../../src/report/documents.ts';
import { Run } from '../../src/report/run.ts';

// Writes reports of made-up results, which cannot be stored or replayed as a real run's are.

export const writeOutput = (dir, files, folders) => writeOutputs([{ dir, files, folders }]);

export async function writeReport({ results, resultsJson, analysis, dir, png, ...presentation }) {
  const files = await withPngs(await reportFiles(new Run(results, analysis), presentation), png);
  return writeOutput(dir, { ...files, 'results.json': resultsJson });
}

export async function writeIndex(dir, entries) {
  const runs = entries.map(({ folder, results, analysis }) => ({ folder, run: new Run(results, analysis) }));
  return writeOutput(dir, await indexFiles(runs));
}

export async function writeSensitivityReport(sensitivity, dir) {
  return writeOutput(dir, await sensitivityFiles(sensitivity));
}
