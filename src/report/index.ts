export { trialsCsv } from './formats/csv.ts';
export { mergeTrials, type StoredTrials } from './formats/stored-trials.ts';
export { formatComparison, formatSensitivity } from './formats/terminal.ts';
export { type OutputFiles, prepareOutput, writeOutput } from './output/folder.ts';
export { INDEX_NAMES, reportNames, sensitivityNames, TRIALS_FILE } from './output/names.ts';
export { folderNames, slug } from './output/slug.ts';
export { plainText } from './plain-text.ts';
export { writeIndex, writeReport, writeSensitivityReport } from './write.ts';
