import type { Permission } from '@ajour/shared-domain/access';
import type { Insertable, Kysely, Updateable } from 'kysely';
import type { Row, Tables, Versioned } from '#platform/database';
import { conflict, notFound } from '#platform/refusals';
import { assertAsShown } from './as-shown';
import { audit } from './audit';
import type { Context } from './context';

type RecordTable = { [Name in keyof Tables]: Tables[Name] extends Versioned ? Name : never }[keyof Tables];

/** What all records have in common, which lets one set of queries serve every table. */
interface Common {
  id: number;
  version: number;
  teamId?: number | null;
  personId?: number | null;
}

interface Options<Table extends RecordTable> {
  /** Who may read the record's audit entries. */
  visibleTo: Permission | ((row: Row<Table>) => Permission);
  /** The columns that audit entries show. Secrets and derived columns stay out. */
  audited: readonly (keyof Row<Table>)[];
}

export interface Records<Table extends RecordTable> {
  /** The record, if the caller may make this call in its team. `field` names the input that held the id. */
  get(ctx: Context, id: number, field?: string): Promise<Row<Table>>;
  /** As `get`, for a record that must belong to the given team. */
  getIn(ctx: Context, teamId: number, id: number, field: string): Promise<Row<Table>>;
  insert(ctx: Context, values: Insertable<Tables[Table]>): Promise<Row<Table>>;
  /** `changes.version` is the version that the caller saw, and a stale one is refused. Undefined changes nothing. */
  update(ctx: Context, before: Row<Table>, changes: Updateable<Tables[Table]>, action?: string): Promise<Row<Table>>;
  /** `version` is as in `update`. */
  remove(ctx: Context, row: Row<Table>, version?: number): Promise<void>;
}

/** Reads and writes one table's records with the team check, version check and audit entry that each needs. */
export function records<Table extends RecordTable>(
  table: Table,
  { visibleTo, audited }: Options<Table>,
): Records<Table> {
  const name: string = table;
  const dbOf = (ctx: Context): Kysely<Record<string, Common>> => ctx.db as unknown as Kysely<Record<string, Common>>;
  const common = (row: Row<Table>): Common => row as unknown as Common;
  const typed = (row: Common): Row<Table> => row as unknown as Row<Table>;

  async function read(ctx: Context, id: number, field?: string): Promise<Common> {
    const row = await dbOf(ctx).selectFrom(name).selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) throw notFound(field);
    return row;
  }

  function trace(ctx: Context, action: string, subject: Common, before?: Common, after?: Common): Promise<void> {
    const shown = (row?: Common): object | undefined =>
      row && Object.fromEntries(audited.map((key) => [key, typed(row)[key]]));
    return audit(ctx, {
      record: name,
      recordId: subject.id,
      action,
      visibleTo: typeof visibleTo === 'string' ? visibleTo : visibleTo(typed(subject)),
      teamId: name === 'teams' ? subject.id : (subject.teamId ?? null),
      personId: name === 'people' ? subject.id : subject.personId,
      before: shown(before),
      after: shown(after),
    });
  }

  return {
    async get(ctx, id, field) {
      const row = await read(ctx, id, field);
      // A person who belongs to no team is the global administrators' concern.
      if (row.teamId === null && !ctx.actor.isGlobalAdmin) throw notFound(field);
      if (row.teamId === null) ctx.acrossTeams();
      if (!row.teamId) return typed(row);
      await ctx.team(row.teamId, field);
      // The row may have changed while the write waited for the team's lock.
      return typed(ctx.isWriting ? await read(ctx, id, field) : row);
    },

    async getIn(ctx, teamId, id, field) {
      await ctx.team(teamId);
      const row = await read(ctx, id, field);
      if (row.teamId !== teamId) throw notFound(field);
      return typed(row);
    },

    async insert(ctx, values) {
      const row = await dbOf(ctx)
        .insertInto(name)
        .values(values as unknown as Common)
        .returningAll()
        .executeTakeFirstOrThrow();
      await trace(ctx, 'create', row, undefined, row);
      return typed(row);
    },

    async update(ctx, before, changes, action = 'update') {
      const { id, version } = common(before);
      const row = await dbOf(ctx)
        .updateTable(name)
        .set({ ...changes, id: undefined, version: version + 1 })
        .where('id', '=', id)
        .where('version', '=', (changes as Partial<Common>).version ?? version)
        .returningAll()
        .executeTakeFirst();
      if (!row) throw conflict({ code: 'staleVersion' });
      await trace(ctx, action, row, common(before), row);
      return typed(row);
    },

    async remove(ctx, row, version) {
      assertAsShown(common(row).version, version);
      await dbOf(ctx).deleteFrom(name).where('id', '=', common(row).id).execute();
      await trace(ctx, 'delete', common(row), common(row));
    },
  };
}
