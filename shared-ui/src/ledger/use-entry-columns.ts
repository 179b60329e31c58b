import type { EntryKind, PaymentMethod } from '@ajour/shared-domain/ledger';
import { useFormat, useIsPhone } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { useT } from './texts';

export interface EntryRow {
  kind: EntryKind;
  method: PaymentMethod;
  hours: number | null;
}

/** The columns of either ledger's entries. `fields` are what its calls name the date and the member's name. */
export function useEntryColumns<Row extends EntryRow>(
  fields: { date: keyof Row & string; name: keyof Row & string; renderName(row: Row): ReactNode },
  ownColumns: readonly Column<Row>[] = [],
): Column<Row>[] {
  const t = useT();
  const isPhone = useIsPhone();
  const { number } = useFormat();
  const methodOf = ({ method }: Row): string | null => (method === 'unknown' ? null : t(`methods.${method}`));
  const kindOf = ({ kind }: Row): string => t(`kinds.${kind}`);
  // One cell tells how the money or the work came, which leaves room for the amount. The export has a column for each.
  const howOf = (row: Row): string =>
    [kindOf(row), methodOf(row), row.hours && t('duration.h', { hours: number(row.hours) })]
      .filter(Boolean)
      .join(' · ');
  return [
    { id: fields.date, header: t('date'), type: 'date' },
    { id: fields.name, header: t('member'), phoneWidth: 100, render: fields.renderName },
    { id: 'externalId', header: t('memberNumber'), hide: 'always' },
    { id: 'description', header: t('description'), hide: 'onPhone' },
    { id: 'kind', header: t('kind'), width: 140, grow: 0, hide: 'onPhone', value: kindOf, render: howOf },
    { id: 'method', header: t('method'), hide: 'always', value: methodOf },
    ...(isPhone ? [] : ownColumns),
    { id: 'hours', header: t('hours'), type: 'number', hide: 'always' },
    { id: 'amount', header: t('amount'), type: 'money', width: 124, phoneWidth: 96 },
    // On a phone the amount must show without scrolling.
    ...(isPhone ? ownColumns : []),
  ];
}
