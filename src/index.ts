export { InputError } from './rules/input-error.ts';
