import type { Permission } from '@ajour/shared-domain/access';
import { fold } from '@ajour/shared-domain/text';
import type { Holdings, Identity } from '#core/directory';
import type { Context } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { importerOf } from './importer';

async function readerOf({ importId }: Row<'importRows'>, ctx: Context): Promise<Permission> {
  const { type } = await ctx.db
    .selectFrom('imports')
    .select('type')
    .where('id', '=', importId)
    .executeTakeFirstOrThrow();
  return importerOf(ctx, type)?.visibleTo ?? 'team.oversee';
}

const dropUnfinishedOf =
  (column: 'teamId' | 'clubId') =>
  (db: Db, id: number | null): Promise<unknown> =>
    db.deleteFrom('imports').where(column, '=', id).where('completedAt', 'is', null).execute();

/** An imported payment that is matched to nobody yet is in no ledger. */
async function hasImportedPayments(db: Db, teamId: number): Promise<boolean> {
  const imported = await db
    .selectFrom('imports')
    .select('id')
    .where('teamId', '=', teamId)
    .where('type', 'in', ['ClubTransactions', 'Contributions'])
    .where('completedAt', 'is not', null)
    .limit(1)
    .executeTakeFirst();
  return imported !== undefined;
}

/** An uploaded file may be in any encoding and cannot be searched with certainty, so the team's all go. */
async function dropUnfinished({ db }: Context, { person }: Identity): Promise<void> {
  await dropUnfinishedOf('teamId')(db, person.teamId);
}

export const importHoldings: Holdings = {
  imports: {
    team: dropUnfinishedOf('teamId'),
    club: dropUnfinishedOf('clubId'),
    locksCurrency: hasImportedPayments,
    words: ['fileName'],
    json: ['headers'],
    derived: { searchText: ({ fileName }) => fold(fileName) },
    plain: ['type', 'loginId', 'file', 'culture', 'options', 'digest'],
    beforeErase: dropUnfinished,
  },
  // The fingerprints name nobody, and keep an old file from being booked again.
  importRows: {
    team: 'keep',
    own: { by: ['personId'], export: readerOf, merge: 'move', erase: 'blank', move: 'stay', remove: 'detach' },
    key: ['importId', 'line'],
    json: ['cells'],
    secrets: ['fingerprint', 'looseFingerprint'],
    plain: ['outcome'],
  },
  // These go with their unfinished import.
  importPreviewPages: { plain: ['counts', 'lines'] },
};
