import { useAction, useTeam } from '@ajour/shared-auth';
import { field } from '@ajour/shared-domain/api';
import { createTargetType, type TargetType, targetTypeProblems, updateTargetType } from '@ajour/shared-domain/church';
import { Columns } from '@ajour/shared-ui';
import { FormDialog, MoneyField, NumberField, TextField } from '@ajour/shared-ui/forms';
import { RichTextField } from '@ajour/shared-ui/ledger';
import type { ReactNode } from 'react';
import { useT } from '../texts';

interface Props {
  type: TargetType | undefined;
  types: readonly TargetType[];
  onClose(): void;
}

const schema = createTargetType.input.extend({ keywords: field.text(500) });

const keywordsIn = (typed: string): string[] =>
  typed
    .split(/[,;]/)
    .map((word) => word.trim())
    .filter(Boolean);

export function TargetTypeForm({ type, types, onClose }: Props): ReactNode {
  const t = useT();
  const teamId = useTeam().id;
  const create = useAction(createTargetType);
  const update = useAction(updateTargetType);
  const priority = Math.max(0, ...types.map((other) => other.priority)) + 1;
  return (
    <FormDialog
      isWide
      title={t(type ? 'types.edit' : 'types.add')}
      schema={schema}
      initial={{
        teamId,
        name: '',
        priority,
        targetTypeDescription: null,
        voluntaryStatement: null,
        goal: null,
        ...type,
        keywords: type?.keywords.join(', ') ?? '',
      }}
      check={(values) => targetTypeProblems({ ...values, id: type?.id }, types)}
      onSubmit={({ keywords, ...typed }) => {
        const values = { ...typed, keywords: keywordsIn(keywords) };
        return type ? update({ ...type, ...values }) : create(values);
      }}
      onClose={onClose}
    >
      <Columns>
        <TextField name="name" label={t('name')} autoFocus />
        <NumberField name="priority" label={t('types.priority')} hint={t('types.priorityHint')} min={1} />
      </Columns>
      <Columns>
        <MoneyField name="goal" label={t('funds.goal')} hint={t('funds.goalHint')} />
        <TextField name="keywords" label={t('funds.keywords')} hint={t('funds.keywordsHint')} />
      </Columns>
      <RichTextField name="targetTypeDescription" label={t('description')} hint={t('types.descriptionHint')} />
      <RichTextField name="voluntaryStatement" label={t('types.statement')} hint={t('types.statementHint')} />
    </FormDialog>
  );
}
