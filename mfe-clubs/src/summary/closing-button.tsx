import { useAction, useCall, useCan } from '@ajour/shared-auth';
import {
  type ClubInSeason,
  closeSeason,
  getClosingPreview,
  reopenSeason,
  type TransitionState,
} from '@ajour/shared-domain/clubs';
import { notify } from '@ajour/shared-host';
import { Button, Loaded, Muted, Notice, useDialog, useFormat, useProblemText } from '@ajour/shared-ui';
import { FormDialog, SelectField, TextField } from '@ajour/shared-ui/forms';
import { Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import styles from './summary.module.css';

interface Props {
  inSeason: ClubInSeason;
  seasonName: string;
  state: TransitionState;
}

/** Close season, or for those who may, Reopen season. */
export function ClosingButton({ isDirty, ...props }: Props & { isDirty: boolean }): ReactNode {
  const t = useT();
  const can = useCan();
  const dialog = useDialog<'close' | 'reopen'>();
  const { closedDate, missing } = props.state;
  const step = closedDate ? 'reopen' : 'close';
  return (
    <>
      {(step === 'close' || can('team.oversee')) && (
        <Button
          label={t(`closing.${step}`)}
          icon={closedDate ? LockOpen : Lock}
          iconOnly="onPhone"
          isDisabled={isDirty || missing.length > 0}
          onPress={() => dialog.open(step)}
        />
      )}
      {dialog.subject === 'close' && <CloseForm {...props} onClose={dialog.close} />}
      {dialog.subject === 'reopen' && <ReopenForm {...props} onClose={dialog.close} />}
    </>
  );
}

function CloseForm({ inSeason, seasonName, state, onClose }: Props & { onClose(): void }): ReactNode {
  const t = useT();
  const textOf = useProblemText();
  const { money } = useFormat();
  const preview = useCall(getClosingPreview, inSeason);
  const close = useAction(closeSeason);

  return (
    <FormDialog
      title={t('closing.closeTitle', { name: seasonName })}
      submitLabel={t('closing.close')}
      schema={closeSeason.input}
      initial={{ ...inSeason, carry: 'available' }}
      isUnchanged={!preview.data}
      onSubmit={async (values) => {
        const { carried } = await close({ ...values, shownAvailable: preview.data?.available });
        notify(t('closing.closed', { amount: money(carried) }));
      }}
      onClose={onClose}
    >
      <Muted>{t('closing.closeText')}</Muted>
      <Loaded query={preview} height={160}>
        {({ open, available }) => (
          <>
            <Notice kind={open.length > 0 ? 'warning' : 'success'}>
              <strong>{t(open.length > 0 ? 'closing.stillOpen' : 'closing.nothingOpen')}</strong>
              <ul className={styles.list}>
                {open.map(({ code, count }) => (
                  <li key={code}>{textOf({ code, params: { count } })}</li>
                ))}
              </ul>
            </Notice>
            <SelectField
              name="carry"
              label={t('closing.carry', { season: state.nextSeasonName ?? '' })}
              choices={[
                { value: 'available', label: t('closing.allAvailable', { amount: money(available) }) },
                { value: 'nothing', label: t('closing.nothing') },
              ]}
            />
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}

function ReopenForm({ inSeason, seasonName, onClose }: Props & { onClose(): void }): ReactNode {
  const t = useT();
  return (
    <FormDialog
      title={t('closing.reopenTitle', { name: seasonName })}
      submitLabel={t('closing.reopen')}
      schema={reopenSeason.input}
      initial={inSeason}
      onSubmit={useAction(reopenSeason)}
      onClose={onClose}
    >
      <Muted>{t('closing.reopenText')}</Muted>
      <TextField name="reason" label={t('closing.reason')} hint={t('closing.reasonHint')} autoFocus />
    </FormDialog>
  );
}
