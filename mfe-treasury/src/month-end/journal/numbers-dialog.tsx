import { useAction } from '@ajour/shared-auth';
import { type BookkeepingHeading, saveBookkeepingNumbers } from '@ajour/shared-domain/month-end';
import { Columns, Muted, Stack } from '@ajour/shared-ui';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts';

const GROUPS = ['money', 'income', 'costs'] as const;

export function NumbersDialog(props: { headings: readonly BookkeepingHeading[]; onClose(): void }): ReactNode {
  const t = useT();
  const save = useAction(saveBookkeepingNumbers);
  // The fields are found by their place in the list, so a reload must not change the list under them.
  const [headings] = useState(props.headings);
  const numbers = headings.map(({ heading, number, department }) => ({ heading, number, department }));
  return (
    <FormDialog
      title={t('journal.numbers')}
      isWide
      schema={saveBookkeepingNumbers.input}
      initial={{ numbers }}
      onSubmit={save}
      onClose={props.onClose}
    >
      <Muted>{t('journal.numbersIntro')}</Muted>
      {GROUPS.map((group) => (
        <Stack key={group} gap="tight">
          <h3>{t(`journal.groups.${group}`)}</h3>
          <Columns minWidth={240}>
            {headings.map(
              ({ heading, name, group: own }, at) =>
                own === group && (
                  <TextField key={heading} name={`numbers.${at}.number`} label={name} autoFocus={at === 0} />
                ),
            )}
          </Columns>
        </Stack>
      ))}
      <details>
        <summary>{t('journal.departments')}</summary>
        <Columns minWidth={240}>
          {headings.map(
            ({ heading, name, hasDepartment }, at) =>
              hasDepartment && (
                <TextField
                  key={heading}
                  name={`numbers.${at}.department`}
                  label={t('journal.departmentOf', { name })}
                />
              ),
          )}
        </Columns>
      </details>
    </FormDialog>
  );
}
