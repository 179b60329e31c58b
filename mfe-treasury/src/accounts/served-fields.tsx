import type { Problem } from '@ajour/shared-domain/api';
import type { ServableLedgers } from '@ajour/shared-domain/banking';
import { Muted, Notice } from '@ajour/shared-ui';
import { Checkbox, CheckboxField, useField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import styles from './account-form.module.css';
import type { Served } from './use-keeps';

export const servesSomething = ({ servesChurch, clubIds }: Partial<Served>): Problem[] =>
  servesChurch || clubIds?.length ? [] : [{ code: 'accountServesNothing' }];

/** The choice of the ledgers that an account serves. */
export function ServedFields({ hasChurch, clubs }: Pick<ServableLedgers, 'hasChurch' | 'clubs'>): ReactNode {
  const t = useT();
  return (
    <fieldset className={styles.serves}>
      <legend>{t('accounts.serves')}</legend>
      <Muted>{t('accounts.servesHint')}</Muted>
      {hasChurch && <CheckboxField name="servesChurch" label={t('church')} />}
      <ClubsField clubs={clubs} />
    </fieldset>
  );
}

function ClubsField({ clubs }: { clubs: ServableLedgers['clubs'] }): ReactNode {
  const { value: chosen = [], onChange, error } = useField<number[]>('clubIds');
  return (
    <>
      {clubs.map(({ id, name }) => (
        <Checkbox
          key={id}
          label={name}
          value={chosen.includes(id)}
          onChange={(isOn) => onChange(isOn ? [...chosen, id] : chosen.filter((other) => other !== id))}
        />
      ))}
      {error && <Notice kind="error">{error}</Notice>}
    </>
  );
}
