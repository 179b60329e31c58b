import { useCall, useProfile } from '@ajour/shared-auth';
import { type Child, listChildren } from '@ajour/shared-domain/self-service';
import { type Loading, useSearchParam } from '@ajour/shared-ui';

export interface Family {
  /** False for a login with no team of its own, as the first global administrator's. */
  isMember: boolean;
  children: Loading<Child[]>;
  /** The child whose pages the address asks for. */
  child: Child | undefined;
  /** The input that makes a call about that child, or else about the caller. Undefined until that is known. */
  whose: { personId: number | undefined } | undefined;
  show(personId: number | undefined): void;
  /** Another page, for the same person. */
  pathTo(path: string): string;
}

export function useFamily(): Family {
  const { isParent, roles } = useProfile();
  const isMember = roles.some(({ roleName }) => roleName === 'User');
  const { data, error, refetch } = useCall(listChildren, isMember && isParent ? {} : undefined);
  const [inAddress, show] = useSearchParam('personId');
  const child = data?.find(({ personId }) => personId === Number(inAddress));
  return {
    isMember,
    children: { data: isParent ? data : [], error, refetch },
    child,
    whose: isMember && (data || !isParent || !inAddress) ? { personId: child?.personId } : undefined,
    show,
    pathTo: (path) => (child ? `${path}?personId=${child.personId}` : path),
  };
}
