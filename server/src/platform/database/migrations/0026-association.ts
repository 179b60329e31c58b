import type { Migration, SchemaBuilder } from '../schema-builder';

/** A table that clubs' figures are computed from. */
interface Source {
  table: string;
  /** The SQL for the club of the row with this name. */
  clubOf(row: string): string;
  /** With these, an update counts only if it changes one of them. */
  columns?: string[];
}

const ownClub = (row: string): string => `${row}."clubId"`;

const SOURCES: Source[] = [
  { table: 'people', clubOf: ownClub, columns: ['"clubId"', '"spouseId"'] },
  { table: 'clubTransactions', clubOf: ownClub },
  { table: 'clubProposals', clubOf: ownClub },
  { table: 'clubExclusions', clubOf: ownClub },
  { table: 'clubTransfers', clubOf: (row) => `${row}."toClubId"` },
  { table: 'clubClosings', clubOf: ownClub },
  {
    table: 'clubClosedAccounts',
    clubOf: (row) => `(select "clubId" from "clubClosings" where id = ${row}."closingId")`,
  },
];

/** The versions of a row that each kind of statement has. */
const EVENTS = { insert: ['new'], update: ['old', 'new'], delete: ['old'] };

/** A counter would not do, since it would repeat its values after a restore. */
const NEW_STAMP = { sqlite: 'hex(randomblob(16))', postgres: `txid_current() || ' ' || extract(epoch from now())` };

/** Each club gets a stamp that the database replaces whenever one of its sources changes, so no writer can forget it. */
export const association: Migration = async (schema) => {
  await schema.addColumns('clubs', { figureStamp: `text not null default ''` });
  await schema.run(`update clubs set "figureStamp" = ${NEW_STAMP[schema.dialect]}`);
  const addTrigger = schema.dialect === 'sqlite' ? addRowTrigger : addStatementTrigger;
  for (const source of SOURCES) {
    for (const [event, rows] of Object.entries(EVENTS)) await addTrigger(schema, source, event, rows);
  }
};

function addRowTrigger({ run }: SchemaBuilder, source: Source, event: string, rows: string[]): Promise<void> {
  const { table, clubOf, columns } = source;
  const changes = event === 'update' && columns?.map((column) => `old.${column} is not new.${column}`).join(' or ');
  return run(`
    create trigger "${table}_${event}_stamp" after ${event} on "${table}" ${changes ? `when ${changes}` : ''} begin
      update clubs set "figureStamp" = ${NEW_STAMP.sqlite} where id in (${rows.map(clubOf).join(', ')});
    end`);
}

/** A transaction has one stamp and writes it once, or an import would leave thousands of dead versions of a club's row. */
async function addStatementTrigger(
  { run }: SchemaBuilder,
  source: Source,
  event: string,
  rows: string[],
): Promise<void> {
  const { table, clubOf, columns } = source;
  const name = `"${table}_${event}_stamp"`;
  const clubs = rows.map((row) => {
    if (event !== 'update' || !columns) return `select ${clubOf('changed')} from ${row}_rows as changed`;
    const [these, others] = [row, row === 'old' ? 'new' : 'old'].map((one) => `select id, ${columns} from ${one}_rows`);
    return `select ${clubOf('changed')} from (${these} except ${others}) as changed`;
  });
  // A restore drops the tables with their triggers, and leaves the functions.
  await run(`
    create or replace function ${name}() returns trigger language plpgsql as $$
    declare stamp text := ${NEW_STAMP.postgres};
    begin
      update clubs set "figureStamp" = stamp where id = any(array(${clubs.join(' union ')})) and "figureStamp" <> stamp;
      return null;
    end $$`);
  await run(`
    create trigger ${name} after ${event} on "${table}"
    referencing ${rows.map((row) => `${row} table as ${row}_rows`).join(' ')}
    for each statement execute function ${name}()`);
}
