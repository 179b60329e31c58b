import { getProfile } from '@ajour/shared-domain/access';
import {
  CONTRACT_VERSION,
  createDeployToken,
  listRemotes,
  MAX_RELEASE_BYTES,
  publishRemote,
  remoteDescription,
  rollBackRemote,
} from '@ajour/shared-domain/federation';
import { startTestServer } from '../../testing/test-server';

const base = {
  name: 'mfe-library',
  version: '1.0.0',
  contractVersion: CONTRACT_VERSION,
  label: { en: 'Library' },
  calls: ['GET /api/Clubs/{id}'],
  routes: [{ path: '/books/:id' }],
};

function release(description: object = {}, changes: Record<string, string | undefined> = {}) {
  const contents = {
    'remote.json': JSON.stringify({ ...base, files: ['assets/entry.js', 'assets/chunk.js'], ...description }),
    'mf-manifest.json': JSON.stringify({ name: 'mfe_library', metaData: { remoteEntry: { name: 'assets/entry.js' } } }),
    'index.html': '<!doctype html>',
    'assets/entry.js': `// ${JSON.stringify(description)}`,
    'assets/chunk.js': '',
    ...changes,
  };
  return {
    files: Object.entries(contents).flatMap(([path, text]) =>
      text === undefined ? [] : { path, data: Buffer.from(text).toString('base64') },
    ),
  };
}

async function withBundledRemote() {
  const server = await startTestServer();
  server.services.builds.remotes.set(base.name, {
    description: remoteDescription.parse({ ...base, version: '0.9.0' }),
    read: async () => undefined,
  });
  const running = async () =>
    (await server.app.inject('/registry.json'))
      .json()
      .remotes.map(({ name, version, url }) => `${name} ${version} ${url}`);
  return { server, admin: await server.globalAdmin(), running };
}

test("a deep link's page names the files that start the running release", async () => {
  const { server, admin } = await withBundledRemote();
  const shell = { 'index.html': '<html><head></head></html>', 'for-remotes.json': '["assets/core.css"]' };
  server.services.builds.shell = async (path) => Buffer.from(shell[path]);
  const preloadedAt = async (address: string) =>
    [...(await server.app.inject(address)).body.matchAll(/rel="preload" href="(.*?)" as="(\w+)"/g)].map(
      ([, url, kind]) => `${kind} ${url}`,
    );
  const manifest = {
    name: 'mfe_library',
    metaData: { remoteEntry: { name: 'assets/entry.js' } },
    exposes: [{ assets: { js: { sync: ['assets/chunk.js', '../"><b>.js'] }, css: { sync: [] } } }],
  };
  await admin(publishRemote, release({}, { 'mf-manifest.json': JSON.stringify(manifest) }));

  const always = ['fetch /settings.json', 'fetch /registry.json'];
  expect(await preloadedAt('/books')).toEqual(always);
  expect(await preloadedAt('/books/7?from=/search')).toEqual([
    ...always,
    'style /assets/core.css',
    'fetch /remotes/mfe-library/1/mf-manifest.json',
    'script /remotes/mfe-library/1/assets/entry.js',
    'script /remotes/mfe-library/1/assets/chunk.js',
  ]);
});

test('publishing moves one pointer, old releases keep their address, and rolling back walks back to the bundled build', async () => {
  const { server, admin, running } = await withBundledRemote();
  await admin(publishRemote, release({ version: '1.0.0' }));
  await admin(publishRemote, release({ version: '2.0.0' }));
  expect(await running()).toEqual(['mfe-library 2.0.0 /remotes/mfe-library/2/']);

  const old = await server.app.inject('/remotes/mfe-library/1/assets/entry.js');
  expect([old.body, old.headers['cache-control']]).toEqual([
    '// {"version":"1.0.0"}',
    'public, max-age=31536000, immutable',
  ]);
  expect((await admin(listRemotes))[0].releases).toMatchObject([
    { id: 2, isRunning: true, publishedBy: 'admin@example.org' },
    { id: 1 },
    { id: null },
  ]);

  await admin(rollBackRemote, base);
  expect(await running()).toEqual(['mfe-library 1.0.0 /remotes/mfe-library/1/']);
  await admin(rollBackRemote, base);
  expect(await running()).toEqual(['mfe-library 0.9.0 /remotes/mfe-library/bundled/']);
  expect(await admin.refusal(rollBackRemote, base)).toBe('409 nothingToRollBack');
});

test('a release that is not whole or does not fit is refused with its cause, and the running one stays', async () => {
  const { admin, running } = await withBundledRemote();
  const cases = [
    [release({}, { 'assets/chunk.js': undefined }), '400 releaseFileMissing'],
    [release({}, { 'mf-manifest.json': undefined }), '400 releaseFileMissing'],
    [release({}, { 'remote.json': '{' }), '400 releaseFileInvalid'],
    [release({}, { '../outside.js': '' }), '400 releasePathOutside'],
    [release({}, { '/outside.js': '' }), '400 releasePathOutside'],
    [release({}, { 'big.bin': 'x'.repeat(MAX_RELEASE_BYTES) }), '413 releaseTooLarge'],
    [release({ contractVersion: '2.0.0' }), '409 releaseWrongContract'],
    [release({ contractVersion: '1.999.0' }), '409 releaseWrongContract'],
    [release({ calls: ['GET /api/Books'] }), '409 releaseUnknownCall'],
    [release({ name: 'mfe-other', routes: [{ path: '/Books/new' }] }), '409 releaseRouteTaken'],
    [release({ routes: [{ path: '/dashboard' }] }), '409 releaseRouteTaken'],
    [{ url: 'http://127.0.0.1:3000/release/' }, '400 releaseOriginNotAllowed'],
  ] as const;
  for (const [input, refusal] of cases) expect(await admin.refusal(publishRemote, input)).toBe(refusal);
  expect([await running(), (await admin(listRemotes))[0].releases.length]).toEqual([
    ['mfe-library 0.9.0 /remotes/mfe-library/bundled/'],
    1,
  ]);
});

test('a deploy token covers one remote and nothing else, until it expires', async () => {
  const { server, admin } = await withBundledRemote();
  await admin(publishRemote, release({ name: 'mfe-other', routes: [] }));
  const deployer = server.withToken((await admin(createDeployToken, { name: base.name, days: 7 })).token);

  expect((await deployer(publishRemote, release())).releases[0].publishedBy).toMatch(/^deploy token \d+$/);
  expect((await deployer(listRemotes)).map(({ name }) => name)).toEqual([base.name]);
  expect(await deployer.refusal(publishRemote, release({ name: 'mfe-other', routes: [] }))).toBe(
    '403 releaseOtherRemote',
  );
  expect(await deployer.refusal(rollBackRemote, { name: 'mfe-other' })).toBe('403 releaseOtherRemote');
  expect([await deployer.refusal(getProfile), await deployer.refusal(createDeployToken, base)]).toEqual([
    '403 noAccess',
    '403 noAccess',
  ]);
  server.setClock('2025-05-23');
  expect(await deployer.refusal(listRemotes)).toBe('401 notSignedIn');
});

test('a published release that an upgrade leaves behind gives way to the bundled build, with a warning', async () => {
  const { server, admin, running } = await withBundledRemote();
  await admin(publishRemote, release());
  await server.services.store.write((db) =>
    db
      .updateTable('remoteReleases')
      .set({ description: JSON.stringify({ ...base, contractVersion: '0.1.0' }) })
      .execute(),
  );

  expect(await running()).toEqual(['mfe-library 0.9.0 /remotes/mfe-library/bundled/']);
  expect((await admin(listRemotes))[0].warning).toContain('needs contract 0.1.0');
});
