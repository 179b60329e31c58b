import { seasonPeriod, withStandings } from '@ajour/shared-domain/clubs';
import { addDays, clampTo, type IsoDate } from '@ajour/shared-domain/dates';
import { money } from '@ajour/shared-domain/money';
import { paidByPerson } from '../clubs/account-amounts';
import { clubStandings } from '../clubs/accounts';
import { loadMilestones } from '../clubs/closed-seasons';
import type { Season } from '../clubs/seasons';
import type { Db } from '../database/tables';
import { groupBy } from '../group-by';
import { clubIdsOf, type LineUp } from './line-ups';

/** Where everyone stands on a date, in all the clubs that some league teams draw on. */
export interface ClubFigures {
  season: Season;
  date: IsoDate;
  byClub: Awaited<ReturnType<typeof clubStandings>>;
}

export async function figuresOn(
  db: Db,
  lineUps: readonly LineUp[],
  season: Season,
  date: IsoDate,
): Promise<ClubFigures> {
  return { season, date, byClub: await clubStandings(db, clubIdsOf(lineUps), season, date) };
}

/**
 * The same figures on an earlier date of the season. Only the payments in between are read and taken
 * off, so stepping back through a whole season reads its ledger once, and not once for each month.
 */
export async function stepBack(db: Db, later: ClubFigures, date: IsoDate): Promise<ClubFigures> {
  const { season, byClub } = later;
  if (byClub.size === 0) return { ...later, date };
  const to = clampTo(seasonPeriod(season), later.date);
  const clubIds = [...byClub.keys()];
  const payments = await paidByPerson(db, clubIds, { from: addDays(date, 1), to });
  const paymentsByClub = groupBy(payments, ({ clubId }) => clubId);
  const milestones = await loadMilestones(db, clubIds, season);

  const earlier: ClubFigures['byClub'] = new Map();
  for (const [clubId, accounts] of byClub) {
    const since = new Map(paymentsByClub.get(clubId)?.map(({ personId, amount }) => [personId, amount]));
    const then = accounts.map((account) => ({
      ...account,
      paid: money(account.paid - (since.get(account.personId) ?? 0)),
    }));
    earlier.set(clubId, withStandings(then, milestones.of(clubId), date));
  }
  return { season, date, byClub: earlier };
}
