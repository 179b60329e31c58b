import { createHash } from 'node:crypto';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type * as z from 'zod';
import { refuseNewer } from '#platform/database';
import { exceededLimit } from '#platform/http';
import { causeOf, Failure } from '#platform/refusals';
import {
  type Cell,
  damaged,
  decodeCell,
  ending,
  FORMAT_VERSION,
  type Header,
  type Heading,
  header,
  heading,
  MAX_LINE_BYTES,
  type Summary,
  signature,
} from './format';

export type Part = { header: Header } | { heading: Heading } | { rows: Cell[][] };

const NEWLINE = 0x0a;
const LINE_SHAPE = { depth: 2, length: 2000, values: 10_000 };

export class NotABackup extends Failure {
  override message = 'This file is not an Ajour backup.';
}

/** A backup's parts in order, in bounded memory. It is known to be sound only once this has ended. */
export async function* readBackup(source: Readable): AsyncGenerator<Part> {
  const hash = createHash('sha256');
  let state = 'header' as 'header' | 'tables' | 'ended';
  let width: number | undefined;

  for await (const lines of linesOf(source)) {
    let rows: Cell[][] = [];
    for (const line of lines) {
      const value = parse(line);
      if (state === 'ended') throw damaged('it goes on after its checksum');
      if (state === 'header') {
        yield { header: headerOf(value) };
        state = 'tables';
      } else if (Array.isArray(value)) {
        if (value.length !== width) throw damaged("a row does not fit its table's columns");
        rows.push(value.map(decodeCell));
      } else if (ending.safeParse(value).success) {
        if (ending.parse(value).sha256 !== hash.copy().digest('hex')) throw damaged('its checksum is wrong');
        state = 'ended';
      } else {
        if (rows.length > 0) yield { rows };
        rows = [];
        const next = checked(heading, value);
        width = next.columns.length;
        yield { heading: next };
      }
      hash.update(line);
    }
    if (rows.length > 0) yield { rows };
  }
  if (state === 'header') throw new NotABackup();
  if (state !== 'ended') throw damaged('its end is missing');
}

/** Reads a backup through, and fails unless it is sound and this release can restore it. */
export async function checkBackup(source: Readable): Promise<Summary> {
  const summary = { createdAt: '', rows: 0 };
  for await (const part of readBackup(source)) {
    if ('header' in part) summary.createdAt = part.header.createdAt;
    if ('rows' in part) summary.rows += part.rows.length;
  }
  return summary;
}

function headerOf(value: unknown): Header {
  const { data } = signature.safeParse(value);
  if (!data) throw new NotABackup();
  if (data.version > FORMAT_VERSION)
    throw new Failure(`This backup is from a newer Ajour (it has format ${data.version}). Upgrade Ajour.`);
  const found = checked(header, value);
  refuseNewer('backup', found.migrations);
  return found;
}

function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (!result.success) throw damaged('a line cannot be read');
  return result.data;
}

function parse(line: Buffer): unknown {
  const text = line.toString();
  if (text.length > LINE_SHAPE.values && exceededLimit(text, LINE_SHAPE)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The lines that each chunk completes, with their line ends. */
async function* linesOf(source: Readable): AsyncGenerator<Buffer[]> {
  let begun: Buffer[] = [];
  let begunBytes = 0;
  for await (const chunk of unzipped(source)) {
    const lines: Buffer[] = [];
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      const piece = chunk.subarray(start, end + 1);
      lines.push(begunBytes > 0 ? Buffer.concat([...begun, piece]) : piece);
      [begun, begunBytes, start] = [[], 0, end + 1];
    }
    begun.push(chunk.subarray(start));
    begunBytes += chunk.length - start;
    if (begunBytes > MAX_LINE_BYTES) throw damaged('a line is too long');
    yield lines;
  }
  if (begunBytes > 0) yield [Buffer.concat(begun)];
}

async function* unzipped(source: Readable): AsyncGenerator<Buffer> {
  const gunzip = createGunzip({ chunkSize: 128 * 1024 });
  try {
    // The loop over `gunzip` gets the errors of both.
    yield* pipeline(source, gunzip, () => undefined);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (!code.startsWith('Z_')) throw new Failure(`Cannot read the backup: ${causeOf(error)}`);
    if (message === 'incorrect header check') throw new NotABackup();
    throw damaged(code === 'Z_BUF_ERROR' ? 'its end is missing' : 'it cannot be unpacked');
  }
}
