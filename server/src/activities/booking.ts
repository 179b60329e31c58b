import { decimalHours, workValue } from '@ajour/shared-domain/activities';
import { field } from '@ajour/shared-domain/api';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { ZERO } from '@ajour/shared-domain/money';
import type { Context } from '../calls/context';
import { contributions } from '../church/contributions';
import { assertEntryChangeAllowed } from '../clubs/locks';
import { allSeasons, seasonOn } from '../clubs/seasons';
import { transactions } from '../clubs/transactions';
import type { Row } from '../database/tables';
import { entryValues } from '../ledger/entries';
import { firstDayOf } from './activity-records';
import type { OpenActivity } from './open-activity';
import type { Participant } from './participants';

type Destination = { ledger: 'church' } | { ledger: 'club'; clubId: number } | { ledger: 'none'; lacksClub?: true };

/** Where a participant's hours are booked. Money never crosses teams, so a visitor's go nowhere. */
export function destinationOf(
  { ledger, clubId: activityClubId }: Pick<Row<'activities'>, 'ledger' | 'clubId'>,
  { teamId, ownTeamId, ownClubId }: Participant,
): Destination {
  if (ownTeamId !== teamId) return { ledger: 'none' };
  if (ledger !== 'club') return { ledger };
  const clubId = activityClubId ?? ownClubId;
  return clubId === null ? { ledger: 'none', lacksClub: true } : { ledger, clubId };
}

/** Books the participant's minutes as one work entry. */
export async function book(
  ctx: Context,
  { activity, timeZone }: OpenActivity,
  participant: Participant,
): Promise<void> {
  const { id, teamId, personId, activityId, minutes, name } = participant;
  const destination = destinationOf(activity, participant);
  if (destination.ledger === 'none') {
    if (destination.lacksClub) ctx.warn({ code: 'hoursWithoutClub', params: { name } });
    return;
  }

  const values = entryValues(await ctx.team(teamId), 'startDateTimeLocal', {
    kind: 'work',
    date: firstDayOf({ ...activity, timeZone }),
    amount: workValue(minutes, activity.hourlyRate ?? ZERO),
    hours: decimalHours(minutes),
    description: shortened(activity.name),
  });
  const entry = { ...values, teamId, personId, activityId };
  if (destination.ledger === 'church') {
    await contributions.insert(ctx, { ...entry, registrationDetailId: id });
    return;
  }
  const after = { ...entry, clubId: destination.clubId };
  await assertEntryChangeAllowed(ctx, { after });
  await warnOutsideSeasons(ctx, after.date);
  await transactions.insert(ctx, after);
}

/** Removes the entry that the participant's hours booked, if they booked one. */
export async function unbook(ctx: Context, { activityId, personId, teamId }: Participant): Promise<void> {
  const inClub = await ctx.db
    .selectFrom('clubTransactions')
    .selectAll()
    .where((where) => where.and({ activityId, personId }))
    .executeTakeFirst();
  const inChurch = await ctx.db
    .selectFrom('contributions')
    .selectAll()
    .where((where) => where.and({ activityId, personId }))
    .executeTakeFirst();
  if (inClub ?? inChurch) await ctx.team(teamId);
  if (inChurch) await contributions.remove(ctx, inChurch);
  if (!inClub) return;
  await assertEntryChangeAllowed(ctx, { before: inClub });
  await transactions.remove(ctx, inClub);
}

/** A title may be twice as long as a description. The cut never splits a character. */
function shortened(title: string): string {
  if (title.length <= field.DESCRIPTION_LENGTH) return title;
  return `${title.slice(0, field.DESCRIPTION_LENGTH - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

async function warnOutsideSeasons(ctx: Context, date: IsoDate): Promise<void> {
  const isTold = ctx.warnings.some(({ params }) => params?.date === date);
  if (!isTold && !seasonOn(date, await allSeasons(ctx.db))) ctx.warn({ code: 'outsideSeasons', params: { date } });
}
