import { createClubTargetType } from '@ajour/shared-domain/clubs';
import { listMessages } from '@ajour/shared-domain/messages';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test('announcing names the first who cannot be reached, and links to all of them', async () => {
  const { user, api } = await renderRemote(remote, description, {
    as: 'clubAdmin',
    path: '/club/1/team/1/proposals',
    prepare: async (api) => void (await api(createClubTargetType, { name: 'Roof' })),
  });
  await user.click(await screen.findByText('Propose to many'));
  await user.selectOptions(await screen.findByLabelText('Target type'), 'Roof');
  await user.type(screen.getByLabelText(/^Proposed amount/, { selector: 'input' }), '500');
  await user.click(screen.getByText('Announce it in a message'));
  await user.click(screen.getByText('Propose'));

  expect(await screen.findByText(/could not be reached, and have not been told: ([^,]+, ){5}…$/)).toBeVisible();
  const [{ id }] = (await api(listMessages, {})).rows;
  expect(screen.getByText('See the details')).toHaveAttribute(
    'href',
    `/administration/messages/${id}?status=unreachable`,
  );
});
