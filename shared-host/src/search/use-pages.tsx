import { useCall, useCan, useProfile } from '@ajour/shared-auth';
import type { SearchEntry } from '@ajour/shared-domain/federation';
import { listClubs } from '@ajour/shared-domain/organizations';
import { useFormat } from '@ajour/shared-ui';
import { ArrowRight, LayoutDashboard } from 'lucide-react';
import { RemoteIcon } from '../frame/remote-icon';
import { useT as useFrameT, useLabel } from '../frame/texts';
import { useOwnRemotes } from '../frame/use-own-remotes';
import { useSettings } from '../host-context';
import type { Option } from './option';

type Entry = SearchEntry & { icon?: string };

/** All that the user may open in the current team: what the remotes add to the search, and then their navigation. */
export function usePages(): Option[] {
  const t = useFrameT();
  const can = useCan();
  const labelOf = useLabel();
  const { compare } = useFormat();
  const { teamId } = useProfile();
  const { features } = useSettings();
  const remotes = useOwnRemotes();
  const links = remotes.flatMap(({ navigation, userMenu }) => [...navigation, ...userMenu]);
  const entries: Entry[] = [...remotes.flatMap(({ search = [] }) => search), ...links].filter(
    ({ permission, feature }) => teamId !== null && can(permission) && (!feature || features.includes(feature)),
  );
  const clubs = (
    useCall(listClubs, teamId && entries.some(({ perClub }) => perClub) ? { teamId } : undefined).data ?? []
  )
    .filter(({ isArchived }) => !isArchived)
    .sort((one, other) => compare(one.name, other.name));

  function optionOf({ path: pattern, label, icon }: Entry, club?: { id: number; name: string }): Option {
    const path = pattern.replace(':teamId', String(teamId)).replace(':clubId', String(club?.id));
    const title = labelOf(label);
    return {
      key: `${path} ${title}`,
      group: 'page',
      icon: icon ? <RemoteIcon icon={icon} /> : <ArrowRight size={16} aria-hidden />,
      title,
      details: club?.name,
      target: { path },
    };
  }

  const all: Option[] = [
    ...entries.filter(({ perClub }) => !perClub).map((entry) => optionOf(entry)),
    ...clubs.flatMap((club) => entries.filter(({ perClub }) => perClub).map((entry) => optionOf(entry, club))),
    {
      key: 'dashboard',
      group: 'page',
      icon: <LayoutDashboard size={16} aria-hidden />,
      title: t('dashboard'),
      target: { path: '/dashboard' },
    },
  ];
  // A page may be both in the side bar and in the user menu.
  return [...new Map(all.map((option) => [option.key, option])).values()];
}
