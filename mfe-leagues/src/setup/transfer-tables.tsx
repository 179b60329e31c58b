import { Button, Card, type Loading } from '@ajour/shared-ui';
import { type Column, DataTable, type Selection, useSelection } from '@ajour/shared-ui/grid';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts';
import styles from './setup.module.css';
import type { Draft } from './use-draft';

interface Side {
  title: string;
  /** What to do when it has no rows. */
  empty: string;
}

interface Props<Row> {
  name: string;
  inside: Side;
  outside: Side;
  /** The rows that are inside on the server, and those on offer. */
  saved: Loading<readonly Row[]>;
  offered: Loading<readonly Row[]>;
  draft: Draft;
  columns: readonly Column<Row>[];
  /** The column that names a row. */
  nameColumn: keyof Row & string;
}

/** Two tables, with arrows that move the ticked rows from one to the other. */
export function TransferTables<Row extends { id: number }>(props: Props<Row>): ReactNode {
  const { name, inside, outside, saved, offered, draft, columns, nameColumn } = props;
  const t = useT();
  const [tickedInside, tickedOutside] = [useSelection(), useSelection()];
  // What is on offer may change, as when another club is picked, and the rows moved in must still show.
  const [movedIn, setMovedIn] = useState<readonly Row[]>([]);
  const distinct = (rows: readonly Row[]): Row[] => [...new Map(rows.map((row) => [row.id, row])).values()];
  const insideRows = distinct([...movedIn, ...(saved.data ?? [])]).filter(({ id }) => draft.ids.has(id));
  const outsideRows = distinct([...(saved.data ?? []), ...(offered.data ?? [])]).filter(({ id }) => !draft.ids.has(id));
  const arriving = outsideRows.filter(({ id }) => tickedOutside.ids.has(id));
  const leaving = insideRows.filter(({ id }) => tickedInside.ids.has(id));

  function moveIn(): void {
    setMovedIn([...movedIn, ...arriving]);
    draft.set([...draft.ids, ...arriving.map(({ id }) => id)]);
    tickedOutside.set([]);
  }

  function moveOut(): void {
    draft.set([...draft.ids].filter((id) => !tickedInside.ids.has(id)));
    tickedInside.set([]);
  }

  const table = (key: string, side: Side, query: Loading<unknown>, rows: Row[], selection: Selection): ReactNode => (
    <Card>
      <h2>{side.title}</h2>
      <DataTable
        name={`${name}.${key}`}
        label={side.title}
        rows={{ data: saved.data && query.data ? rows : undefined, error: query.error, refetch: query.refetch }}
        columns={columns}
        rowId={({ id }) => id}
        rowLabel={(row) => String(row[nameColumn])}
        defaultSort={nameColumn}
        selection={selection}
        empty={{ text: side.empty }}
      />
    </Card>
  );
  return (
    <div className={styles.transfer}>
      {table('inside', inside, saved, insideRows, tickedInside)}
      <div className={styles.arrows}>
        <Button label={t('setup.moveIn')} icon={ArrowLeft} isDisabled={arriving.length === 0} onPress={moveIn} />
        <Button label={t('setup.moveOut')} icon={ArrowRight} isDisabled={leaving.length === 0} onPress={moveOut} />
      </div>
      {table('outside', outside, offered, outsideRows, tickedOutside)}
    </div>
  );
}
