import type { Problem } from '@ajour/shared-domain/api';
import { splitByPaid } from '@ajour/shared-domain/clubs';
import { addDays } from '@ajour/shared-domain/dates';
import { type Money, ZERO } from '@ajour/shared-domain/money';
import type { Insertable } from 'kysely';
import type { Context } from '#platform/calls';
import type { Db, Flag, Tables } from '#platform/database';
import { conflict, refuseAny } from '#platform/refusals';
import type { NamedBalance } from '../figures/member-balances';
import type { ClubSeason } from '../seasons/club-season';
import { type Season, seasonAfter } from '../seasons/seasons';
import { assertUnsettled, targetLockReader } from '../transactions/locks';
import type { Household, Transfer } from './households';
import { findSettings } from './transition-settings';

type NewTransfer = Insertable<Tables['clubTransfers']>;

/** The following season, and whatever keeps the club's transfers from opening. */
export async function transitionReadiness(
  db: Db,
  { team, season, place }: ClubSeason,
): Promise<{ next: Season | undefined; missing: Problem[] }> {
  const next = await seasonAfter(db, season);
  const opensOn = addDays(season.endTargetDateTimeLocal, 1);
  const missing: Problem[] = [];
  if (team.today < opensOn) missing.push({ code: 'transfersNotOpen', params: { date: opensOn } });
  if (!(await findSettings(db, place))) missing.push({ code: 'transitionNotSaved' });
  if (!next) missing.push({ code: 'noNextSeason' });
  return { next, missing };
}

/** Refuses unless transfers are open. Returns what turns a household's amount into one row for each person. */
export async function openSettlement(
  ctx: Context,
  scope: ClubSeason,
  isByClosing: Flag,
): Promise<(household: Household, amount: Money) => Promise<NewTransfer[]>> {
  const { place } = scope;
  await assertUnsettled(ctx, [place]);
  const { next, missing } = await transitionReadiness(ctx.db, scope);
  refuseAny(missing, conflict);
  const toSeasonId = (next as Season).id;
  const lockOf = targetLockReader(ctx.db);
  const teamClubs = await ctx.db.selectFrom('clubs').select('id').where('teamId', '=', place.teamId).execute();
  const { lastEntryId } = await ctx.db
    .selectFrom('clubTransactions')
    .select(({ fn }) => fn.max<number | null>('id').as('lastEntryId'))
    .executeTakeFirstOrThrow();

  /** The person's present club, or else the one that they paid to, whichever can still take the money. */
  async function destinationOf({ person }: NamedBalance, amount: Money): Promise<number> {
    for (const clubId of [...teamClubs.map(({ id }) => id).filter((id) => id === person.clubId), place.clubId])
      if (!(await lockOf({ clubId, clubSeasonId: toSeasonId }))) return clubId;
    if (amount > 0) throw conflict({ code: 'nextSeasonClosed' });
    return place.clubId;
  }

  return async ({ members, rule, available }, amount) => {
    const shares = splitByPaid(
      amount,
      members.map(({ paid }) => paid),
    );
    const rows: NewTransfer[] = [];
    for (const [index, member] of members.entries()) {
      const share = shares[index] ?? ZERO;
      rows.push({
        ...place,
        ...rule,
        personId: member.personId,
        partnerId: members.find((other) => other !== member)?.personId ?? null,
        isByClosing,
        amount: share,
        available,
        lastEntryId: lastEntryId ?? 0,
        toClubId: await destinationOf(member, share),
        toSeasonId,
        createdAt: ctx.now.toISOString(),
      });
    }
    return rows;
  };
}

/** A carry-over cannot be taken back from a season that has been settled with it. */
export async function assertNextSeasonPending(db: Db, households: readonly Household[]): Promise<void> {
  const lockOf = targetLockReader(db);
  const isSettled = ({ toClubId, toSeasonId, personId }: Transfer): Promise<unknown> =>
    lockOf({ clubId: toClubId, clubSeasonId: toSeasonId, personId });
  for (const { members, transfers } of households) {
    for (const transfer of transfers) {
      if (await isSettled(transfer))
        throw conflict({ code: 'nextSeasonSettled', params: { name: members[0].person.displayName } });
    }
  }
}
