import { useCan } from '@ajour/shared-auth';
import { PERSON_ROUTE, personPath } from '@ajour/shared-domain/search';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOwnRemotes } from './frame/use-own-remotes';

interface Props {
  personId: number | null | undefined;
  /** A page to lead to when the person's own cannot be opened. */
  otherwise?: string;
  children: ReactNode;
}

/**
 * A name that leads to the person's page. It is plain text without an id, for a user who may not open that page, and
 * in a standalone remote, which does not have it.
 */
export function PersonLink({ personId, otherwise, children }: Props): ReactNode {
  const can = useCan();
  const opens = useOwnRemotes().some(({ routes }) =>
    routes.some(({ path, permission }) => path === PERSON_ROUTE && can(permission)),
  );
  const to = personId && opens ? personPath(personId) : otherwise;
  return to ? <Link to={to}>{children}</Link> : children;
}
