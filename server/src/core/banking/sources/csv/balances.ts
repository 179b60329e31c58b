type Figures = readonly (number | undefined)[];

interface Steps {
  /** Rows by whose amount the balance rises, and rows by whose amount it falls. */
  rises: number;
  falls: number;
  isExplained: boolean;
}

/** How a balance moves from row to row. A file lists the newest row first or last, and a balance stands after it or before. */
function stepsOf(balances: Figures, amounts: Figures): Steps[] {
  const pairs = balances.slice(1).flatMap((after, index) => {
    const before = balances[index];
    return before === undefined || after === undefined ? [] : [{ change: after - before, index }];
  });
  return [1, -1].flatMap((order) =>
    [0, 1].map((offset) => {
      const count = (sign: number): number =>
        pairs.filter(({ change, index }) => change !== 0 && change === order * sign * (amounts[index + offset] ?? 0))
          .length;
      const [rises, falls] = [count(1), count(-1)];
      return { rises, falls, isExplained: rises + falls > pairs.length * 0.7 };
    }),
  );
}

export function isBalanceOf(balances: Figures, amounts: Figures): boolean {
  return stepsOf(balances, amounts).some(({ isExplained }) => isExplained);
}

/** Whether the balance shows that some of these amounts, none of which has a sign, went out. */
export function showsHiddenSigns(balances: Figures, amounts: Figures): boolean {
  const fitting = stepsOf(balances, amounts).filter(({ isExplained }) => isExplained);
  const most = Math.max(...fitting.map(({ rises, falls }) => rises + falls));
  return fitting.length > 0 && !fitting.some(({ rises }) => rises === most);
}

/** Whether one column is another plus the amount in every row, as a closing balance is of an opening one. */
export function isOpeningAndClosing(opening: Figures, closing: Figures, amounts: Figures): boolean {
  return amounts.every(
    (amount, row) => amount && amount === (closing[row] ?? Number.NaN) - (opening[row] ?? Number.NaN),
  );
}
