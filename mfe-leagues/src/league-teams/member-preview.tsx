import { useCall } from '@ajour/shared-auth';
import { type LeagueSource, previewLeagueTeam } from '@ajour/shared-domain/leagues';
import { PersonLink } from '@ajour/shared-host';
import { DataTable } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { useScope } from '../setup/use-scope';
import { useT } from '../texts';

const idsOf = (sources: readonly LeagueSource[]): string => sources.map(({ id }) => id).join();

/** The members that these clubs and tags give, whether or not that is saved yet. */
export function MemberPreview({ clubs, tags }: Record<'clubs' | 'tags', readonly LeagueSource[]>): ReactNode {
  const t = useT();
  const input = { ...useScope(), clubIds: idsOf(clubs), tagIds: idsOf(tags) };
  const members = useCall(previewLeagueTeam, input, { keepPrevious: true });
  return (
    <DataTable
      name="leagueTeamMembers"
      label={t('members')}
      rows={members}
      columns={[
        { id: 'userId', header: t('personId'), width: 110, grow: 0 },
        {
          id: 'displayName',
          header: t('personName'),
          render: (row) => <PersonLink personId={row.userId}>{row.displayName}</PersonLink>,
        },
      ]}
      rowId={({ userId }) => userId}
      rowLabel={({ displayName }) => displayName}
      defaultSort="displayName"
      empty={{ text: t('rule.noMembers') }}
    />
  );
}
