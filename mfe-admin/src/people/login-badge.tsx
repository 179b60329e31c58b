import type { LoginState } from '@ajour/shared-domain/people';
import { Badge, type Tone } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

const TONES = { active: 'green', invited: 'blue', expired: 'yellow' } as const satisfies Record<string, Tone>;

/** Most people never sign in, so having no login draws nothing. */
export function LoginBadge({ state }: { state: LoginState }): ReactNode {
  const t = useT();
  return state !== 'none' && <Badge tone={TONES[state]}>{t(`people.loginStates.${state}`)}</Badge>;
}
