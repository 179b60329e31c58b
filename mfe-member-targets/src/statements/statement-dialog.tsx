import { useApi, useTeam } from '@ajour/shared-auth';
import { getStatementDocument, type StatementSelection } from '@ajour/shared-domain/church';
import { Dialog, Loaded, useLocale } from '@ajour/shared-ui';
import { PrintPreview } from '@ajour/shared-ui/ledger';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  selection: StatementSelection;
  onClose(): void;
}

export function StatementDialog({ title, selection, onClose }: Props): ReactNode {
  const api = useApi();
  const input = { ...selection, culture: useLocale() };
  const query = useQuery({
    queryKey: [useTeam().id, getStatementDocument.path, input],
    queryFn: () => api(getStatementDocument, input),
    // A document from an earlier look may be out of date, and must not be there to print.
    gcTime: 0,
  });
  return (
    <Dialog title={title} isWide onClose={onClose}>
      <Loaded query={query} height={560}>
        {(file) => <PrintPreview title={title} file={file} />}
      </Loaded>
    </Dialog>
  );
}
