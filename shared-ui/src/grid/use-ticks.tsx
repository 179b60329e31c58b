import { type ReactNode, useRef } from 'react';
import { useT } from '../texts/ui-texts';
import styles from './grid.module.css';
import { type Selection, toggled } from './selection';

interface Table<Row> {
  rows: readonly Row[];
  selectable: readonly Row[];
  rowId(row: Row): number;
  rowLabel(row: Row): string;
}

/** The checkboxes of a table that has a selection. */
export function useTicks<Row>(
  selection: Selection | undefined,
  { rows, selectable, rowId, rowLabel }: Table<Row>,
): { ofRow(row: Row): ReactNode; ofHeader(): ReactNode } | undefined {
  const t = useT();
  const anchor = useRef<number>(undefined);
  if (!selection) return undefined;
  const { ids } = selection;

  return {
    ofRow(row) {
      const toggle = (isRange: boolean): void => {
        selection.set(toggled(ids, rows.map(rowId), rowId(row), isRange ? anchor.current : undefined));
        anchor.current = rowId(row);
      };
      return (
        <Tick label={t('table.select', { name: rowLabel(row) })} isTicked={ids.has(rowId(row))} onToggle={toggle} />
      );
    },
    ofHeader() {
      const matching = new Set(selectable.map(rowId));
      // What a search hides stays as it was.
      const hidden = [...ids].filter((selected) => !matching.has(selected));
      const areAllTicked = selectable.every((row) => ids.has(rowId(row)));
      return (
        <Tick
          label={t('table.selectAll')}
          isTicked={areAllTicked}
          onToggle={() => selection.set(areAllTicked ? hidden : [...hidden, ...matching])}
        />
      );
    },
  };
}

function Tick({
  label,
  isTicked,
  onToggle,
}: {
  label: string;
  isTicked: boolean;
  onToggle(isRange: boolean): void;
}): ReactNode {
  return (
    <label className={styles.tick}>
      <input
        type="checkbox"
        aria-label={label}
        checked={isTicked}
        onChange={({ nativeEvent }) => onToggle((nativeEvent as MouseEvent).shiftKey)}
      />
    </label>
  );
}
