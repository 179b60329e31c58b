import {
  answerMaybeDuplicate,
  bookBankLine,
  bookBankLines,
  createBankAccount,
  createCountedBatch,
  createOtherIncome,
  deleteBankAccount,
  deleteBankStatement,
  deleteCountedBatch,
  deleteOtherIncome,
  deletePaymentRule,
  getBankLine,
  getReconciliation,
  listBankAccounts,
  listBankLines,
  listBankStatements,
  listCountedBatches,
  listOtherIncome,
  listPaymentReferences,
  listPaymentRules,
  listResemblingEntries,
  listServableLedgers,
  listWaitingLines,
  setBankLineAside,
  updateBankAccount,
  updateOtherIncome,
  updatePaymentRule,
} from '@ajour/shared-domain/banking';
import {
  assignUnmatchedPayment,
  countUnmatchedPayments,
  dismissUnmatchedPayment,
  forgetPayer,
  listPaymentSuggestions,
  listRememberedPayers,
  listUnmatchedPayments,
  restoreUnmatchedPayment,
} from '@ajour/shared-domain/imports';
import { type Feature, route } from '#platform/calls';
import { createAccount, deleteAccount, listAccounts, servableLedgers, updateAccount } from './accounts/accounts';
import { answerDuplicate, bookAndDescribe, bookLines, setAside } from './bookings/decide';
import { listResembling } from './bookings/entry-changes';
import { bankingHoldings } from './holdings';
import { createBatch, deleteBatch, listBatches } from './income/counted-batches';
import { createIncome, deleteIncome, listIncome, updateIncome } from './income/other-income';
import { hasManyLines } from './lines/has-many-lines';
import { listLines } from './lines/list-lines';
import { countWaitingFor, listQueue, openOneLine } from './lines/queue';
import { reconcile } from './reconciliation/reconcile';
import { listReferences } from './references/references';
import { deleteRule, listRules, updateRule } from './rules/manage-rules';
import { bankingFinders } from './search/finders';
import { entryEvents } from './search/timeline';
import { deleteStatement, listStatementsOf } from './statements/history';
import { statementImporter } from './statements/importers';
import { forget, listPayers } from './views/remembered-payers';
import { assign, countPayments, dismiss, listPayments, restore, suggestPeople } from './views/unmatched-payments';

export const bankingFeature: Feature = {
  holdings: bankingHoldings,
  importers: [statementImporter],
  finders: bankingFinders,
  timeline: entryEvents,
  openItems: [{ code: 'openUnmatchedPayments', count: countWaitingFor }],
  routes: [
    route(listBankAccounts, listAccounts),
    route(listServableLedgers, servableLedgers),
    route(createBankAccount, createAccount),
    route(updateBankAccount, updateAccount),
    route(deleteBankAccount, deleteAccount),
    route(getReconciliation, reconcile, { isHeavy: ({ db }, { id }) => hasManyLines(db, id) }),
    route(listBankStatements, listStatementsOf),
    route(deleteBankStatement, deleteStatement),

    route(listBankLines, listLines),
    route(listWaitingLines, listQueue),
    route(listResemblingEntries, listResembling),
    route(getBankLine, openOneLine),
    route(bookBankLine, bookAndDescribe),
    route(bookBankLines, bookLines, { isHeavy: (_ctx, { lines }) => lines.length > 20 }),
    route(setBankLineAside, setAside),
    route(answerMaybeDuplicate, answerDuplicate),

    route(listPaymentRules, listRules),
    route(updatePaymentRule, updateRule),
    route(deletePaymentRule, deleteRule),
    route(listPaymentReferences, listReferences),

    route(listOtherIncome, listIncome),
    route(createOtherIncome, createIncome),
    route(updateOtherIncome, updateIncome),
    route(deleteOtherIncome, deleteIncome),
    route(listCountedBatches, listBatches),
    route(createCountedBatch, createBatch),
    route(deleteCountedBatch, deleteBatch),

    route(listUnmatchedPayments, listPayments),
    route(countUnmatchedPayments, countPayments),
    route(listPaymentSuggestions, suggestPeople),
    route(assignUnmatchedPayment, assign),
    route(dismissUnmatchedPayment, dismiss),
    route(restoreUnmatchedPayment, restore),
    route(listRememberedPayers, listPayers),
    route(forgetPayer, forget),
  ],
};
