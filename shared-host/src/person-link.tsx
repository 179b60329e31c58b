import { useCan } from '@ajour/shared-auth';
import { PERSON_ROUTE, personPath } from '@ajour/shared-domain/search';
import { Fragment, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { useOwnRemotes } from './frame/use-own-remotes';

/** Where leaving the page would lose what is typed or chosen. */
const DRAFT = 'form, [role$="dialog"], [data-draft]';

interface Props {
  personId: number | null | undefined;
  /** A page to lead to when the person's own cannot be opened. */
  otherwise?: string | undefined;
  /** Puts the name in a translated sentence. */
  within?(name: string): string;
  children: ReactNode;
}

/** One element, since a notice puts each of its children on a line of its own. */
function inSentence(names: ReactNode, within?: (names: string) => string): ReactNode {
  if (!within) return names;
  const [before, after] = within('\0').split('\0');
  return (
    <span>
      {before}
      {names}
      {after}
    </span>
  );
}

/**
 * A name that leads to the person's page. It is plain text without an id, for a user who may not open that page, and
 * in a standalone remote, which does not have it. In a form, a dialog or an element with `data-draft`, it opens a new tab.
 */
export function PersonLink({ personId, otherwise, within, children }: Props): ReactNode {
  const can = useCan();
  const [link, setLink] = useState<HTMLElement | null>(null);
  const opens = useOwnRemotes().some(({ routes }) =>
    routes.some(({ path, permission }) => path === PERSON_ROUTE && can(permission)),
  );
  const to = personId && opens ? personPath(personId) : otherwise;
  if (!to) return inSentence(children, within);
  return inSentence(
    <Link ref={setLink} to={to} target={link?.closest(DRAFT) ? '_blank' : undefined}>
      {children}
    </Link>,
    within,
  );
}

interface ListProps {
  people: readonly { personId: number | null; displayName: string }[];
  /** Puts the names in a translated sentence. */
  within?(names: string): string;
}

/** Names with commas between them, each a `PersonLink`. */
export function PersonLinks({ people, within }: ListProps): ReactNode {
  const links = people.map(({ personId, displayName }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a person stands twice in a payment that is split between their ledgers.
    <Fragment key={index}>
      {index > 0 && ', '}
      <PersonLink personId={personId}>{displayName}</PersonLink>
    </Fragment>
  ));
  return inSentence(links, within);
}
