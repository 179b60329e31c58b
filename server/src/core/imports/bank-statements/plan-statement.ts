import { loadAliases } from '#core/directory';
import type { Context, Team } from '#platform/calls';
import type { Plan } from '../importer';
import { type Directory, loadDirectory } from '../matching/directory';
import { type Match, matchPayer } from '../matching/match-payer';
import { type Memory, signsIn } from '../matching/signs';
import { suggest } from '../matching/suggest';
import { payerKey } from '../matching/words';
import { admitPayment, bookLines, type Destination, type LinePayment } from '../payments/destination';
import { type Compared, fingerprinter, markImportedBefore } from '../payments/duplicates';
import { confirmEntries, markHandEntered } from '../payments/hand-entered';
import { loadMemory } from '../queue/remembered-payers';
import { enqueue, markMatched } from '../queue/waiting';
import { storeCorrections } from './corrections';
import type { RowText } from './row-text';
import type { BankStatement } from './statement';

/** The preview suggests people for this many unmatched lines, and the queue for the rest. */
const LINES_WITH_SUGGESTIONS = 50;

/** Only an unmatched row keeps its texts, so that a long statement fits in memory. */
type Row = Compared &
  Omit<LinePayment, 'person'> & { person: LinePayment['person'] | undefined; text?: RowText | undefined };

const isToBook = (row: Row): row is Row & LinePayment => row.line.outcome === 'import';

interface Matching {
  directory: Directory;
  memory: Memory;
  destination: Destination;
  hash: ReturnType<typeof fingerprinter>;
}

/** Books the rows that name someone for certain, and queues the rest. Neither stops the import. */
export async function planStatement(
  ctx: Context,
  { id: teamId }: Team,
  statement: BankStatement,
  destination: Destination,
): Promise<Plan> {
  const { db } = ctx;
  const {
    ledger: { name: ledger },
    clubId,
  } = destination;
  const directory = await loadDirectory(db, teamId, { aliases: await loadAliases(ctx, teamId) });
  const memory = await loadMemory(db, teamId, [ledger]);
  const rows = matchRows(statement, { directory, memory, destination, hash: fingerprinter(ctx, teamId) });

  const { twins, warnOfSimilar } = await markImportedBefore(ctx, teamId, rows);
  // With its payer erased, a waiting payment is left to the queue.
  for (const line of twins.keys()) if (line.namesErasedPerson) line.outcome = 'unmatched';
  const confirmed = await markHandEntered(
    ctx,
    teamId,
    rows.filter(isToBook).filter(({ isForced }) => !isForced),
  );
  for (const payment of rows.filter(isToBook)) review(payment, destination);

  const unmatched = rows.filter(({ line }) => line.outcome === 'unmatched');
  for (const { line } of unmatched.filter((row) => twins.has(row.line))) {
    line.note(twins.get(line)?.isHidden ? 'alreadyKnown' : 'alreadyWaiting');
    line.fingerprints = undefined;
  }

  return {
    async annotate() {
      await warnOfSimilar();
      for (const { line, date, text } of unmatched.slice(0, LINES_WITH_SUGGESTIONS)) {
        if (!text) continue;
        const ranked = suggest(text, signsIn(text, directory, memory), directory, (one) =>
          destination.takes(one, date),
        );
        // A shared surname is too little to offer without its reason, which only the queue shows.
        line.suggestions = ranked.filter(({ reason }) => reason !== 'partOfName');
      }
    },
    async book(importId) {
      const { headerKey, corrections } = statement.origin;
      if (corrections) await storeCorrections(db, teamId, headerKey, corrections);
      await confirmEntries(ctx, confirmed, importId);
      await bookLines(ctx, destination, teamId, importId, rows.filter(isToBook));
      const newlyUnmatched = unmatched.filter(({ line }) => !twins.has(line));
      await enqueue(db, { teamId, importId, ledger, clubId }, newlyUnmatched);
      const nowMatched = [...twins].flatMap(([{ outcome }, { id }]) => (outcome === 'unmatched' ? [] : id));
      await markMatched(db, nowMatched, importId);
    },
  };
}

function matchRows(statement: BankStatement, { directory, memory, destination, hash }: Matching): Row[] {
  const chosen = new Map(statement.options.matches?.map(({ line, personId }) => [line, directory.byId.get(personId)]));
  return Array.from(statement.movements(), ({ line, date, amount, text, isTakenIn }): Row => {
    const { payer, identity, description, reference } = text;
    const choice = chosen.get(line.number);
    const { member, reason }: Match = choice
      ? { member: choice, reason: 'matchedByChoice' }
      : matchPayer(text, signsIn(text, directory, memory));
    const person = member && destination.takes(member, date) ? member : undefined;
    if (person) {
      line.personId = person.id;
      line.name = person.displayName;
      line.note(reason);
    } else line.leaveUnbooked('unmatched', member ? 'otherClub' : reason);

    line.fingerprints = {
      fingerprint: hash([date, amount, identity]),
      // As for a file of ids, so that a payment which was once retyped into one gets its warning.
      looseFingerprint: hash([date, amount, member?.id ?? payerKey(payer ?? identity), member ? null : reference]),
    };
    const kind = amount < 0 ? 'refund' : 'payment';
    const isForced = line.overrule === 'import' && !isTakenIn;
    return { line, person, date, amount, kind, description, reference, isForced, text: person ? undefined : text };
  });
}

function review(payment: LinePayment, destination: Destination): void {
  const { line, date } = payment;
  const lock = admitPayment(destination, payment);
  if (lock)
    line.leaveUnbooked('unmatched', lock.code === 'seasonClosed' ? 'waitsForSeason' : 'waitsForTransfer', lock.params);
  else if (destination.isOutsideSeasons(date)) line.note('outsideSeasons', 'date');
}
