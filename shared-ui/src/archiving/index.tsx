import { type Action, Badge } from '@ajour/shared-ui';
import { Archive, ArchiveRestore } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './archiving.module.css';
import { useT } from './texts';

interface Archivable {
  isArchived: boolean;
}

export function ArchivableName({ name, isArchived }: Archivable & { name: string }): ReactNode {
  const t = useT();
  return (
    <span className={styles.name}>
      <span title={name}>{name}</span>
      {isArchived && <Badge>{t('archived')}</Badge>}
    </span>
  );
}

/** A row action that archives or restores. It asks nothing, since the same action undoes it. */
export function useArchiveAction<Row extends Archivable>(
  save: (row: Row) => Promise<unknown>,
  onError: (error: unknown) => void,
): (row: Row) => Action {
  const t = useT();
  return (row) => ({
    label: t(row.isArchived ? 'restore' : 'archive'),
    icon: row.isArchived ? ArchiveRestore : Archive,
    onAction: () => void save({ ...row, isArchived: !row.isArchived }).catch(onError),
  });
}
