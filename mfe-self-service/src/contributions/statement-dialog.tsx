import { useApi } from '@ajour/shared-auth';
import type { InputOf } from '@ajour/shared-domain/api';
import { getOwnStatement, getOwnStatementPdf, type OwnHistory } from '@ajour/shared-domain/self-service';
import { usePress } from '@ajour/shared-host';
import { Button, saveFile } from '@ajour/shared-ui';
import { PrintDialog } from '@ajour/shared-ui/ledger';
import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFamily } from '../frame/use-family';
import { useT } from '../texts';

function useSelection({ year, lines }: OwnHistory): InputOf<typeof getOwnStatement> {
  return { ...useFamily().whose, year, withClubTransactions: lines.some(({ ledger }) => ledger === 'club') };
}

export function StatementPdfButton({ history }: { history: OwnHistory }): ReactNode {
  const t = useT();
  const api = useApi();
  const input = useSelection(history);
  const downloading = usePress(() => api(getOwnStatementPdf, input).then(saveFile));
  return <Button label={t('pdf')} icon={FileDown} iconOnly="onPhone" {...downloading} />;
}

export function StatementDialog({ history, onClose }: { history: OwnHistory; onClose(): void }): ReactNode {
  const t = useT();
  const api = useApi();
  const input = useSelection(history);
  return (
    <PrintDialog
      title={t('contributions.statementOf', { year: String(history.year) })}
      queryKey={[getOwnStatement.path, input]}
      load={() => api(getOwnStatement, input)}
      onClose={onClose}
    />
  );
}
