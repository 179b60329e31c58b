import { useCan } from '@ajour/shared-auth';
import { PERSON_ROUTE, personPath } from '@ajour/shared-domain/search';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOwnRemotes } from './frame/use-own-remotes';

/**
 * A name that leads to the person's page. It is plain text without an id, for a user who may not open that page, and
 * in a standalone remote, which does not have it.
 */
export function PersonLink({
  personId,
  children,
}: {
  personId: number | null | undefined;
  children: ReactNode;
}): ReactNode {
  const can = useCan();
  const opens = useOwnRemotes().some(({ routes }) =>
    routes.some(({ path, permission }) => path === PERSON_ROUTE && can(permission)),
  );
  return personId && opens ? <Link to={personPath(personId)}>{children}</Link> : children;
}
