import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeRemote } from './write-remote';

const TEMPLATE = join(__dirname, '../../template');

let root: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'ajour-scaffold-'));
  mkdirSync(join(root, 'mfe-admin'));
  writeFileSync(join(root, 'mfe-admin/remote.json'), JSON.stringify({ routes: [{ path: '/roles' }] }));
});
afterEach(() => rmSync(root, { recursive: true }));

test('a new remote has its own name, route and title, and nothing left of the placeholders', () => {
  const { folder } = writeRemote(TEMPLATE, root, 'mfe-book-club');
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');

  expect(JSON.parse(read('package.json')).name).toBe('@ajour/mfe-book-club');
  expect(JSON.parse(read('remote.json'))).toMatchObject({
    routes: [{ path: '/book-club' }],
    navigation: [{ path: '/book-club', label: 'Book club' }],
  });
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  expect(files.filter((file) => statSync(join(folder, file)).isFile() && /template/i.test(read(file)))).toEqual([]);
});

test.each([
  ['library', 'looks like mfe-library'],
  ['mfe-Library', 'looks like mfe-library'],
  ['mfe-library ', 'looks like mfe-library'],
  ['mfe-a/../b', 'looks like mfe-library'],
  ['mfe-admin', 'exists already'],
  ['mfe-roles', 'the route /roles, which belongs to mfe-admin'],
  ['mfe-dashboard', 'the route /dashboard, which belongs to the shell'],
])('"%s" is refused, and nothing is written', (name, message) => {
  expect(() => writeRemote(TEMPLATE, root, name)).toThrow(message);
  expect(readdirSync(root)).toEqual(['mfe-admin']);
});
