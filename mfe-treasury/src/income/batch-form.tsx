import { useAction, usePagedSource } from '@ajour/shared-auth';
import { field, type Problem } from '@ajour/shared-domain/api';
import { createCountedBatch, MAX_BATCH_GIFTS } from '@ajour/shared-domain/banking';
import { futureDateProblems } from '@ajour/shared-domain/ledger';
import { MAX_AMOUNT, sumAmounts } from '@ajour/shared-domain/money';
import { listTeamMembers } from '@ajour/shared-domain/people';
import { Columns, useFormat, useProblemText } from '@ajour/shared-ui';
import {
  DateField,
  FormDialog,
  NumberBox,
  PersonBox,
  type PersonOption,
  SelectField,
  TextField,
  useField,
  useFormValue,
} from '@ajour/shared-ui/forms';
import { SignedMoneyField } from '@ajour/shared-ui/ledger';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { placeOf, usePlaces } from '../shares/use-places';
import { useT } from '../texts';

interface Gift {
  key: number;
  person: PersonOption | null;
  amount: number | null;
}

const schema = createCountedBatch.input
  .pick({ name: true, date: true, total: true })
  .extend({ place: z.string(), looseCash: field.amount.nullish(), gifts: z.array(z.custom<Gift>()) });

const isBlank = ({ person, amount }: Gift): boolean => person === null && amount === null;
const isAmount = (amount: number | null | undefined): amount is number =>
  field.positiveAmount.safeParse(amount).success;
const enteredOf = (gifts: readonly Gift[], looseCash: number | null | undefined): number =>
  sumAmounts([looseCash, ...gifts.map(({ amount }) => amount)].filter(isAmount));

function problemsOf({ gifts, looseCash, total }: z.input<typeof schema>): Problem[] {
  if (gifts.some((gift) => !isBlank(gift) && !(gift.person && isAmount(gift.amount))))
    return [{ code: 'required', field: 'gifts' }];
  const amount = enteredOf(gifts, looseCash);
  return amount === total ? [] : [{ code: 'batchDoesNotAddUp', params: { total, amount } }];
}

/** The envelopes and the loose cash of one collection, which must come to what was counted. */
export function BatchForm({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const create = useAction(createCountedBatch);
  const places = usePlaces();
  if (!places) return null;
  return (
    <FormDialog
      isWide
      title={t('batches.add')}
      schema={schema}
      initial={{
        name: '',
        date: today,
        place: places[0]?.value ?? '',
        looseCash: null,
        gifts: [{ key: 0, person: null, amount: null }],
      }}
      check={(values) => [...futureDateProblems('date', values.date, today), ...problemsOf(values)]}
      submitLabel={t('booking.book')}
      onSubmit={({ place, gifts, looseCash, ...batch }) =>
        create({
          ...batch,
          ...placeOf(place),
          looseCash: looseCash ?? 0,
          gifts: gifts.flatMap(({ person, amount }) => (person && amount ? { personId: person.personId, amount } : [])),
        })
      }
      onClose={onClose}
    >
      <Columns>
        <TextField name="name" label={t('name')} hint={t('batches.nameHint')} autoFocus />
        <DateField name="date" label={t('date')} />
      </Columns>
      <Columns>
        <SelectField name="place" label={t('shares.place')} choices={places} />
        <SignedMoneyField name="total" label={t('batches.total')} />
      </Columns>
      <GiftsField />
      <SignedMoneyField name="looseCash" label={t('batches.loose')} hint={t('batches.looseHint')} />
      <Remainder />
    </FormDialog>
  );
}

/** There is always one blank row at the end, so Tab leads on to the next envelope. */
function GiftsField(): ReactNode {
  const t = useT();
  const textOf = useProblemText();
  const people = usePagedSource(listTeamMembers, {});
  const { value: gifts = [], onChange, error } = useField<Gift[]>('gifts');

  function change(index: number, changes: Partial<Gift>): void {
    const next = gifts.with(index, { ...(gifts[index] as Gift), ...changes });
    const isFull = index === gifts.length - 1 && gifts.length < MAX_BATCH_GIFTS;
    onChange(isFull ? [...next, { key: gifts.length, person: null, amount: null }] : next);
  }

  return gifts.map((gift, index) => {
    const unless = (isGiven: boolean): string | undefined =>
      error && !isBlank(gift) && !isGiven ? textOf({ code: 'required' }) : undefined;
    return (
      <Columns key={gift.key} minWidth={140}>
        <PersonBox
          label={`${t('shares.person')} ${index + 1}`}
          error={unless(gift.person !== null)}
          source={people}
          chosen={gift.person}
          onChoose={(person) => change(index, { person })}
        />
        <NumberBox
          label={`${t('amount')} ${index + 1}`}
          error={unless(isAmount(gift.amount))}
          decimals={2}
          min={-MAX_AMOUNT}
          value={gift.amount}
          onChange={(amount) => change(index, { amount })}
        />
      </Columns>
    );
  });
}

function Remainder(): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const total = useFormValue<number>('total');
  const entered = enteredOf(useFormValue<Gift[]>('gifts') ?? [], useFormValue<number>('looseCash'));
  const rest = isAmount(total) ? sumAmounts([total, -entered]) : undefined;
  return (
    <strong role="status">
      {rest !== undefined &&
        t(rest === 0 ? 'proof.addsUp' : rest > 0 ? 'batches.left' : 'shares.over', { amount: money(Math.abs(rest)) })}
    </strong>
  );
}
