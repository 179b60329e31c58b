import type { Checked } from '@ajour/shared-domain/api';
import type { sendSheetToParents } from '@ajour/shared-domain/self-service';
import { lastTold, post } from '#core/notify';
import { audit, type Context } from '#platform/calls';
import { conflict } from '#platform/refusals';
import { paymentDetails } from './payee';
import { openPayment, parentsOf } from './payment-sheet';

export async function sendToParents(
  ctx: Context,
  input: Checked<typeof sendSheetToParents>,
): Promise<{ names: string[] }> {
  const payment = await openPayment(ctx, input);
  const { member, ledger, payee, reference, fund } = payment;
  const { team, person } = member;
  const parents = await parentsOf(ctx, payment);
  if (parents.length === 0) throw conflict({ code: 'noParentReached' });
  const message = { teamId: team.id, kind: 'paymentRequest', visibleTo: ledger.permission } as const;
  if ((await lastTold(ctx, team, message, [person.id])).get(person.id) === team.today)
    throw conflict({ code: 'sentToParentsToday' });

  const values = { amount: input.amount, payment: paymentDetails(payee, reference, fund) };
  const copies = parents.map(({ person: { id }, by }) => ({ personId: id, aboutId: person.id, by, values }));
  const { id: recordId } = await post(ctx, message, copies);
  await audit(ctx, {
    record: 'messages',
    recordId,
    action: 'create',
    visibleTo: ledger.permission,
    teamId: team.id,
    after: { recipients: copies.length },
  });
  return { names: parents.map((parent) => parent.person.firstName) };
}
