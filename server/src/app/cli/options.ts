import { isIP } from 'node:net';
import { isIsoDate } from '@ajour/shared-domain/dates';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { Failure } from '#platform/refusals';

const twinOf = (option: Option): string => `AJOUR_${option.name().replaceAll('-', '_').toUpperCase()}`;

/** A flag with its `AJOUR_…` environment twin. */
export function setting<Value>(flags: string, description: string, parse?: (text: string) => Value): Option {
  const option = new Option(flags, description);
  return (parse ? option.argParser(parse) : option).env(twinOf(option));
}

/** An on-or-off flag. Commander would take any value of its twin as on, even 0. */
export function toggle(flag: string, description: string): Option {
  const twin = twinOf(new Option(flag));
  const value = (process.env[twin] ?? '').toLowerCase();
  if (!['', '0', 'false', '1', 'true'].includes(value)) throw new Failure(`${twin} must be 1 or 0, not "${value}".`);
  return new Option(flag, `${description} (env: ${twin}=1)`).default(value === '1' || value === 'true');
}

export function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > max)
      throw new InvalidArgumentError(`It must be a whole number from 0 to ${max}.`);
    return Number(text);
  };
}

export function date(text: string): string {
  if (!isIsoDate(text)) throw new InvalidArgumentError('It must be a date such as 2025-05-15.');
  return text;
}

export function webAddress(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('It must be an address such as https://ajour.example.org.');
  return text;
}

export function origin(text: string): string {
  const url = new URL(webAddress(text.trim()));
  if (url.pathname !== '/') throw new InvalidArgumentError('It must be an origin, without a path.');
  return url.origin;
}

export function origins(text: string): string[] {
  return text
    .split(/[,\s]+/)
    .filter(Boolean)
    .map(origin);
}

export function addressRanges(text: string): string[] {
  const ranges = text.split(/[,\s]+/).filter(Boolean);
  const isRange = (range: string): boolean => {
    const [, address = '', bits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(range) ?? [];
    return isIP(address) > 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  };
  if (!ranges.every(isRange)) throw new InvalidArgumentError('It must be addresses such as 10.0.0.5 or 10.0.0.0/24.');
  return ranges;
}

export interface StoreOptions {
  data: string;
  databaseUrl?: string;
  publicUrl?: string;
}

export function withStoreOptions(command: Command): Command {
  const postgresUrl = (text: string): string => {
    // Not commander's error, which would print the value with its password.
    if (!/^postgres(ql)?:\/\//.test(text) || !URL.canParse(text))
      throw new Failure('The database address must look like postgres://user:password@host/database.');
    return text;
  };
  return command
    .addOption(setting('--data <dir>', 'the folder of the embedded SQLite database').default('./data'))
    .addOption(setting('--database-url <url>', 'a PostgreSQL database to use instead', postgresUrl))
    .addOption(setting('--public-url <url>', 'the address that users reach the server at', origin));
}
