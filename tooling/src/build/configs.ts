import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { containerName, SUPPLIED_MODULES } from '@ajour/shared-domain/federation';
import { intlTag, LANGUAGES, preferredLocale } from '@ajour/shared-domain/languages';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { type Configuration, type RuleSetRule, rspack } from '@rspack/core';
import { filesUnder, ROOT } from '../workspace';
import { licenceNotices } from './licence-notices';
import { listForRemotes } from './list-for-remotes';

const BROWSERS = ['chrome >= 123', 'firefox >= 128', 'safari >= 17.5'];

/** What a page starts with is mostly libraries. In a file of their own they stay in the cache over a release. */
const LIBRARIES = { name: 'libraries', test: /[\\/]node_modules[\\/]/, chunks: 'initial' } as const;

const SPOKEN = ['en-US', ...LANGUAGES.map((language) => intlTag(preferredLocale([language])))].join('|');

const LEAN_DECLARATIONS: RuleSetRule = {
  test: /shared-domain[\\/]src[\\/].*\.ts$/,
  enforce: 'pre',
  loader: join(ROOT, 'tooling/src/build/lean-declarations.cjs'),
};

function typescript(isDevelopment: boolean): RuleSetRule {
  const react = { runtime: 'automatic', development: isDevelopment, refresh: isDevelopment };
  return {
    test: /\.tsx?$/,
    loader: 'builtin:swc-loader',
    options: { detectSyntax: 'auto', jsc: { target: 'es2022', transform: { react } } },
  };
}

function problemTextsDigest(): string {
  const files = filesUnder(join(ROOT, 'shared-domain/src/locales')).sort();
  return files
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);
}

function browserConfig(folder: string, outDir: string, assets: string, isDevelopment = false): Configuration {
  const hash = isDevelopment ? '' : '.[contenthash:10]';
  return {
    context: folder,
    mode: isDevelopment ? 'development' : 'production',
    target: `browserslist:${BROWSERS.join(',')}`,
    devtool: isDevelopment && 'cheap-module-source-map',
    lazyCompilation: false,
    performance: false,
    infrastructureLogging: { level: 'error' },
    resolve: { extensions: ['.tsx', '.ts', '.js'] },
    output: {
      path: outDir,
      uniqueName: containerName(basename(folder)),
      filename: `${assets}/[name]${hash}.js`,
      cssFilename: `${assets}/[name]${hash}.css`,
    },
    module: {
      rules: [typescript(isDevelopment), LEAN_DECLARATIONS, { test: /\.css$/, type: 'css/auto' }],
      // Custom properties are the shared tokens, so a module that sets one must not rename it.
      parser: { 'css/auto': { namedExports: false, dashedIdents: false } },
      generator: { 'css/auto': { localIdentName: '[local]-[uniqueName]-[hash:6]' } },
    },
    plugins: [
      new rspack.DefinePlugin({
        // The federation runtime then leaves out its loader for Node.
        ENV_TARGET: JSON.stringify('web'),
        'process.env.PROBLEM_TEXTS_DIGEST': isDevelopment ? 'undefined' : JSON.stringify(problemTextsDigest()),
      }),
      // React Aria ships its own few texts in 34 languages. It falls back to English for those left out.
      new rspack.NormalModuleReplacementPlugin(
        new RegExp(
          String.raw`(react-aria|react-stately).*[\\/]intl[\\/](.*[\\/])?(?!${SPOKEN})[a-z]{2}-[A-Z]{2}\.m?js$`,
        ),
        (resource) => {
          if (resource.createData)
            resource.createData.resource = resource.createData.resource.replace(
              /[a-z]{2}-[A-Z]{2}(?=\.m?js$)/,
              'en-US',
            );
        },
      ),
    ],
    optimization: {
      // A library stays in the chunk that is named for it, unless several chunks need it.
      splitChunks: { cacheGroups: { defaultVendors: false, libraries: LIBRARIES } },
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin(),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets: BROWSERS } }),
      ],
    },
  };
}

/** Chromium then compiles these files while they arrive, and not one function at a time while the page waits. */
const compileHint = new rspack.BannerPlugin({
  banner: '//# allFunctionsCalledOnLoad',
  raw: true,
  test: /(^|\/)(main|libraries|grid|federation)\.\w+\.js$/,
  stage: rspack.Compilation.PROCESS_ASSETS_STAGE_DEV_TOOLING,
});

/** A page with all its code: the shell, or a remote standing alone. */
export function pageConfig(
  folder: string,
  outDir: string,
  page: 'shell' | 'standalone',
  isDevelopment = false,
): Configuration {
  const config = browserConfig(folder, outDir, page === 'shell' ? 'assets' : 'assets/standalone', isDevelopment);
  return {
    ...config,
    entry: [join(ROOT, 'shared-host/src/frame/no-eval.ts'), page === 'shell' ? './src/main.ts' : './src/standalone.ts'],
    output: { ...config.output, publicPath: '/' },
    plugins: [
      ...(config.plugins ?? []),
      ...(isDevelopment ? [] : [licenceNotices, compileHint]),
      ...(page === 'shell' ? [listForRemotes] : []),
      new rspack.HtmlRspackPlugin({ template: join(ROOT, 'tooling/src/build/page.html') }),
    ],
  };
}

/** A remote as the shell loads it. It has no copy of what the shell supplies, so there can never be two. */
export function federatedConfig(folder: string, outDir: string): Configuration {
  const config = browserConfig(folder, outDir, 'assets');
  const federation = new ModuleFederationPlugin({
    name: containerName(basename(folder)),
    filename: 'assets/entry.[contenthash:10].js',
    exposes: { './remote': './src/remote.ts' },
    shared: Object.fromEntries(
      SUPPLIED_MODULES.map((name) => [name, { singleton: true, import: false, requiredVersion: false }]),
    ),
    shareStrategy: 'loaded-first',
    dts: false,
    dev: false,
    // The shell supplies the federation runtime too, which saves each remote over 20 kB.
    experiments: { externalRuntime: true, optimization: { target: 'web' } },
  });
  // Rspack names the runtime's CommonJS files, from which nothing unused can be dropped.
  const asModules = new rspack.NormalModuleReplacementPlugin(
    /webpack-bundler-runtime[\\/]dist[\\/]index\.cjs$|^@module-federation\/runtime$/,
    (resource) => {
      resource.request = resource.request.replace(/cjs$/, 'js').replace(/runtime$/, 'runtime/bundler');
    },
  );
  return {
    ...config,
    entry: {},
    output: { ...config.output, publicPath: 'auto' },
    // A screen repeats what little it shares with another, since a file of its own would compress worse.
    optimization: { ...config.optimization, splitChunks: { minSize: 50_000, cacheGroups: { defaultVendors: false } } },
    plugins: [...(config.plugins ?? []), federation, asModules],
  };
}
