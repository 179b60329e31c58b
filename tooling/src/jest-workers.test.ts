import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const TOOLING = join(__dirname, '..');

/** It fails on purpose, and its message says what it found. */
const TEST_FILE = `
  const [library, own] = [require('library'), require('./own')];
  beforeEach(() => { library.hooks += 1; });
  test('what is left', () => {
    const found = [++library.uses, ++own.uses, library.hooks, library.answer(), Date.now() > 0];
    jest.spyOn(library, 'answer').mockReturnValue('spied');
    jest.useFakeTimers({ now: 0 });
    throw new Error(found.join(' '));
  });
`;

test("a worker's next file gets the same libraries, but no module of ours, hook, spy or fake clock, and can fail", () => {
  const rootDir = mkdtempSync(join(process.env.AJOUR_TEST_FOLDER, 'jest-'));
  mkdirSync(join(rootDir, 'node_modules'));
  const files = {
    'node_modules/library.js': "module.exports = { uses: 0, hooks: 0, answer: () => 'real' };",
    'own.js': 'module.exports = { uses: 0 };',
    'one.test.js': TEST_FILE,
    'other.test.js': TEST_FILE,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(rootDir, name), text);
  const config = JSON.stringify({
    rootDir,
    cacheDirectory: join(rootDir, 'cache'),
    transform: {},
    runtime: join(TOOLING, 'jest/worker-runtime.cjs'),
    testEnvironment: join(TOOLING, 'jest/node-environment.mjs'),
  });

  const jestBin = join(TOOLING, 'node_modules/jest/bin/jest.js');
  const { status, stdout } = spawnSync(process.execPath, [jestBin, '--config', config, '--runInBand', '--json']);
  const failures = JSON.parse(stdout.toString()).testResults.map(({ assertionResults }) =>
    assertionResults.flatMap(({ failureMessages }) => failureMessages.map((text) => text.split('\n')[0])),
  );
  expect([status, failures]).toEqual([1, [['Error: 1 1 1 real true'], ['Error: 2 1 2 real true']]]);
});
