import { LEDGER_NAMES } from '@ajour/shared-domain/ledger';
import { percentage, ZERO } from '@ajour/shared-domain/money';
import { nextInstalment, type ownAccount } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import { paymentsInThrough, referencesOf } from '#core/banking';
import { allLedgers, shortfall } from '#core/ledger';
import type { Context } from '#platform/calls';
import type { Member } from './member';
import { recipientOf } from './recipient';
export type OwnPeriod = z.output<typeof ownAccount>;

/** The member's running and coming periods, in every ledger. */
export async function ownPeriods(ctx: Context, { team, person }: Member): Promise<OwnPeriod[]> {
  const periods: OwnPeriod[] = [];
  const references = await referencesOf(ctx, team.id, person, LEDGER_NAMES);
  for (const ledger of allLedgers(ctx)) {
    for (const { amounts, schedule, clubId, ...period } of await ledger.progress(ctx.db, team, person)) {
      const hasLeft = clubId !== null && clubId !== person.clubId;
      const { target, paid } = amounts;
      const due = hasLeft ? ZERO : amounts.due;
      const progress = {
        target,
        paid,
        due,
        status: percentage(paid, target),
        overdue: target > 0 ? shortfall(due, paid) : ZERO,
        next: hasLeft ? null : nextInstalment(schedule, amounts, team.today),
      };
      const reference = references.find((issued) => issued.clubId === clubId)?.reference ?? null;
      periods.push({
        ...period,
        reference,
        ...(await recipientOf(ctx.db, team, clubId)),
        ...(hasLeft ? { howToPay: null } : {}),
        hasLeft,
        paymentsInThrough: await paymentsInThrough(ctx, team, { ledger: ledger.name, clubId }),
        ledger: ledger.name,
        progress,
      });
    }
  }
  return periods;
}
