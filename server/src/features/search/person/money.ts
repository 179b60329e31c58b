import { ENTRY_KINDS, isCash } from '@ajour/shared-domain/ledger';
import { percentage, ZERO } from '@ajour/shared-domain/money';
import type { getPersonMoney } from '@ajour/shared-domain/search';
import type * as z from 'zod';
import { type Ledger, shortfall } from '#core/ledger';
import { ledgersShown } from '#core/search';
import type { Context, Team } from '#platform/calls';
import { type Row, sumOf, withoutIndex } from '#platform/database';
import { openPerson } from './open-person';

type PersonMoney = z.output<typeof getPersonMoney.output>;

async function periodsIn(
  ctx: Context,
  ledger: Ledger,
  team: Team,
  person: Row<'people'>,
): Promise<PersonMoney['periods']> {
  const clubs = await ctx.db.selectFrom('clubs').select(['id', 'name']).where('teamId', '=', team.id).execute();
  return (await ledger.progress(ctx.db, team, person)).map(({ amounts, household, ...period }) => {
    const { target, paid } = amounts;
    // As on the member's own page, nothing is due in a club that they have left.
    const due = period.clubId !== null && period.clubId !== person.clubId ? ZERO : amounts.due;
    return {
      ...period,
      ledger: ledger.name,
      clubName: clubs.find(({ id }) => id === period.clubId)?.name ?? null,
      target,
      paid,
      due,
      overdue: target > 0 ? shortfall(due, paid) : ZERO,
      status: percentage(paid, target),
      dueStatus: percentage(due, target),
      spouseId: household?.spouseId ?? null,
      spouseName: household?.spouseName ?? null,
    };
  });
}

export async function personMoney(ctx: Context, { personId }: { personId: number }): Promise<PersonMoney> {
  const { person, isAdministered, teams } = await openPerson(ctx, personId);
  const [team] = teams;
  const hasMovedOn = team !== undefined && team.id !== person.teamId;
  const found: PersonMoney = {
    personId,
    teamId: team?.id ?? null,
    displayName: person.displayName,
    isAdministered,
    hasMovedOn,
    ledgers: [],
    periods: [],
    proposals: [],
  };
  if (!team) return found;

  for (const ledger of ledgersShown(ctx, team.id)) {
    const { cashThisYear } = await ledger
      .entries(ctx.db)
      .select(sumOf('amount').as('cashThisYear'))
      .where('personId', '=', personId)
      .where((where) => withoutIndex(where('teamId', '=', team.id)))
      .where('date', '>=', `${team.today.slice(0, 4)}-01-01`)
      .where('kind', 'in', ENTRY_KINDS.filter(isCash))
      .executeTakeFirstOrThrow();
    found.ledgers.push({ ledger: ledger.name, cashThisYear });
    // The club and the spouse that they have now belong to a team that the caller does not see.
    if (hasMovedOn) continue;
    found.periods.push(...(await periodsIn(ctx, ledger, team, person)));
    for (const waiting of await ledger.waitingTargets(ctx.db, team, personId))
      found.proposals.push({ ...waiting, ledger: ledger.name });
  }
  return found;
}
