import type { InputOf } from '@ajour/shared-domain/api';
import { type OpenLine, setBankLineAside } from '@ajour/shared-domain/banking';
import { Notice, useFormat } from '@ajour/shared-ui';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { LineWords } from './line-words';

export type SettingAside = Omit<InputOf<typeof setBankLineAside>, 'id' | 'version'>;

interface Props {
  line: OpenLine;
  onSubmit(choice: SettingAside): Promise<unknown>;
  onClose(): void;
}

const schema = setBankLineAside.input.pick({ note: true });

export function SetAsideForm({ line, onSubmit, onClose }: Props): ReactNode {
  const t = useT();
  const { money } = useFormat();
  // Of a line that is booked in part, only the rest is set aside.
  const keepBookings = line.rest !== 0;
  return (
    <FormDialog
      title={t('setAside.title', { amount: money(keepBookings ? line.rest : line.amount) })}
      schema={schema}
      initial={{ note: line.note ?? '' }}
      submitLabel={t('setAside.action')}
      onSubmit={({ note }) => onSubmit({ note, keepBookings })}
      onClose={onClose}
    >
      <LineWords line={line} />
      {!keepBookings && <Notice kind="warning">{t('setAside.removesBookings')}</Notice>}
      <TextField name="note" label={t('setAside.note')} hint={t('setAside.hint')} autoFocus />
    </FormDialog>
  );
}
