import type { Permission } from '@ajour/shared-domain/access';
import type {
  ImportCalls,
  ImportDestination,
  ImportOptions,
  ImportPreview,
  importContents,
  moveInResult,
} from '@ajour/shared-domain/imports';
import type * as z from 'zod';
import type { Context, Team } from '#platform/calls';
import type { Row } from '#platform/database';
import type { Undo } from './history/undo';
import type { Columns, Field } from './reader/headers';
import type { OtherKind } from './reader/read-sheet';
import type { Sheet } from './reader/sheet';
import type { Remark } from './remark';

/** Where an import goes. */
export interface Scope {
  team: Team;
  clubId?: number;
  clubSeasonId?: number;
  accountId?: number | undefined;
  /** For a member list: the year whose pledges and payments are wanted. */
  year?: number;
}

/** Adds what only the preview shows. */
export type Annotate = (ctx: Context) => Promise<void>;

export interface Plan {
  /** What Complete does besides booking the lines. */
  notices?: Remark[];
  /** For a statement: the account that it goes to. */
  account?: ImportPreview['metadata']['account'];
  unknownAccounts?: string[];
  moveIn?: z.output<typeof moveInResult>;
  /** Who may read the import's audit entry, where the type alone does not say. */
  visibleTo?: Permission;
  annotate?: Annotate;
  /** It may run in a later call than the plan was made in, so it uses only the context that it is given. */
  book(ctx: Context, importId: number): Promise<void>;
}

/** An importer whose imports the history can delete. */
export interface Undoable {
  undo(ctx: Context, stored: Row<'imports'>): Promise<Undo>;
  /** For an import of payments. */
  contents?(ctx: Context, stored: Pick<Row<'imports'>, 'id' | 'teamId'>): Promise<z.output<typeof importContents>>;
}

/** What one type of import adds to the shared reader and steps. */
export interface Importer<S extends Scope = Scope> {
  calls: ImportCalls;
  visibleTo: Permission;
  columns: Columns;
  /** How a file is read that has no column of people's ids. */
  withoutIds?(ctx: Context, scope: S, options: ImportOptions): OtherKind;
  /** Checks that the caller may import there. */
  scope(ctx: Context, destination: ImportDestination): Promise<S>;
  /** Decides each line's outcome from the file, the database, the caller and the day, and from nothing else. */
  plan(ctx: Context, scope: S, sheet: Sheet, culture: string): Promise<Plan>;
  exampleFields: readonly Field[];
  example(ctx: Context, scope: S): Promise<Partial<Record<Field, string>>[]>;
}

declare module '#platform/calls' {
  interface Feature {
    /** Each gets its Verify, Complete and example calls, and a history if it can be undone. */
    importers?: readonly (Importer & Partial<Undoable>)[];
  }
}

export function importerOf({ services }: Context, type: string): (Importer & Partial<Undoable>) | undefined {
  return services.features.flatMap(({ importers = [] }) => importers).find(({ calls }) => calls.type === type);
}
