import type { Permission } from '@ajour/shared-domain/access';
import { LEDGER_PERMISSION, type LedgerName } from '@ajour/shared-domain/ledger';
import type { Holdings, Identity } from '#core/directory';
import type { Context } from '#platform/calls';
import type { Db } from '#platform/database';
import { conflict } from '#platform/refusals';
import { accountsOf } from './accounts/access';
import { placesOf } from './accounts/served';
import { otherIncomeSearchText } from './bookings/write-bookings';
import { eraseFromLines, eraseRules } from './lines/erasure';
import { lineSearchText } from './lines/lines';
import { dropRulesFor } from './rules/rules';
import { payerKey } from './words/words';

const ofLedger = async ({ ledger }: { ledger: LedgerName }): Promise<Permission> => LEDGER_PERMISSION[ledger];

async function retireReferences({ db }: Context, { person }: Identity): Promise<void> {
  await db.updateTable('paymentReferences').set({ personId: null }).where('personId', '=', person.id).execute();
}

/** An account that served only this club would be left open to every treasurer, so it refuses the deletion. */
async function leaveAccounts(db: Db, clubId: number): Promise<void> {
  const { teamId } = await db.selectFrom('clubs').select('teamId').where('id', '=', clubId).executeTakeFirstOrThrow();
  const sole = (await accountsOf(db, teamId)).find((account) =>
    placesOf(account).every((place) => place.clubId === clubId),
  );
  if (sole) throw conflict({ code: 'clubHasAccount' });
}

export const bankingHoldings: Holdings = {
  bankAccounts: { team: 'foreignKey', words: ['holderName'], plain: ['name', 'kind', 'number', 'bookkeepingAccount'] },
  bankAccountClubs: { club: leaveAccounts },
  closedMonths: { team: 'foreignKey', plain: ['month'] },
  bankStatements: { amounts: ['opening', 'closing'], plain: ['layout'] },
  // A line is the bank's record and nobody's own. A person's export has their entries, which `explainEntry` adds it to.
  bankLines: {
    team: 'keep',
    club: 'foreignKey',
    locksCurrency: true,
    words: ['payer', 'payerAccount', 'text', 'reference', 'bankId', 'note'],
    derived: { searchText: lineSearchText },
    secrets: ['payerHash', 'textHash', 'idHash', 'batchHash', 'batchIdHash', 'replacedBy'],
    amounts: ['amount', 'balance', 'fee'],
    plain: ['ledger', 'time', 'nature', 'layout', 'state', 'reason', 'sourceId', 'payoutId', 'givesBackId'],
    beforeErase: eraseFromLines,
  },
  paymentRules: {
    team: 'delete',
    words: ['payer', 'message'],
    derived: { payerKey: ({ payer }) => payerKey(payer ?? '') },
    amounts: ['amount'],
    beforeErase: eraseRules,
  },
  paymentRuleShares: {
    team: 'foreignKey',
    club: 'delete',
    own: { by: ['personId'], export: ofLedger, merge: 'move', erase: 'delete', move: dropRulesFor },
    words: ['giver'],
    amounts: ['amount'],
    plain: ['ledger'],
    explain: async ({ ruleId }, db) =>
      (await db.selectFrom('paymentRules').select('payer').where('id', '=', ruleId).executeTakeFirst()) ?? {},
  },
  // Retired and never deleted, so that no reference is given out twice.
  paymentReferences: {
    team: 'keep',
    club: 'keep',
    own: { by: ['personId'], export: ofLedger, merge: 'move', erase: 'blank', move: 'stay', remove: 'detach' },
    plain: ['reference', 'ledger'],
    beforeErase: retireReferences,
  },
  otherIncome: {
    team: { countsAs: 'payments' },
    club: { countsAs: 'payments' },
    locksCurrency: true,
    words: ['giver', 'description'],
    derived: { searchText: otherIncomeSearchText },
    amounts: ['amount', 'kept'],
    plain: ['ledger', 'method', 'sharedBy'],
  },
  countedBatches: { team: 'foreignKey', club: 'foreignKey', words: ['name'], amounts: ['total'], plain: ['ledger'] },
  statementLayouts: { team: 'foreignKey', plain: ['headerKey', 'corrections'] },
};
