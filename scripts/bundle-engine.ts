import { build, type Plugin } from 'rolldown';

/**
 * Turns a bundle's function declarations into constants, hoisted as they were. A declaration could be assigned to,
 * so V8 checks that it was not at every call that it inlines. That costs the engine about 3%.
 */
const constantFunctions: Plugin = {
  name: 'constant-functions',
  renderChunk(code) {
    const { body } = this.parse(code);
    const constants = body.flatMap((node) =>
      node.type === 'FunctionDeclaration' ? [`const ${node.id?.name} = ${code.slice(node.start, node.end)};`] : [],
    );
    const rest = body
      .filter(({ type }) => type !== 'FunctionDeclaration')
      .map(({ start, end }) => code.slice(start, end));
    return [...constants, ...rest].join('\n');
  },
};

/**
 * Bundles code that plays trials in bulk. esbuild turns a module's constants into variables, which V8 cannot fold; the
 * engine runs about 7% faster without that.
 */
export async function bundleEngine(input: string, file: string, external: string[]): Promise<void> {
  await build({
    input,
    platform: 'node',
    tsconfig: 'tsconfig.json',
    external,
    optimization: { inlineConst: { mode: 'all', pass: 3 } },
    plugins: [constantFunctions],
    output: { file, codeSplitting: false },
  });
}
