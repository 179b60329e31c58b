import { useApi } from '@ajour/shared-auth';
import { type InputOf, MAX_PAGE_SIZE } from '@ajour/shared-domain/api';
import { type AuditLogEntry, listAuditEntries } from '@ajour/shared-domain/audit';
import { usePress } from '@ajour/shared-host';
import { Button } from '@ajour/shared-ui';
import { exportWorkbook } from '@ajour/shared-ui/export';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { useAuditSheet } from './use-audit-sheet';

interface Props {
  filter: InputOf<typeof listAuditEntries>;
  isDisabled: boolean;
}

/** Saves all the entries that the filter matches. */
export function ExportButton({ filter, isDisabled }: Props): ReactNode {
  const t = useT();
  const api = useApi();
  const sheetOf = useAuditSheet();
  const exporting = usePress(async () => {
    // A change made meanwhile pushes entries into the next part, where they come a second time.
    const entries = new Map<number, AuditLogEntry>();
    for (let offset = 0, total = 1; offset < total; offset += MAX_PAGE_SIZE) {
      const { rows, page } = await api(listAuditEntries, { ...filter, limit: MAX_PAGE_SIZE, offset });
      for (const entry of rows) entries.set(entry.id, entry);
      total = page.total;
    }
    await exportWorkbook(t('audit.title'), [sheetOf([...entries.values()])]);
  });
  return <Button label={t('audit.export')} icon={Download} iconOnly="onPhone" isDisabled={isDisabled} {...exporting} />;
}
