import { field as limits } from '@ajour/shared-domain/api';
import type { IsoDate } from '@ajour/shared-domain/dates';
import type { listedPerson, Outcome, Suggestion } from '@ajour/shared-domain/imports';
import type { TextParams } from '@ajour/shared-domain/languages';
import type { namedShare } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import type { Remark, RemarkCode } from '../remark';
import type { Field } from './headers';
import { plain, type RawRow } from './split';

export interface LineRemark extends Remark {
  field?: Field | undefined;
}

export type NamedShare = z.output<typeof namedShare>;
export type LineShare = Omit<NamedShare, 'displayName' | 'externalId' | 'clubName' | 'fundName'>;

export type ColumnIndexes = Partial<Record<Field, number>>;

/** A list that is pushed to makes room for seventeen, so a line's remarks are replaced instead. */
const NONE: readonly LineRemark[] = [];

/** Most lines of a statement have one note, which is a bare code. They share it. */
const ALONE = new Map<RemarkCode, readonly LineRemark[]>();

const FULL_WIDTH = /^[！-～]+$/;

/** Fingerprints are made of these as they are written. */
const FREE_TEXT: readonly Field[] = ['payer', 'description', 'reference'];

/** One row of a file, and what the import makes of it. */
export class Line {
  readonly number: number;
  readonly cells: readonly string[];
  outcome: Outcome = 'import';
  /** What the user chose for this line in the preview. */
  overrule: 'import' | 'ignored' | undefined;
  errors: readonly LineRemark[] = NONE;
  notes: readonly LineRemark[] = NONE;

  personId: number | null = null;
  /** The line is about someone who has been erased, so nothing of it may be booked or kept. */
  namesErasedPerson = false;
  name: string | null = null;
  date: IsoDate | null = null;
  amount: Money | null = null;
  description: string | null = null;
  payer: string | null = null;
  suggestions: Suggestion[] | undefined;
  shares: readonly LineShare[] | undefined;
  person: z.output<typeof listedPerson> | undefined;
  /** The stored line that a statement's row holds, once the import is complete. */
  bankLineId: number | null = null;
  fingerprints: Readonly<{ fingerprint: string; looseFingerprint: string }> | undefined;

  constructor(
    row: RawRow,
    private readonly columns: ColumnIndexes,
  ) {
    this.number = row.line;
    this.cells = row.cells;
  }

  /** The field's cell, or an empty text where the file has no such column. */
  text(field: Field): string {
    const text = this.cell(this.columns[field]);
    const isFullWidth = text.charCodeAt(0) > 0xff00 && FULL_WIDTH.test(text);
    return isFullWidth && !FREE_TEXT.includes(field) ? text.normalize('NFKC') : text;
  }

  cell(index: number | undefined): string {
    const cell = index === undefined ? undefined : this.cells[index];
    return cell ? plain(cell) : '';
  }

  /** The field's text or null. One that is too long fails the line. */
  limitedText(field: Field, max: number = limits.IMPORTED_DESCRIPTION_LENGTH): string | null {
    const text = this.text(field);
    if (text.length > max) this.fail('tooLong', field, { max });
    return text || null;
  }

  fail(code: RemarkCode, field?: Field, params?: TextParams): void {
    this.outcome = 'error';
    this.errors = this.errors.concat({ code, field, params });
  }

  /** Something that deserves a look, and does not stop the line. */
  note(code: RemarkCode, field?: Field, params?: TextParams): void {
    const notes = this.notes.concat({ code, field, params });
    const isBare = notes.length === 1 && !field && !params;
    if (isBare && !ALONE.has(code)) ALONE.set(code, notes);
    this.notes = (isBare && ALONE.get(code)) || notes;
  }

  /** Keeps the line from being booked, and says why. */
  leaveUnbooked(outcome: 'duplicate' | 'ignored' | 'unmatched', code: RemarkCode, params?: TextParams): void {
    this.outcome = outcome;
    this.note(code, undefined, params);
  }
}
