import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function readJson<Data>(...path: string[]): Data {
  return JSON.parse(readFileSync(join(...path), 'utf8')) as Data;
}

export function remoteFolders(): string[] {
  return readdirSync(ROOT)
    .filter((name) => name.startsWith('mfe-'))
    .map((name) => join(ROOT, name));
}

export function kindOf(folder: string): 'shell' | 'server' | 'remote' {
  const name = basename(folder);
  return name === 'shell' || name === 'server' ? name : 'remote';
}

export function filesUnder(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

export function sourceFiles(folder: string): string[] {
  return filesUnder(join(folder, 'src')).filter((file) => !/\.test\.tsx?$|[\\/]testing[\\/]/.test(file));
}
