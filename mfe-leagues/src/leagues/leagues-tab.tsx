import { useAction, useCall } from '@ajour/shared-auth';
import { CALCULATION_MODE } from '@ajour/shared-domain/clubs';
import {
  deleteLeague,
  type LeagueTeam,
  listLeagues,
  listLeagueTeams,
  placeLeagueTeams,
  saveLeague,
} from '@ajour/shared-domain/leagues';
import { LinkButton } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { PATHS } from '../paths';
import { RecordEditor } from '../setup/record-editor';
import { TransferTables } from '../setup/transfer-tables';
import { useDraft } from '../setup/use-draft';
import { usePicker } from '../setup/use-picker';
import { useScope } from '../setup/use-scope';
import { useT } from '../texts';
import { AllClubsButton } from './all-clubs-button';
import { ModeField } from './mode-field';

export function LeaguesTab(): ReactNode {
  const t = useT();
  const scope = { ...useScope(), withMembers: false };
  const picker = usePicker(useCall(listLeagues, scope));
  const league = picker.item;
  const available = useCall(listLeagueTeams, league && { ...scope, filterAvailableLeagueTeams: true });
  const draft = useDraft(
    league,
    league?.leagueTeams.map(({ id }) => id),
  );
  const remove = useAction(deleteLeague);

  const columns: Column<LeagueTeam>[] = [
    { id: 'id', header: t('id'), width: 70, grow: 0 },
    { id: 'name', header: t('name') },
  ];
  const standings = league && (
    <LinkButton
      to={`${PATHS.standings}?leagueId=${league.id}`}
      label={t('standings.open')}
      icon={Trophy}
      iconOnly="onPhone"
    />
  );
  return (
    <RecordEditor
      kind="league"
      picker={picker}
      call={saveLeague}
      fields={<ModeField />}
      initial={{ calculationMode: league?.calculationMode ?? CALCULATION_MODE.cutAt100 }}
      drafts={[draft]}
      difference={{
        call: placeLeagueTeams,
        of: ({ id: leagueId }) => ({
          leagueTeams: [
            ...draft.added.map((id) => ({ id, leagueId })),
            ...draft.removed.map((id) => ({ id, leagueId: null })),
          ],
        }),
      }}
      onDelete={({ id }) => remove({ leagueId: id })}
      actions={standings ?? <AllClubsButton isAssociationWide={scope.isAssociationWide} />}
    >
      <TransferTables
        name="leagueTeams"
        inside={{ title: t('league.inside'), empty: t('league.insideEmpty') }}
        outside={{ title: t('league.outside'), empty: t('league.outsideEmpty') }}
        saved={{ data: league?.leagueTeams, error: null, refetch: picker.items.refetch }}
        offered={available}
        draft={draft}
        columns={columns}
        nameColumn="name"
      />
    </RecordEditor>
  );
}
