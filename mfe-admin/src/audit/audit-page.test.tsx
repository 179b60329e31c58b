import { addClubTransaction, updateClubTransaction } from '@ajour/shared-domain/clubs';
import { listClubMembers } from '@ajour/shared-domain/people';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

const entries = () =>
  [...document.querySelectorAll('ol > li')].map(({ textContent }) => textContent.replace(/\s/g, ' '));

test('a correction reads in words and money, and its links narrow the log', async () => {
  let name: string;
  const { user, router } = await renderRemote(remote, description, {
    as: 'clubAdmin',
    path: '/administration/audit',
    async prepare(api) {
      const [{ userId, displayName }] = (await api(listClubMembers, { clubId: 1 })).rows;
      const payment = await api(addClubTransaction, { clubId: 1, userId, transactionDate: '2025-05-02', amount: 1200 });
      await api(updateClubTransaction, { ...payment, kind: 'refund', amount: 12.5 });
      name = displayName;
    },
  });
  expect((await screen.findAllByText(name))[0]).toHaveAttribute('href', expect.stringMatching(/people\/\d+$/));
  await user.click(screen.getAllByLabelText(`About: ${name}`)[0]);
  await waitFor(() => expect(screen.getByLabelText('About')).toHaveValue(name));
  expect(router.state.location.search).toMatch(/^\?personId=\d+$/);
  expect(entries()[0]).toMatch(
    /ChangedClub transaction.*KindPayment +RefundAmountNOK 1,200\.00 +-NOK 12\.50Unchanged detailsClubSolvik Ungdom/,
  );

  await user.click(document.querySelector('ol strong a'));
  await waitFor(() => expect(entries()).toHaveLength(2));
  await user.selectOptions(screen.getByLabelText('Period'), 'Last year');
  expect(await screen.findByText('No entries')).toBeVisible();
});
