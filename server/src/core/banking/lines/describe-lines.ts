import type { bankLine } from '@ajour/shared-domain/banking';
import { subtract } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import { importTexts, inWords } from '#core/imports';
import { ledgersOf } from '#core/ledger';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import { openAccounts } from '../accounts/access';
import { amountOf, bookingsByLine, isHandEntry } from '../bookings/bookings';
import { shareNamer } from '../bookings/name-shares';
import { getLine, linesOpenTo, type StoredLine } from './lines';
import { remarkFor } from './reasons';

type Described = z.output<typeof bankLine>;

/** The lines as the caller sees them: with the bookings in their own ledgers, and with a twin that they may open. */
export async function describeLines(
  ctx: Context,
  teamId: number,
  lines: readonly StoredLine[],
): Promise<(StoredLine & Described)[]> {
  const { db } = ctx;
  const ids = lines.map(({ id }) => id);
  const [accounts, bookings] = await Promise.all([openAccounts(ctx, teamId), bookingsByLine(ctx, ids)]);
  const twinIds = lines.flatMap(({ twinId }) => twinId ?? []);
  const twins =
    twinIds.length === 0
      ? []
      : await linesOpenTo(ctx, teamId, accounts)
          .selectAll()
          .where(isAmong(db, 'id', twinIds))
          .execute();
  const [named, files] = await Promise.all([
    shareNamer(ctx, teamId, [...bookings.values()].flat()),
    db
      .selectFrom('imports')
      .select(['id', 'fileName'])
      .where(isAmong(db, 'id', new Set([...lines, ...twins].map(({ importId }) => importId))))
      .execute(),
  ]);
  const fileNames = new Map(files.map(({ id, fileName }) => [id, fileName]));
  const withFile = (line: StoredLine): StoredLine & { fileName: string } => ({
    ...line,
    fileName: fileNames.get(line.importId) ?? '',
  });
  const t = importTexts(ctx.caller.locale);
  const ledgers = ledgersOf(ctx, teamId);
  return lines.map((line) => {
    const own = bookings.get(line.id) ?? [];
    const twin = twins.find(({ id }) => id === line.twinId);
    return {
      ...withFile(line),
      accountName: accounts.find(({ id }) => id === line.accountId)?.name ?? null,
      why: inWords(t, { code: remarkFor(line.reason, line) }),
      bookings: own
        .filter(({ ledger }) => ledgers.includes(ledger))
        .map((booking) => ({ ...named(booking), isHandEntry: isHandEntry(booking) })),
      rest: subtract(line.amount, amountOf(own)),
      twin: twin ? withFile(twin) : null,
    };
  });
}

export async function describeLine(ctx: Context, id: number): Promise<Described> {
  const { line } = await getLine(ctx, { id });
  return (await describeLines(ctx, line.teamId, [line]))[0] as Described;
}
