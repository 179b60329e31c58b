import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type Configuration, type RuleSetRule, rspack } from '@rspack/core';
import { licenceNotices } from './licence-notices';
import { SERVER_EXTERNALS } from './server-externals';

/**
 * On Node 20, `{ ...row, more }` gives every object a hidden class of its own. That takes 17 times as long as
 * `Object.assign`, and fills the heap. The server shapes its rows that way, and Kysely its queries, so the
 * compiler writes the other. Without that, the benchmark's load gets 44% fewer calls a second.
 */
const COMPILE: RuleSetRule = {
  test: [/\.ts$/, /[\\/]kysely[\\/].*\.js$/],
  loader: 'builtin:swc-loader',
  options: {
    detectSyntax: 'auto',
    env: { targets: { node: '20.19' }, include: ['transform-object-rest-spread'] },
    jsc: { assumptions: { setSpreadProperties: true, pureGetters: true, objectRestNoSymbols: true } },
  },
};

/** Every PDF embeds these, and their licence goes with them. */
const FONTS = ['ttf/DejaVuSans.ttf', 'ttf/DejaVuSans-Bold.ttf', 'LICENSE'].map((file) => ({
  from: `node_modules/dejavu-fonts-ttf/${file}`,
  to: 'fonts/',
}));

/** pdfkit's font library reads this table from beside its own code, wherever that is. */
function unicodeTableOf(folder: string): string {
  const chain = ['fontkit', 'unicode-properties/data.trie'];
  return chain.reduce((from, name) => createRequire(from).resolve(name), join(folder, 'package.json'));
}

/** The server with its libraries. It starts in half the time that way, and is installed with the tested versions. */
export function serverConfig(folder: string, outDir: string): Configuration {
  return {
    context: folder,
    mode: 'production',
    target: 'node20',
    devtool: false,
    entry: { ajour: './src/app/main.ts', thread: './src/app/thread.ts' },
    resolve: { extensions: ['.ts', '.js'] },
    output: {
      path: outDir,
      module: true,
      library: { type: 'module' },
      filename: '[name].js',
      chunkFormat: 'module',
      chunkLoading: 'import',
    },
    externalsType: 'module',
    externals: SERVER_EXTERNALS,
    module: { rules: [COMPILE], parser: { javascript: { url: false, importMeta: false, dynamicImportMode: 'eager' } } },
    plugins: [
      new rspack.IgnorePlugin({ resourceRegExp: /^pg-native$/ }),
      new rspack.CopyRspackPlugin({ patterns: [...FONTS, unicodeTableOf(folder)] }),
      licenceNotices,
    ],
    // It could load a cache adapter by name, and is never given one.
    ignoreWarnings: [{ module: /[\\/]keyv[\\/]/ }],
    optimization: {
      mangleExports: false,
      // Node keeps the source in memory, at two bytes a character unless all are ASCII. Names and lines stay, for stacks.
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin({
          minimizerOptions: { minify: false, mangle: false, compress: false, format: { asciiOnly: true } },
        }),
      ],
    },
  };
}
