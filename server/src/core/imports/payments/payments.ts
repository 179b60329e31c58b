import type { IsoDate } from '@ajour/shared-domain/dates';
import { signedFor } from '@ajour/shared-domain/ledger';
import { nameKey } from '@ajour/shared-domain/text';
import { loadAliases } from '#core/directory';
import type { Context, Team } from '#platform/calls';
import { groupBy } from '#platform/lists';
import { planStatement } from '../bank-statements/plan-statement';
import { BankStatement } from '../bank-statements/statement';
import { undoPayments } from '../history/undo';
import type { Importer, Plan, Undoable } from '../importer';
import { exampleMembers, loadPeopleLookup, type PeopleLookup } from '../people-lookup';
import type { Columns } from '../reader/headers';
import type { Line } from '../reader/line';
import type { Sheet } from '../reader/sheet';
import { admitPayment, bookLines, type Destination, type LinePayment } from './destination';
import { type Earlier, fingerprinter, markImportedBefore } from './duplicates';
import { confirmEntries, markHandEntered } from './hand-entered';
import { isHiddenDuplicate } from './hidden-ledger';
import { kindNamed } from './kinds';

export const PAYMENT_COLUMNS: Columns = {
  required: [['externalId', 'personId'], ['date'], ['amount']],
  optional: ['name', 'description', 'reference', 'kind', 'currency'],
};

/** What the two ledgers' payment imports share. */
export const PAYMENT_IMPORTER: Pick<Importer, 'columns' | 'takesStatements' | 'exampleFields' | 'example'> & Undoable =
  {
    columns: PAYMENT_COLUMNS,
    takesStatements: true,
    exampleFields: ['personId', 'externalId', 'name', 'date', 'amount', 'description'],
    async example(ctx, scope) {
      return (await exampleMembers(ctx.db, scope)).map((member) => ({
        ...member,
        date: scope.team.today,
        amount: '0',
      }));
    },
    undo: (ctx, { teamId, id }) => undoPayments(ctx, teamId, id),
  };

function readPayment(line: Line, sheet: Sheet, findPerson: PeopleLookup, today: IsoDate): LinePayment | undefined {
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
  return { line, person, date, kind, amount: line.amount, description, reference };
}

/** Plans a file of payments, for either ledger. */
export async function planPayments(ctx: Context, team: Team, sheet: Sheet, destination: Destination): Promise<Plan> {
  if (sheet instanceof BankStatement) return planStatement(ctx, team, sheet, destination);
  const findPerson = await loadPeopleLookup(ctx, team.id);
  const read = sheet.openLines().flatMap((line) => readPayment(line, sheet, findPerson, team.today) ?? []);

  const warnOfSimilar = await markEarlierImports(ctx, team.id, read);
  const confirmed = await markHandEntered(
    ctx,
    team.id,
    read.filter(({ line, kind }) => line.outcome === 'import' && line.overrule !== 'import' && kind !== 'opening'),
  );

  // Nothing can be booked to someone outside the club, so a hidden ledger need not be given away to prevent it.
  for (const { line, person, date } of read) {
    if (!isHiddenDuplicate(line) || destination.takes(person, date)) continue;
    line.notes.length = 0;
    line.outcome = 'import';
  }

  const toBook = read.filter(({ line }) => line.outcome === 'import');
  for (const payment of toBook) review(payment, destination);
  return {
    annotate: warnOfSimilar,
    async book(importId) {
      await confirmEntries(ctx, confirmed, importId);
      await bookLines(ctx, destination, team.id, importId, toBook);
    },
  };
}

async function markEarlierImports(
  ctx: Context,
  teamId: number,
  payments: readonly LinePayment[],
): Promise<Earlier['warnOfSimilar']> {
  const hash = fingerprinter(ctx, teamId);
  const compareAs = (some: readonly LinePayment[], formerId?: number): Promise<Earlier> => {
    const open = some.filter(({ line }) => line.outcome === 'import');
    const compared = open.map(({ line, date, amount, person, reference, description }) => {
      const same = [date, amount, formerId ?? person.id, reference];
      const looseFingerprint = hash(same);
      const fingerprint = reference ? looseFingerprint : hash([...same, nameKey(description ?? '')]);
      line.fingerprints = { fingerprint, looseFingerprint };
      return { line, isForced: line.overrule === 'import' };
    });
    return markImportedBefore(ctx, teamId, compared);
  };

  // A merged record's payments were imported under its own id.
  const aliases = await loadAliases(ctx, teamId);
  const formerly = payments.flatMap((payment) => aliases.formerIdsOf(payment.person).map((id) => ({ ...payment, id })));
  for (const [id, group] of groupBy(formerly, (former) => former.id))
    await (await compareAs(group, id)).warnOfSimilar();
  return (await compareAs(payments)).warnOfSimilar;
}

function review(payment: LinePayment, destination: Destination): void {
  const { line, person, date } = payment;
  if (!destination.takes(person, date)) {
    line.fail('notInClub', 'externalId', { name: person.displayName });
    return;
  }
  const lock = admitPayment(destination, payment);
  if (lock) line.fail(lock.code, lock.code === 'seasonClosed' ? 'date' : 'amount', lock.params);
  else if (destination.isOutsideSeasons(date)) line.note('outsideSeasons', 'date');
}
