import type { Checked, OutputOf } from '@ajour/shared-domain/api';
import type { listAuditEntries } from '@ajour/shared-domain/audit';
import { instantOf } from '@ajour/shared-domain/dates';

import type { Context, Team } from '#platform/calls';
import { COUNT, counted } from '#platform/database';
import { assertForwards } from '#platform/lists';
import { invalid, notFound } from '#platform/refusals';
import { describeEntries } from './describe-entries';
import { namesOf } from './names';
import { visibleIn } from './visibility';

const DEFAULT_LIMIT = 100;

/** Above this, counting what a reader may see would hold up other requests. */
const LONG_LOG = 20_000;

export async function isLogLong({ db }: Context): Promise<boolean> {
  const last = await db.selectFrom('auditEntries').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  return (last?.id ?? 0) > LONG_LOG;
}

async function authorName(ctx: Context, team: Team, id: number): Promise<string> {
  const reference = { table: 'people', id } as const;
  const author = (await namesOf(ctx, team, [reference]))(reference);
  if (!author) throw notFound('byPersonId');
  return author.name;
}

async function subjectName(ctx: Context, team: Team, id: number): Promise<string> {
  const reference = { table: 'people', id } as const;
  const subject = (await namesOf(ctx, team, [reference]))(reference);
  if (!subject?.isInReach) throw notFound('personId');
  return subject.name;
}

export async function auditLog(
  ctx: Context,
  filter: Checked<typeof listAuditEntries>,
): Promise<OutputOf<typeof listAuditEntries>> {
  const { personId, byPersonId, record, recordId, fromDate, toDate, limit = DEFAULT_LIMIT, offset = 0 } = filter;
  const team = await ctx.currentTeam();
  const personName = personId ? await subjectName(ctx, team, personId) : null;
  const byName = byPersonId ? await authorName(ctx, team, byPersonId) : null;
  assertForwards(filter);
  if (recordId && !record) throw invalid({ code: 'required', field: 'record' });

  const moment = (date: string, time: string): string => instantOf(team.timeZone, `${date}T${time}`).toISOString();
  let matching = ctx.db.selectFrom('auditEntries').where(visibleIn(ctx, team));
  if (personId) matching = matching.where('personId', '=', personId);
  if (byPersonId)
    matching = matching.where(
      'loginId',
      'in',
      ctx.db.selectFrom('logins').select('id').where('personId', '=', byPersonId),
    );
  if (record) matching = matching.where('record', '=', record);
  if (recordId) matching = matching.where('recordId', '=', recordId);
  if (fromDate) matching = matching.where('at', '>=', moment(fromDate, '00:00:00'));
  if (toDate) matching = matching.where('at', '<=', moment(toDate, '23:59:59.999'));

  // Sorting ids alone is far cheaper than sorting whole entries.
  const pageIds = matching.select('id').orderBy('id', 'desc').limit(limit).offset(offset);
  const rows = await ctx.db
    .selectFrom('auditEntries')
    .where('id', 'in', pageIds)
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('logins')
        .select('logins.personId')
        .whereRef('logins.id', '=', 'auditEntries.loginId')
        .as('byPersonId'),
    )
    .orderBy('id', 'desc')
    .execute();
  const total = await counted(matching.select(COUNT));
  return { rows: await describeEntries(ctx, team, rows), page: { total, personName, byName } };
}
