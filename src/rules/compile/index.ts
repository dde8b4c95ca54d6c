export { checkInputs } from './check.ts';
export { compileCaster } from './lone-caster.ts';
export { compileScript } from './script.ts';
export { compileWorld } from './world.ts';
