import { Notice, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from './texts';

/** Without this warning, a church that moved in during the year would report too little for every giver. */
export function OpeningNotice({ amount = 0 }: { amount: number | undefined }): ReactNode {
  const t = useT();
  const { money } = useFormat();
  return amount > 0 && <Notice kind="warning">{t('openingLeftOut', { amount: money(amount) })}</Notice>;
}
