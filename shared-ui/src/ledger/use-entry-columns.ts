import type { EntryKind, PaymentMethod } from '@ajour/shared-domain/ledger';
import { useIsPhone } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import { useT } from './texts';

export interface EntryRow {
  kind: EntryKind;
  method: PaymentMethod;
}

/** The columns of either ledger's entries. `fields` are what its calls name the date and the member's name. */
export function useEntryColumns<Row extends EntryRow>(
  fields: { date: keyof Row & string; name: keyof Row & string },
  ownColumns: readonly Column<Row>[] = [],
): Column<Row>[] {
  const t = useT();
  const isPhone = useIsPhone();
  return [
    { id: fields.date, header: t('date'), type: 'date' },
    { id: fields.name, header: t('member'), phoneWidth: 100 },
    { id: 'externalId', header: t('memberNumber'), hide: 'always' },
    { id: 'description', header: t('description'), hide: 'onPhone' },
    { id: 'kind', header: t('kind'), grow: 0, hide: 'onPhone', value: ({ kind }) => t(`kinds.${kind}`) },
    {
      id: 'method',
      header: t('method'),
      width: 92,
      grow: 0,
      isSortable: false,
      hide: 'onPhone',
      value: ({ method }) => (method === 'unknown' ? null : t(`methods.${method}`)),
    },
    ...(isPhone ? [] : ownColumns),
    { id: 'hours', header: t('hours'), type: 'number', hide: 'onPhone' },
    { id: 'amount', header: t('amount'), type: 'money', width: 140, phoneWidth: 96 },
    // On a phone the amount must show without scrolling.
    ...(isPhone ? ownColumns : []),
  ];
}
