import { bankStatementImport } from '@ajour/shared-domain/banking';
import {
  exampleMembers,
  type Importer,
  PAYMENT_COLUMNS,
  planPayments,
  teamScope,
  type Undoable,
  UnreadableFile,
} from '#core/imports';
import type { Ledger } from '#core/ledger';
import { notFound } from '#platform/refusals';
import { getAccount } from '../accounts/access';
import { isSource } from '../sources/source';
import { statementReader } from '../sources/statement-reader';
import { planIntoAccount } from './plan-into-account';
import { planIntoLedger } from './plan-into-ledger';
import { contentsOf, undoPayments } from './undo';

const withoutIds: Importer['withoutIds'] = (ctx, { team }, options) => statementReader(ctx.db, team, options);

export const statementImporter: Importer = {
  calls: bankStatementImport,
  visibleTo: 'team.oversee',
  columns: { required: [['date'], ['amount']], optional: [] },
  withoutIds,
  async scope(ctx, destination) {
    const { accountId, teamId } = destination;
    if (accountId === undefined) return teamScope(ctx, destination);
    const account = await getAccount(ctx, accountId, 'accountId');
    if (teamId !== undefined && teamId !== account.teamId) throw notFound('accountId');
    return { team: await ctx.team(account.teamId), accountId };
  },
  async plan(ctx, scope, sheet) {
    if (!isSource(sheet)) throw new UnreadableFile('notAStatement');
    return planIntoAccount(ctx, scope, sheet);
  },
  exampleFields: ['date', 'amount', 'payer', 'description'],
  example: async (_ctx, { team }) => [{ date: team.today, amount: '0' }],
};

/** What the two ledgers' imports of payments share. They take a file of member numbers, or a statement. */
export function ledgerImporter(ledger: Ledger): Omit<Importer, 'calls' | 'scope'> & Undoable {
  return {
    visibleTo: ledger.permission,
    columns: PAYMENT_COLUMNS,
    withoutIds,
    plan: (ctx, { team, clubId = null }, sheet) =>
      isSource(sheet)
        ? planIntoLedger(ctx, team, sheet, { ledger: ledger.name, clubId })
        : planPayments(ctx, team, sheet, { ledger, clubId }),
    exampleFields: ['personId', 'externalId', 'name', 'date', 'amount', 'description'],
    example: async (ctx, scope) =>
      (await exampleMembers(ctx.db, scope)).map((member) => ({ ...member, date: scope.team.today, amount: '0' })),
    undo: undoPayments,
    contents: contentsOf,
  };
}
