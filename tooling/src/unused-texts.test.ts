import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(__dirname, '../..');
const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');

const files = readdirSync(ROOT)
  .filter((name) => /^(server|shell|shared-.*|mfe-.*)$/.test(name))
  .flatMap((name) => readdirSync(join(ROOT, name, 'src'), { recursive: true }).map((file) => `${name}/src/${file}`))
  .map((file) => file.replaceAll('\\', '/'));
const sources = files
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/testing\//.test(file))
  .map((file) => ({ file, text: read(file) }));

const keysOf = (texts: object, prefix = ''): string[] =>
  Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? prefix + key.replace(/_(one|other)$/, '') : keysOf(text, `${prefix}${key}.`),
  );

/** A key is used if the code quotes it, or has a template that words of the code can fill to make it. */
function unusedKeys(texts: object, code: string): string[] {
  const quoted = new Set(code.match(/(?<=')[\w.-]+(?=')/g));
  const words = new Set(code.match(/\w+/g));
  const templates = [...code.matchAll(/`((?:[\w.]|\$\{[^{}`]*\})+)`/g)]
    .map(([, template]) => template.split(/\$\{[^{}]*\}/))
    .filter((parts) => /[a-z]/i.test(parts.join('')))
    .map((parts) => new RegExp(`^${parts.join('([\\w-]+)').replaceAll('.', '\\.')}$`));
  const fills = (key: string, template: RegExp) =>
    template
      .exec(key)
      ?.slice(1)
      .every((word) => words.has(word) || quoted.has(word));
  return keysOf(texts).filter((key) => !quoted.has(key) && !templates.some((template) => fills(key, template)));
}

test('a key that is neither quoted nor made by a template is found', () => {
  const texts = { title: '', old: '', rows_one: '', kinds: { work: '', gone: '' } };
  const code = `t('title'); t('rows'); const kind = 'work'; t(\`kinds.\${kind}\`);`;
  expect(unusedKeys(texts, code)).toEqual(['old', 'kinds.gone']);
});

test.each(files.filter((file) => /locales\/en(\/[\w-]+)?\.json$/.test(file)))('%s has no unused text', (file) => {
  // Every package refuses with shared-domain's problem codes, and takes its lists of names from there.
  const owner = file.startsWith('shared-domain/') ? '' : file.slice(0, file.indexOf('/') + 1);
  const code = sources.filter((source) => source.file.startsWith(owner) || source.file.startsWith('shared-domain/'));
  expect(unusedKeys(JSON.parse(read(file)), code.map(({ text }) => text).join('\n'))).toEqual([]);
});
