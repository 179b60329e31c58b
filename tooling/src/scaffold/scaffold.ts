import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace';
import { writeRemote } from './write-remote';

function run(command: string): void {
  // npm passes `--silent` on to pnpm, which would then fail without a word.
  execSync(command, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, npm_config_loglevel: 'error' } });
}

/** Creates a remote with one screen, its translations and its test, and links it into the workspace. */
export function scaffold(name: string): void {
  const { folder, path } = writeRemote(join(ROOT, 'tooling/template'), ROOT, name);
  try {
    // A long name takes lines past the width that the linter allows.
    run(`npm run format -- ${name}`);
    run('npm run pnpm -- install --no-frozen-lockfile --prefer-offline');
  } catch {
    // A package that the lockfile lacks would stop every script of the workspace, this one too.
    rmSync(folder, { recursive: true, force: true });
    throw new Error(`${name} could not be linked into the workspace, and is removed again. The cause is above.`);
  }
  console.log(`
${name} is created, with its screen at ${path}.

  npm run dev -- ${name}    runs it alone on demo data, with hot reload
  npm test -- ${name}       runs its test

Declare routes and navigation in ${name}/remote.json, and their screens in ${name}/src/remote.ts.
Commit pnpm-lock.yaml with it.`);
}
