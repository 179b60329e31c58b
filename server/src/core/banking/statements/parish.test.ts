import { bookBankLine, setBankLineAside } from '@ajour/shared-domain/banking';
import { listTeamMembers } from '@ajour/shared-domain/people';
import { expected, parish } from '../../../testing/parish';
import { unexplained } from '../../../testing/sample-bank';
import { sample } from '../../../testing/sample-club';

const keyOf = (shares) =>
  shares
    .map(({ personId, ledger, clubId, fundId, amount }) => [personId, ledger, clubId, fundId, amount].join())
    .sort()
    .join(' + ');

/** The same statement with the payer in a column of its own, in capitals and with the surname first. */
function withPayerColumn(file: Buffer, names: readonly string[]): string {
  const [, ...rows] = file.toString().trim().split(/\r?\n/);
  const converted = rows.map((row) => {
    const [date, text, , out, received] = row.split(';');
    const words = text.replace('Overføring Innland ', '');
    const payer = (text.startsWith('Overføring') && /^(\S+ og )?\S+( Kristen)? \S+/.exec(words)?.[0]) || '';
    const written = names.includes(payer) ? payer.split(' ').reverse().join(', ') : payer;
    return [date, written.toUpperCase(), words.slice(payer.length).trim(), received || `-${out}`].join(';');
  });
  return ['Buchungstag;Name Zahlungsbeteiligter;Verwendungszweck;Betrag', ...converted].join('\n');
}

test.each(['as downloaded', 'in another layout'])(
  'two months of a parish, %s: nothing is booked wrongly, and little is left to do',
  async (layout) => {
    const { admin, accounts, sharesOf } = await parish();
    const names = (await admin(listTeamMembers)).rows.map(({ displayName }) => displayName);
    const wrong: string[] = [];
    const rates: number[] = [];
    let confident = 0;

    for (const month of ['10', '11']) {
      const counts = { members: 0, booked: 0 };
      const toSettle = [];
      for (const [kind, account] of Object.entries(accounts)) {
        const name = `${kind}-${month}.csv`;
        const file = sample(`parish/${name}`);
        const { importId } = await account.upload(
          kind === 'bank' && layout !== 'as downloaded' ? withPayerColumn(file, names) : file,
        );
        const lines = (await account.lines()).filter((line) => line.importId === importId);
        const queue = await account.queue();
        expect(lines).toHaveLength(expected.statements[name].length);
        for (const truth of expected.statements[name]) {
          const line = lines.find((one) => one.line === truth.line);
          const shares = sharesOf(truth);
          const isOfMember = shares.some(({ personId }) => personId);
          counts.members += Number(isOfMember);
          counts.booked += Number(isOfMember && line.state === 'booked');
          const sure = queue.find(({ id }) => id === line.id)?.suggestions.find(({ isConfident }) => isConfident);
          confident += Number(Boolean(sure));
          const taken = line.state === 'waiting' ? sure?.shares : line.bookings;
          if (taken && keyOf(taken) !== keyOf(shares))
            wrong.push(`${name} ${line.line} ${line.state}: ${line.payer} / ${line.text}`);
          if (line.state === 'waiting') toSettle.push({ id: line.id, shares });
        }
      }
      rates.push(counts.booked / counts.members);
      for (const { id, shares } of toSettle)
        await (shares.length > 0
          ? admin(bookBankLine, { id, shares, remember: true })
          : admin(setBankLineAside, { id }));
    }

    expect(wrong).toEqual([]);
    expect(rates[0]).toBeGreaterThanOrEqual(0.8);
    expect(rates[1]).toBeGreaterThanOrEqual(0.97);
    expect(confident).toBeGreaterThan(20);
    for (const account of Object.values(accounts)) {
      const proof = await account.proof();
      expect([unexplained(proof), proof.waiting, proof.unexplainedPayouts]).toEqual([0, 0, []]);
    }
  },
  60_000,
);
