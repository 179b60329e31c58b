import { descriptionProblems, entryProblems, futureDateProblems, isCash, signedFor } from '@ajour/shared-domain/ledger';
import { money } from '@ajour/shared-domain/money';
import { fold } from '@ajour/shared-domain/text';
import type { Selectable } from 'kysely';
import type { Team } from '#platform/calls';
import { conflict, refuseAny } from '#platform/refusals';
import type { EntryColumns } from './tables';

type Entry = Selectable<EntryColumns>;
type EntryValues = Pick<Entry, 'date' | 'kind' | 'amount' | 'hours' | 'description' | 'method' | 'searchText'>;
type EntryInput = { [Key in Exclude<keyof EntryValues, 'searchText'>]?: EntryValues[Key] | undefined };

export const AUDITED_ENTRY_COLUMNS = ['personId', 'date', 'kind', 'amount', 'hours', 'description', 'method'] as const;

/** The checked columns of a new or corrected entry. `dateField` is what the call names the date. */
export function entryValues(team: Team, dateField: string, input: EntryInput, before?: Entry): EntryValues {
  const kind = input.kind ?? before?.kind ?? 'payment';
  const amount = input.amount ?? money(Math.abs(before?.amount ?? 0));
  const date = input.date ?? before?.date ?? team.today;
  const hours = kind === 'work' ? (input.hours ?? before?.hours ?? null) : null;
  const description = (input.description === undefined ? before?.description : input.description) || null;
  refuseAny([
    ...entryProblems({ kind, amount, hours }),
    ...futureDateProblems(dateField, date, team.today),
    ...descriptionProblems(description, before?.description ?? null),
  ]);
  return {
    date,
    kind,
    amount: signedFor(kind, amount),
    hours,
    description,
    method: isCash(kind) ? (input.method ?? before?.method ?? 'unknown') : 'unknown',
    searchText: entrySearchText(description, before?.reference),
  };
}

/** An import confirmed that this person paid this amount, and says nothing of any other. Only money stays on a line. */
export function linksAfter(
  before: Entry,
  { personId, amount, kind }: Pick<Entry, 'personId' | 'amount' | 'kind'>,
): Pick<Entry, 'confirmedByImportId' | 'bankLineId'> {
  const isSamePayment = personId === before.personId && amount === before.amount && isCash(kind);
  return {
    confirmedByImportId: isSamePayment ? before.confirmedByImportId : null,
    bankLineId: isCash(kind) ? before.bankLineId : null,
  };
}

/** Work that an activity booked follows its hours, so nobody corrects or deletes it by hand. */
export function assertChangeableByHand({ activityId }: Pick<Entry, 'activityId'>): void {
  if (activityId !== null) throw conflict({ code: 'bookedByActivity' });
}

export function entrySearchText(description: string | null, reference: string | null | undefined): string {
  return fold(`${description ?? ''} ${reference ?? ''}`);
}
