import { usePagedSource } from '@ajour/shared-auth';
import { listTeamMembers } from '@ajour/shared-domain/people';
import { PersonField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** Picks one of the team's people as `memberId`. */
export function MemberField({ initialName }: { initialName: string | undefined }): ReactNode {
  const t = useT();
  const source = usePagedSource(listTeamMembers, {});
  return (
    <PersonField
      name="memberId"
      label={t('member')}
      source={source}
      initialName={initialName}
      autoFocus={!initialName}
    />
  );
}
