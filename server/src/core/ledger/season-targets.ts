import type { Period } from '@ajour/shared-domain/dates';
import type { Money } from '@ajour/shared-domain/money';
import type { Insertable, Selectable } from 'kysely';
import type { Context } from '#platform/calls';
import type { Db, Tables } from '#platform/database';
import type { EntryLock } from './ledger';
import type { TargetColumns } from './tables';

export type TargetTable = { [Name in keyof Tables]: Tables[Name] extends TargetColumns ? Name : never }[keyof Tables];

/** A team's club season. The church's targets are those of the same period. */
export interface TeamSeason extends Period {
  teamId: number;
  clubSeasonId: number;
}

export interface SeasonTarget
  extends Pick<Selectable<TargetColumns>, 'id' | 'version' | 'personId' | 'status' | 'importId' | 'importLine'> {
  clubId: number | null;
  typeId: number;
  amount: Money;
  /** Another target is proposed or accepted in its place. */
  isReplaced: boolean;
}

export interface TargetType {
  id: number;
  name: string;
  declaration: string | null;
  isArchived: boolean;
  /** It is for one purpose, and so is no place for someone's pledge for the year. */
  isFund: boolean;
}

export type NewTarget = Omit<Insertable<TargetColumns>, 'teamId'> & { clubId: number | null; typeId: number };

/** A ledger's targets, many at a time. The caller checks the locks and audits the changes as one. */
export interface SeasonTargets {
  table: TargetTable;
  /** By priority. */
  types(db: Db, teamId: number): Promise<TargetType[]>;
  addType(ctx: Context, teamId: number, name: string): Promise<number>;
  /** Refused while the type is in use. */
  removeType(ctx: Context, id: number): Promise<void>;
  list(db: Db, season: TeamSeason): Promise<SeasonTarget[]>;
  /** What stops a change to a person's targets in one club, or in the church. */
  loadLocks(db: Db, season: TeamSeason, clubId: number | null): Promise<(personId: number) => EntryLock | undefined>;
  add(ctx: Context, season: TeamSeason, targets: readonly NewTarget[]): Promise<void>;
  /** Call it after a write. */
  assertWithinBound(db: Db, season: TeamSeason, clubIds: Iterable<number | null>): Promise<void>;
}
