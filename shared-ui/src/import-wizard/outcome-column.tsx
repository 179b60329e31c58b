import type { Outcome } from '@ajour/shared-domain/imports';
import { Badge, type Tone } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';

const TONES: Record<Outcome, Tone> = {
  import: 'green',
  unmatched: 'yellow',
  duplicate: 'blue',
  ignored: 'neutral',
  error: 'red',
};

export function OutcomeBadge({ outcome, label }: { outcome: Outcome; label: string }): ReactNode {
  return <Badge tone={TONES[outcome]}>{label}</Badge>;
}

export function outcomeColumn(header: string, labelOf: (outcome: Outcome) => string): Column<{ outcome: Outcome }> {
  return {
    id: 'outcome',
    header,
    width: 116,
    grow: 0,
    render: ({ outcome }) => <OutcomeBadge outcome={outcome} label={labelOf(outcome)} />,
  };
}
