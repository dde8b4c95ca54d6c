import { join } from 'node:path';
import { folderWith } from '../report/folders.ts';

/** Two quick fights, with room for a pool to matter. */
export const scenarioText = (more = '', name = 'skirmish') => `
name: ${name}
systems: [slots, magic-points]
levels: 3-4
policies: [paced]
trials: 100
party:
  - { name: Fighter, class: fighter }
  - { name: Wizard, class: wizard, rank: back }
values: { fights: 2 }
schedule:
  - repeat:
      times: fights
      steps:
        - encounter: { distance: 30, foes: [{ monster: orc, count: 2d4 }] }
${more}
`;

/** The path of that scenario, with any further files beside it. */
export const scenarioFile = (more = '', files = {}) =>
  join(folderWith({ 'skirmish.yaml': scenarioText(more), ...files }), 'skirmish.yaml');

export const rowsOf = ({ scenarios }, metric) => scenarios[0].analysis.summary.filter((row) => row.metric === metric);
