import type { MemberStatus } from '@ajour/shared-domain/clubs';
import { PersonLinks } from '@ajour/shared-host';
import type { ReactNode } from 'react';

/** A sentence that names the spouse whose amounts are pooled with the member's. It is nothing for a member without one. */
export function pooledWith(
  { householdWithId: personId, householdWith: displayName }: MemberStatus,
  sentence: (name: string) => string,
): ReactNode {
  return personId && displayName && <PersonLinks people={[{ personId, displayName }]} within={sentence} />;
}
