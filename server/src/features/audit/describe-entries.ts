import type { AuditLogEntry, AuditParty } from '@ajour/shared-domain/audit';
import { summaryOf } from '#core/notify';
import type { Context, Team } from '#platform/calls';
import { isAmong, type Row } from '#platform/database';
import { namesOf, type Reference } from './names';
import { shownFields } from './shown-fields';
import { isNamedTable, referencesIn, storedFields } from './stored-fields';

type Entry = Row<'auditEntries'> & { byPersonId: number | null };

const person = (id: number | null): Reference[] => (id === null ? [] : [{ table: 'people', id }]);

/** A person is named as whom the entry is about. */
function ownReference({ record, recordId }: Entry): Reference[] {
  return isNamedTable(record) && record !== 'people' && recordId !== null ? [{ table: record, id: recordId }] : [];
}

/** The topics are read from the messages, so that what an erasure has cut out of one stays out. */
async function topicsOf({ db, caller }: Context, rows: readonly Entry[]): Promise<Map<number | null, string>> {
  const ids = rows.flatMap(({ record, recordId }) => (record === 'messages' ? (recordId ?? []) : []));
  if (ids.length === 0) return new Map();
  const messages = await db
    .selectFrom('messages')
    .select(['id', 'kind', 'topic', 'text'])
    .where(isAmong(db, 'id', ids))
    .execute();
  return new Map(messages.map((message) => [message.id, summaryOf(message, caller.locale).topic]));
}

export async function describeEntries(ctx: Context, team: Team, rows: readonly Entry[]): Promise<AuditLogEntry[]> {
  const entries = rows.map((row) => ({ row, stored: storedFields(row) }));
  const names = await namesOf(
    ctx,
    team,
    entries.flatMap(({ row, stored }) => [
      ...person(row.personId),
      ...person(row.byPersonId),
      ...ownReference(row),
      ...referencesIn(stored),
    ]),
  );
  const topics = await topicsOf(ctx, rows);
  const party = (personId: number | null | undefined, name: string | undefined): AuditParty => ({
    personId: personId ?? null,
    name: name ?? null,
  });

  return entries.map(({ row, stored }) => {
    const [by] = person(row.byPersonId).map(names);
    const [about] = person(row.personId).map(names);
    const [own] = ownReference(row).map(names);
    const topic = row.record === 'messages' ? topics.get(row.recordId) : undefined;
    const fields = shownFields(ctx, names, stored);
    const nameThen = fields.find(({ field }) => field === 'name' || field === 'fileName');
    return {
      ...row,
      by: row.loginId === null ? null : party(by?.id, by?.name),
      about: row.personId === null ? null : party(about?.isInReach ? about.id : null, about?.name),
      recordName: (nameThen?.after ?? nameThen?.before ?? own?.name ?? topic)?.toString() ?? null,
      fields,
    };
  });
}
