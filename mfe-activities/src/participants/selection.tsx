import type { Registration } from '@ajour/shared-domain/activities';
import { Inline } from '@ajour/shared-ui';
import { Checkbox } from '@ajour/shared-ui/forms';
import { type ReactNode, useState } from 'react';
import styles from '../rows.module.css';
import { useT } from '../texts';

export interface Selection {
  /** Only rows that are on the screen, so that nothing unseen is acted on. */
  selected: Registration[];
  all: readonly Registration[];
  set(rows: readonly Registration[]): void;
  clear(): void;
}

export function useSelection(all: readonly Registration[]): Selection {
  const [ids, setIds] = useState<readonly number[]>([]);
  return {
    all,
    selected: all.filter(({ registrationId }) => ids.includes(registrationId)),
    set: (rows) => setIds(rows.map(({ registrationId }) => registrationId)),
    clear: () => setIds([]),
  };
}

export function SelectionBar({ selection, children }: { selection: Selection; children: ReactNode }): ReactNode {
  const t = useT();
  const { all, selected, set } = selection;
  return (
    <div className={styles.toolbar}>
      <Inline apart>
        <Checkbox
          label={t('selectAll')}
          value={selected.length === all.length}
          onChange={(isOn) => set(isOn ? all : [])}
        />
        <Inline>{children}</Inline>
      </Inline>
    </div>
  );
}
