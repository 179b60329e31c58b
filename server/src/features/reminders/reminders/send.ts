import type { Checked } from '@ajour/shared-domain/api';
import type { Wording } from '@ajour/shared-domain/messages';
import type { previewReminder, sendReminders } from '@ajour/shared-domain/reminders';
import type * as z from 'zod';
import { referencesOf } from '#core/banking';
import { people, peopleIn } from '#core/directory';
import type { Figures } from '#core/ledger';
import { type NewCopy, post, type Values, wordingOf } from '#core/notify';
import { oneMailPerCouple } from '#features/messages';
import { type Payee, payeeOf, paymentDetails } from '#features/self-service';
import { audit, type Context } from '#platform/calls';
import { groupBy } from '#platform/lists';
import { conflict, notFound } from '#platform/refusals';
import { isHiddenFromChild } from '../audience';
import { openLedger } from '../settings';
import { findOwing, MESSAGE_KIND, type Owing, type Scope } from './owing';

/** A proposal is not yet agreed to, so its reminder does not say where to pay. */
async function valuesOf(ctx: Context, { team, ledger, kind }: Scope, payee: Payee, one: Owing): Promise<Values> {
  if (kind === 'notAccepted') return { proposed: one.amount, payee: payee.recipient };
  const [issued] = await referencesOf(ctx, team.id, one.person, [ledger.name]);
  return {
    amountDue: one.amount,
    isShared: one.partnerId !== null,
    ...(issued && { payment: paymentDetails(payee, issued.reference) }),
  };
}

/** Sends the ready text about each of them. Resolves to the message, unless it would have reached nobody. */
export async function remind(
  ctx: Context,
  scope: Scope,
  owing: readonly Owing[],
  figures: Figures,
): Promise<{ messageId: number; reminded: number } | undefined> {
  const { team, ledger, kind } = scope;
  const all: NewCopy[] = [];
  const byClub = groupBy(
    owing.filter(({ readers }) => readers.length > 0),
    ({ clubId }) => clubId,
  );
  for (const [clubId, alike] of byClub) {
    const payee = await payeeOf(ctx, team, { ledger: ledger.name, clubId });
    for (const one of alike) {
      const values = await valuesOf(ctx, scope, payee, one);
      const aboutId = one.person.id;
      const isHidden = kind === 'behind' && isHiddenFromChild(team, figures, one);
      for (const { person, by } of one.readers)
        if (!isHidden || person.id !== aboutId) all.push({ personId: person.id, aboutId, by, values });
    }
  }
  if (all.length === 0) return undefined;

  const copies = kind === 'behind' ? oneMailPerCouple(all, owing, figures) : all;
  const message = { teamId: team.id, visibleTo: ledger.permission };
  const { id } = await post(ctx, { ...message, kind: MESSAGE_KIND[kind], audience: kind }, copies);
  await audit(ctx, {
    ...message,
    record: 'messages',
    recordId: id,
    action: 'create',
    after: { recipients: copies.length },
  });
  return { messageId: id, reminded: new Set(all.map(({ aboutId }) => aboutId)).size };
}

export async function remindThese(
  ctx: Context,
  { kind, personIds, ...input }: Checked<typeof sendReminders>,
): Promise<z.output<typeof sendReminders.output>> {
  const scope = { ...(await openLedger(ctx, input.ledger)), kind };
  const ids = [...new Set(personIds)];
  if ((await peopleIn(ctx.db, scope.team.id, ids).select('id').execute()).length === 0) throw notFound('personIds');
  const { owing, figures } = await findOwing(ctx, scope, ids);
  const sent = await remind(
    ctx,
    scope,
    owing.filter(({ lastReminded }) => lastReminded !== scope.team.today),
    figures,
  );
  if (!sent) throw conflict({ code: 'nobodyToRemind' });
  return { ...sent, passedOver: ids.length - sent.reminded };
}

export async function exampleFor(
  ctx: Context,
  { kind, personId, ...input }: Checked<typeof previewReminder>,
): Promise<Wording | null> {
  const scope = { ...(await openLedger(ctx, input.ledger)), kind };
  const { team, ledger } = scope;
  const person = await people.getIn(ctx, team.id, personId, 'personId');
  const [one] = (await findOwing(ctx, { ...scope, clubId: ledger.clubFor(person.clubId) ?? undefined }, [personId]))
    .owing;
  const reader = one?.readers[0];
  if (!one || !reader) return null;
  const values = await valuesOf(ctx, scope, await payeeOf(ctx, team, { ledger: ledger.name, clubId: one.clubId }), one);
  const copy = {
    kind: MESSAGE_KIND[kind],
    topic: '',
    text: '',
    values: JSON.stringify(values),
    currency: team.currency,
    readerFirstName: reader.person.firstName,
    aboutName: person.displayName,
    aboutFirstName: person.firstName,
    memberNumber: person.externalId,
  };
  return wordingOf(copy, ctx.caller.locale);
}
