import { MAX_IDS } from '@ajour/shared-domain/api';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useT } from '../texts/ui-texts';
import { Button } from '../widgets/button';
import { ErrorNotice } from '../widgets/error-notice';
import { Notice } from '../widgets/notice';
import type { Selection } from './selection';
import { type AllMatching, ListChanged } from './use-table-export';

interface Props<Row> {
  selection: Selection;
  /** The rows that the header's checkbox ticks. */
  onPage: readonly Row[];
  total: number;
  rowId(row: Row): number;
  allMatching: AllMatching<Row>;
}

/** Once a whole page is ticked, offers the rest of what the table's filter matches. */
export function SelectMatching<Row>({ selection, onPage, total, rowId, allMatching }: Props<Row>): ReactNode {
  const t = useT();
  const taking = useMutation({
    async mutationFn() {
      const ids: number[] = [];
      for await (const part of allMatching(new AbortController().signal)) ids.push(...part.map(rowId));
      return ids;
    },
  });
  const hasAll = taking.data?.length === total && taking.data.every((id) => selection.ids.has(id));
  if (hasAll || total <= onPage.length || !onPage.every((row) => selection.ids.has(rowId(row)))) return null;
  if (total > MAX_IDS) return <Notice>{t('table.tooManyToSelect', { max: MAX_IDS })}</Notice>;

  const take = (): void => taking.mutate(undefined, { onSuccess: selection.set });
  if (taking.error && !(taking.error instanceof ListChanged))
    return <ErrorNotice error={taking.error} onRetry={take} />;
  return (
    <Notice
      action={<Button label={t('table.selectMatching', { total })} isPending={taking.isPending} onPress={take} />}
    >
      {t(taking.error ? 'table.changedDuringSelection' : 'table.pageSelected')}
    </Notice>
  );
}
