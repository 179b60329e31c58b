import { field } from '@ajour/shared-domain/api';
import { TARGET_STATUS, type TargetStatus } from '@ajour/shared-domain/ledger';
import { sumAmounts } from '@ajour/shared-domain/money';
import { Muted, useFormat } from '@ajour/shared-ui';
import { FormDialog, MoneyField, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { useT } from './texts';

/** A club proposal or a member target that waits to be accepted. */
export interface Offer {
  /** The member's name. */
  name: string;
  status: TargetStatus;
  /** The most that can be accepted. */
  amount: number;
}

const schema = z.object({ updatedAmount: field.positiveAmount.nullish(), note: field.text(200).nullish() });

interface Props {
  offers: readonly Offer[];
  onSubmit(acceptance: z.input<typeof schema>): Promise<unknown>;
  onClose(): void;
  /** Shown above the fields, such as the declaration. */
  children?: ReactNode;
}

/** Records acceptances given on paper, or accepts on a parent's behalf. */
export function AcceptForm({ offers, onSubmit, onClose, children }: Props): ReactNode {
  const t = useT();
  const format = useFormat();
  const count = offers.length;
  const offered = sumAmounts(offers.map(({ amount }) => amount));
  const needsNote = offers.some(({ status }) => status === TARGET_STATUS.Pending);

  return (
    <FormDialog
      title={t('accept.title')}
      submitLabel={t('accept.title')}
      schema={schema}
      initial={{ updatedAmount: count === 1 && offered > 0 ? offered : undefined }}
      check={({ note }) => (needsNote && !note?.trim() ? [{ code: 'noteNeeded', field: 'note' }] : [])}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      <Muted>{t('accept.text', { count, name: offers[0]?.name ?? '', amount: format.money(offered) })}</Muted>
      {children}
      {count === 1 && (
        <MoneyField name="updatedAmount" label={t('amount')} hint={t('accept.lowerHint')} max={offered} />
      )}
      <TextField name="note" label={t('accept.note')} hint={t('accept.noteHint')} autoFocus />
    </FormDialog>
  );
}
