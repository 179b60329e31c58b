import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const swc = { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } }, module: { type: 'commonjs' } };

const common = {
  rootDir: here('..'),
  transform: { '\\.[jt]sx?$': [here('node_modules/@swc/jest'), swc] },
  // Tests run as CommonJS, so the packages that are only ES modules are compiled too.
  transformIgnorePatterns: ['node_modules/(?!\\.pnpm|jose/)'],
  modulePathIgnorePatterns: ['/dist/', '/template/'],
  testPathIgnorePatterns: ['/node_modules/', '/template/', '/e2e/'],
};

export default {
  rootDir: here('..'),
  testTimeout: 60_000,
  maxWorkers: 2,
  projects: [
    { ...common, displayName: 'server', testMatch: ['<rootDir>/server/**/*.test.ts'] },
    { ...common, displayName: 'logic', testMatch: ['<rootDir>/!(server)/**/*.test.ts'] },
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
