import { Button, Notice } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useT } from './texts';

/** The one payment that the search has led to, if any, and the notice that leads back to the whole list. */
export function useOneEntry(): { entryId: number | undefined; notice: ReactNode } {
  const t = useT();
  const [params, setParams] = useSearchParams();
  const entryId = Number(/^\d{1,9}$/.exec(params.get('entryId') ?? '')?.[0]) || undefined;
  const showAll = <Button label={t('showAll')} onPress={() => setParams({})} />;
  return { entryId, notice: entryId && <Notice action={showAll}>{t('oneEntry')}</Notice> };
}
