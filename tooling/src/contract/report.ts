import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { CONTRACT_VERSION, SUPPLIED_MODULES } from '@ajour/shared-domain/federation';
import { ROOT, readJson } from '../workspace';

export const REPORT_FILE = join(ROOT, 'shared-host/contract/report.md');

/** The source file that decides what a supplied module exports. React is supplied whole. */
function entryOf(module: string): string | undefined {
  const [scope, name = '', entry] = module.split('/');
  if (scope !== '@ajour')
    return module === 'react' ? undefined : `shell/src/federation/supplied/${posix.basename(module)}`;
  const { exports } = readJson<{ exports: Record<string, string> }>(ROOT, name, 'package.json');
  return posix.join(name, exports[entry ? `./${entry}` : '.'] ?? '').replace(/\.ts$/, '');
}

/** Imports are no part of the contract, and neither are the keys of a package's own texts. */
function withoutNoise(declarations: string): string {
  return declarations
    .replace(/^(import .*|export \{\});\n/gm, '')
    .replace(/Translate<\{\n.*?\n {4}\}>/gs, 'Translate<Keys>');
}

/** The declarations of these files and of all that they refer to within their package, by file. */
function declarationsOf(entries: string[]): Map<string, string> {
  const outDir = mkdtempSync(join(ROOT, 'tooling/node_modules/.contract-'));
  try {
    const compilerOptions = {
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      removeComments: true,
      noCheck: true,
      rootDir: ROOT,
      outDir,
    };
    writeFileSync(
      join(outDir, 'tsconfig.json'),
      JSON.stringify({
        extends: join(ROOT, 'tsconfig.json'),
        compilerOptions,
        include: [],
        files: entries.map((entry) => join(ROOT, `${entry}.ts`)),
      }),
    );
    execFileSync(process.execPath, [join(ROOT, 'tooling/node_modules/typescript/bin/tsc'), '-p', outDir], {
      stdio: 'inherit',
    });

    const found = new Map(entries.map((entry) => [entry, '']));
    for (const file of found.keys()) {
      const text = readFileSync(join(outDir, `${file}.d.ts`), 'utf8').replaceAll('\r', '');
      found.set(file, withoutNoise(text));
      for (const [, target = ''] of text.matchAll(/from '(\.[^']*)'/g)) {
        const path = posix.join(posix.dirname(file), target);
        if (!found.has(path) && existsSync(join(outDir, `${path}.d.ts`))) found.set(path, '');
      }
    }
    return found;
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
}

/** The types of everything that the shell supplies to remotes. */
export function contractReport(): string {
  const declarations = declarationsOf(SUPPLIED_MODULES.flatMap((module) => entryOf(module) ?? []));
  const sections = [...declarations]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([file, text]) => `## ${file}\n\n\`\`\`ts\n${text}\`\`\`\n`);
  return [
    `# Contract ${CONTRACT_VERSION}\n`,
    'Written by `npm run contract`. Within a major version it only grows, and each addition raises the minor version.\n',
    `Supplied: ${SUPPLIED_MODULES.map((module) => `\`${module}\``).join(', ')}.\n`,
    ...sections,
  ].join('\n');
}
