import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const ROOT = join(__dirname, '../..');
const inFolder = (folder: string) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name));
const PAGES = ['README.md', ...inFolder('docs').filter((file) => file.endsWith('.md'))];

const proseOf = (page: string) => readFileSync(join(ROOT, page), 'utf8').replace(/^ *```[\s\S]*?^ *```/gm, '');

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string): string[] {
  const headings = proseOf(page).match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map((text) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** A page's links and pictures, without those that lead to other sites. */
function linksOf(page: string) {
  const targets = proseOf(page).match(/(?<=\]\()[^)\s]+/g) ?? [];
  return targets
    .filter((target) => !/^[a-z]+:/.test(target))
    .map((target) => {
      const [path, anchor] = target.split('#');
      return { page, target, anchor, file: path ? join(dirname(page), path) : page };
    });
}

const links = PAGES.flatMap(linksOf);

test('every link and picture in the manual leads to a file, and every anchor to a heading', () => {
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );

  expect(broken.map(({ page, target }) => `${page}: ${target}`)).toEqual([]);
});

test('the README lists every page of the manual', () => {
  const listed = linksOf('README.md').map(({ file }) => file);

  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([]);
});

test('every picture is shown on some page', () => {
  expect(inFolder('docs/pictures').filter((picture) => !links.some(({ file }) => file === picture))).toEqual([]);
});
