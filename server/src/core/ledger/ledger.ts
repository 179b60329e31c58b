import type { Permission } from '@ajour/shared-domain/access';
import type { Problem, ProblemCode } from '@ajour/shared-domain/api';
import type { IsoDate, Period } from '@ajour/shared-domain/dates';
import { LEDGER_NAMES, LEDGER_PERMISSION, LEDGER_READ_PERMISSION, type LedgerName } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { Insertable, Selectable, SelectQueryBuilder } from 'kysely';
import type { Context, Team } from '#platform/calls';
import type { Db, Flag, Row, Tables } from '#platform/database';
import type { Figures, OwnAcceptance, TargetProgress, WaitingTarget } from './figures';
import type { SeasonTargets } from './season-targets';
import type { EntryColumns } from './tables';

export type EntryTable = { [Name in keyof Tables]: Tables[Name] extends EntryColumns ? Name : never }[keyof Tables];

/** The columns that only one ledger has, as every ledger gives them. */
type LedgerColumns = { clubId: number | null; fundId: number | null; isSelfReported: Flag };
export type Entry = Selectable<EntryColumns> & LedgerColumns;
export type NewEntry = Insertable<EntryColumns> & {
  clubId: number | null;
  fundId?: number | null;
  registrationDetailId?: number;
};
export type EntryQuery = SelectQueryBuilder<{ entry: Entry }, 'entry', object>;

type Placed = Pick<Entry, 'clubId' | 'personId' | 'date' | 'amount'>;

/** A new entry has no `before`, and a deleted one no `after`. */
export interface EntryChange {
  before?: (Placed & { id: number }) | undefined;
  after?: Placed | undefined;
}

export type EntryLock = Problem & { code: 'seasonClosed' | 'lockedByTransfer' | 'transferUncovered' | 'giftOnReceipt' };

/** What one club, or the church, lets be booked. It is loaded once for many entries. */
export interface EntryRules {
  takes(person: Pick<Row<'people'>, 'id' | 'clubId'>, date: IsoDate): boolean;
  /** Says what stops a change, or counts it in, so that many changes are judged together. */
  admit(change: EntryChange): EntryLock | undefined;
  isOutsideSeasons(date: IsoDate): boolean;
}

/** An accepted target, as the payments that are expected for it. */
export interface Pledge extends Period {
  personId: number;
  clubId: number | null;
  amount: Money;
  /** How many milestones or months it is paid in. */
  instalments: number;
}

/** A purpose that a gift can be given to. */
export interface Fund {
  id: number;
  name: string;
  /** The words of a message that mean this fund. */
  keywords: string[];
  isArchived: Flag;
}

/** The one door to the clubs' ledger and to the church's. Code that goes through it never asks which it has. */
export interface Ledger {
  name: LedgerName;
  permission: Permission;
  entryTable: EntryTable;
  targets: SeasonTargets;
  /** The club that gets a person's money: null where the ledger has no clubs, and undefined where they lack one. */
  clubFor(ownClubId: number | null, chosenClubId?: number | null): number | null | undefined;

  entries(db: Db): EntryQuery;
  /** One team's entries, in a form that an index serves. */
  entriesOf(db: Db, teamId: number): EntryQuery;
  loadRules(db: Db, teamId: number, clubId: number | null): Promise<EntryRules>;
  /** Refuses if a lock keeps one of these hand entries on the payment that confirmed it. */
  assertMayUnconfirm?(db: Db, teamId: number, ids: readonly number[]): Promise<void>;
  /** Audited, and refused by a lock. */
  addEntry(ctx: Context, entry: NewEntry): Promise<void>;
  removeEntry(ctx: Context, id: number): Promise<void>;
  /** For many entries that the rules have admitted. The caller audits them as one. */
  addEntries(ctx: Context, entries: Iterable<NewEntry>): Promise<void>;

  /** The accepted targets that touch the period. */
  pledges(db: Db, teamId: number, period: Period): Promise<Pledge[]>;
  /** What falls due in the period, for each accepted target. */
  dueIn(db: Db, teamId: number, period: Period): Promise<Pick<Entry, 'clubId' | 'fundId' | 'amount'>[]>;
  funds(db: Db, teamId: number): Promise<Fund[]>;
  /** Where everyone in the team, or in one club, stands today. */
  figures(db: Db, team: Team, clubId?: number): Promise<Figures>;
  /** One person's running and coming periods. */
  progress(db: Db, team: Team, person: Row<'people'>): Promise<TargetProgress[]>;
  /** What waits to be accepted, but for periods that are over, seasons that are settled and clubs that they left. */
  waitingTargets(db: Db, team: Team, personId: number): Promise<WaitingTarget[]>;
  getTarget(ctx: Context, teamId: number, id: number, field: string): Promise<{ personId: number }>;
  acceptTarget(ctx: Context, id: number, acceptance: OwnAcceptance): Promise<unknown>;
  declineTarget(ctx: Context, id: number, version?: number): Promise<unknown>;
}

/** Something unfinished that a treasurer should know of before closing a club's season. */
export interface OpenItem {
  code: ProblemCode;
  count(ctx: Context, closing: { teamId: number; clubId: number; period: Period }): Promise<number>;
}

declare module '#platform/calls' {
  interface Feature {
    ledger?: Ledger;
    openItems?: readonly OpenItem[];
  }
}

export function allLedgers({ services }: Context): Ledger[] {
  return services.features.map(({ ledger }) => ledger).filter((ledger) => ledger !== undefined);
}

export function ledgerNamed(ctx: Context, name: LedgerName): Ledger {
  return allLedgers(ctx).find((ledger) => ledger.name === name) as Ledger;
}

/** The ledgers that the caller may use in this call: those they may read if it is open to auditors, else those they keep. */
export function ledgersOf(ctx: Context, teamId: number): LedgerName[] {
  const { access } = ctx.caller;
  const isReading = typeof access !== 'string' && access.some((permission) => permission.endsWith('.read'));
  return LEDGER_NAMES.filter((ledger) =>
    ctx.can((isReading ? LEDGER_READ_PERMISSION : LEDGER_PERMISSION)[ledger], teamId),
  );
}
