import { useAction } from '@ajour/shared-auth';
import {
  createOtherIncome,
  type OtherIncome,
  otherIncomeFields,
  updateOtherIncome,
} from '@ajour/shared-domain/banking';
import { futureDateProblems } from '@ajour/shared-domain/ledger';
import { Columns, Notice, useFormat } from '@ajour/shared-ui';
import { DateField, FormDialog, SelectField, TextField } from '@ajour/shared-ui/forms';
import { MethodField, SignedMoneyField } from '@ajour/shared-ui/ledger';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { placeKey, placeOf, usePlaces } from '../shares/use-places';
import { useT } from '../texts';

const schema = otherIncomeFields.omit({ ledger: true, clubId: true, fundId: true }).extend({ place: z.string() });

export function IncomeForm({ income, onClose }: { income?: OtherIncome | undefined; onClose(): void }): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const [create, update] = [useAction(createOtherIncome), useAction(updateOtherIncome)];
  const places = usePlaces(undefined, income && [income]);
  if (!places) return null;
  return (
    <FormDialog
      title={t(income ? 'income.edit' : 'income.add')}
      schema={schema}
      initial={
        income
          ? { ...income, amount: Math.abs(income.amount), place: placeKey(income) }
          : { date: today, method: 'unknown', place: places[0]?.value ?? '' }
      }
      check={({ date }) => futureDateProblems('date', date, today)}
      onSubmit={({ place, ...values }) =>
        income ? update({ ...income, ...values, ...placeOf(place) }) : create({ ...values, ...placeOf(place) })
      }
      onClose={onClose}
    >
      {!income && <Notice>{t('income.notFromBank')}</Notice>}
      <Columns>
        <SignedMoneyField name="amount" label={t('amount')} />
        <DateField name="date" label={t('date')} />
      </Columns>
      <Columns>
        <SelectField name="place" label={t('shares.place')} choices={places} />
        <MethodField />
      </Columns>
      <TextField name="giver" label={t('giver')} />
      <TextField name="description" label={t('description')} />
    </FormDialog>
  );
}
