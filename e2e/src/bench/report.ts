export interface Figure {
  what: string;
  value: number;
  unit: string;
  /** The most that it may be. A figure without one is only reported. */
  budget?: number;
  /** The budget is the least that it may be. */
  isLeast?: boolean;
  /** The times behind a ratio. */
  from?: string;
}

export function ratio(what: string, [ms, base]: [number, number], budget?: number): Figure {
  const from = `${rounded(ms)} ms / ${rounded(base)} ms`;
  return { what, value: ms / base, unit: '×', from, ...(budget ? { budget } : {}) };
}

export function isMiss({ value, budget, isLeast }: Figure): boolean {
  // Written so that a figure that could not be measured is a miss too.
  return budget !== undefined && !(isLeast ? value >= budget : value <= budget);
}

function rounded(value: number): string {
  return value >= 100 ? value.toFixed(0) : String(Number(value.toPrecision(3)));
}

export function lineOf(figure: Figure): string {
  const { what, value, unit, budget, from = '' } = figure;
  const verdict = budget === undefined ? '' : `${isMiss(figure) ? 'MISS' : 'ok'} (${budget} ${unit})`;
  return `  ${what.padEnd(62)}${`${rounded(value)} ${unit}`.padStart(12)}  ${verdict.padEnd(16)}${from}`.trimEnd();
}
