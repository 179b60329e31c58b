import type { Outcome } from '@ajour/shared-domain/imports';
import { Badge, type Tone } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';

const TONES: Record<Outcome, Tone> = {
  import: 'green',
  unmatched: 'yellow',
  duplicate: 'blue',
  ignored: 'neutral',
  error: 'red',
};

export function outcomeColumn(header: string, labelOf: (outcome: Outcome) => string): Column<{ outcome: Outcome }> {
  return {
    id: 'outcome',
    header,
    width: 116,
    grow: 0,
    render: ({ outcome }) => <Badge tone={TONES[outcome]}>{labelOf(outcome)}</Badge>,
  };
}
