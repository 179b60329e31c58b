import type { LeagueSource } from '@ajour/shared-domain/leagues';
import { Card } from '@ajour/shared-ui';
import { type Column, DataTable } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import type { Draft } from '../setup/use-draft';
import { useScope } from '../setup/use-scope';
import { useT } from '../texts';

interface Props {
  kind: 'clubs' | 'tags';
  sources: readonly LeagueSource[];
  draft: Draft;
}

/** The clubs or the tags, with those of the league team ticked. */
export function SourceTable({ kind, sources, draft }: Props): ReactNode {
  const t = useT();
  const { isAssociationWide } = useScope();
  const team: Column<LeagueSource> = {
    id: 'teamName',
    header: t('leagueTeam.team'),
    value: ({ teamName }) => teamName ?? t('setup.allTeams'),
  };
  const columns: Column<LeagueSource>[] = [
    { id: 'name', header: t('name') },
    ...(isAssociationWide ? [team] : []),
    { id: 'members', header: t('members'), type: 'number', width: 110 },
  ];
  return (
    <Card>
      <h2>{t(`leagueTeam.${kind}`)}</h2>
      <DataTable
        name={`leagueSources.${kind}`}
        label={t(`leagueTeam.${kind}`)}
        rows={sources}
        filter={({ id, isArchived }) => !isArchived || draft.ids.has(id) || draft.removed.includes(id)}
        columns={columns}
        rowId={({ id }) => id}
        rowLabel={({ name }) => name}
        defaultSort="name"
        selection={draft}
        empty={{ text: t(`leagueTeam.${kind}Empty`) }}
      />
    </Card>
  );
}
