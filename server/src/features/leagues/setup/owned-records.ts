import { duplicateNameProblems, type LeagueScope, type SetupKind } from '@ajour/shared-domain/leagues';
import { nameKey } from '@ajour/shared-domain/text';
import { audit, type Context, type Records, records } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { conflict, invalid, refuseAny } from '#platform/refusals';
import { type Owner, ownerOf } from './owners';

type OwnedTable = 'leagues' | 'leagueTeams' | 'leagueTeamTags';
/** A tag has just the columns that all three share. */
type Owned = Row<'leagueTeamTags'>;
type Subject = LeagueScope & { id?: number | null | undefined };

interface OwnedRecords<Table extends OwnedTable> extends Records<Table> {
  ownedBy(db: Db, owners: readonly Owner[]): Promise<Row<Table>[]>;
  /** The record that a Save changes, if it is not a new one, and its owner. */
  open(ctx: Context, subject: Subject): Promise<{ before: Row<Table> | undefined; owner: Owner }>;
  /** The columns for this owner and name. A name that the owner has given to another record is refused. */
  named(ctx: Context, owner: Owner, subject: Subject & { name: string }): Promise<Omit<Owned, 'id' | 'version'>>;
  /** Audits a change to the record's criteria or members. */
  traceLinks(ctx: Context, record: Owned, removed: readonly object[], added: readonly object[]): Promise<void>;
}

function ownedRecords<Table extends OwnedTable>(
  table: Table,
  kind: SetupKind,
  audited: readonly (keyof Row<Table>)[],
): OwnedRecords<Table> {
  const visibleTo = 'clubs.manage';
  const plain = records(table, { visibleTo, audited });
  const ownedBy = (db: Db, owners: readonly Owner[]): Promise<Owned[]> =>
    db
      .selectFrom(table as 'leagueTeamTags')
      .selectAll()
      .where((where) => where.or(owners.map((owner) => where('teamId', owner === null ? 'is' : '=', owner))))
      .orderBy('id')
      .execute();

  return {
    ...plain,
    ownedBy: ownedBy as OwnedRecords<Table>['ownedBy'],

    async open(ctx, subject) {
      if (!subject.id) return { before: undefined, owner: await ownerOf(ctx, subject) };
      const before = await plain.get(ctx, subject.id, 'id');
      const owner = (before as Owned).teamId;
      if (subject.isAssociationWide === (owner !== null))
        throw invalid({ code: 'leagueScopeFixed', field: 'isAssociationWide' });
      return { before, owner };
    },

    async named(ctx, owner, subject) {
      refuseAny(duplicateNameProblems(kind, subject, await ownedBy(ctx.db, [owner])), conflict);
      return { teamId: owner, name: subject.name, nameKey: nameKey(subject.name) };
    },

    async traceLinks(ctx, { id, teamId }, removed, added) {
      if (removed.length + added.length === 0) return;
      const entry = { record: table, recordId: id, action: 'update', visibleTo, teamId } as const;
      await audit(ctx, { ...entry, before: { links: removed }, after: { links: added } });
    },
  };
}

export const leagues = ownedRecords('leagues', 'league', ['name', 'calculationMode']);
export const leagueTeams = ownedRecords('leagueTeams', 'leagueTeam', ['name', 'leagueId', 'teamId']);
export const tags = ownedRecords('leagueTeamTags', 'leagueTag', ['name']);
