import { dueOn, seasonPeriod } from '@ajour/shared-domain/clubs';
import { addDays } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { TargetProgress } from '#core/ledger';
import type { Team } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { allSeasons, type Season } from '../seasons/seasons';
import { loadClubBook } from './club-books';
import { withPeople } from './member-balances';

/** The running and coming seasons in which the person, or their household, has a target or money. */
export async function clubProgressOf(db: Db, team: Team, person: Row<'people'>): Promise<TargetProgress[]> {
  const accepted = await db
    .selectFrom('clubProposals as proposal')
    .innerJoin('clubTargetTypes as type', 'type.id', 'proposal.clubTargetTypeId')
    .select(['proposal.id', 'clubId', 'clubSeasonId', 'type.name'])
    .select((select) => select.ref('acceptedAmount').$castTo<Money>().as('amount'))
    .where('personId', '=', person.id)
    .where('proposal.teamId', '=', team.id)
    .where('status', '=', TARGET_STATUS.Confirmed)
    .orderBy('type.priority')
    .execute();

  const periods: TargetProgress[] = [];
  for (const season of (await allSeasons(db)).filter(({ endDateLocal }) => endDateLocal >= team.today).reverse()) {
    const inSeason = accepted.filter(({ clubSeasonId }) => clubSeasonId === season.id);
    for (const clubId of new Set([person.clubId, ...inSeason.map((target) => target.clubId)])) {
      const progress = clubId !== null && (await progressIn(db, team, person, clubId, season));
      if (progress) periods.push({ ...progress, targets: inSeason.filter((target) => target.clubId === clubId) });
    }
  }
  return periods;
}

async function progressIn(
  db: Db,
  team: Team,
  person: Row<'people'>,
  clubId: number,
  season: Season,
): Promise<Omit<TargetProgress, 'targets'> | undefined> {
  const book = await loadClubBook(db, clubId, season, [team.today]);
  const statuses = book.on(team.today);
  const own = statuses.find(({ personId }) => personId === person.id);
  if (!own || (own.householdTarget === 0 && own.householdPaid === 0)) return undefined;

  const { householdTarget: target, householdPaid: paid, due } = own;
  const { milestones } = book;
  const schedule = milestones.map(({ date }) => ({ date, amount: dueOn(addDays(date, 1), target, milestones) }));
  const [spouse] = await withPeople(
    db,
    statuses.filter(({ personId }) => personId === own.partnerId),
  );
  return {
    clubId,
    ...seasonPeriod(season),
    seasonName: season.name,
    amounts: { target, paid, due },
    schedule,
    household: spouse ? { spouseId: spouse.personId, spouseName: spouse.person.firstName, ownPaid: own.paid } : null,
    carriedIn: own.carriedIn,
  };
}
