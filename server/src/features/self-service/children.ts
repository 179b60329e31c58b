import type { Checked } from '@ajour/shared-domain/api';
import type * as calls from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import { ownFamily, peopleIn } from '#core/directory';
import { ledgerNamed } from '#core/ledger';
import type { Context } from '#platform/calls';
import { notFound } from '#platform/refusals';
import { memberOf, ownTeam } from './member';
import { waitingProposals } from './proposals';

type ChildTarget = Checked<typeof calls.declineChildTarget>;

export async function ownChildren(ctx: Context): Promise<z.output<typeof calls.listChildren.output>> {
  const team = await ownTeam(ctx);
  const rows = await peopleIn(ctx.db, team.id, await ownFamily(ctx))
    .select('id')
    .where('id', '!=', ctx.actor.personId)
    .orderBy('sortKey')
    .execute();

  const children = [];
  for (const { id } of rows) {
    const child = await memberOf(ctx, id);
    children.push({ ...child.person, personId: id, age: child.age, proposals: await waitingProposals(ctx, child) });
  }
  return children;
}

async function assertOfChild(ctx: Context, { personId, ledger, targetId }: ChildTarget): Promise<void> {
  const { team, isSelf } = await memberOf(ctx, personId);
  if (isSelf) throw notFound('personId');
  const target = await ledgerNamed(ctx, ledger).getTarget(ctx, team.id, targetId, 'targetId');
  if (target.personId !== personId) throw notFound('targetId');
}

export async function acceptForChild(ctx: Context, input: Checked<typeof calls.acceptChildTarget>): Promise<void> {
  await assertOfChild(ctx, input);
  const { personId: _, ledger, targetId, ...acceptance } = input;
  await ledgerNamed(ctx, ledger).acceptTarget(ctx, targetId, acceptance);
}

export async function declineForChild(ctx: Context, input: ChildTarget): Promise<void> {
  await assertOfChild(ctx, input);
  await ledgerNamed(ctx, input.ledger).declineTarget(ctx, input.targetId, input.version);
}
