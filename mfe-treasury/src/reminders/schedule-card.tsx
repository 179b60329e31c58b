import { useAction, useCall } from '@ajour/shared-auth';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import {
  FRESH_DAYS,
  getReminderSettings,
  LAST_REMINDER_DAY,
  type ReminderSettings,
  reminderFields,
  saveReminderSettings,
} from '@ajour/shared-domain/reminders';
import { Button, Card, Facts, Loaded, Notice, useDialog } from '@ajour/shared-ui';
import { CheckboxField, FormDialog, NumberField } from '@ajour/shared-ui/forms';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './texts';

export function ScheduleCard({ ledger, mayChange }: { ledger: LedgerName; mayChange: boolean }): ReactNode {
  const t = useT();
  const query = useCall(getReminderSettings, { ledger });
  const save = useAction(saveReminderSettings);
  const editing = useDialog<ReminderSettings>();
  const title = t(`schedule.title.${ledger}`);
  const settings = query.data;
  const change = mayChange && settings && (
    <Button label={t('schedule.change')} icon={CalendarClock} onPress={() => editing.open(settings)} />
  );

  return (
    <Card title={title} action={change}>
      <Loaded query={query} height={48}>
        {(loaded) => <Summary settings={loaded} />}
      </Loaded>
      {editing.subject && (
        <FormDialog
          title={title}
          schema={reminderFields}
          initial={editing.subject}
          onSubmit={(values) => save({ ...values, ledger })}
          onClose={editing.close}
        >
          <CheckboxField
            name="remindsBehind"
            label={t('schedule.behind')}
            hint={t('schedule.behindHint', { days: FRESH_DAYS })}
          />
          <CheckboxField name="remindsNotAccepted" label={t('schedule.notAccepted')} />
          <NumberField
            name="dayOfMonth"
            label={t('schedule.day')}
            hint={t('schedule.dayHint')}
            min={1}
            max={LAST_REMINDER_DAY}
          />
          <CheckboxField name="sendsThanks" label={t('schedule.thanks')} hint={t('schedule.thanksHint')} />
        </FormDialog>
      )}
    </Card>
  );
}

function Summary({ settings }: { settings: ReminderSettings }): ReactNode {
  const t = useT();
  const { remindsBehind, remindsNotAccepted, dayOfMonth, sendsThanks, waitingForImport } = settings;
  const monthly = (isOn: boolean): string => (isOn ? t('schedule.monthly', { day: dayOfMonth }) : t('schedule.off'));
  return (
    <>
      <Facts
        facts={[
          [t('schedule.behind'), monthly(remindsBehind)],
          [t('schedule.notAccepted'), monthly(remindsNotAccepted)],
          [t('schedule.thanks'), t(sendsThanks ? 'schedule.on' : 'schedule.off')],
        ]}
      />
      {waitingForImport.length > 0 && (
        <Notice>{t('schedule.waiting', { names: waitingForImport.join(', '), days: FRESH_DAYS })}</Notice>
      )}
    </>
  );
}
