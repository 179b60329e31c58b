import type { Permission } from '@ajour/shared-domain/access';
import { fold } from '@ajour/shared-domain/text';
import type { Holdings, Identity } from '#core/directory';
import type { Context } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { importerOf } from './importer';
import { hasLedgerImports } from './payments/earlier-rows';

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

/** A file that nobody has matched to people yet cannot be searched with certainty, so the team's all go. */
async function dropUnfinished({ db }: Context, { person }: Identity): Promise<void> {
  await dropUnfinishedOf('teamId')(db, person.teamId);
}

export const importHoldings: Holdings = {
  imports: {
    team: dropUnfinishedOf('teamId'),
    club: dropUnfinishedOf('clubId'),
    // An imported payment that is matched to nobody yet is in no ledger.
    locksCurrency: hasLedgerImports,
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
