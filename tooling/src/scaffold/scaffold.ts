import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { remoteName } from '@ajour/shared-domain/federation';
import { filesUnder, ROOT } from '../workspace';

const TEMPLATE = join(ROOT, 'tooling/template');

/** Creates a remote with one screen, its translations and its test, and links it into the workspace. */
export function scaffold(name: string): void {
  if (!remoteName.safeParse(name).success)
    throw new Error(`A remote's name looks like mfe-library, in lower case. ${name} does not.`);
  const folder = join(ROOT, name);
  if (existsSync(folder)) throw new Error(`The folder ${name} exists already.`);

  const slug = name.slice('mfe-'.length);
  const title = slug.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
  for (const file of filesUnder(TEMPLATE)) {
    const target = join(folder, relative(TEMPLATE, file));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(
      target,
      readFileSync(file, 'utf8').replaceAll('template-name', slug).replaceAll('Template title', title),
    );
  }
  execSync('npm run --silent pnpm -- install --no-frozen-lockfile --prefer-offline', { cwd: ROOT, stdio: 'inherit' });
  console.log(`${name} is created. See it with: npm run dev -- ${name}`);
}
