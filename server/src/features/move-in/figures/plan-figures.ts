import type { LedgerName } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import { type Figure, type MemberList, type Remark, textsFor } from '#core/imports';
import { allLedgers, type Ledger, type SeasonTarget, type TargetType } from '#core/ledger';
import type { PersonRow } from '#features/person-admin';
import type { Context } from '#platform/calls';
import { groupBy } from '#platform/lists';
import type { MoveInScope } from '../scope';
import { type Book, loadBook, lockReader, type Opening } from './books';
import { type Decision, decidePaid, decidePledge } from './decide';

export interface Write<Held> {
  row: PersonRow;
  amount: Money;
  held: Held | undefined;
}

/** What a move-in writes to one ledger. */
export interface LedgerPlan {
  ledger: Ledger;
  types: TargetType[];
  /** Without an id, the type is yet to be created. */
  type: Pick<TargetType, 'name' | 'declaration'> & { id: number | null };
  targets: Write<SeasonTarget>[];
  openings: Write<Opening>[];
}

export interface FigurePlan {
  ledgers: LedgerPlan[];
  /** What Ajour has of each row's figures, once it has moved in. */
  results: Map<PersonRow, Partial<Record<Figure, Money>>>;
  notices: Remark[];
}

const HIDDEN: Record<LedgerName, Remark['code']> = { club: 'clubFiguresHidden', church: 'churchFiguresHidden' };

/** A club member's money is their club's, and anyone else's is the church's. */
export const ledgerFor = (ctx: Context, clubId: number | null): Ledger =>
  allLedgers(ctx).find((ledger) => ledger.clubFor(clubId) === clubId) as Ledger;

function typeAmong(types: readonly TargetType[], chosenId: number | undefined, newName: string): LedgerPlan['type'] {
  const usable = types.filter(({ isArchived }) => !isArchived);
  const found = usable.find(({ id }) => id === chosenId) ?? usable.find(({ isFund }) => !isFund);
  const isTaken = (name: string): boolean => types.some((type) => type.name.toLowerCase() === name.toLowerCase());
  let name = newName;
  for (let number = 2; isTaken(name); number += 1) name = `${newName} ${number}`;
  return found ?? { id: null, name, declaration: null };
}

/** Money stays where it was received, so someone who has changed club since an earlier move brings theirs only once. */
function isHeldElsewhere(books: readonly Book[], { after: { id, clubId } }: PersonRow): boolean {
  return books.some((book) =>
    [...book.targetsOf(id).filter(book.isMovedIn), ...book.openingsOf(id)].some((record) => record.clubId !== clubId),
  );
}

/** Decides what each row's pledge and paid sum become, in the ledgers that the caller may see. */
export async function planFigures(
  ctx: Context,
  { team, season }: MoveInScope,
  list: MemberList,
  rows: readonly PersonRow[],
  culture: string,
): Promise<FigurePlan> {
  const plan: FigurePlan = { ledgers: [], results: new Map(), notices: [] };
  const withFigures = rows.filter(({ line }) => line.text('pledge') || line.text('paid'));
  if (withFigures.length === 0) return plan;
  if (!season) {
    for (const { line } of withFigures) line.fail('seasonNeeded', line.text('pledge') ? 'pledge' : 'paid');
    return plan;
  }

  const isSeen = ({ permission }: Ledger): boolean => ctx.can(permission, team.id);
  const books: Book[] = [];
  for (const ledger of allLedgers(ctx).filter(isSeen)) books.push(await loadBook(ctx.db, ledger, season));
  const byLedger = groupBy(withFigures, ({ after }) => ledgerFor(ctx, after.clubId));
  for (const [ledger, own] of byLedger) {
    const book = books.find((candidate) => candidate.ledger === ledger);
    if (!book) {
      plan.notices.push({ code: HIDDEN[ledger.name] });
      for (const { line } of own) line.note('figuresHidden', line.text('pledge') ? 'pledge' : 'paid');
      continue;
    }
    const types = await ledger.targets.types(ctx.db, team.id);
    const type = typeAmong(
      types,
      list.options.targetTypeIds?.[ledger.name],
      textsFor(culture)(`newTargetType.${ledger.name}`),
    );
    const writes: LedgerPlan = { ledger, types, type, targets: [], openings: [] };
    const locksOf = lockReader(ctx.db, ledger, season);
    plan.ledgers.push(writes);

    for (const row of own) {
      const { line, after } = row;
      const [pledge, paid] = [list.money(line, 'pledge'), list.money(line, 'paid')];
      line.amount = pledge ?? null;
      if (line.person) line.person.paid = paid ?? null;
      if (isHeldElsewhere(books, row)) {
        line.note('figuresElsewhere');
        continue;
      }
      const place = { personId: after.id, clubId: after.clubId };
      const locks = await locksOf(after.clubId);
      const result: Partial<Record<Figure, Money>> = {};
      const take = <Held>(field: Figure, decision: Decision<Held>, all: Write<Held>[]): Decision<Held>['write'] => {
        result[field] = decision.result;
        if (decision.note) line.note(decision.note.code, field, decision.note.params);
        if (decision.write) all.push({ ...decision.write, row });
        if (decision.write?.held) line.note('figureUpdated', field);
        return decision.write;
      };
      const target = pledge !== undefined && take('pledge', decidePledge(book, place, type.id, pledge), writes.targets);
      const opening = paid !== undefined && take('paid', decidePaid(book, place, paid), writes.openings);
      plan.results.set(row, result);

      const targetLock = target && locks.ofTarget(after.id);
      const entryLock =
        opening &&
        locks.admit({ before: opening.held, after: { ...place, date: season.from, amount: opening.amount } });
      if (targetLock) line.fail(targetLock.code, 'pledge', targetLock.params);
      else if (entryLock) line.fail(entryLock.code, 'paid', entryLock.params);
      else if (opening && season.from > team.today) line.fail('seasonNotBegun', 'paid');
    }
  }
  return plan;
}
