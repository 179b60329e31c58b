import * as z from 'zod';
import { Failure } from '#platform/refusals';

// A backup is gzipped lines of JSON: a header, then each table's heading followed by its rows, and
// last the SHA-256 of every line before. Every later release must read what this one writes.

export const FORMAT = 'ajour-backup';
export const FORMAT_VERSION = 1;

/** Room for a row with the largest file that Ajour stores, in base64. */
export const MAX_LINE_BYTES = 64 * 1024 * 1024;

const name = z.string().regex(/^[\w-]{1,100}$/);

export const signature = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
export const header = z.object({ createdAt: z.iso.datetime(), migrations: z.array(name).min(1) });
export const heading = z.object({
  table: name,
  columns: z.array(name).min(1),
  /** The highest id that the table has ever given out. */
  lastId: z.int().min(0).optional(),
});
export const ending = z.object({ sha256: z.string() });

export type Header = z.output<typeof header>;
export type Heading = z.output<typeof heading>;
export type Cell = string | number | Buffer | null;

export interface Summary {
  createdAt: string;
  rows: number;
}

export function damaged(cause: string): Failure {
  return new Failure(`The backup is damaged: ${cause}.`);
}

export function encodeCell(cell: Cell): unknown {
  return Buffer.isBuffer(cell) ? { base64: cell.toString('base64') } : cell;
}

export function decodeCell(value: unknown): Cell {
  if (value === null || typeof value === 'string' || Number.isFinite(value)) return value as Cell;
  const { base64 } = value as { base64?: unknown };
  if (typeof base64 !== 'string') throw damaged('a row holds a value of an unknown kind');
  return Buffer.from(base64, 'base64');
}
