import { usePagedSource } from '@ajour/shared-auth';
import { listClubMembers } from '@ajour/shared-domain/people';
import { PersonField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { useClub } from './use-club';

/** Picks one of the club's members. */
export function MemberField({ name, initialName }: { name: string; initialName: string | undefined }): ReactNode {
  const t = useT();
  const source = usePagedSource(listClubMembers, { clubId: useClub().clubId });
  return (
    <PersonField name={name} label={t('member')} source={source} initialName={initialName} autoFocus={!initialName} />
  );
}
