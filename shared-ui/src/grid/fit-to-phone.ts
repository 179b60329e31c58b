interface Sized {
  id: string;
  width: number;
  grow: number;
}

const NARROWEST_NAME = 80;

/**
 * Lays out columns that are too wide for a phone. The name and the main amount come into view, with as many of the
 * others as fit. Together they fill the room, so that no figure is halved at the edge, and the rest is scrolled to.
 */
export function fitToPhone<Column extends Sized>(
  columns: readonly Column[],
  room: number,
  { nameId, amountId }: { nameId: string | undefined; amountId: string | undefined },
): Column[] {
  const widthOf = (some: readonly Column[]): number => some.reduce((sum, { width }) => sum + width, 0);
  const [name, amount] = [nameId, amountId].map((wanted) => columns.find(({ id }) => id === wanted));
  if (!name || !amount || widthOf(columns) <= room) return [...columns];

  const inView = [name, amount];
  for (const column of columns.filter((other) => other !== name && other !== amount)) {
    if (widthOf([...inView, column]) > room) break;
    inView.push(column);
  }
  const nameWidth = Math.max(NARROWEST_NAME, name.width + room - widthOf(inView));
  return [
    ...columns.filter((column) => inView.includes(column)),
    ...columns.filter((column) => !inView.includes(column)),
  ].map((column) => ({ ...column, grow: 0, width: column === name ? nameWidth : column.width }));
}
