import type { IsoDate } from '@ajour/shared-domain/dates';
import { type LedgerName, signedFor } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import { nameKey } from '@ajour/shared-domain/text';
import { loadAliases } from '#core/directory';
import {
  confirmEntry,
  type EntryRules,
  entrySearchText,
  findHandEntered,
  type Ledger,
  type NewEntry,
} from '#core/ledger';
import type { Context, Team } from '#platform/calls';
import { rowsOf } from '#platform/database';
import { groupBy } from '#platform/lists';
import type { Annotate, Plan } from '../importer';
import { type KnownPerson, loadPeopleLookup, type PeopleLookup } from '../people-lookup';
import type { Columns } from '../reader/headers';
import type { Line } from '../reader/line';
import type { Sheet } from '../reader/sheet';
import { markImportedBefore } from './duplicates';
import { fingerprinter } from './earlier-rows';
import { isHiddenDuplicate } from './hidden-ledger';
import { kindNamed } from './kinds';

export const PAYMENT_COLUMNS: Columns = {
  required: [['externalId', 'personId'], ['date'], ['amount']],
  optional: ['name', 'description', 'reference', 'kind', 'currency'],
};

interface Payment extends Omit<NewEntry, 'teamId' | 'searchText'> {
  line: Line;
  person: KnownPerson;
  date: IsoDate;
  amount: Money;
  description: string | null;
  ledger: LedgerName;
}

/** Where a file of member numbers is booked: one club, or the church. */
interface Destination {
  ledger: Ledger;
  clubId: number | null;
}

function readPayment(
  line: Line,
  sheet: Sheet,
  findPerson: PeopleLookup,
  today: IsoDate,
): Omit<Payment, 'ledger' | 'clubId'> | undefined {
  const written = sheet.amount(line);
  if (written === 0) {
    findPerson.nameOnly(line);
    return undefined;
  }
  const person = findPerson(line);
  const date = sheet.date(line, 'date');
  if (date && date > today) line.fail('futureDate', 'date');
  const kind = kindNamed(line.text('kind'));
  if (!kind) line.fail('unknownKind', 'kind');
  else if (written && written < 0 && kind !== 'refund') line.fail('negativeAmount', 'amount');
  const [description, reference] = [line.limitedText('description'), line.limitedText('reference', 200)];
  line.description = description;

  if (!person || !date || !kind || !written || line.outcome === 'error') return undefined;
  line.amount = signedFor(kind, written);
  return { line, person, personId: person.id, date, kind, amount: line.amount, description, reference };
}

/** Plans a file that names each payment's member by number. */
export async function planPayments(
  ctx: Context,
  team: Team,
  sheet: Sheet,
  { ledger, clubId }: Destination,
): Promise<Plan> {
  const rules = await ledger.loadRules(ctx.db, team.id, clubId);
  const findPerson = await loadPeopleLookup(ctx, team.id);
  const read = sheet.openLines().flatMap((line): Payment[] => {
    const payment = readPayment(line, sheet, findPerson, team.today);
    return payment ? [{ ...payment, ledger: ledger.name, clubId }] : [];
  });
  const annotate = await markEarlierImports(ctx, team.id, read);
  const confirmed = await findHandEntered(
    ctx,
    team.id,
    read.filter(({ line, kind }) => line.outcome === 'import' && line.overrule !== 'import' && kind !== 'opening'),
  );
  for (const [{ line }, { date }] of confirmed) line.leaveUnbooked('duplicate', 'enteredByHand', { date });
  // Nothing can be booked to someone outside the club, so a hidden ledger need not be given away to prevent it.
  for (const { line, person, date } of read) {
    if (!isHiddenDuplicate(line) || rules.takes(person, date)) continue;
    line.notes = [];
    line.outcome = 'import';
  }

  const toBook = read.filter(({ line }) => line.outcome === 'import');
  for (const payment of toBook) review(payment, rules);
  return {
    annotate,
    async book(ctx, importId) {
      for (const entry of confirmed.values())
        await confirmEntry(ctx, team.id, entry, { confirmedByImportId: importId });
      const entries = rowsOf(toBook, ({ line, personId, date, kind, amount, description, reference }) => ({
        teamId: team.id,
        clubId,
        personId,
        date,
        kind,
        amount,
        description,
        reference,
        searchText: entrySearchText(description, reference),
        importId,
        importLine: line.number,
      }));
      await ledger.addEntries(ctx, entries);
    },
  };
}

async function markEarlierImports(ctx: Context, teamId: number, payments: readonly Payment[]): Promise<Annotate> {
  const hash = fingerprinter(ctx, teamId);
  const compareAs = (some: readonly Payment[], formerId?: number): Promise<Annotate> => {
    const open = some.filter(({ line }) => line.outcome === 'import');
    const compared = open.map(({ line, date, amount, person, reference, description }) => {
      const same = [date, amount, formerId ?? person.id, reference];
      const looseFingerprint = hash(same);
      const fingerprint = reference ? looseFingerprint : hash([...same, nameKey(description ?? '')]);
      line.fingerprints = { fingerprint, looseFingerprint };
      return line;
    });
    return markImportedBefore(ctx, teamId, compared);
  };

  // A merged record's payments were imported under its own id.
  const aliases = await loadAliases(ctx, teamId);
  const formerly = payments.flatMap((payment) => aliases.formerIdsOf(payment.person).map((id) => ({ ...payment, id })));
  for (const [id, group] of groupBy(formerly, (former) => former.id)) await (await compareAs(group, id))(ctx);
  return compareAs(payments);
}

function review(payment: Payment, rules: EntryRules): void {
  const { line, person, date } = payment;
  if (!rules.takes(person, date)) {
    line.fail('notInClub', 'externalId', { name: person.displayName });
    return;
  }
  const lock = rules.admit({ after: payment });
  if (lock) line.fail(lock.code, lock.code === 'seasonClosed' ? 'date' : 'amount', lock.params);
  else if (rules.isOutsideSeasons(date)) line.note('outsideSeasons', 'date');
}
