import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { ENTRY_KINDS, isCash } from '@ajour/shared-domain/ledger';
import { LEDGER_SCREENS } from '@ajour/shared-domain/search';
import { type Expression, type SqlBool, sql } from 'kysely';
import { allLedgers, type Ledger } from '#core/ledger';
import { bestPayments, type Finder, type Hit, hasSoughtAmount, ledgersShown, type Sought } from '#core/search';
import type { Context } from '#platform/calls';
import { isAmong, matchesSearch, withoutIndex } from '#platform/database';

/** Up to this many teams' entries are looked up person by person. For more, reading the ledger through is quicker. */
const FEW_TEAMS = 3;

function payerMatches(words: string): Expression<SqlBool> {
  const inEither = matchesSearch(words, ['payer.searchText', 'entry.searchText']);
  return sql`exists (select 1 from people payer where payer.id = entry."personId" and ${inEither})`;
}

async function findIn(ctx: Context, ledger: Ledger, sought: Sought): Promise<Hit[]> {
  const { db } = ctx;
  const teamIds = sought.teamIds.filter((teamId) => ledgersShown(ctx, teamId).includes(ledger));
  if (teamIds.length === 0) return [];
  const inBooks = db
    .selectFrom('people')
    .select('id')
    .where('teamId', 'in', teamIds)
    .unionAll(db.selectFrom('teamMoves').select('personId as id').where('teamId', 'in', teamIds));
  const matching = bestPayments(ledger.entries(db), 'entry', sought, payerMatches)
    .selectAll()
    .where(withoutIndex(isAmong(db, 'entry.teamId', teamIds)))
    .where('kind', 'in', ENTRY_KINDS.filter(isCash))
    .$if(teamIds.length <= FEW_TEAMS, (query) => query.where('personId', 'in', inBooks));
  const rows = await db
    .selectFrom(matching.as('found'))
    .innerJoin('people', 'people.id', 'found.personId')
    .leftJoin('clubs', 'clubs.id', 'found.clubId')
    .select(['found.id', 'found.teamId', 'found.clubId', 'date', 'amount', 'description', 'bankLineId'])
    .select(['displayName as title', 'clubs.name as clubName'])
    .orderBy('found.id', 'desc')
    .execute();
  return rows.map(({ clubName, description, bankLineId, ...entry }) => ({
    ...entry,
    kind: 'payment',
    details: [clubName, description],
    path: LEDGER_SCREENS[ledger.name].entryPath(entry),
    isExact: hasSoughtAmount(sought, entry),
    covers: bankLineId ? TREASURY_PATHS.line(bankLineId) : undefined,
  }));
}

async function findEntries(ctx: Context, sought: Sought): Promise<Hit[]> {
  const hits: Hit[] = [];
  for (const ledger of allLedgers(ctx)) hits.push(...(await findIn(ctx, ledger, sought)));
  return hits;
}

export const entryFinder: Finder = { permission: 'payments.read', find: findEntries };
