import { listContributions } from '@ajour/shared-domain/church';
import { peopleImport } from '@ajour/shared-domain/imports';
import { breakNextWrite, renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';
import { tabPath } from '../section/paths';

test('in a team that fills more than a page, the giver is found on the server', async () => {
  const rows = ['firstName,lastName', ...Array(500).fill('Aa,Filler'), 'Åsne-Liv,Sistemann'];
  const { user, api } = await renderRemote(remote, description, {
    as: 'churchAdmin',
    path: tabPath('contributions'),
    async prepare(call) {
      const data = Buffer.from(rows.join('\n')).toString('base64');
      const file = { fileName: 'people.csv', fileSize: data.length, fileContentType: 'text/csv', data };
      await call(peopleImport.complete, { importId: (await call(peopleImport.verify, { data: file })).importId });
    },
  });
  await user.click(await screen.findByText('Quick entry'));
  await user.click(await screen.findByLabelText('Member'));
  await user.paste('asne-liv sist');
  await screen.findByText(/^Åsne-Liv Sistemann/);
  await user.type(screen.getByLabelText('Amount'), '123{Enter}');

  expect(await screen.findByText(/1 gift saved/)).toBeVisible();
  const period = { fromDate: '2000-01-01', toDate: '2099-01-01' };
  expect((await api(listContributions, { teamId: 1, search: 'sistemann', ...period })).rows).toMatchObject([
    { amount: 123 },
  ]);
});

async function typeGift() {
  const page = await renderRemote(remote, description, { as: 'churchAdmin', path: tabPath('contributions') });
  await page.user.click(await screen.findByText('Quick entry'));
  await page.user.type(await screen.findByLabelText('Member'), '1001');
  await page.user.type(screen.getByLabelText('Amount'), '123');
  return page;
}

const asksOnReload = () => !window.dispatchEvent(new Event('beforeunload', { cancelable: true }));

test('Done asks about a gift that is typed and not added, and closes once it is saved', async () => {
  const { user } = await typeGift();
  await user.click(screen.getByText('Done'));
  const question = await screen.findByRole('alertdialog', { name: 'The gift that you typed is not added' });
  await user.click(within(question).getByText('Cancel'));
  await user.click(screen.getByText('Add gift'));
  await screen.findByText(/1 gift saved/);

  await user.click(screen.getByText('Done'));
  await waitFor(() => expect(screen.queryByText('Add gift')).toBeNull());
});

test('a reload asks for as long as a gift is unsaved', async () => {
  const { user } = await typeGift();
  breakNextWrite('request');
  await user.keyboard('{Enter}');
  const retry = await screen.findByText('Retry');
  expect(asksOnReload()).toBe(true);

  await user.click(retry);
  await screen.findByText(/1 gift saved/);
  expect(asksOnReload()).toBe(false);
});
