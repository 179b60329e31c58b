import type { Permission } from '@ajour/shared-domain/access';
import type { ImportCalls, ImportDestination } from '@ajour/shared-domain/imports';
import type { Context, Team } from '#platform/calls';
import type { Row } from '#platform/database';
import type { Undo } from './history/undo';
import type { Columns, Field } from './reader/headers';
import type { Sheet } from './reader/sheet';
import type { Remark } from './remark';

/** Where an import goes. */
export interface Scope {
  team: Team;
  clubId?: number;
  clubSeasonId?: number;
}

export interface Plan {
  /** What Complete does besides booking the lines. */
  notices?: Remark[];
  /** Adds what only the preview shows. */
  annotate?(): Promise<void>;
  book(importId: number): Promise<void>;
}

/** An importer whose imports the history can delete. */
export interface Undoable {
  undo(ctx: Context, stored: Row<'imports'>): Promise<Undo>;
}

/** What one type of import adds to the shared reader and steps. */
export interface Importer<S extends Scope = Scope> {
  calls: ImportCalls;
  visibleTo: Permission;
  columns: Columns;
  /** Whether a file without ids is read as a bank or Vipps statement. */
  takesStatements?: true;
  /** Checks that the caller may import there. */
  scope(ctx: Context, destination: ImportDestination): Promise<S>;
  /** Decides each line's outcome. Verify and Complete both run it, and only Complete calls `book`. */
  plan(ctx: Context, scope: S, sheet: Sheet): Promise<Plan>;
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
