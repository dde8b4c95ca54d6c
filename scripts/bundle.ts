import { type BuildOptions, buildSync } from 'esbuild';
import { packageFile } from '../src/node/package.ts';
import { noticesOf } from './notices.ts';

/** These hold files of their own, or native code. The rest load several times faster in one trimmed file. */
const LEFT_OUTSIDE = ['@resvg/resvg-js', 'dejavu-fonts-ttf', 'piscina', 'write-file-atomic'];

/** How code is bundled to run on Node. */
export const FOR_NODE: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  // Writes constants into the code that reads them, which V8 cannot do once they are a bundle's variables.
  minifySyntax: true,
  // Node's build of yaml is CommonJS, which cannot be trimmed.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  // Vega looks for `canvas`, and does without.
  external: [...LEFT_OUTSIDE, 'canvas'],
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
};

/** A script or a style sheet for a page to hold inline. It ends with the notices of the packages in it. */
export function bundleForPage(entry: string): string {
  const { outputFiles, metafile } = buildSync({
    bundle: true,
    minify: true,
    target: 'es2022',
    entryPoints: [packageFile(entry)],
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  // Nothing in a notice may end the comment, or the element around it.
  const notices = noticesOf(metafile).replace(/\*(?=\/)|<(?=[/!])/g, '$& ');
  return outputFiles[0].text + (notices && `/*! Holds code from these packages:\n\n${notices}*/\n`);
}
