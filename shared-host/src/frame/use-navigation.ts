import { useCall, useCan, useProfile } from '@ajour/shared-auth';
import type { NavigationEntry, RemoteLink } from '@ajour/shared-domain/federation';
import type { Club } from '@ajour/shared-domain/organizations';
import { useFormat } from '@ajour/shared-ui';
import { useHost } from '../host-context';
import { listClubs } from './first-calls';
import { useOwnRemotes } from './use-own-remotes';

export const GROUPS = ['general', 'church', 'treasury', 'administration', 'setup'] as const;
export type Group = (typeof GROUPS)[number];

export type Entry = NavigationEntry & { remoteName: string };

export interface Navigation {
  groups: Record<Group, Entry[]>;
  clubs: { club: Club; entries: Entry[] }[];
  userMenu: RemoteLink[];
  isLoading: boolean;
}

/** What this user may open in the current team, from the remotes' descriptions. */
export function useNavigation(): Navigation {
  const can = useCan();
  const { compare } = useFormat();
  const { teamId } = useProfile();
  const { settings } = useHost();
  const remotes = useOwnRemotes();
  const allowed = <Link extends RemoteLink>(links: Link[]): Link[] =>
    links
      .filter(
        ({ permission, feature }) =>
          teamId !== null && can(permission) && (!feature || settings.features.includes(feature)),
      )
      .sort((one, other) => one.order - other.order);

  const entries = allowed(
    remotes.flatMap(({ name, navigation }) => navigation.map((entry) => ({ ...entry, remoteName: name }))),
  );
  const perClub = entries.filter((entry) => entry.perClub);
  const clubs = useCall(listClubs, teamId !== null && perClub.length > 0 ? { teamId } : undefined);
  const filled = (entry: Entry, clubId?: number): Entry => {
    const fill = (pattern: string): string =>
      pattern.replace(':teamId', String(teamId)).replace(':clubId', String(clubId));
    return { ...entry, path: fill(entry.path), count: entry.count && fill(entry.count) };
  };
  const groupOf = ({ group }: NavigationEntry): Group => GROUPS.find((known) => known === group) ?? 'general';
  const entriesOf = (group: Group): Entry[] =>
    entries.filter((entry) => !entry.perClub && groupOf(entry) === group).map((entry) => filled(entry));

  return {
    groups: Object.fromEntries(GROUPS.map((group) => [group, entriesOf(group)])) as Navigation['groups'],
    clubs: (clubs.data ?? [])
      .filter(({ isArchived }) => !isArchived)
      .sort((one, other) => compare(one.name, other.name))
      .map((club) => ({ club, entries: perClub.map((entry) => filled(entry, club.id)) })),
    userMenu: allowed(remotes.flatMap(({ userMenu }) => userMenu)),
    isLoading: clubs.isLoading,
  };
}
