import type { LineState } from '@ajour/shared-domain/banking';
import { Badge, type Tone } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

const TONES: Record<LineState, Tone> = { booked: 'green', setAside: 'neutral', waiting: 'yellow' };

export function StateBadge({ state }: { state: LineState }): ReactNode {
  const t = useT();
  return <Badge tone={TONES[state]}>{t(`states.${state}`)}</Badge>;
}
