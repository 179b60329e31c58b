import type { Checked } from '@ajour/shared-domain/api';
import { isCash } from '@ajour/shared-domain/ledger';
import { type Money, sum, ZERO } from '@ajour/shared-domain/money';
import type { getOwnHistory, historyLine } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import { allLedgers, type Entry } from '#core/ledger';
import { allRegistrations, firstDayOf } from '#features/activities';
import { sectionOf } from '#features/church';
import type { Context } from '#platform/calls';
import { groupBy } from '#platform/lists';
import { type Member, memberOf } from './member';
import { recipientOf } from './recipient';

type Line = z.output<typeof historyLine>;

const yearOf = ({ date }: Line): number => Number(date.slice(0, 4));

/** Everything of one person in their team. Hours that booked an entry stand once, as that entry. */
async function linesOf(ctx: Context, { person, team }: Member): Promise<Line[]> {
  const { db } = ctx;
  const entries: (Entry & Pick<Line, 'ledger' | 'recipient' | 'mark'>)[] = [];
  for (const ledger of allLedgers(ctx)) {
    const rows = await ledger
      .entries(db)
      .selectAll()
      .where((where) => where.and({ personId: person.id, teamId: team.id }))
      .execute();
    for (const [clubId, own] of groupBy(rows, (entry) => entry.clubId)) {
      const { recipient } = await recipientOf(db, team, clubId);
      for (const entry of own)
        entries.push({
          ...entry,
          ledger: ledger.name,
          recipient,
          mark: sectionOf(entry) === 'unconfirmed' ? 'selfReported' : null,
        });
    }
  }
  const worked = await allRegistrations(db)
    .select(['activityRegistrations.id', 'activityRegistrations.version', 'activityId', 'minutes', 'hoursState'])
    .select(['activities.name as description', 'startsAt', 'timeZone'])
    .where('personId', '=', person.id)
    .where('minutes', '>', 0)
    .execute();

  const booked = new Set(entries.map(({ activityId }) => activityId));
  return [
    ...entries.map((entry) => ({ ...entry, minutes: entry.hours === null ? null : Math.round(entry.hours * 60) })),
    ...worked
      .filter(({ activityId }) => !booked.has(activityId))
      .map((hours) => ({
        ...hours,
        ledger: null,
        date: firstDayOf(hours),
        kind: 'work' as const,
        amount: null,
        recipient: null,
        mark: hours.hoursState === 'unapproved' ? ('awaitsApproval' as const) : null,
      })),
  ];
}

export async function ownHistory(
  ctx: Context,
  input: Checked<typeof getOwnHistory>,
): Promise<z.output<typeof getOwnHistory.output>> {
  const member = await memberOf(ctx, input.personId);
  const thisYear = Number(member.team.today.slice(0, 4));
  const { year = thisYear } = input;
  const all = await linesOf(ctx, member);
  const lines = all
    .filter((line) => yearOf(line) === year)
    .sort((one, other) => other.date.localeCompare(one.date) || other.id - one.id);
  const totalOf = (some: Line[]): Money => sum(some.map(({ amount }) => amount ?? ZERO));
  const cash = lines.filter(({ kind }) => isCash(kind));
  const work = lines.filter(({ kind, mark }) => kind === 'work' && mark === null);

  return {
    year,
    years: [...new Set([thisYear, year, ...all.map(yearOf)])].sort((one, other) => other - one),
    lines,
    totals: {
      clubCash: totalOf(cash.filter(({ ledger }) => ledger === 'club')),
      churchCash: totalOf(cash.filter(({ ledger }) => ledger === 'church')),
      unconfirmed: totalOf(cash.filter(({ mark }) => mark === 'selfReported')),
      workValue: totalOf(work),
      minutes: work.reduce((total, { minutes }) => total + (minutes ?? 0), 0),
    },
  };
}
