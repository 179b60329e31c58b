import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { openApiDocument } from '#platform/calls';
import { FIXTURES } from '../testing/fixtures';
import { createProgram } from './cli/program';
import { CALLS } from './features';

// Whatever a release offered to scripts, operators and remotes goes on working in every later one.

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

const choicesIn = (schema) =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(choicesIn) ?? [schema.type].flat().map((type) => ({ ...schema, type }));
const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);

/** How a schema breaks a client of the earlier one. All that was sent must be taken, and all that was read must come. */
function breaches(place: string, was, is, isSent: boolean): string[] {
  if (!was) return [];
  if (!is) return [`${place} is gone`];
  const [before, after] = [choicesIn(was), choicesIn(is)];
  if (before.length + after.length > 2)
    return (isSent ? before : after).flatMap((one) => {
      const tries = (isSent ? after : before).map((other) =>
        isSent ? breaches(place, one, other, true) : breaches(place, other, one, false),
      );
      return tries.sort((first, second) => first.length - second.length)[0];
    });

  const [from, to] = isSent ? [was, is] : [is, was];
  if (to.type && to.type !== from.type && !(from.type === 'integer' && to.type === 'number'))
    return [`${place} was ${was.type}, and is ${is.type}`];
  const known = (name: string) => isSent || was.properties?.[name];
  const faults = [
    ...(to.required ?? [])
      .filter((name) => known(name) && !from.required?.includes(name))
      .map((name) => `${isSent ? 'needs' : 'may lack'} ${name}`),
    // A reply may gain values, as it may gain fields.
    ...(valuesOf(was) ?? []).filter((value) => valuesOf(is)?.includes(value) === false).map((value) => `lost ${value}`),
    ...(isSent && valuesOf(is) && !valuesOf(was) ? ['takes only some values'] : []),
    ...LOWER_BOUNDS.filter((bound) => isSent && is[bound] > (was[bound] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((bound) => isSent && is[bound] < (was[bound] ?? Infinity)),
  ];
  return [
    ...faults.map((fault) => `${place}: ${fault}`),
    ...breaches(`${place}[]`, was.items, is.items, isSent),
    ...Object.keys(was.properties ?? {}).flatMap((name) =>
      breaches(`${place}.${name}`, was.properties[name], is.properties?.[name], isSent),
    ),
  ];
}

function messagesOf({ parameters, requestBody, responses }) {
  const named = parameters.filter(({ name }) => name);
  return {
    parameters: {
      properties: Object.fromEntries(named.map((one) => [`${one.in}:${one.name}`, one.schema])),
      required: named.filter((one) => one.required).map((one) => `${one.in}:${one.name}`),
    },
    body: requestBody?.content['application/json'].schema ?? { type: 'object' },
    reply: responses[200].content['application/json']?.schema ?? { type: 'file' },
  };
}

/** The parts of a help text that a script depends on: the arguments, and each flag with its variable and default. */
function termsOf(help: string): string[] {
  const [usage, ...entries] = help.split(/\n\n| {2}(?=-\w, |--\w)(?<=^ {2})/m).map((part) => part.replace(/\s+/g, ' '));
  const flags = entries.filter((entry) => entry.startsWith('-'));
  return [
    usage,
    ...flags.flatMap((entry) => {
      const [flag] = /--[\w-]+( <)?/.exec(entry);
      return [
        flag,
        ...(entry.match(/env: \w+|default: [^,)]+|choices:( "\w+",)+/g) ?? []).map((term) => `${flag} ${term}`),
      ];
    }),
  ];
}

/** The names that each module of a contract exports. */
const exportsIn = (report: string): string[] =>
  [...report.matchAll(/^## (\S+\/(?:index|supplied\/\S+))\n\n```ts\n(.*?)```/gms)].flatMap(([, module, text]) =>
    [...text.matchAll(/^export (?:type )?\{(.*?)\}|^export declare \w+ (\w+)/gms)].flatMap(([, list, name]) =>
      (list?.match(/\w+(?=,|\s*$)/g) ?? [name]).map((one) => `${module} ${one}`),
    ),
  );

const fileOf = (release: string) => join(FIXTURES, release, 'promises.json.gz');

describe.each(readdirSync(FIXTURES).filter((release) => existsSync(fileOf(release))))('release %s', (release) => {
  const { openApi, help, contract } = JSON.parse(String(gunzipSync(readFileSync(fileOf(release)))));

  test('each of its calls takes what it took, and gives what it gave', () => {
    const { paths } = JSON.parse(JSON.stringify(openApiDocument(CALLS)));
    const wrong = Object.keys(openApi.paths).flatMap((path) =>
      Object.keys(openApi.paths[path]).flatMap((method) => {
        if (!paths[path]?.[method]) return `${method} ${path} is gone`;
        const [was, is] = [messagesOf(openApi.paths[path][method]), messagesOf(paths[path][method])];
        return Object.keys(was).flatMap((part) =>
          breaches(`${method} ${path} ${part}`, was[part], is[part], part !== 'reply'),
        );
      }),
    );
    expect(wrong).toEqual([]);
  });

  test.each(Object.keys(help))('"ajour %s" has its arguments, flags, variables and defaults', (words) => {
    const command = (words.match(/\S+/g) ?? []).reduce(
      (parent, word) => parent.commands.find((one) => one.name() === word),
      createProgram(),
    );
    const terms = termsOf(command.helpInformation());
    expect(terms).toContain('--help');
    expect(termsOf(help[words]).filter((term) => !terms.includes(term))).toEqual([]);
  });

  test('the shell supplies every name that it supplied to remotes', () => {
    const supplied = exportsIn(readFileSync(join(FIXTURES, '../../shared-host/contract/report.md'), 'utf8'));
    expect(supplied).toContain('shared-host/src/index defineRemote');
    expect(exportsIn(contract).filter((name) => !supplied.includes(name))).toEqual([]);
  });
});
