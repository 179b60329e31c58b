import type { ImportTypeName } from '@ajour/shared-domain/imports';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import { ledgersOf } from '#core/ledger';
import type { Context } from '#platform/calls';
import { COUNT, type Instant, isAmong } from '#platform/database';
import { isOpen } from '../lines/lines';
import { lastClosedMonths } from '../months/closed-months';
import { accountsOf } from './access';
import { mayOpen } from './served';

/** How far a team has come with its books, in the accounts and ledgers that the caller may open. */
export interface Bookkeeping {
  waiting: number;
  lastImportAt: Instant | null;
  /** Of the accounts that have closed any month, the one that is furthest back decides. */
  lastClosedMonth: string | null;
}

/** The imports that bring payments straight into a ledger, without an account. */
const PAYMENT_IMPORTS: Record<LedgerName, ImportTypeName> = { club: 'ClubTransactions', church: 'Contributions' };

/** For any number of teams, in the same few statements. */
export async function loadBookkeeping(ctx: Context, teamIds: number[]): Promise<(teamId: number) => Bookkeeping> {
  const { db } = ctx;
  const accounts = (await accountsOf(db, ...teamIds)).filter((account) => mayOpen(ctx, account.teamId, account));
  const accountIds = accounts.map(({ id }) => id);
  const closedMonths = await lastClosedMonths(db, accountIds);
  const waiting = await db
    .selectFrom('bankLines')
    .select(['teamId', 'accountId', 'ledger', COUNT])
    .where(isAmong(db, 'teamId', teamIds))
    .where('state', '=', 'waiting')
    .groupBy(['teamId', 'accountId', 'ledger'])
    .execute();
  const statements = await db
    .selectFrom('bankStatements')
    .innerJoin('imports', 'imports.id', 'importId')
    .select(({ fn }) => ['teamId', fn.max('completedAt').as('at')])
    .where(isAmong(db, 'bankStatements.accountId', accountIds))
    .groupBy('teamId')
    .execute();
  const lists = await db
    .selectFrom('imports')
    .select(({ fn }) => ['teamId', 'type', fn.max('completedAt').as('at')])
    .where(isAmong(db, 'teamId', teamIds))
    .where('type', 'in', Object.values(PAYMENT_IMPORTS))
    .groupBy(['teamId', 'type'])
    .execute();

  return (teamId) => {
    const ofTeam = <Row extends { teamId: number }>(rows: Row[]): Row[] => rows.filter((row) => row.teamId === teamId);
    const types = ledgersOf(ctx, teamId).map((ledger) => PAYMENT_IMPORTS[ledger]);
    const imports = [...ofTeam(statements), ...ofTeam(lists).filter(({ type }) => types.includes(type))];
    const moments = imports.flatMap(({ at }) => at ?? []).sort();
    const months = ofTeam(accounts)
      .flatMap(({ id }) => closedMonths.get(id) ?? [])
      .sort();
    return {
      waiting: ofTeam(waiting).reduce((total, lines) => total + (isOpen(ctx, accounts, lines) ? lines.count : 0), 0),
      lastImportAt: moments.at(-1) ?? null,
      lastClosedMonth: months[0] ?? null,
    };
  };
}
