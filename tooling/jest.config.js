import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const swc = { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } }, module: { type: 'commonjs' } };

const PDF_MODULES = ['fontkit', 'linebreak', 'restructure', 'brotli', 'dfa', 'unicode-properties', 'unicode-trie'];
const ES_MODULES = ['jose', 'oidc-provider', 'n2words', ...PDF_MODULES];

const common = {
  rootDir: here('..'),
  runtime: here('jest/worker-runtime.cjs'),
  testEnvironment: here('jest/node-environment.mjs'),
  transform: { '\\.[jt]sx?$': [here('node_modules/@swc/jest'), swc] },
  // Tests run as CommonJS, so the packages that are only ES modules are compiled too.
  transformIgnorePatterns: [`node_modules/(?!\\.pnpm|(${ES_MODULES.join('|')})/)`],
  modulePathIgnorePatterns: ['/dist/', '/template/'],
  testPathIgnorePatterns: ['/node_modules/', '/template/', '/e2e/'],
};

const serverTests = readdirSync(here('../server/src'), { recursive: true })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => here(`../server/src/${file}`).replaceAll('\\', '/'));
/** Only these are in the project that runs again on PostgreSQL. */
const usesDatabase = (file) => /\/testing\//.test(readFileSync(file, 'utf8'));

export default {
  rootDir: here('..'),
  testTimeout: 60_000,
  maxWorkers: 2,
  // A worker grows to about 1 GB, and a busy machine needs more than Jest's default of 500 ms to end it.
  workerGracefulExitTimeout: 5000,
  globalSetup: here('jest/scratch-folder.js'),
  projects: [
    { ...common, displayName: 'server', testMatch: serverTests.filter(usesDatabase) },
    {
      ...common,
      displayName: 'logic',
      testMatch: ['<rootDir>/!(server)/**/*.test.ts', ...serverTests.filter((file) => !usesDatabase(file))],
    },
    {
      ...common,
      displayName: 'screens',
      testMatch: ['<rootDir>/**/*.test.tsx'],
      testEnvironment: here('jest/screen-environment.mjs'),
      setupFilesAfterEnv: [here('jest/screen-setup.js')],
      moduleNameMapper: { '\\.css$': here('node_modules/identity-obj-proxy') },
    },
  ],
};
