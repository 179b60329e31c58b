import type { paymentReference } from '@ajour/shared-domain/banking';
import { LEDGER_NAMES, LEDGER_PERMISSION, type LedgerName } from '@ajour/shared-domain/ledger';
import type * as z from 'zod';
import { memberInReach, ownFamily, people } from '#core/directory';
import { ledgerNamed, ledgersOf } from '#core/ledger';
import { audit, type Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { notFound } from '#platform/refusals';
import type { Place } from '../accounts/served';
import { randomReference } from './digits';

type Holder = Pick<Row<'people'>, 'id' | 'clubId' | 'erasedAt'>;
type Issued = z.output<typeof paymentReference>;

async function issue(ctx: Context, teamId: number, personId: number, place: Place): Promise<string> {
  const held = await ctx.db
    .selectFrom('paymentReferences')
    .select(['reference', 'firstHolder'])
    .where((where) => where.and({ teamId, personId, ledger: place.ledger }))
    .where('clubId', place.clubId === null ? 'is' : '=', place.clubId)
    .orderBy('id')
    .execute();
  const own = held.find(({ firstHolder }) => firstHolder === personId) ?? held[0];
  if (own) return own.reference;
  // Looked up again under the team's lock, so that two first looks give one reference.
  if (!ctx.isWriting)
    return ctx.write(async (writing) => issue(writing, (await writing.team(teamId)).id, personId, place));
  const stored = await ctx.db
    .insertInto('paymentReferences')
    .values({ ...place, teamId, personId, firstHolder: personId, reference: randomReference() })
    .onConflict((conflict) => conflict.column('reference').doNothing())
    .returning(['id', 'reference'])
    .executeTakeFirst();
  if (!stored) return issue(ctx, teamId, personId, place);
  const visibleTo = LEDGER_PERMISSION[place.ledger];
  await audit(ctx, {
    record: 'paymentReferences',
    recordId: stored.id,
    action: 'create',
    visibleTo,
    teamId,
    personId,
    after: place,
  });
  return stored.reference;
}

/** A person's references in these ledgers. Each is issued the first time that it is asked for. */
export async function referencesOf(
  ctx: Context,
  teamId: number,
  person: Holder,
  ledgers: readonly LedgerName[],
): Promise<Issued[]> {
  const issued: Issued[] = [];
  for (const ledger of person.erasedAt ? [] : ledgers.toSorted()) {
    const clubId = ledgerNamed(ctx, ledger).clubFor(person.clubId);
    if (clubId !== undefined)
      issued.push({ ledger, clubId, reference: await issue(ctx, teamId, person.id, { ledger, clubId }) });
  }
  return issued;
}

export async function listReferences(ctx: Context, { personId }: { personId: number }): Promise<Issued[]> {
  if ((await ownFamily(ctx)).includes(personId)) {
    const person = await people.get(ctx, personId, 'personId');
    return referencesOf(ctx, person.teamId ?? 0, person, LEDGER_NAMES);
  }
  const person = await memberInReach(ctx, personId, 'personId');
  const ledgers = ledgersOf(ctx, person.teamId);
  if (ledgers.length === 0) throw notFound('personId');
  return referencesOf(ctx, person.teamId, person, ledgers);
}
