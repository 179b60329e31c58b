import { clubsOf, deleteClub } from '#core/directory';
import type { Undo } from '#core/imports';
import { allLedgers } from '#core/ledger';
import { allSeasons } from '#features/clubs';
import type { Context } from '#platform/calls';
import { isBrokenReference, type Row } from '#platform/database';
import { conflict } from '#platform/refusals';
import { undoFigures } from './figures/undo-figures';
import { undoPeople } from './people/undo-people';
import { teamSeason } from './scope';

/** Takes back a whole move. A club or a target type that it added, and that is in use now, refuses as if deleted by hand. */
export async function undoMoveIn(ctx: Context, { id: importId, teamId, clubSeasonId }: Row<'imports'>): Promise<Undo> {
  const team = await ctx.team(teamId);
  const noted = await ctx.db.selectFrom('movedInRecords').selectAll().where('importId', '=', importId).execute();
  const stored = (await allSeasons(ctx.db)).find(({ id }) => id === clubSeasonId);
  // A season that no club used may have been deleted since.
  const season = stored ? teamSeason(teamId, stored) : { teamId, clubSeasonId: 0, from: team.today, to: team.today };
  const steps: Undo[] = [];
  for (const ledger of allLedgers(ctx)) steps.push(await undoFigures(ctx, ledger, { season, importId, noted }));
  steps.push(await undoPeople(ctx, team, importId));

  const blocked = new Map(steps.flatMap((step) => step.blocked).map((one) => [`${one.line} ${one.obstacle}`, one]));
  return {
    blocked: [...blocked.values()],
    async remove() {
      try {
        for (const step of steps) await step.remove();
      } catch (error) {
        // Someone's earlier club or relative may have been deleted since.
        throw isBrokenReference(error) ? conflict({ code: 'hasHistory' }) : error;
      }
      const addedClubs = new Set(noted.flatMap(({ kind, recordId }) => (kind === 'club' ? recordId : [])));
      for (const club of await clubsOf(ctx, { teamId })) if (addedClubs.has(club.id)) await deleteClub(ctx, club);
    },
  };
}
