import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import type { Holdings } from '#core/directory';
import { COUNT, counted, type Db } from '#platform/database';
import { stopMonthlyOf } from './paying/endings';

const isConnected = async (db: Db, teamId: number): Promise<boolean> =>
  (await counted(db.selectFrom('stripeConnections').select(COUNT).where('teamId', '=', teamId))) > 0;

export const onlineGivingHoldings: Holdings = {
  stripeConnections: {
    team: 'foreignKey',
    locksCurrency: isConnected,
    secrets: ['sealedKey', 'sealedWebhookSecret'],
    plain: ['stripeAccountId', 'fault'],
  },
  // An erased person's records stay, so that a payment which is under way is still recognised and a subscription stopped.
  onlinePayments: {
    team: 'foreignKey',
    club: 'foreignKey',
    own: {
      by: ['personId', 'payerId'],
      export: async ({ ledger }) => LEDGER_PERMISSION[ledger],
      merge: 'move',
      erase: 'blank',
      move: 'stay',
    },
    secrets: ['token', 'attemptHash', 'agreedAmounts', 'sessionId', 'subscriptionId', 'failedInvoiceId'],
    amounts: ['amount'],
    plain: ['ledger', 'purpose', 'state'],
    beforeErase: ({ db }, { person }) => stopMonthlyOf(db, person.id),
  },
  givingPages: { team: 'foreignKey', plain: ['token'] },
};
