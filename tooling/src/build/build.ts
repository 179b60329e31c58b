import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { type Configuration, rspack } from '@rspack/core';
import { filesUnder, kindOf, ROOT, readJson, sourceFiles } from '../workspace';
import { federatedConfig, pageConfig } from './configs';
import { describeRemote } from './describe-remote';
import { serverConfig } from './server-config';

const STAMP = '.sources';

async function compile(config: Configuration): Promise<void> {
  const compiler = rspack(config);
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  if (stats?.hasErrors() || stats?.hasWarnings()) throw new Error(stats.toString('errors-warnings'));
}

async function precompress(outDir: string): Promise<void> {
  const compress = async (file: string): Promise<void> => {
    const content = await readFile(file);
    // The best compression is slow, and only QA loads the standalone page.
    if (file.includes(`${sep}standalone${sep}`)) return;
    await writeFile(
      `${file}.br`,
      await promisify(brotliCompress)(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 11 } }),
    );
    await writeFile(`${file}.gz`, await promisify(gzip)(content));
  };
  await Promise.all(
    filesUnder(outDir)
      .filter((file) => /\.(js|css)$/.test(file))
      .map(compress),
  );
}

export async function build(folder: string, outDir: string = join(folder, 'dist')): Promise<void> {
  const kind = kindOf(folder);
  rmSync(outDir, { recursive: true, force: true });
  if (kind === 'server') return compile(serverConfig(folder, outDir));

  await compile(pageConfig(folder, outDir, kind === 'shell' ? 'shell' : 'standalone'));
  if (kind === 'remote') await compile(federatedConfig(folder, outDir));
  await precompress(outDir);
  if (kind === 'shell') return;

  rmSync(join(outDir, 'mf-stats.json'), { force: true });
  const files = filesUnder(outDir).map((file) => relative(outDir, file).replaceAll(sep, '/'));
  const supplied = readJson<{ shared: { name: string }[] }>(outDir, 'mf-manifest.json').shared.map(({ name }) => name);
  const description = { ...(await describeRemote(folder)), supplied: supplied.sort(), files };
  writeFileSync(join(outDir, 'remote.json'), JSON.stringify(description, null, 2));
}

function hashOfSources(folder: string): string {
  const shared =
    kindOf(folder) === 'server' ? ['shared-domain'] : ['shared-domain', 'shared-ui', 'shared-auth', 'shared-host'];
  const files = [
    ...[folder, ...shared.map((name) => join(ROOT, name))].flatMap(sourceFiles),
    ...filesUnder(join(ROOT, 'tooling/src/build')),
    ...[join(ROOT, 'pnpm-lock.yaml'), join(folder, 'package.json'), join(folder, 'remote.json')].filter((file) =>
      existsSync(file),
    ),
  ];
  return files
    .reduce((hash, file) => hash.update(relative(ROOT, file)).update(readFileSync(file)), createHash('sha256'))
    .digest('hex');
}

/** Builds a package unless its `dist` was built from these very sources. */
export async function buildIfStale(folder: string): Promise<void> {
  const stamp = join(folder, 'dist', STAMP);
  const hash = hashOfSources(folder);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  console.log(`Building ${basename(folder)}`);
  await build(folder);
  writeFileSync(stamp, hash);
}
