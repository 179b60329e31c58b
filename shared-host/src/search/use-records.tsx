import { useCall, useProfile } from '@ajour/shared-auth';
import { type SearchHit, search } from '@ajour/shared-domain/search';
import { type Icon, useFormat } from '@ajour/shared-ui';
import { CalendarDays, Coins, Flag, User } from 'lucide-react';
import { useEffect, useState } from 'react';
import { matchPath } from 'react-router-dom';
import { useHost } from '../host-context';
import type { Option } from './option';
import { useT } from './texts';

const PAUSE_MS = 200;

const ICONS: Record<SearchHit['kind'], Icon> = { person: User, payment: Coins, club: Flag, activity: CalendarDays };

export interface Records {
  options: Option[];
  /** The options are still those of an earlier text. */
  isLoading: boolean;
  error: unknown;
  retry(): void;
}

/** What the server finds, once the typing pauses. Each text has its own query, so a late reply replaces nothing. */
export function useRecords(text: string): Records {
  const t = useT();
  const format = useFormat();
  const { remotes } = useHost();
  const { teamId: currentTeamId, roles } = useProfile();
  const [q, setQ] = useState(text);
  useEffect(() => {
    const timer = window.setTimeout(() => setQ(text), PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [text]);
  const query = useCall(search, q ? { q } : undefined, { keepPrevious: true });

  const routes = remotes.flatMap((remote) => remote.routes);
  // A standalone remote has no pages for the other remotes' records.
  const canShow = ({ path }: SearchHit): boolean =>
    routes.some((route) => matchPath(route.path, path.replace(/\?.*/, '')));
  const hasOtherTeams = roles.some(({ teamId }) => teamId !== currentTeamId);

  function optionOf(hit: SearchHit): Option {
    const { kind, path, teamId, date, amount, currency } = hit;
    const KindIcon = ICONS[kind];
    const details = [date && format.date(date), hasOtherTeams && hit.teamName, ...hit.details];
    return {
      key: `${kind} ${path}`,
      group: kind,
      icon: <KindIcon size={16} aria-hidden />,
      title: hit.title || t(`marks.${hit.mark === 'otherIncome' ? hit.mark : 'bankLine'}`),
      details: [...new Set(details)].filter(Boolean).join(' · '),
      mark: hit.mark,
      figure: amount === null ? undefined : format.number(amount, { style: 'currency', currency }),
      target: { path, teamId },
    };
  }

  const isLoading = text !== '' && (q !== text || query.isPlaceholderData || (!query.data && query.isFetching));
  return {
    options: text && q ? (query.data ?? []).filter(canShow).map(optionOf) : [],
    isLoading,
    error: text && !isLoading ? query.error : null,
    retry: () => void query.refetch(),
  };
}
