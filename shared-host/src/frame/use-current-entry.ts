import type { NavigationEntry, RegisteredRemote } from '@ajour/shared-domain/federation';
import { useLocation, useMatches } from 'react-router-dom';
import type { Entry } from './use-navigation';

const segmentsOf = (path: string): string[] => path.toLowerCase().split('/').filter(Boolean);

/**
 * The link that leads to this page. For a page without one, it is the link of the same remote whose address is most
 * alike, and of several the one that the remote lists first.
 */
export function useCurrentEntry(entries: readonly Entry[]): Entry | undefined {
  const here = segmentsOf(useLocation().pathname);
  const screen = useMatches().at(-1)?.handle as { remote: RegisteredRemote; part: string } | undefined;
  const shared = ({ path }: NavigationEntry): number => {
    const segments = segmentsOf(path);
    const parting = segments.findIndex((segment, index) => segment !== here[index]);
    return parting < 0 ? segments.length : parting;
  };
  const listed = ({ path }: NavigationEntry): number =>
    screen?.remote.navigation.findIndex((entry) => entry.path === path) ?? 0;
  const closestFirst = entries.toSorted((one, other) => shared(other) - shared(one) || listed(one) - listed(other));
  const isOfClub = screen?.part.includes(':clubId');
  return (
    closestFirst.find((entry) => shared(entry) === segmentsOf(entry.path).length) ??
    closestFirst.find(({ remoteName, perClub }) => remoteName === screen?.remote.name && !perClub && !isOfClub)
  );
}
