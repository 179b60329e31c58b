export interface Fold {
  name: string;
  /** How many rows it adds when it is open. */
  rows: number;
  /** 0 if the user has folded it, and higher the later they opened it. */
  remembered: number | undefined;
}

/**
 * The groups of the side bar that are open. `first` always is. Those that the user has opened come next, latest first,
 * and then the others in their order, each if there is room for it.
 */
export function openGroups(folds: readonly Fold[], room: number, first: readonly (string | undefined)[]): string[] {
  const leading = [...new Set(first)].flatMap((name) => folds.filter((fold) => fold.name === name));
  const others = folds
    .filter((fold) => !leading.includes(fold) && fold.remembered !== 0)
    .sort((one, other) => (other.remembered ?? 0) - (one.remembered ?? 0));
  const open: string[] = [];
  let left = room;
  for (const { name, rows } of [...leading, ...others]) {
    if (rows > left && name !== leading[0]?.name) continue;
    open.push(name);
    left -= rows;
  }
  return open;
}
