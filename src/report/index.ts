export { csv, type TrialRow, trialsCsv } from './formats/csv.ts';
export { escapeMarkdown, markdownTable } from './formats/markdown.ts';
export { formatComparison, formatSensitivity, formatTable } from './formats/terminal.ts';
export { type OutputFiles, prepareOutput, writeOutput } from './output/folder.ts';
export { folderNames, slug } from './output/slug.ts';
export type { SampleDay } from './page/report-page.tsx';
export { plainText } from './plain-text.ts';
export { formatEstimate, metricLabel } from './words/measures.ts';
export { type IndexEntry, type ReportRequest, writeIndex, writeReport, writeSensitivityReport } from './write.ts';
