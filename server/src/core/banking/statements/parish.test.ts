import { bookBankLine, createBankAccount, setBankLineAside } from '@ajour/shared-domain/banking';
import {
  acceptMemberTargets,
  createTargetType,
  listMemberTargets,
  memberTargetsImport,
} from '@ajour/shared-domain/church';
import {
  acceptClubProposals,
  createClubSeason,
  createClubTargetType,
  listClubProposals,
} from '@ajour/shared-domain/clubs';
import { clubProposalsImport, peopleImport } from '@ajour/shared-domain/imports';
import { createOrganization, listClubs } from '@ajour/shared-domain/organizations';
import { listTeamMembers } from '@ajour/shared-domain/people';
import { seasonOf } from '../../../testing/ending-season';
import { accountIn, unexplained } from '../../../testing/sample-bank';
import { YEAR_2025 } from '../../../testing/sample-church';
import { importFile, sample } from '../../../testing/sample-club';
import { startTestServer } from '../../../testing/test-server';

const expected = JSON.parse(sample('parish/expected.json').toString());

/** The parish with its people and accepted targets, a shared account and Vipps. */
async function parish() {
  const server = await startTestServer({ today: '2025-12-10' });
  const global = await server.globalAdmin();
  const { teamId } = await global(createOrganization, {
    churchName: 'Nesvik',
    timeZone: 'Europe/Oslo',
    currency: 'NOK',
  });
  const admin = global.inTeam(teamId);
  const season = await admin(createClubSeason, { ...seasonOf(2025), endTargetDateTimeLocal: '2025-12-31' });
  await importFile(admin, peopleImport, sample('parish/people.csv'));
  const people = (await admin(listTeamMembers)).rows;
  const clubs = await admin(listClubs, { teamId });
  const byNumber = new Map(people.map((person) => [person.externalId, person]));

  await admin(createClubTargetType, { name: 'Club' });
  await admin(createTargetType, { teamId, name: 'Giving', priority: 1 });
  const roof = await admin(createTargetType, { teamId, name: 'Takfondet', priority: 2, keywords: ['tak'] });
  for (const { id: clubId } of clubs) {
    const inSeason = { clubId, clubSeasonId: season.id };
    const own = expected.targets.filter(({ externalId, club }) => club && byNumber.get(externalId).clubId === clubId);
    await importFile(
      admin,
      clubProposalsImport,
      ['externalId,targetType,amount', ...own.map(({ externalId, club }) => `${externalId},Club,${club}`)].join('\n'),
      inSeason,
    );
    await admin(acceptClubProposals, {
      proposalIds: (await admin(listClubProposals, inSeason)).map(({ id }) => id),
      note: 'Signed',
    });
  }
  const pledged = expected.targets
    .filter(({ church }) => church)
    .map(({ externalId, church }) => `${externalId},Giving,2025-01-01,2025-12-31,${church}`);
  await importFile(
    admin,
    memberTargetsImport,
    ['externalId,targetType,startDate,endDate,amount', ...pledged].join('\n'),
    { teamId },
  );
  const targets = await admin(listMemberTargets, { teamId, ...YEAR_2025 });
  await admin(acceptMemberTargets, { ids: targets.rows.map(({ id }) => id), note: 'Signed' });

  const add = async (name: string, kind: 'bank' | 'vipps') =>
    accountIn(
      admin,
      (await admin(createBankAccount, { name, kind, servesChurch: true, clubIds: clubs.map(({ id }) => id) })).id,
    );
  const sharesOf = ({ shares = [] }) =>
    shares.map(({ externalId, ledger, club, fund, amount }) => ({
      personId: byNumber.get(externalId)?.personId ?? null,
      ledger,
      clubId:
        ledger === 'club' ? (clubs.find(({ name }) => name === club)?.id ?? byNumber.get(externalId).clubId) : null,
      fundId: fund ? roof.id : null,
      amount,
    }));
  return { admin, sharesOf, accounts: { bank: await add('Bank', 'bank'), vipps: await add('Vipps', 'vipps') } };
}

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
