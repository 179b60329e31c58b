import { LEDGER_NAMES } from '@ajour/shared-domain/ledger';
import { percentage, ZERO } from '@ajour/shared-domain/money';
import { type Instalment, nextInstalment, type ownAccount, trackRecord } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import { paymentsInThrough, referencesOf } from '#core/banking';
import { allLedgers, type Ledger, shortfall, type TargetProgress } from '#core/ledger';
import type { Context } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import type { Member } from './member';
import { purposeIn } from './purpose';
import { recipientOf } from './recipient';

type OwnPeriod = z.output<typeof ownAccount>;

/** The entries that count in the period, the spouse's too where the figures are shared. */
async function paymentsIn(
  db: Db,
  ledger: Ledger,
  person: Row<'people'>,
  period: TargetProgress,
): Promise<Instalment[]> {
  const { from, to, clubId, household, targets } = period;
  const entries = await ledger
    .entries(db)
    .select(['date', 'amount', 'clubId', 'fundId', 'teamId'])
    .where('personId', 'in', household && person.spouseId ? [person.id, person.spouseId] : [person.id])
    .where((where) => where.between('date', from, to))
    .execute();
  return entries.filter(
    (entry) =>
      entry.teamId === person.teamId &&
      entry.clubId === clubId &&
      (entry.fundId === null || targets.some(({ fundId }) => fundId === entry.fundId)),
  );
}

/** The member's running and coming periods, in every ledger. */
export async function ownPeriods(ctx: Context, { team, person }: Member): Promise<OwnPeriod[]> {
  const periods: OwnPeriod[] = [];
  const references = await referencesOf(ctx, team.id, person, LEDGER_NAMES);
  for (const ledger of allLedgers(ctx)) {
    for (const own of await ledger.progress(ctx.db, team, person)) {
      const { amounts, schedule, clubId, targets, ...period } = own;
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
        targets: targets.map(({ purpose, ...target }) => ({ ...target, purpose: purposeIn(purpose) })),
        reference,
        ...(await recipientOf(ctx.db, team, clubId)),
        ...(hasLeft ? { howToPay: null } : {}),
        hasLeft,
        paymentsInThrough: await paymentsInThrough(ctx, team, { ledger: ledger.name, clubId }),
        ledger: ledger.name,
        progress,
        trackRecord: trackRecord(amounts, schedule, await paymentsIn(ctx.db, ledger, person, own), team.today),
      });
    }
  }
  return periods;
}
