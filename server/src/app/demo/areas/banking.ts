import { addDays, type IsoDate } from '@ajour/shared-domain/dates';
import { fromAmount } from '@ajour/shared-domain/money';
import type { Person } from '@ajour/shared-domain/people';
import { bookLine, createAccount, createBatch, type GivenShare, setAside, statementImporter } from '#core/banking';
import { createType } from '#features/church';
import type { Context } from '#platform/calls';
import { importDemoFile } from '../import-file';
import type { DemoTeam, DemoWorld } from '../world';

type BankRow = [daysAgo: number, amount: number, payer: string, message: string];
type Five = [Person, Person, Person, Person, Person];

/** A shared account and Vipps with a line in every state, and a club's own account for its treasurer. */
export async function seedBanking({ teams: [team], today }: DemoWorld): Promise<void> {
  const clubId = team?.clubs[0]?.id;
  if (!team || !clubId) return;
  const members = team.people.filter((person) => person.clubId === clubId).slice(10);
  const givers = team.people.filter((person) => person.clubId === null).slice(-5);
  if (members.length < 5 || givers.length < 5) return;
  const day = (daysAgo: number): IsoDate => addDays(today, -daysAgo);
  await seedSharedAccount(team, day, members as Five, givers as Five);
  await seedClubAccount(team, day, clubId, members as Five);
}

type Day = (daysAgo: number) => IsoDate;

async function importStatement(
  ctx: Context,
  accountId: number,
  fileName: string,
  day: Day,
  rows: readonly BankRow[],
): Promise<void> {
  const cells = rows.map(([daysAgo, amount, payer, message]) => ({
    date: day(daysAgo),
    amount,
    payer: payer.toUpperCase(),
    message,
  }));
  await importDemoFile(ctx, statementImporter, { accountId, fileName, rows: cells });
}

async function lineOf(ctx: Context, accountId: number, amount: number): Promise<{ id: number }> {
  return ctx.db
    .selectFrom('bankLines')
    .select('id')
    .where((where) => where.and({ accountId, amount: fromAmount(amount) }))
    .executeTakeFirstOrThrow();
}

async function seedSharedAccount(
  { ctx, id: teamId, clubs }: DemoTeam,
  day: Day,
  members: Five,
  givers: Five,
): Promise<void> {
  const [one, two, three, four, five] = members;
  const [tither, roofer, initialled, holder, envelope] = givers;
  const serves = { servesChurch: 1 as const, clubIds: clubs.map(({ id }) => id) };
  const { id: accountId } = await createAccount(ctx, {
    ...serves,
    name: 'Main account',
    kind: 'bank',
    number: '0000.11.22339',
  });
  const fund = await createType(ctx, {
    teamId,
    name: 'Playground',
    priority: 4,
    keywords: ['swings'],
    goal: fromAmount(40_000),
  });
  const batch = await createBatch(ctx, {
    name: 'Sunday collection',
    date: day(11),
    ledger: 'church',
    total: fromAmount(2360),
    gifts: [{ personId: envelope.personId, amount: fromAmount(500) }],
    looseCash: fromAmount(1860),
  });

  await importStatement(ctx, accountId, 'Main account.csv', day, [
    [13, 1800, tither.displayName, 'Tithe'],
    [13, 2500, roofer.displayName, 'For the swings'],
    [12, 340, 'Magnhild Tveit', `nr ${five.externalId}`],
    [12, 150, 'Oddvar Rygh', 'From grandfather'],
    [11, 12_000, 'Solvik kommune', 'Grant for the play area'],
    [10, 2360, '', 'Cash deposit'],
    [10, -1489.5, 'Solvik Kraft AS', 'Electricity'],
    [9, 5000, 'Solvik Sparebank', 'From the savings account'],
    [9, 710, 'Gunvor Lia', `For ${one.displayName} and ${two.displayName}`],
    [8, -820, 'Solvik Byggvare AS', 'Paint'],
    [7, 820, 'Solvik Byggvare AS', 'Returned, account closed'],
    [6, 1125, `${initialled.firstName[0]}. ${initialled.lastName}`, 'Gift'],
    [6, 275, 'Arnfinn Moe', `For ${three.displayName}`],
    [5, 385, 'Bodil Strand', `For ${four.displayName}`],
    [5, 1500, `Arne og ${holder.displayName}`, 'Gift'],
    [4, 600, '', 'Transfer'],
    [2, 541.5, 'Vipps AS', 'Utb. 2000010 Vippsnr 100200'],
  ]);
  const line = (amount: number): Promise<{ id: number }> => lineOf(ctx, accountId, amount);
  const inClub = ({ personId }: Person, amount: number): GivenShare => ({
    ledger: 'club',
    personId,
    amount: fromAmount(amount),
  });
  await bookLine(ctx, { ...(await line(150)), shares: [inClub(four, 150)], remember: true });
  await bookLine(ctx, { ...(await line(710)), shares: [inClub(one, 355), inClub(two, 355)], remember: true });
  await bookLine(ctx, {
    ...(await line(12_000)),
    shares: [{ ledger: 'church', fundId: fund.id, giver: 'Solvik kommune', amount: fromAmount(12_000) }],
  });
  await setAside(ctx, { ...(await line(2360)), countedBatchId: batch.id });
  await setAside(ctx, { ...(await line(5000)), note: 'Our own money, from the savings account' });
  await importStatement(ctx, accountId, 'Main account, last days.csv', day, [
    [4, 600, 'Ragna Fjell', 'Gift'],
    [2, 541.5, 'Vipps AS', 'Utb. 2000010 Vippsnr 100200'],
    [1, 175, 'Oddvar Rygh', 'Summer camp'],
  ]);

  const vipps = await createAccount(ctx, { ...serves, name: 'Vipps', kind: 'vipps' });
  const reported: [...BankRow, type: string][] = [
    [6, 250, tither.displayName, 'Tithe', 'Belastning'],
    [5, 300, roofer.displayName, 'Playground', 'Belastning'],
    [3, -8.5, '', '', 'Gebyrer fratrukket'],
    [3, -541.5, '', '', 'Utbetaling planlagt'],
  ];
  const rows = reported.map(([daysAgo, amount, payer, message, type], at) => ({
    Salgssted: 'Solvik',
    'MSN/Vippsnummer': '100200',
    Bokføringsdato: day(daysAgo),
    Type: type,
    Beløp: amount,
    Gebyr: amount > 0 ? -4.25 : null,
    Valuta: 'NOK',
    'Kundens navn': payer,
    Melding: message,
    'PSP-referanse': 7_010_000 + at,
  }));
  await importDemoFile(ctx, statementImporter, { accountId: vipps.id, fileName: 'Vipps.csv', rows });
}

async function seedClubAccount(
  { ctx, clubs }: DemoTeam,
  day: Day,
  clubId: number,
  [one, two, three]: Five,
): Promise<void> {
  const { id: accountId } = await createAccount(ctx, {
    name: `${clubs[0]?.name}'s account`,
    kind: 'bank',
    clubIds: [clubId],
  });
  await importStatement(ctx, accountId, 'Club account.csv', day, [
    [14, 12, 'Solvik Sparebank', 'Interest'],
    [8, 475, `${one.firstName[0]}. ${one.lastName}`, 'Summer camp'],
    [6, 925, 'Turid Nes', `For ${two.displayName} and ${three.displayName}`],
    [3, 2400, 'Solvik Byggvare AS', 'Sponsorship'],
  ]);
  await bookLine(ctx, {
    ...(await lineOf(ctx, accountId, 12)),
    shares: [{ ledger: 'club', clubId, amount: fromAmount(12) }],
    remember: true,
  });
}
