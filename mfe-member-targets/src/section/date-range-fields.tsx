import { Columns } from '@ajour/shared-ui';
import { DateField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function DateRangeFields(): ReactNode {
  const t = useT();
  return (
    <Columns>
      <DateField name="startDateTimeLocal" label={t('startDate')} />
      <DateField name="endDateTimeLocal" label={t('endDate')} />
    </Columns>
  );
}
