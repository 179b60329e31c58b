import { fold } from '@ajour/shared-domain/text';
import type { Migration, SchemaBuilder } from '../schema-builder';

const LEDGERS = [
  { entries: '"clubTransactions"', ledger: 'club', clubId: 'entry."clubId"' },
  { entries: 'contributions', ledger: 'church', clubId: 'cast(null as integer)' },
];

/** The headers by which release 1.1.0 knew a file of member numbers, as bare letters. Any other file was a statement. */
const ID_HEADERS = new Set(
  (
    'personid userid idosoby personenid persoonid persoonsid iddepersona externalid membernumber memberno membernr memberid ' +
    'membershipnumber medlemsnummer medlemsnr medlemsid numerczlonka nrczlonka numerczlonkowski mitgliedsnummer mitgliedsnr ' +
    'mitgliedsid lidnummer lidnr lidmaatschapsnummer numerodesocio nodesocio numerodemiembro nodemiembro'
  ).split(' '),
);

/** Turns the queue and the booked rows of earlier statements into lines without an account, and remembered payers into rules. */
export const linesOfEarlierImports: Migration = async (schema) => {
  const { run } = schema;
  await moveQueue(schema);
  const statements = await statementIds(schema);
  for (const { entries, ledger, clubId } of LEDGERS) {
    await linkConfirmedEntries(schema, entries, statements);
    const isOfRow = 'entry."importId" = "importRows"."importId" and entry."importLine" = "importRows".line';
    await run(`
      insert into "bankLines" ("teamId", ledger, "clubId", "importId", line, date, amount, text, "bankId", "searchText", state, reason)
      select entry."teamId", '${ledger}', ${clubId}, "importRows"."importId", line, date, amount, description, reference, "searchText", 'booked', 'payer'
      from ${entries} as entry join "importRows" on ${isOfRow}
      where "importRows"."importId" in (${statements}) and "importRows"."bankLineId" is null
      order by entry.id`);
    await linkRows(schema);
    await run(`
      update ${entries} as entry set "bankLineId" = "importRows"."bankLineId" from "importRows"
      where ${isOfRow} and "importRows"."bankLineId" is not null`);
  }
  await markDifferences(schema);
  await movePayers(schema);
  await run('drop table "unmatchedPayments"');
  await run('drop table "rememberedPayers"');
};

async function statementIds({ read }: SchemaBuilder): Promise<string> {
  const imports = await read<{ id: number; headers: string; options: string }>(
    `select id, headers, options from imports where type in ('ClubTransactions', 'Contributions') and "completedAt" is not null`,
  );
  const statements = imports.filter(({ headers, options }) => {
    const { columns = {} } = JSON.parse(options) as { columns?: Record<string, number | null> };
    const chosen = [columns.externalId, columns.personId];
    if (chosen.some((column) => typeof column === 'number')) return false;
    const letters = (JSON.parse(headers) as string[]).map((header) =>
      fold(header.normalize('NFKC')).replace(/[([].*?[)\]]|[^\p{L}\d]/gu, ''),
    );
    return chosen.includes(null) || !letters.some((header) => ID_HEADERS.has(header));
  });
  return [0, ...statements.map(({ id }) => id)].join();
}

function linkRows({ run }: SchemaBuilder): Promise<void> {
  return run(`
    update "importRows" set "bankLineId" = held.id from "bankLines" as held
    where held."importId" = "importRows"."importId" and held.line = "importRows".line and "bankLineId" is null`);
}

/** The ids were given out by the calls that are now views, so the new table goes on from the old one's last. */
function continueIds({ run, dialect }: SchemaBuilder, from: string, to: string): Promise<void> {
  if (dialect === 'sqlite') return run(`update sqlite_sequence set name = '${to}' where name = '${from}'`);
  return run(
    `select setval(pg_get_serial_sequence('"${to}"', 'id'), nextval(pg_get_serial_sequence('"${from}"', 'id')), false)`,
  );
}

async function moveQueue(schema: SchemaBuilder): Promise<void> {
  const { run, read } = schema;
  await continueIds(schema, 'unmatchedPayments', 'bankLines');
  const isMatched = '"matchedByImportId" is not null';
  const byStatus = (booked: string, dismissed: string, waiting: string): string =>
    `case when ${isMatched} or status = 'assigned' then '${booked}' when status = 'dismissed' then '${dismissed}' else '${waiting}' end`;
  await run(`
    insert into "bankLines" (id, version, "teamId", ledger, "clubId", "importId", line, date, amount, payer, text, "bankId", "searchText", state, reason, "hasWaited")
    select id, version, "teamId", ledger, "clubId", "importId", line, date, amount, payer, description, reference, "searchText",
      ${byStatus('booked', 'setAside', 'waiting')}, ${byStatus('byUser', 'dismissed', 'noMatch')}, case when ${isMatched} then 0 else 1 end
    from "unmatchedPayments"`);
  await linkRows(schema);

  const settled = await read<{ id: number; matchedByImportId: number | null; confirmedEntries: string }>(
    `select id, "matchedByImportId", "confirmedEntries" from "unmatchedPayments" where ${isMatched} or "confirmedEntries" <> '[]' order by id`,
  );
  for (const { id, matchedByImportId, confirmedEntries } of settled) {
    for (const entry of JSON.parse(confirmedEntries) as { table: string; id: number }[])
      await run(
        `update "${entry.table}" set "bankLineId" = ${id} where id = ${entry.id} and "confirmedByImportId" is not null`,
      );
    // A later import booked the payment, from a row with the same fingerprint.
    await run(`
      update "importRows" set "bankLineId" = ${id} where "importId" = ${matchedByImportId ?? 0} and line = (
        select min(line) from "importRows" where "importId" = ${matchedByImportId ?? 0} and "bankLineId" is null
          and fingerprint in (select fingerprint from "importRows" where "bankLineId" = ${id}))`);
  }
}

/** A hand entry names only the import that confirmed it. Its row is one of that person's there, best one that shows its amount. */
async function linkConfirmedEntries({ run, read }: SchemaBuilder, entries: string, statements: string): Promise<void> {
  const confirmed = await read<{ id: number; personId: number; amount: number; importId: number }>(
    `select id, "personId", amount, "confirmedByImportId" as "importId" from ${entries}
     where "confirmedByImportId" in (${statements}) and "bankLineId" is null order by date, id`,
  );
  for (const { id, personId, amount, importId } of confirmed) {
    const rows = await read<{ line: number; cells: string; bankLineId: number | null }>(`
      select line, cells, "bankLineId" from "importRows"
      where "importId" = ${importId} and "personId" = ${personId} and outcome = 'duplicate' and fingerprint is not null
        and ${LEDGERS.map((ledger) => `not exists (select 1 from ${ledger.entries} as entry where entry."bankLineId" = "importRows"."bankLineId")`).join(' and ')}
      order by line`);
    const written = [1, 10, 100].map((divisor) => String(Math.abs(amount) / divisor));
    const showsAmount = (cells: string): boolean =>
      (JSON.parse(cells) as string[]).some((cell) => written.includes(cell.replace(/\D/g, '')));
    const row = rows.find(({ cells }) => showsAmount(cells)) ?? rows[0];
    if (!row) continue;
    const isRow = `"importId" = ${importId} and line = ${row.line}`;
    if (row.bankLineId === null) {
      await run(`
        insert into "bankLines" ("teamId", ledger, "clubId", "importId", line, date, amount, "searchText", state, reason)
        select entry."teamId", case type when 'Contributions' then 'church' else 'club' end, imports."clubId", imports.id, ${row.line}, date, amount, '', 'booked', 'payer'
        from ${entries} as entry join imports on imports.id = ${importId} where entry.id = ${id}`);
      await run(`update "importRows" set "bankLineId" = (select id from "bankLines" where ${isRow}) where ${isRow}`);
    }
    await run(
      `update ${entries} set "bankLineId" = (select "bankLineId" from "importRows" where ${isRow}) where id = ${id}`,
    );
  }
}

/** What was assigned from the queue and then deleted or edited is in no ledger, so it waits. */
function markDifferences({ run }: SchemaBuilder): Promise<void> {
  const booked = LEDGERS.map(
    ({ entries }) =>
      `coalesce((select sum(entry.amount) from ${entries} as entry where entry."bankLineId" = "bankLines".id), 0)`,
  );
  return run(
    `update "bankLines" set state = 'waiting', reason = 'entryChanged', "hasWaited" = 1 where state = 'booked' and amount <> ${booked.join(' + ')}`,
  );
}

async function movePayers(schema: SchemaBuilder): Promise<void> {
  await continueIds(schema, 'rememberedPayers', 'paymentRules');
  await schema.run(
    'insert into "paymentRules" (id, "teamId", payer, "payerKey") select id, "teamId", payer, "payerKey" from "rememberedPayers"',
  );
  await schema.run(
    'insert into "paymentRuleShares" ("teamId", "ruleId", "personId", ledger, amount) select "teamId", id, "personId", ledger, 0 from "rememberedPayers" order by id',
  );
}
