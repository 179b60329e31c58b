import { useAction, useCall } from '@ajour/shared-auth';
import { listTreasurers, type TeamOverview, writeToTreasurers } from '@ajour/shared-domain/association';
import { notify, PersonLinks } from '@ajour/shared-host';
import { Loaded, Muted, Notice, Segments } from '@ajour/shared-ui';
import { FormDialog, TextField, useField } from '@ajour/shared-ui/forms';
import { type ReactNode, useState } from 'react';
import { isBehind } from './team-figures';
import { useT } from './texts';

type Audience = 'all' | 'behind';

interface Props {
  teams: readonly TeamOverview[];
  to: Audience;
}

function idsOf({ teams, to }: Props): number[] {
  return teams.filter((team) => to === 'all' || isBehind(team)).map(({ teamId }) => teamId);
}

export function WriteDialog({ teams, to: wanted, onClose }: Props & { onClose(): void }): ReactNode {
  const t = useT();
  const write = useAction(writeToTreasurers);
  const to = teams.some(isBehind) ? wanted : 'all';
  return (
    <FormDialog
      title={t('write.title')}
      submitLabel={t('write.send')}
      schema={writeToTreasurers.input}
      initial={{ teamIds: idsOf({ teams, to }) }}
      onSubmit={async (values) => notify(t('write.sent', { count: (await write(values)).reached }))}
      onClose={onClose}
    >
      <Recipients teams={teams} to={to} />
      <TextField name="topic" label={t('write.topic')} autoFocus />
      <TextField name="text" label={t('write.text')} hint={t('write.textHint')} rows={6} />
    </FormDialog>
  );
}

function Recipients({ teams, to: initial }: Props): ReactNode {
  const t = useT();
  const [to, setTo] = useState(initial);
  const { value: teamIds = [], onChange, error } = useField<number[]>('teamIds');
  const treasurers = useCall(listTreasurers, {});

  return (
    <>
      {teams.some(isBehind) && (
        <Segments
          label={t('write.to')}
          choices={[
            { value: 'all', label: t('write.allTeams') },
            { value: 'behind', label: t('teamsBehind') },
          ]}
          value={to}
          onChange={(chosen) => {
            setTo(chosen);
            onChange(idsOf({ teams, to: chosen }));
          }}
        />
      )}
      <Loaded query={treasurers} height={20}>
        {(all) => {
          const chosen = all.filter(({ teamId }) => teamIds.includes(teamId));
          const people = [...new Map(chosen.map((one) => [one.personId, one])).values()];
          const unreached = people.filter(({ isReached }) => !isReached);
          const without = teams.filter(
            ({ teamId }) => teamIds.includes(teamId) && !chosen.some((one) => one.teamId === teamId),
          );
          return (
            <>
              <Muted>{t('write.goesTo', { count: people.length - unreached.length })}</Muted>
              {unreached.length > 0 && (
                <Notice kind="warning">
                  <PersonLinks people={unreached} within={(names) => t('write.unreached', { names })} />
                </Notice>
              )}
              {without.length > 0 && (
                <Notice kind="warning">
                  {t('write.without', { names: without.map(({ name }) => name).join(', ') })}
                </Notice>
              )}
            </>
          );
        }}
      </Loaded>
      {error && <Notice kind="error">{error}</Notice>}
    </>
  );
}
