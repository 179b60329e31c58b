import {
  deleteBankAccount,
  deleteBankStatement,
  listOtherIncome,
  setBankLineAside,
} from '@ajour/shared-domain/banking';
import { createContribution, deleteContribution, updateContribution } from '@ajour/shared-domain/church';
import { deleteClubTransaction, listClubTransactions, updateClubTransaction } from '@ajour/shared-domain/clubs';
import { sumAmounts } from '@ajour/shared-domain/money';
import fc from 'fast-check';
import { sampleBank, unexplained } from '../../../testing/sample-bank';
import { statement } from '../../../testing/statement-club';

const OWNERS = {
  'Ingrid Lunde': ['Ingrid', 'church'],
  'Turid Nes': ['Frida', 'club'],
  'H. Müller': ['Hanna', 'club'],
  'Siri Holm': ['Siri', 'church'],
} as const;

const day = fc.integer({ min: 1, max: 5 });
const row = fc.tuple(
  day,
  fc.constantFrom(50, 200.5, -30),
  fc.constantFrom(...Object.keys(OWNERS)),
  fc.constantFrom('', 'Gave'),
);
const step = fc.record({
  kind: fc.constantFrom(
    'import',
    'import',
    'import',
    'book',
    'split',
    'part',
    'setAside',
    'edit',
    'deleteEntry',
    'deleteImport',
    'byHand',
  ),
  days: fc.tuple(day, day),
  pick: fc.nat(),
  remember: fc.boolean(),
});

test('whatever is imported, moved, edited and deleted, the reconciliation adds up, and the end equals importing once', async () => {
  const { admin, teamId, clubId, ids, addAccount, book, inClub, inChurch, gifts } = await sampleBank();
  const entries = async () => [...(await gifts()), ...(await admin(listClubTransactions, { clubId })).rows];
  const remove = (entry) =>
    'memberId' in entry
      ? admin(deleteContribution, entry)
      : admin(deleteClubTransaction, { clubTransactionId: entry.id });
  const rightShare = ({ payer, amount }) => ({ personId: ids[OWNERS[payer][0]], ledger: OWNERS[payer][1], amount });
  const seen = new Set<string>();

  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 8, maxLength: 14 }),
      fc.array(step, { minLength: 10, maxLength: 16 }),
      async (rows, steps) => {
        const account = await addAccount();
        const imports = new Map<number, typeof rows>();
        const upload = async (some: typeof rows) =>
          imports.set((await account.upload(statement(...some.map((cells) => cells.join(';'))))).importId, some);

        for (const { kind, days, pick, remember } of steps) {
          const one = <Item>(items: readonly Item[]) => items[pick % items.length];
          const line = one(await account.lines());
          const entry = one(await entries());
          const slice = rows.filter(([date]) => date >= Math.min(...days) && date <= Math.max(...days));
          const importId = one([...imports.keys()]);
          const actions = {
            import: slice.length > 0 && (() => upload(slice)),
            book: line && (() => book(line, [inClub('Cato', line.amount)], { remember })),
            split:
              line &&
              (() =>
                book(line, [inChurch('Anna', 10), { ledger: 'club', clubId, amount: Math.abs(line.amount) - 10 }], {
                  remember,
                })),
            part: line && (() => book(line, [inChurch('Geir', 20)])),
            setAside:
              line && (() => admin(setBankLineAside, { id: line.id, keepBookings: remember && line.rest !== 0 })),
            edit:
              entry &&
              (() =>
                admin('memberId' in entry ? updateContribution : updateClubTransaction, {
                  id: entry.id,
                  amount: remember ? 15 : 300,
                })),
            deleteEntry: entry && (() => remove(entry)),
            deleteImport:
              importId &&
              (async () =>
                (await admin.refusal(deleteBankStatement, { importId })) === '200' && imports.delete(importId)),
            byHand: () =>
              admin(createContribution, {
                teamId,
                memberId: ids.Ingrid,
                contributionDateTimeLocal: `2025-06-0${days[0]}`,
                amount: 50,
              }),
          };
          if (!actions[kind]) continue;
          await actions[kind]();
          seen.add(kind);

          const proof = await account.proof();
          const held = new Set([...imports.values()].flat());
          const onLines = (await entries()).filter(({ bankLineId }) => bankLineId);
          expect([unexplained(proof), proof.total]).toEqual([0, sumAmounts([...held].map(([, amount]) => amount))]);
          expect(sumAmounts([proof.church, proof.clubs])).toBe(sumAmounts(onLines.map(({ amount }) => amount)));
          expect((await account.lines()).filter(({ state, rest }) => (state === 'booked') !== (rest === 0))).toEqual(
            [],
          );
        }

        await upload(rows);
        for (const line of await account.lines())
          await (line.amount > 0 ? book(line, [rightShare(line)]) : admin(setBankLineAside, { id: line.id }));
        const once = rows.map(([, amount, payer]) =>
          amount > 0 ? `${amount} ${OWNERS[payer].join(' ')}` : `${amount} setAside dismissed`,
        );
        expect((await account.results()).sort()).toEqual(once.sort());

        for (const entry of await entries()) await remove(entry);
        for (const importId of imports.keys()) await admin(deleteBankStatement, { importId });
        await admin(deleteBankAccount, account);
        expect([await entries(), (await admin(listOtherIncome)).rows]).toEqual([[], []]);
      },
    ),
    { seed: 18, numRuns: 12 },
  );
  expect(seen.size).toBe(9);
}, 90_000);
