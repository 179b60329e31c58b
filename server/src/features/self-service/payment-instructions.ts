import type { Checked } from '@ajour/shared-domain/api';
import type { PaymentInstructions, saveChurchPaymentInstructions } from '@ajour/shared-domain/self-service';
import { clubs } from '#core/directory';
import { type Context, records } from '#platform/calls';
import type { Db, Row } from '#platform/database';

type Owner = Pick<Row<'paymentInstructions'>, 'teamId' | 'clubId'>;

const audited = ['clubId', 'howToPay', 'contact', 'purpose'] as const;
const ofClubs = records('paymentInstructions', { visibleTo: 'clubs.manage', audited });
const ofChurches = records('paymentInstructions', { visibleTo: 'church.manage', audited });

export function findInstructions(db: Db, { teamId, clubId }: Owner): Promise<Row<'paymentInstructions'> | undefined> {
  return db
    .selectFrom('paymentInstructions')
    .selectAll()
    .where('teamId', '=', teamId)
    .where('clubId', clubId === null ? 'is' : '=', clubId)
    .executeTakeFirst();
}

async function ownerOf(ctx: Context, clubId: number | undefined): Promise<Owner> {
  if (clubId === undefined) return { teamId: (await ctx.currentTeam()).id, clubId: null };
  return { teamId: (await clubs.get(ctx, clubId, 'clubId')).teamId, clubId };
}

export async function readInstructions(ctx: Context, { clubId }: { clubId?: number }): Promise<PaymentInstructions> {
  return (await findInstructions(ctx.db, await ownerOf(ctx, clubId))) ?? { howToPay: '', contact: '', purpose: '' };
}

export async function saveInstructions(
  ctx: Context,
  { clubId, version, ...texts }: Checked<typeof saveChurchPaymentInstructions> & { clubId?: number },
): Promise<PaymentInstructions> {
  const owner = await ownerOf(ctx, clubId);
  const stored = clubId === undefined ? ofChurches : ofClubs;
  const before = await findInstructions(ctx.db, owner);
  return before ? stored.update(ctx, before, { ...texts, version }) : stored.insert(ctx, { ...owner, ...texts });
}
