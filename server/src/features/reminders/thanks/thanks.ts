import { addDays } from '@ajour/shared-domain/dates';
import { type Money, ZERO } from '@ajour/shared-domain/money';
import type { Ledger } from '#core/ledger';
import { lastTold, type NewCopy, post, type Values } from '#core/notify';
import { recipientOf } from '#features/self-service';
import type { Context, Team } from '#platform/calls';
import { sumOf } from '#platform/database';
import { groupBy } from '#platform/lists';
import { isHiddenFromChild, willingReaders } from '../audience';

/** A treasurer who imports once a month books some payments this long after they were made. Older ones are history. */
const RECENT_DAYS = 40;

/** A run of entry ids: those after the first, up to and with the second. */
export interface Stretch {
  after: number;
  last: number;
}

interface Paid {
  personId: number;
  clubId: number | null;
  amount: Money;
}

/** What a move-in brings is an opening balance, and so no payment. */
function paidIn({ db }: Context, team: Team, ledger: Ledger, { after, last }: Stretch): Promise<Paid[]> {
  return ledger
    .entries(db)
    .select(['personId', 'clubId', sumOf('amount').as('amount')])
    .where('id', '>', after)
    .where('id', '<=', last)
    .where((where) => where.and({ teamId: team.id, kind: 'payment', isSelfReported: 0 }))
    .where('amount', '>', ZERO)
    .where('date', '>=', addDays(team.today, -RECENT_DAYS))

    .groupBy(['personId', 'clubId'])
    .execute();
}

/** Thanks for the recent payments among these entries, each person once a day. The caller holds the team's lock. */
export async function thankFor(ctx: Context, team: Team, ledger: Ledger, stretch: Stretch): Promise<void> {
  const paid = await paidIn(ctx, team, ledger, stretch);
  if (paid.length === 0) return;
  const personIds = paid.map(({ personId }) => personId);
  const thanked = await lastTold(ctx, team, { kind: 'thanks' }, personIds);

  const copies: NewCopy[] = [];
  for (const [clubId, alike] of groupBy(paid, (one) => one.clubId)) {
    const fresh = alike.filter(({ personId }) => thanked.get(personId) !== team.today);
    if (fresh.length === 0) continue;
    const amounts = new Map(fresh.map(({ personId, amount }) => [personId, amount]));
    const { recipient: payee } = await recipientOf(ctx.db, team, clubId);
    const figures = await ledger.figures(ctx.db, team, clubId ?? undefined);
    for (const addressee of await willingReaders(ctx, team, ledger, 'thanks', [...amounts.keys()])) {
      const aboutId = addressee.about.id;
      const { partnerId, proposed: _, ...status } = figures.get(aboutId) ?? {};
      const hasStatus = Boolean(status.target) && !isHiddenFromChild(team, figures, addressee);
      const values: Values = {
        amount: amounts.get(aboutId) ?? ZERO,
        payee,
        ...(hasStatus && { ...status, isShared: Boolean(partnerId) }),
      };
      copies.push(...addressee.readers.map(({ person, by }) => ({ personId: person.id, aboutId, by, values })));
      thanked.set(aboutId, team.today);
    }
  }
  if (copies.length > 0) await post(ctx, { teamId: team.id, kind: 'thanks', visibleTo: ledger.permission }, copies);
}
