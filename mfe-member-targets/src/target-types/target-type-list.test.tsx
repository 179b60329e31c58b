import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';
import { tabPath } from '../section/paths';

test('an archived type is marked in words, and can be restored', async () => {
  const { user } = await renderRemote(remote, description, { as: 'churchAdmin', path: tabPath('targetTypes') });
  const choose = async (name: string) => {
    await user.click(await screen.findByText('Actions for Building fund'));
    await user.click(await screen.findByRole('menuitem', { name }));
  };
  const cell = () => screen.getByText('Building fund').closest('[role=gridcell]');

  await choose('Archive');
  expect(await screen.findByText('Building fund is archived. Its targets still count.')).toBeInTheDocument();
  await waitFor(() => expect(cell()).toHaveTextContent('Archived'));

  await choose('Restore');
  await waitFor(() => expect(cell()).not.toHaveTextContent('Archived'));
});
