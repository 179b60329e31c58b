import { addDays } from '@ajour/shared-domain/dates';
import { ZERO } from '@ajour/shared-domain/money';
import type { Context, Team } from '#platform/calls';
import { groupBy } from '#platform/lists';
import { keptLedgers, openAccounts } from '../accounts/access';
import { type Place, serves } from '../accounts/served';
import { signsIn } from '../routing/signs';
import { rankPeople } from '../routing/suggest';
import { DAYS_REMEMBERED, loadWorld } from '../routing/world';
import { linesOpenTo } from './lines';

/** Everyone whom a recent payment in the queue may be for, in these ledgers. Only lines that the caller may open count. */
export async function peopleInQueue(ctx: Context, team: Team, places: readonly Place[]): Promise<Set<number>> {
  const accounts = (await openAccounts(ctx, team.id)).filter((account) =>
    places.some((place) => serves(account, place)),
  );
  const waiting = await linesOpenTo(ctx, team.id, accounts)
    .selectAll()
    .where('state', '=', 'waiting')
    .where('amount', '>', ZERO)
    .where('date', '>=', addDays(team.today, -DAYS_REMEMBERED))
    .execute();

  const personIds = new Set<number>();
  for (const [accountId, lines] of groupBy(waiting, (line) => line.accountId)) {
    const served = accounts.find(({ id }) => id === accountId) ?? (await keptLedgers(ctx, team.id));
    const world = await loadWorld(ctx, team.id, served, lines, accountId);
    for (const line of lines)
      for (const { id } of rankPeople(world, line, signsIn(line, world)).keys()) personIds.add(id);
  }
  return personIds;
}
