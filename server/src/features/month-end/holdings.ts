import type { Holdings } from '#core/directory';

export const monthEndHoldings: Holdings = {
  bookkeepingNumbers: { team: 'delete', plain: ['heading', 'number', 'department'] },
  journalExports: { team: 'delete', locksCurrency: true, plain: ['scope', 'options'] },
  journalRows: {
    amounts: ['amount'],
    plain: [
      'voucher',
      'kind',
      'ledger',
      'debit',
      'credit',
      'departmentOf',
      'debitAccount',
      'creditAccount',
      'department',
    ],
  },
};
