import type { Permission } from '@ajour/shared-domain/access';
import type { Problem } from '@ajour/shared-domain/api';
import type { Context } from '#platform/calls';
import type { Db, Row, Tables } from '#platform/database';
import type { Identity } from './identity';

export type AnyRow = Record<string, unknown>;
type Column<Stored> = keyof Stored & string;

/** Two records of one person. The duplicate goes. */
export interface Pair {
  kept: Row<'people'>;
  duplicate: Row<'people'>;
}

/** What happens to the rows that are a person's own. */
export interface Ownership<Stored> {
  /** The columns that make a row theirs, by holding their id. */
  by: readonly Column<Stored>[];
  /** The columns hold the id of their login instead. */
  isByLogin?: boolean;
  /** What an administrator needs to get a row in an export. The person gets all but `never`. */
  export: Permission | 'never' | ((row: Stored, ctx: Context) => Promise<Permission>);
  /** `drop` removes both records' rows. With `oncePer`, a row moves unless the kept record has its like. */
  merge: 'move' | 'drop' | { oncePer: readonly Column<Stored>[] };
  /** `blank` keeps the rows and empties their `words` and `json`. */
  erase: 'blank' | 'delete';
  /** On moving to another team. What `stay`s is still in the old team's books, or belongs to no team. */
  move: 'stay' | 'delete' | ((db: Db, personId: number, oldTeamId: number) => Promise<unknown>);
  /** The rows are the person's money, so a change that would open them to someone needs this permission. */
  isMoneyOf?: Permission;
  /** On deleting the person. By default, rows that erasure keeps refuse it, and the others go. */
  remove?: 'refuse' | 'delete' | 'detach';
}

/** The kinds of record that a refusal to delete a team or a club counts. */
export type UsageKind = 'people' | 'clubs' | 'targets' | 'payments' | 'activities';

/**
 * What deleting a team or a club does to the rows that name it. Counted rows refuse the deletion. `foreignKey` leaves
 * it to the column's foreign key, which refuses or cascades. `keep` is for a column without one.
 */
export type Removal =
  { countsAs: UsageKind } | 'delete' | 'foreignKey' | 'keep' | ((db: Db, id: number) => Promise<unknown>);

/** What one table holds about people, and so what export, merge, erasure, moves and deletions do to it. */
export interface Holding<Stored = AnyRow> {
  own?: Ownership<Stored>;
  /** For a table with a `teamId`. */
  team?: Removal;
  /** For a table with a `clubId`. */
  club?: Removal;
  /** Whether the team's rows hold amounts in its currency, which can then no longer change. */
  locksCurrency?: true | ((db: Db, teamId: number) => Promise<boolean>);
  /** Hold the id of a person whose row it is not. A merge repoints them, and they refuse a deletion. */
  mentions?: readonly Column<Stored>[];
  /** Free text. Erasure also cuts the person's name, email and phone out of other people's rows. */
  words?: readonly Column<Stored>[];
  /** JSON whose strings are free text. */
  json?: readonly Column<Stored>[];
  /** Made from `words`, and made again when erasure changes them. Never exported. */
  derived?: { [Name in Column<Stored>]?: (row: Stored) => string };
  /** Never exported. */
  secrets?: readonly Column<Stored>[];
  /** Minor units, which an export shows as decimals. */
  amounts?: readonly Column<Stored>[];
  /** Texts and login ids that need no step of their own: they name nobody, go with the row, or are left to a hook. */
  plain?: readonly Column<Stored>[];
  /** The columns that tell the rows apart, if not `id`. */
  key?: readonly Column<Stored>[];
  /** What an export adds to a row that says little by itself. */
  explain?(row: Stored, db: Db): Promise<AnyRow>;
  /** The rules that merging the two would break in this table. */
  conflicts?(db: Db, pair: Pair): Promise<Problem[]>;
  /** Erases what the keys above cannot describe. It runs while all the person's rows are still there. */
  beforeErase?(ctx: Context, identity: Identity): Promise<void>;
  /** Runs just before the person's own rows are emptied or deleted, on erasure and on deletion alike. */
  beforeForget?(ctx: Context, identity: Identity): Promise<void>;
}

export type Holdings = { [Table in keyof Tables]?: Holding<Row<Table>> };

declare module '#platform/calls' {
  interface Feature {
    /** The tables that the feature owns. A test checks them against the real schema. */
    holdings?: Holdings;
    /** Runs in the same transaction, once these people have changed club or team. */
    afterMove?(db: Db, personIds: readonly number[]): Promise<void>;
    /** Runs in the same transaction, once some people have been archived. */
    afterArchive?(db: Db): Promise<void>;
  }
}
