import type { Permission } from '@ajour/shared-domain/access';
import { churchLedger } from '../church/church-ledger';
import { clubLedger } from '../clubs/club-ledger';
import type { Db, Tables } from '../database/tables';
import type { EntryColumns } from './tables';

export type EntryTable = { [Name in keyof Tables]: Tables[Name] extends EntryColumns ? Name : never }[keyof Tables];

/** What the rules that span both ledgers need to know of one. */
export interface Ledger {
  permission: Permission;
  entries: EntryTable;
  peopleWithRecords(db: Db, teamId: number): Promise<number[]>;
}

export const LEDGERS: readonly Ledger[] = [clubLedger, churchLedger];
