export { type Cost, type CostOptions, cost } from './api/cost.ts';
export { init, type Starter } from './api/init.ts';
export { type Listed, type Listing, list } from './api/list.ts';
export { type SystemTables, type TablesOptions, tables } from './api/tables.ts';
export { type Validation, validate } from './api/validate.ts';
export type { Problem } from './rules/input-error.ts';
export { InputError } from './rules/input-error.ts';
