import type { Plan, Remark } from '#core/imports';
import type { Source } from '../sources/source';

/** The plan for a statement that cannot be imported. The preview still shows its lines. */
export function refused(source: Source, fault: Remark): Plan {
  for (const row of source.lines) if (row.outcome === 'import') row.outcome = 'unmatched';
  source.faults.push(fault);
  return { book: async () => undefined };
}
