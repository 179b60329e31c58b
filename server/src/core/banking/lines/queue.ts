import type { Checked } from '@ajour/shared-domain/api';
import type { bankLine, listWaitingLines, openLine } from '@ajour/shared-domain/banking';
import { LEDGER_PERMISSION, type LedgerName } from '@ajour/shared-domain/ledger';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { COUNT, counted } from '#platform/database';
import { groupBy } from '#platform/lists';
import { keptLedgers, openAccounts } from '../accounts/access';
import { type Served, serves } from '../accounts/served';
import { shareGivenBack } from '../bookings/given-back';
import { shareNamer } from '../bookings/name-shares';
import { undepositedBatches } from '../income/deposits';
import { type Proposal, propose } from '../routing/suggest';
import { loadWorld, type World } from '../routing/world';
import { describeLines } from './describe-lines';
import { getLine, linesOpenTo, type StoredLine } from './lines';
import { matchingLines, pageOfWaiting } from './list-lines';

type Described = StoredLine & z.output<typeof bankLine>;
type Open = z.output<typeof openLine>;

const QUEUE_LINES = 50;

/** A line without an account can go to its own ledger and to those that the caller keeps, but not to one they only audit. */
async function servedWithoutAccount(ctx: Context, teamId: number, own: LedgerName | null): Promise<Served> {
  const { servesChurch, clubIds } = await keptLedgers(ctx, teamId);
  const isUsable = (ledger: LedgerName): boolean => ledger === own || ctx.can(LEDGER_PERMISSION[ledger], teamId);
  return { servesChurch: isUsable('church') ? servesChurch : 0, clubIds: isUsable('club') ? clubIds : [] };
}

/** Where a provider has said which line this one undoes, nothing needs guessing. */
async function proposalsFor(ctx: Context, world: World, line: Described): Promise<Proposal[]> {
  const amount = line.state === 'waiting' ? line.rest : line.amount;
  const share = await shareGivenBack(ctx, line, amount);
  return share
    ? [{ reason: 'refund', isInstalment: false, isConfident: false, shares: [share] }]
    : propose(world, line, amount);
}

async function withSuggestions(ctx: Context, teamId: number, lines: readonly Described[]): Promise<Open[]> {
  const accounts = await openAccounts(ctx, teamId);
  const undeposited = await undepositedBatches(ctx, teamId);
  const opened = new Map<number, Open>();
  for (const alike of groupBy(lines, (line) => line.accountId ?? line.ledger).values()) {
    const [{ accountId, ledger }] = alike as [Described];
    const served = accounts.find(({ id }) => id === accountId) ?? (await servedWithoutAccount(ctx, teamId, ledger));
    const world = await loadWorld(ctx, teamId, served, alike, accountId);
    const proposals: Proposal[][] = [];
    for (const line of alike) proposals.push(await proposalsFor(ctx, world, line));
    const named = await shareNamer(
      ctx,
      teamId,
      proposals.flat().flatMap(({ shares }) => shares),
    );
    for (const [at, line] of alike.entries()) {
      const isOverbooked = line.rest * line.amount < 0;
      opened.set(line.id, {
        ...line,
        suggestions: isOverbooked
          ? []
          : (proposals[at] ?? []).map((proposal) => ({ ...proposal, shares: proposal.shares.map(named) })),
        batches: undeposited.filter(
          (batch) => batch.total === line.rest && batch.date <= line.date && serves(served, batch),
        ),
        servesChurch: served.servesChurch === 1,
        clubIds: [...served.clubIds],
      });
    }
  }
  return lines.map(({ id }) => opened.get(id) as Open);
}

export async function listQueue(
  ctx: Context,
  filter: Checked<typeof listWaitingLines>,
): Promise<z.output<typeof listWaitingLines.output>> {
  const { teamId, lines } = await matchingLines(ctx, { ...filter, state: 'waiting' });
  const { rows, page } = await pageOfWaiting(ctx, teamId, lines, { limit: QUEUE_LINES, ...filter });
  return { rows: await withSuggestions(ctx, teamId, rows), page };
}

export async function openOneLine(ctx: Context, { id }: { id: number }): Promise<Open & { teamId: number }> {
  const { line } = await getLine(ctx, { id });
  const [open] = await withSuggestions(ctx, line.teamId, await describeLines(ctx, line.teamId, [line]));
  return { ...(open as Open), teamId: line.teamId };
}

/** The waiting lines that could be this club's. Only those that the caller may open count. */
export async function countWaitingFor(
  ctx: Context,
  { teamId, clubId }: { teamId: number; clubId: number },
): Promise<number> {
  const accounts = (await openAccounts(ctx, teamId)).filter(({ clubIds }) => clubIds.includes(clubId));
  return counted(
    linesOpenTo(ctx, teamId, accounts)
      .select(COUNT)
      .where('state', '=', 'waiting')
      // On the unnamed account, nobody knows yet which of the team's clubs a line is for.
      .where((where) => where('accountId', 'is not', null).or('ledger', '=', 'club')),
  );
}
