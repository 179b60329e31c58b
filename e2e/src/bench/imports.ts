import assert from 'node:assert/strict';
import type { User } from './data-set';
import { ask, dataOf } from './http';
import { MORE_PAYERS, memberList, paymentFile, peopleFile } from './import-files';
import { READS } from './reads';
import { type Figure, ratio } from './report';
import { peakMegabytes, type Site } from './site';
import { indentedAndZipped, paymentsOf, STATEMENT_FORMATS } from './statement-files';
import { percentile, whileReading } from './timing';

interface Run {
  /** The time of Verify and Complete together. */
  result: number;
  slowestRead: number;
}

async function importFile(
  site: Site,
  user: User,
  type: string,
  content: Buffer | string,
  items: number,
  accountId?: number,
): Promise<Run> {
  const file = Buffer.from(content);
  const data = {
    fileName: 'import.csv',
    fileSize: file.length,
    fileContentType: 'text/csv',
    data: file.toString('base64'),
  };
  const verify = site.post(user, `/api/Imports/${type}/Verify`, {
    data,
    teamId: user.teamId,
    clubId: user.clubId,
    accountId,
    culture: 'no-NO',
  });
  return whileReading(READS.status(site, 10), async () => {
    const verified = await ask(verify);
    const { importId } = dataOf<{ importId: number }>(verified);
    const completed = await ask(site.post(user, `/api/Imports/${type}/Complete?importId=${importId}`));
    assert.equal(dataOf<{ importedItems: number }>(completed).importedItems, items);
    return verified.ms + completed.ms;
  });
}

export const importPayments = (site: Site, user: User, rows: number): Promise<Run> =>
  importFile(site, user, 'ClubTransactions', paymentFile(user.clubId, site.season.from, rows), rows);

const medianOf = (runs: readonly Run[]): number =>
  percentile(
    runs.map(({ result }) => result),
    0.5,
  );

/** Without `rows`, it imports the last file again, which books nothing. */
type StatementImport = (rows?: number, pack?: (file: Buffer | string) => Buffer) => Promise<Run>;

/** Imports statements of each format into a church of 5,000 people, which has an account for each. */
async function statementImports(site: Site, user: User): Promise<Record<string, StatementImport>> {
  await importFile(site, user, 'People', peopleFile(MORE_PAYERS), MORE_PAYERS);
  const references: string[] = [];
  for (const { personId } of dataOf<{ personId: number }[]>(
    await ask(site.get(user, '/api/TeamMembers', { limit: 200 })),
  )) {
    const own = dataOf<{ ledger: string; reference: string }[]>(
      await ask(site.get(user, '/api/PaymentReferences', { personId })),
    );
    references.push(...own.filter(({ ledger }) => ledger === 'church').map(({ reference }) => reference));
  }
  let runs = 0;
  const imports: Record<string, StatementImport> = {};
  for (const [index, [name, write]] of Object.entries(STATEMENT_FORMATS).entries()) {
    const account = { name, kind: 'bank', servesChurch: true, clubIds: [] };
    const { id } = dataOf<{ id: number }>(await ask(site.post(user, '/api/BankAccounts', account)));
    let file: Buffer | string = '';
    imports[name] = (rows = 0, pack) => {
      runs += 1;
      if (rows > 0) file = write(paymentsOf(references, site.season.from, rows, runs), `8601111794${index}`);
      return importFile(site, user, 'BankStatement', pack?.(file) ?? file, rows * 0.9, id);
    };
  }
  return imports;
}

/** On a server that has just started. */
export async function measureImports(site: Site): Promise<Figure[]> {
  const inTeam = (index: number): User => site.administrators[index] as User;

  const usual = [
    await importPayments(site, inTeam(1), 10_000),
    await importPayments(site, inTeam(2), 10_000),
    await importPayments(site, inTeam(3), 10_000),
  ];
  const imports = Object.entries(await statementImports(site, inTeam(4)));
  const statements = new Map<string, Run[]>();
  for (const [name, run] of imports) statements.set(name, [await run(10_000), await run(10_000), await run(10_000)]);

  const largest = await importPayments(site, inTeam(0), 100_000);
  const memoryOfList = peakMegabytes(site);
  const largestStatements: Run[] = [];
  // A camt file reaches the limit of 20 MB first.
  for (const [name, run] of imports) largestStatements.push(await run(name === 'camt' ? 65_000 : 100_000));
  const memoryOfStatements = peakMegabytes(site);
  const { CSV, camt } = Object.fromEntries(imports) as Record<'CSV' | 'camt', StatementImport>;
  largestStatements.push(await CSV(), await camt(100_000, indentedAndZipped));
  const slowestRead = Math.max(
    ...[...usual, ...[...statements.values()].flat(), largest, ...largestStatements].map((run) => run.slowestRead),
  );
  return [
    { what: 'Import of 10,000 rows, the median of three', value: medianOf(usual), unit: 'ms', budget: 2000 },
    { what: 'The first of them, which starts its thread', value: usual[0]?.result ?? Number.NaN, unit: 'ms' },
    ...Array.from(
      statements,
      ([name, runs]): Figure => ({
        what: `A statement of 10,000 rows as ${name}, among 5,000 people`,
        value: medianOf(runs),
        unit: 'ms',
        budget: 2000,
      }),
    ),

    ratio('Import of 100,000 rows, to that of 10,000', [largest.result, medianOf(usual)], 15),
    { what: 'The slowest other read during the imports', value: slowestRead, unit: 'ms', budget: 250 },
    { what: 'Memory during the largest list', value: memoryOfList, unit: 'MB', budget: 600 },
    { what: 'Memory during the largest statement of each format', value: memoryOfStatements, unit: 'MB', budget: 600 },
    {
      what: 'The same, with that CSV imported again and 93 MB of camt in a zip',
      value: peakMegabytes(site),
      unit: 'MB',
      budget: 600,
    },
  ];
}

/** Into six teams, of which the first only starts the thread. */
export async function measureMoveIn(site: Site): Promise<Figure[]> {
  const file = memberList(5000, site.season.from.slice(0, 4));
  const runs: Run[] = [];
  for (const user of site.administrators.slice(5, 11)) runs.push(await importFile(site, user, 'MoveIn', file, 5000));
  const slowestRead = Math.max(...runs.map((run) => run.slowestRead));
  return [
    { what: 'A move-in of 5,000 people, the median of five', value: medianOf(runs.slice(1)), unit: 'ms', budget: 2000 },
    { what: 'The one before them, which starts its thread', value: runs[0]?.result ?? Number.NaN, unit: 'ms' },
    { what: 'The slowest other read during them', value: slowestRead, unit: 'ms', budget: 250 },
  ];
}
