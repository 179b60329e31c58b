import {
  descriptionProblems,
  ENTRY_KINDS,
  type EntryKind,
  entryProblems,
  futureDateProblems,
  isCash,
  PAYMENT_METHODS,
} from '@ajour/shared-domain/ledger';
import { MAX_AMOUNT } from '@ajour/shared-domain/money';
import { Columns, useFormat } from '@ajour/shared-ui';
import {
  DateField,
  FormDialog,
  MoneyField,
  NumberField,
  SelectField,
  TextField,
  useFormValue,
} from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import type * as z from 'zod';
import { useT } from './texts';

interface EntryValues {
  kind?: EntryKind | undefined;
  amount: number;
  hours?: number | null | undefined;
  description?: string | null | undefined;
}

interface Props<DateName extends string, Values extends EntryValues & Record<DateName, string>> {
  title: string;
  schema: z.ZodType<unknown, Values>;
  /** What the ledger's calls name the date. */
  dateField: DateName;
  /** The entry to correct, or undefined for a new one. */
  entry: NoInfer<Values> | undefined;
  memberField: ReactNode;
  onSubmit(values: Values): Promise<unknown>;
  onClose(): void;
  /** The ledger's own further fields. */
  children?: ReactNode;
}

/** Adds or corrects an entry of either ledger. */
export function EntryForm<DateName extends string, Values extends EntryValues & Record<DateName, string>>({
  dateField,
  entry,
  memberField,
  children,
  ...dialog
}: Props<DateName, Values>): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const initial = entry
    ? { ...entry, amount: Math.abs(entry.amount) }
    : { [dateField]: today, kind: 'payment', method: 'unknown' };

  return (
    <FormDialog
      {...dialog}
      initial={initial as Partial<Values>}
      check={(values) => [
        ...entryProblems(values),
        ...futureDateProblems(dateField, values[dateField], today),
        ...descriptionProblems(values.description, entry?.description ?? null),
      ]}
    >
      {memberField}
      <Columns>
        <SignedMoneyField name="amount" label={t('amount')} />
        <DateField name={dateField} label={t('date')} />
      </Columns>
      <Columns>
        <SelectField
          name="kind"
          label={t('kind')}
          choices={ENTRY_KINDS.map((value) => ({ value, label: t(`kinds.${value}`) }))}
        />
        <HoursOrMethodField />
      </Columns>
      <TextField name="description" label={t('description')} />
      {children}
    </FormDialog>
  );
}

/** Lets a negative amount through to the form, whose own rule says what to enter instead. */
export function SignedMoneyField(props: { name: string; label: string; hint?: string | undefined }): ReactNode {
  return <MoneyField {...props} min={-MAX_AMOUNT} />;
}

export function MethodField(): ReactNode {
  const t = useT();
  return (
    <SelectField
      name="method"
      label={t('method')}
      choices={PAYMENT_METHODS.map((value) => ({ value, label: t(`methods.${value}`) }))}
    />
  );
}

function HoursOrMethodField(): ReactNode {
  const t = useT();
  const kind = useFormValue<EntryKind>('kind') ?? 'payment';
  if (isCash(kind)) return <MethodField />;
  return kind === 'work' && <NumberField name="hours" label={t('hours')} decimals={2} max={10_000} />;
}
