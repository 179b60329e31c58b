import { useCall } from '@ajour/shared-auth';
import { previewSeasonStart, type TeamStart } from '@ajour/shared-domain/association';
import { Button, Inline, Loaded, Notice } from '@ajour/shared-ui';
import { Checkbox } from '@ajour/shared-ui/forms';
import { DataTable, type Selection } from '@ajour/shared-ui/grid';
import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStartColumns } from './start-columns';
import { StartReport } from './start-report';
import { useT } from './texts';
import { useSeasonStart } from './use-season-start';

/** The preview of a season's start, which becomes its result team by team. */
export function TeamsToStart({ clubSeasonId }: { clubSeasonId: number }): ReactNode {
  const t = useT();
  const preview = useCall(previewSeasonStart, { clubSeasonId });
  const run = useSeasonStart(clubSeasonId);
  const columns = useStartColumns(run.outcomes);
  const [isAnnounced, setAnnounced] = useState(false);
  const [ticked, setTicked] = useState<ReadonlySet<number>>();

  function content(teams: TeamStart[]): ReactNode {
    const pending = teams.filter(({ proposals }) => proposals > 0);
    const selection: Selection = {
      ids: ticked ?? new Set(pending.map(({ teamId }) => teamId)),
      set: (ids) => setTicked(new Set(ids)),
    };
    const chosen = pending.filter(({ teamId }) => selection.ids.has(teamId));
    return (
      <>
        <StartReport {...run} />
        {pending.length > 0 ? (
          <Inline>
            <Button
              label={t('start.go', { count: chosen.length })}
              icon={Play}
              variant="primary"
              isDisabled={chosen.length === 0}
              isPending={run.running !== undefined || preview.isFetching}
              onPress={() => void run.start(chosen, isAnnounced)}
            />
            <Checkbox
              label={t('start.announce')}
              value={isAnnounced}
              onChange={setAnnounced}
              isDisabled={run.running !== undefined}
            />
          </Inline>
        ) : (
          run.outcomes.length === 0 && <Notice>{t('start.nothingToDo')}</Notice>
        )}
        <DataTable
          name="seasonStart"
          label={t('teams')}
          rows={teams}
          columns={columns}
          defaultSort="name"
          isPaged={false}
          selection={selection}
          rowId={({ teamId }) => teamId}
          rowLabel={({ name }) => name}
          empty={{ text: t('noTeams') }}
        />
      </>
    );
  }

  return (
    <Loaded query={preview} height={400}>
      {content}
    </Loaded>
  );
}
