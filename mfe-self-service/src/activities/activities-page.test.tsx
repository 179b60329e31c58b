import { addParticipants, createActivity, SCOPE, setHours, updateActivity } from '@ajour/shared-domain/activities';
import { addDays } from '@ajour/shared-domain/dates';
import { getMembership, getOwnOverview } from '@ajour/shared-domain/self-service';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test('hours that need no approval are counted, also on an activity that is cancelled later', async () => {
  await renderRemote(remote, description, {
    as: 'member',
    path: '/me/activities',
    async prepare(api, apiAs) {
      const { personId } = await api(getOwnOverview, {});
      const day = addDays((await api(getMembership, {})).team.today, -2);
      const admin = await apiAs('administrator');
      for (const name of ['Raking', 'Sweeping']) {
        const { id } = await admin(createActivity, {
          name,
          startDateTimeLocal: `${day}T18:00`,
          endDateTimeLocal: `${day}T21:00`,
          registrationScope: SCOPE.church,
          isApprovalRequired: false,
        });
        const [{ registrationId }] = await admin(addParticipants, { id, participantIds: [personId] });
        await admin(setHours, { id, registrationIds: [registrationId], minutes: 50 });
        if (name === 'Sweeping') await admin(updateActivity, { id, isCancelled: true });
      }
    },
  });
  for (const name of ['Raking', 'Sweeping'])
    expect((await screen.findByRole('link', { name })).closest('li')).toHaveTextContent(/50.min counted/);
});
