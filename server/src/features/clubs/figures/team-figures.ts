import { AWAITING_ACCEPTANCE } from '@ajour/shared-domain/ledger';
import { ZERO } from '@ajour/shared-domain/money';
import { type Figures, shortfall, withProposals } from '#core/ledger';
import type { Team } from '#platform/calls';
import type { Db } from '#platform/database';
import { allSeasons, seasonOn } from '../seasons/seasons';
import { clubStatuses } from './member-balances';

/** The counted members' household figures in today's season, and the proposals of seasons that have not ended. */
export async function clubFigures(db: Db, team: Team, clubId?: number | null): Promise<Figures> {
  const clubs = await db
    .selectFrom('clubs')
    .select('id')
    .where('teamId', '=', team.id)
    .where('isArchived', '=', 0)
    .execute();
  const clubIds = clubId ? [clubId] : clubs.map(({ id }) => id);
  const figures: Figures = new Map();
  if (clubIds.length === 0) return figures;

  const season = seasonOn(team.today, await allSeasons(db));
  const balances = season ? [...(await clubStatuses(db, clubIds, season, team.today)).values()].flat() : [];
  for (const balance of balances) {
    const {
      personId,
      person,
      clubId,
      partnerId,
      isCounted,
      due,
      householdTarget: target,
      householdPaid: paid,
    } = balance;
    if (person.clubId === clubId)
      figures.set(personId, { target, paid, partnerId, amountDue: isCounted ? shortfall(due, paid) : ZERO });
  }

  const waiting = await db
    .selectFrom('clubProposals')
    .innerJoin('clubSeasons', 'clubSeasons.id', 'clubProposals.clubSeasonId')
    .innerJoin('people', (join) =>
      join.onRef('people.id', '=', 'clubProposals.personId').onRef('people.clubId', '=', 'clubProposals.clubId'),
    )
    .select(({ fn }) => ['personId', fn.coalesce('acceptedAmount', 'proposedAmount').as('amount')])
    .where('clubProposals.clubId', 'in', clubIds)
    .where('status', 'in', AWAITING_ACCEPTANCE)
    .where('endDateLocal', '>=', team.today)
    .execute();
  return withProposals(figures, waiting);
}
