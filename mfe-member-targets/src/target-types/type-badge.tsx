import { Badge, type Tone } from '@ajour/shared-ui';
import type { ReactNode } from 'react';

const TONES: readonly Tone[] = ['blue', 'green', 'yellow', 'neutral'];

/** The priority picks the colour, so a type looks the same wherever it shows. */
export function TypeBadge({ name, priority }: { name: string; priority: number }): ReactNode {
  return <Badge tone={TONES[(priority - 1) % TONES.length] ?? 'neutral'}>{name}</Badge>;
}
