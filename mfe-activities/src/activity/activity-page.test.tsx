import { getActivity, listActivities, listHours } from '@ajour/shared-domain/activities';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

async function open(name: string, as: string) {
  const page = await renderRemote(remote, description, { as, path: '/activities' });
  await page.user.click(await screen.findByRole('link', { name }));
  await screen.findByRole('heading', { level: 1, name });
  return page;
}

test('a parent registers and unregisters a child, and is told when that is not possible', async () => {
  const { user, api, router } = await open('Painting the boathouse', 'parent');
  await user.click(screen.getByRole('button', { name: 'Register' }));
  await user.click(await screen.findByRole('button', { name: 'Unregister' }));
  await user.click(within(screen.getByRole('alertdialog')).getByRole('button', { name: 'Unregister' }));
  expect(await screen.findByRole('button', { name: 'Register' })).toBeVisible();

  for (const [search, state] of [
    ['First aid', 'No places'],
    ['Baking', 'Deadline passed'],
  ]) {
    const [{ activityId, name }] = (await api(listActivities, { search })).rows;
    await router.navigate(`/activities/${activityId}`);
    await screen.findByRole('heading', { level: 1, name });
    expect(screen.getAllByText(state)[0]).toBeVisible();
    expect(screen.queryByRole('button', { name: /register/i })).toBeNull();
  }
  await router.navigate('/activities/999');
  expect(await screen.findByText('Cannot find the activity with id 999')).toBeVisible();
});

test("an edit keeps another ledger's rate, and a duplicate leaves that ledger out", async () => {
  const { user, api } = await open('Car wash', 'churchAdmin');
  const choose = async (name: string) => {
    await user.click(await screen.findByRole('button', { name: 'Actions for Car wash' }));
    await user.click(screen.getByRole('menuitem', { name }));
    return screen.findByLabelText('Needed participants');
  };

  const needed = await choose('Edit');
  expect(screen.getByLabelText('Hours count toward')).toBeDisabled();
  await user.clear(needed);
  await user.type(needed, '2{Enter}');
  expect(await screen.findByText(/registered, which is 3/)).toBeVisible();
  await user.click(screen.getByLabelText('No limit on participants'));
  expect(needed).toBeDisabled();
  expect(needed).toHaveValue('');
  await user.click(screen.getByLabelText('No limit on participants'));
  expect(needed).toHaveValue('10');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  expect(await screen.findByText('5 of 10 registered')).toBeVisible();

  await choose('Duplicate');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  expect(await screen.findByText('0 of 10 registered')).toBeVisible();
  const { rows } = await api(listActivities, { search: 'Car wash' });
  const both = await Promise.all(rows.map(({ activityId: id }) => api(getActivity, { id })));
  expect(both.map(({ ledger }) => ledger)).toEqual(['club', 'none']);
});

test('hours and minutes that are not whole, or too many, are refused by their fields', async () => {
  const { user, api, router } = await renderRemote(remote, description, { as: 'administrator', path: '/nothing' });
  const [{ activityId }] = (await api(listHours, {})).rows;
  await router.navigate(`/activities/${activityId}?tab=participants`);
  await user.click(await screen.findByText('Hours for all who came'));
  const dialog = within(await screen.findByRole('dialog'));
  await user.type(dialog.getByLabelText('Hours'), '1,5');
  await user.type(dialog.getByLabelText('Minutes'), '90{Enter}');

  expect(await dialog.findByText('Enter a whole number.')).toBeVisible();
  expect(dialog.getByText('Cannot be above 59.')).toBeVisible();
  expect(dialog.getByText('Set').closest('button')).toHaveAttribute('aria-disabled', 'true');
});
