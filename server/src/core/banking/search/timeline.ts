import { TREASURY, TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { hasRemote, ledgersShown, type TimelineEvent } from '#core/search';
import type { Context, Team } from '#platform/calls';
import { isAmong } from '#platform/database';
import { openAccounts } from '../accounts/access';
import { isOpen } from '../lines/lines';

async function openAmong(ctx: Context, teamId: number, lineIds: readonly number[]): Promise<Set<number | null>> {
  if (lineIds.length === 0 || !hasRemote(ctx, TREASURY)) return new Set();
  const accounts = await openAccounts(ctx, teamId);
  const lines = await ctx.db
    .selectFrom('bankLines')
    .selectAll()
    .where(isAmong(ctx.db, 'id', lineIds))
    .execute();
  return new Set(lines.filter((line) => isOpen(ctx, accounts, line)).map(({ id }) => id));
}

/** A person's entries in the ledgers that the caller sees, each with its bank line if they may open that. */
export async function entryEvents(ctx: Context, { id: teamId }: Team, personId: number): Promise<TimelineEvent[]> {
  const clubs = await ctx.db.selectFrom('clubs').select(['id', 'name']).where('teamId', '=', teamId).execute();
  const events: TimelineEvent[][] = [];
  for (const ledger of ledgersShown(ctx, teamId)) {
    const own = await ledger.entries(ctx.db).selectAll().where('personId', '=', personId).execute();
    const entries = own.filter((entry) => entry.teamId === teamId);
    const open = await openAmong(
      ctx,
      teamId,
      entries.flatMap(({ bankLineId }) => bankLineId ?? []),
    );
    events.push(
      entries.map(({ bankLineId, ...entry }) => ({
        ...entry,
        text: entry.description,
        ledger: ledger.name,
        clubName: clubs.find(({ id }) => id === entry.clubId)?.name ?? null,
        minutes: entry.hours === null ? null : Math.round(entry.hours * 60),
        mark: entry.isSelfReported && entry.confirmedByImportId === null ? 'selfReported' : null,
        path: bankLineId && open.has(bankLineId) ? TREASURY_PATHS.line(bankLineId) : null,
      })),
    );
  }
  return events.flat();
}
