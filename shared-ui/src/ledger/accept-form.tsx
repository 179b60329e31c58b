import { field } from '@ajour/shared-domain/api';
import { TARGET_STATUS, type TargetStatus } from '@ajour/shared-domain/ledger';
import { sumAmounts } from '@ajour/shared-domain/money';
import { Muted, useFormat } from '@ajour/shared-ui';
import { FormDialog, MoneyField, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import * as z from 'zod';
import type { NameLink } from './name-link';
import { useT } from './texts';

/** A club proposal or a member target that waits to be accepted. */
export interface Offer {
  personId: number;
  /** The member's name. */
  name: string;
  status: TargetStatus;
  /** The most that can be accepted. */
  amount: number;
}

const schema = z.object({ updatedAmount: field.positiveAmount.nullish(), note: field.text(200).nullish() });

interface Props {
  offers: readonly Offer[];
  Name: NameLink;
  onSubmit(acceptance: z.input<typeof schema>): Promise<unknown>;
  onClose(): void;
  /** Shown above the fields, such as the declaration. */
  children?: ReactNode;
}

/** Records acceptances given on paper, or accepts on a parent's behalf. */
export function AcceptForm({ offers, Name, onSubmit, onClose, children }: Props): ReactNode {
  const t = useT();
  const format = useFormat();
  const count = offers.length;
  const only = count === 1 ? offers[0] : undefined;
  const offered = sumAmounts(offers.map(({ amount }) => amount));
  const textWith = (name: string): string => t('accept.text', { count, name, amount: format.money(offered) });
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
      <Muted>
        {only ? (
          <Name personId={only.personId} within={textWith}>
            {only.name}
          </Name>
        ) : (
          textWith('')
        )}
      </Muted>
      {children}
      {count === 1 && (
        <MoneyField name="updatedAmount" label={t('amount')} hint={t('accept.lowerHint')} max={offered} />
      )}
      <TextField name="note" label={t('accept.note')} hint={t('accept.noteHint')} autoFocus />
    </FormDialog>
  );
}
