import { because, field } from '@ajour/shared-domain/api';
import { contributionFields } from '@ajour/shared-domain/church';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { futureDateProblems } from '@ajour/shared-domain/ledger';
import { Columns, useFormat } from '@ajour/shared-ui';
import { DateField, Form, TextField, useFormValue } from '@ajour/shared-ui/forms';
import { SignedMoneyField } from '@ajour/shared-ui/ledger';
import { type ReactNode, useEffect } from 'react';
import { useT } from '../texts';
import type { Giver } from './people-matching';
import type { Givers } from './use-givers';

export interface Gift {
  giver: Giver;
  amount: number;
  contributionDateTimeLocal: IsoDate;
  description?: string | null | undefined;
}

interface Props {
  givers: Givers;
  /** Its date and description carry over. */
  previous: Gift | undefined;
  actions: ReactNode;
  onAdd(gift: Gift): void;
  onDirtyChange(isDirty: boolean): void;
}

const NAMES_SHOWN = 3;

export function GiftForm({ givers, previous, actions, onAdd, onDirtyChange }: Props): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const schema = contributionFields.pick({ contributionDateTimeLocal: true }).extend({
    description: field.description,
    member: field.name
      .refine((typed) => givers.matching(typed) !== undefined, because('stillSearching'))
      .refine((typed) => givers.matching(typed)?.length !== 0, because('nobodyMatches'))
      .refine((typed) => (givers.matching(typed)?.length ?? 0) < 2, because('severalMatch')),
    amount: field.positiveAmount,
  });

  return (
    <Form
      schema={schema}
      initial={{
        contributionDateTimeLocal: previous?.contributionDateTimeLocal ?? today,
        description: previous?.description ?? '',
        member: '',
      }}
      check={(values) => futureDateProblems('contributionDateTimeLocal', values.contributionDateTimeLocal, today)}
      onSubmit={async ({ member, ...gift }) => onAdd({ ...gift, giver: givers.matching(member)?.[0] as Giver })}
      submitLabel={t('quick.add')}
      actions={actions}
      onDirtyChange={onDirtyChange}
    >
      <Columns>
        <DateField name="contributionDateTimeLocal" label={t('date')} />
        <TextField name="description" label={t('description')} />
      </Columns>
      <Columns>
        <GiverField givers={givers} />
        <SignedMoneyField name="amount" label={t('amount')} />
      </Columns>
    </Form>
  );
}

function GiverField({ givers: { search, matching } }: Pick<Props, 'givers'>): ReactNode {
  const t = useT();
  const typed = useFormValue<string>('member') ?? '';
  useEffect(() => search(typed), [search, typed]);
  const matches = matching(typed) ?? [];
  const names = matches
    .slice(0, NAMES_SHOWN)
    .map(({ displayName, externalId }) => (externalId ? `${displayName} (${externalId})` : displayName));
  const hint = [...names, ...(matches.length > NAMES_SHOWN ? ['…'] : [])].join(', ') || t('quick.memberHint');
  return <TextField name="member" label={t('member')} hint={hint} autoFocus />;
}
