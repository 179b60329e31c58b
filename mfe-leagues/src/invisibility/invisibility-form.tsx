import { useAction } from '@ajour/shared-auth';
import { wallClockIn } from '@ajour/shared-domain/dates';
import {
  hiddenPeriodOf,
  hiddenPeriodProblems,
  type Invisibility,
  saveInvisibility,
} from '@ajour/shared-domain/leagues';
import { notify } from '@ajour/shared-host';
import { Columns, useFormat } from '@ajour/shared-ui';
import { CheckboxField, DateTimeField, Form, TextField, useFormValue } from '@ajour/shared-ui/forms';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts';

export function InvisibilityForm({ setting }: { setting: Invisibility }): ReactNode {
  const t = useT();
  const { timeZone } = useFormat();
  const save = useAction(saveInvisibility);
  const [version, setVersion] = useState(setting.version);
  const { isActive, isScoreLimited, from, to, message } = setting;
  const onTheClock = (instant: string | null): string | null => instant && wallClockIn(timeZone, new Date(instant));

  return (
    <Form
      schema={saveInvisibility.input}
      initial={{ isActive, isScoreLimited, message, from: onTheClock(from), to: onTheClock(to) }}
      check={(values) => hiddenPeriodProblems(hiddenPeriodOf(values, timeZone))}
      onSubmit={async (values) => {
        setVersion((await save({ ...values, version })).version);
        notify(t('invisibility.saved'));
      }}
    >
      <CheckboxField name="isActive" label={t('invisibility.active')} hint={t('invisibility.activeHint')} />
      <PeriodFields />
    </Form>
  );
}

function PeriodFields(): ReactNode {
  const t = useT();
  const hint = t('invisibility.zone', { zone: useFormat().timeZone });
  if (!useFormValue<boolean>('isActive')) return null;
  return (
    <>
      <Columns minWidth={240}>
        <DateTimeField name="from" label={t('invisibility.from')} hint={hint} />
        <DateTimeField name="to" label={t('invisibility.to')} hint={hint} />
      </Columns>
      <TextField name="message" label={t('invisibility.message')} hint={t('invisibility.messageHint')} rows={3} />
      <CheckboxField name="isScoreLimited" label={t('invisibility.limited')} hint={t('invisibility.limitedHint')} />
    </>
  );
}
