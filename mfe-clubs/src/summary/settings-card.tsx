import { useAction } from '@ajour/shared-auth';
import { type HouseholdSummary, TRANSITION_MODES, updateClubSettings } from '@ajour/shared-domain/clubs';
import { notify, PersonLink } from '@ajour/shared-host';
import { Button, Card, ErrorNotice, Facts, Muted, Notice, Segments, Stack, useFormat } from '@ajour/shared-ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { type Draft, isValid, settingFor, updateOf, withMode } from './draft';
import { SettingBox } from './setting-box';
import styles from './summary.module.css';

interface Props {
  draft: Draft;
  households: readonly HouseholdSummary[];
  isDirty: boolean;
  isLocked: boolean;
  /** Undefined goes back to what is saved. */
  onChange(draft: Draft | undefined): void;
}

export function SettingsCard({ draft, households, isDirty, isLocked, onChange }: Props): ReactNode {
  const t = useT();
  const queries = useQueryClient();
  const update = useAction(updateClubSettings);
  const saving = useMutation({
    async mutationFn() {
      await update(updateOf(draft, households));
      // The draft stays until the saved settings are here, so that the old ones never flash by.
      await queries.refetchQueries({ type: 'active' }, { cancelRefetch: false });
      onChange(undefined);
      notify(t('summary.saved'));
    },
  });
  const { mode } = draft.club;
  const unusable = households.find((household) => !isValid(settingFor(draft, household)));
  const canSave = (isDirty || draft.version === 0) && isValid(draft.club) && !unusable;

  return (
    <Card title={t('summary.settings')}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (canSave && !saving.isPending) saving.mutate();
        }}
      >
        <Stack>
          <div className={styles.settings}>
            <Segments
              label={t('summary.mode')}
              choices={TRANSITION_MODES.map((value) => ({ value, label: t(`summary.modes.${value}`) }))}
              value={mode}
              isDisabled={isLocked}
              onChange={(next) => next !== mode && onChange(withMode(draft, next))}
            />
            {mode !== 'zero' && (
              <div className={styles.value}>
                <SettingBox
                  label={t(`summary.values.${mode}`)}
                  typed={draft.club}
                  isDisabled={isLocked}
                  error={isValid(draft.club) ? undefined : t('summary.enterNumber')}
                  onChange={(club) => onChange({ ...draft, club })}
                />
              </div>
            )}
            {!isLocked && (
              <div className={styles.buttons}>
                <Button
                  label={t('summary.reset')}
                  isDisabled={!isDirty}
                  onPress={() => {
                    saving.reset();
                    onChange(undefined);
                  }}
                />
                <Button
                  label={t('save')}
                  type="submit"
                  variant="primary"
                  isDisabled={!canSave}
                  isPending={saving.isPending}
                />
              </div>
            )}
          </div>
          <Muted>{t(`summary.help.${mode}`)}</Muted>
          {unusable && isValid(draft.club) && (
            <Notice kind="error">
              <PersonLink personId={unusable.personId} within={(name) => t('summary.unusable', { name })}>
                {unusable.displayName}
              </PersonLink>
            </Notice>
          )}
          {saving.error && <ErrorNotice error={saving.error} />}
        </Stack>
      </form>
    </Card>
  );
}

/** The club's settings, for someone who may only read them. */
export function SavedSettings({ saved: { club } }: { saved: Draft }): ReactNode {
  const t = useT();
  const { money, percent } = useFormat();
  const { mode, value } = club;
  const facts: [string, string][] = [[t('summary.mode'), t(`summary.modes.${mode}`)]];
  if (mode !== 'zero') facts.push([t(`summary.values.${mode}`), (mode === 'amount' ? money : percent)(value ?? 0)]);
  return (
    <Card title={t('summary.settings')}>
      <Facts facts={facts} />
      <Muted>{t(`summary.help.${mode}`)}</Muted>
    </Card>
  );
}
