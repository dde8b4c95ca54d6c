export { checkInputs } from './check.ts';
export { type CasterQuery, compileCaster } from './lone-caster.ts';
export { type AllowedCast, type CastQuery, type CastQuote, castQuoter, type PoolQuote, quotePools } from './quote.ts';
export { compileScript } from './script.ts';
export { compileWorld } from './world.ts';
