import type { InputOf } from '@ajour/shared-domain/api';
import type { bookBankLine, OpenLine } from '@ajour/shared-domain/banking';
import { useFormat } from '@ajour/shared-ui';
import { CheckboxField, FormDialog } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { emptyRow, rowsOf, type ShareRow, sharesOf } from '../shares/share-rows';
import { rowsSchema, SharesField, sharesProblems } from '../shares/shares-field';
import { usePlaces } from '../shares/use-places';
import { useT } from '../texts';
import { LineWords } from './line-words';
export type Booking = Pick<InputOf<typeof bookBankLine>, 'shares' | 'remember' | 'bookAnyway'>;

/** What the form opens on: the line as it is booked, one more person, a split, or other income. */
export type Start = 'asBooked' | 'person' | 'split' | 'otherIncome';

interface Props {
  line: OpenLine;
  start: Start;
  remember?: boolean;
  onSubmit(booking: Booking): Promise<unknown>;
  onClose(): void;
}

const schema = z.object({ shares: rowsSchema, remember: z.boolean(), bookAnyway: z.boolean() });

function firstRows({ bookings, rest, amount, suggestions }: OpenLine, start: Start, solePlace: string): ShareRow[] {
  const booked = rowsOf(bookings);
  if (booked.length > 0 && (start === 'asBooked' || rest * amount <= 0)) return booked;
  const next = (at: number, typed: number | null): ShareRow =>
    emptyRow(booked.length + at, typed, start === 'otherIncome');
  if (start !== 'split')
    return [...booked, { ...next(0, Math.abs(rest)), place: start === 'otherIncome' ? solePlace : '' }];
  const proposed = suggestions.find(({ shares }) => shares.length > 1);
  return proposed ? rowsOf([...bookings, ...proposed.shares]) : [...booked, next(0, null), next(1, null)];
}

export function BookingForm({ line, start, remember = false, onSubmit, onClose }: Props): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const places = usePlaces(line, line.bookings);
  const total = Math.abs(line.amount);
  if (!places) return null;
  return (
    <FormDialog
      isWide
      title={t('booking.title', { amount: money(line.amount) })}
      schema={schema}
      initial={{ shares: firstRows(line, start, places[0]?.value ?? ''), remember, bookAnyway: false }}
      check={({ shares }) => sharesProblems(shares, total)}
      submitLabel={t('booking.book')}
      onSubmit={({ shares, ...choices }) => onSubmit({ ...choices, shares: sharesOf(shares) })}
      onClose={onClose}
    >
      <LineWords line={line} />
      <SharesField places={places} total={total} />
      <CheckboxField
        name="remember"
        label={t(line.ruleId ? 'booking.correctRule' : 'booking.remember')}
        hint={t(line.ruleId ? 'booking.correctRuleHint' : 'booking.rememberHint')}
      />
      <CheckboxField name="bookAnyway" label={t('booking.bookAnyway')} />
    </FormDialog>
  );
}
