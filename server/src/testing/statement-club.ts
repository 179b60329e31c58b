import { listClubTransactions } from '@ajour/shared-domain/clubs';
import { assignUnmatchedPayment, clubTransactionsImport, listUnmatchedPayments } from '@ajour/shared-domain/imports';
import { importFile, sampleClub, verifyFile } from './sample-club';

/** A statement in a layout of no bank. Each row is `day of June;amount;payer;message`. */
export const statement = (...rows: string[]) =>
  ['Date;Amount;Payer;Message', ...rows.map((row) => row.replace(/^\d+/, (day) => `${day}.06.2025`))].join('\n');

/** The sample club on 1 July, with short ways to import into it and to see the result. */
export async function statementClub() {
  const club = await sampleClub({ today: '2025-07-01' });
  const { admin, clubId } = club;
  const queue = async (api = admin, filter = {}) => (await api(listUnmatchedPayments, filter)).rows;
  return {
    ...club,
    queue,
    verify: (file: string | Buffer, more = {}) => verifyFile(admin, clubTransactionsImport, file, { clubId, ...more }),
    upload: (file: string | Buffer, more = {}) => importFile(admin, clubTransactionsImport, file, { clubId, ...more }),
    /** The club's entries, each as `first name amount`. */
    booked: async (id = clubId) =>
      (await admin(listClubTransactions, { clubId: id })).rows
        .map(({ userDisplayName, amount }) => `${userDisplayName.split(' ')[0]} ${amount}`)
        .sort(),
    assign: ({ id, amount }: { id: number; amount: number }, personId: number, more = {}) =>
      admin(assignUnmatchedPayment, { id, shares: [{ personId, amount: Math.abs(amount), ledger: 'club' }], ...more }),
    async setCurrency(currency: string) {
      await club.server.services.store.write((db) => db.updateTable('teams').set({ currency }).execute());
    },
  };
}

/** Each line as its outcome and the codes of its remarks. */
export const outcomes = ({ lines }) =>
  lines.map(({ outcome, notes, validationErrors }) =>
    [outcome, ...[...validationErrors, ...notes].map(({ code }) => code)].join(' '),
  );
