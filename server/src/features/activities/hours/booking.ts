import { decimalHours, workValue } from '@ajour/shared-domain/activities';
import { field } from '@ajour/shared-domain/api';
import { type Money, ZERO } from '@ajour/shared-domain/money';
import { allLedgers, entryValues, type Ledger, ledgerNamed } from '#core/ledger';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { conflict } from '#platform/refusals';
import { firstDayOf } from '../activity-records';
import type { OpenActivity } from '../open-activity';
import type { Participant } from '../registrations/participants';

/** Where a participant's hours are booked. Money never crosses teams, so a visitor's go nowhere. */
export function destinationOf(
  ctx: Context,
  activity: Pick<Row<'activities'>, 'ledger' | 'clubId'>,
  { teamId, ownTeamId, ownClubId }: Participant,
): { ledger: Ledger; clubId: number | null } | 'nowhere' | 'lacksClub' {
  if (ownTeamId !== teamId || activity.ledger === 'none') return 'nowhere';
  const ledger = ledgerNamed(ctx, activity.ledger);
  const clubId = ledger.clubFor(ownClubId, activity.clubId);
  return clubId === undefined ? 'lacksClub' : { ledger, clubId };
}

/** A work day's shares were worked out from its hours, which therefore stay as they are. */
async function assertNotShared({ db }: Context, activityId: number): Promise<void> {
  const shared = await db
    .selectFrom('otherIncome')
    .select('id')
    .where('activityId', '=', activityId)
    .executeTakeFirst();
  if (shared) throw conflict({ code: 'hoursShared' });
}

/** Books the participant's minutes as one work entry. */
export async function book(
  ctx: Context,
  { activity, timeZone }: OpenActivity,
  participant: Participant,
): Promise<void> {
  await assertNotShared(ctx, activity.id);
  await credit(
    ctx,
    { ...activity, timeZone },
    participant,
    workValue(participant.minutes, activity.hourlyRate ?? ZERO),
  );
}

export async function credit(
  ctx: Context,
  activity: Row<'activities'> & { timeZone: string },
  participant: Participant,
  amount: Money,
): Promise<void> {
  const { id, teamId, personId, activityId, minutes, name } = participant;
  const destination = destinationOf(ctx, activity, participant);
  if (destination === 'lacksClub') ctx.warn({ code: 'hoursWithoutClub', params: { name } });
  if (typeof destination === 'string') return;

  const values = entryValues(await ctx.team(teamId), 'startDateTimeLocal', {
    kind: 'work',
    date: firstDayOf(activity),
    amount,
    hours: decimalHours(minutes),
    description: shortened(activity.name),
  });
  const { ledger, clubId } = destination;
  await ledger.addEntry(ctx, { ...values, teamId, personId, activityId, clubId, registrationDetailId: id });
}

/** Removes the entry that the participant's hours booked, if they booked one. */
export async function unbook(ctx: Context, { activityId, personId }: Participant): Promise<void> {
  await assertNotShared(ctx, activityId);
  for (const ledger of allLedgers(ctx)) {
    const entry = await ledger
      .entries(ctx.db)
      .select('id')
      .where((where) => where.and({ activityId, personId }))
      .executeTakeFirst();
    if (entry) await ledger.removeEntry(ctx, entry.id);
  }
}

/** A title may be twice as long as a description. The cut never splits a character. */
function shortened(title: string): string {
  if (title.length <= field.DESCRIPTION_LENGTH) return title;
  return `${title.slice(0, field.DESCRIPTION_LENGTH - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
