import { useApi, useCall, useProfile } from '@ajour/shared-auth';
import { listTeams, type RoleName, type Team, teamLabel } from '@ajour/shared-domain/access';
import { moveMembersToTeam } from '@ajour/shared-domain/people';
import { notify } from '@ajour/shared-host';
import { FormDialog, SelectField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import type { Chosen } from './chosen';
import { PEOPLE_PATH } from './paths';
import { useAfterRemoval } from './use-after-removal';

/** The teams that the user may move this team's people to: a move takes an administrator of both. */
export function useTeamsToMoveTo(): Team[] {
  const { teamId: current, roles } = useProfile();
  const holds = (name: RoleName, id: number | null): boolean =>
    roles.some(({ roleName, teamId }) => roleName === name && teamId === id);
  const oversees = (id: number | null): boolean => holds('GlobalAdmin', null) || holds('Administrator', id);
  const teams = useCall(listTeams, {}).data ?? [];
  return oversees(current) ? teams.filter(({ id }) => id !== current && oversees(id)) : [];
}

export function TeamMoveDialog({ personIds, who, onMoved, onClose }: Chosen & { onMoved?(): void }): ReactNode {
  const t = useT();
  const api = useApi();
  const afterRemoval = useAfterRemoval(personIds[0] ?? 0);
  const choices = useTeamsToMoveTo().map((team) => ({ value: team.id, label: teamLabel(team) }));
  return (
    <FormDialog
      title={t('people.move.teamTitle', { who })}
      schema={moveMembersToTeam.input}
      initial={{ personIds }}
      submitLabel={t('people.move.submit')}
      onSubmit={async (values) => {
        await api(moveMembersToTeam, values);
        notify(t('people.move.teamDone', { who }));
        onMoved?.();
        afterRemoval(PEOPLE_PATH);
      }}
      onClose={onClose}
    >
      <SelectField name="teamId" label={t('people.move.team')} hint={t('people.move.teamHint')} choices={choices} />
    </FormDialog>
  );
}
