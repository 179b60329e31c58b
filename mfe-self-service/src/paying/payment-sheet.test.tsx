import { createActivity, SCOPE } from '@ajour/shared-domain/activities';
import { sendMessage } from '@ajour/shared-domain/messages';
import { getOwnTopics } from '@ajour/shared-domain/reminders';
import { getOwnOverview, getPaymentSheet, listOwnActivities } from '@ajour/shared-domain/self-service';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test("a message's link opens the sheet, and the member goes on to sign up, turn off thanks and follow an address", async () => {
  const { user, api } = await renderRemote(remote, description, {
    as: 'member',
    path: '/me?pay=club&amount=250',
    async prepare(own, apiAs) {
      const admin = await apiAs('administrator');
      const when = { startDateTimeLocal: '2025-05-15T20:00', endDateTimeLocal: '2025-05-15T22:00' };
      await admin(createActivity, {
        name: 'Raking',
        ...when,
        registrationScope: SCOPE.church,
        ledger: 'club',
        hourlyRate: 125,
      });
      const personIds = [(await own(getOwnOverview, {})).personId];
      const text = 'See (https://example.org/a?b=1), www.example.org. Not javascript:alert(1) or <a href="x">this</a>';
      await admin(sendMessage, { audience: 'people', personIds, topic: 'Links', text });
    },
  });
  const amount = await screen.findByRole('textbox', { name: 'Amount' });
  expect(amount).toHaveValue('250');
  await user.type(amount, '0.5');
  await user.click(screen.getByRole('button', { name: 'Share' }));
  const { reference } = await api(getPaymentSheet, { ledger: 'club' });
  expect(await navigator.clipboard.readText()).toMatch(
    new RegExp(`NOK.2,500.50\nAccount: 0000.11.22339 .*\nKID: ${reference}`),
  );
  await user.click(screen.getByRole('button', { name: 'Close' }));

  const row = (await screen.findByText('Raking')).closest('li');
  expect(row).toHaveTextContent('Counts as about NOK 250, at NOK 125 an hour');
  await user.dblClick(within(row).getByRole('button', { name: 'Sign up' }));
  expect(await within(row).findByText('Signed up')).toBeVisible();
  expect((await api(listOwnActivities, {})).filter(({ activityName }) => activityName === 'Raking')).toHaveLength(1);

  await user.click(screen.getByRole('link', { name: 'Profile' }));
  await user.click(await screen.findByLabelText('Tell me when a payment has come in'));
  await waitFor(async () => expect(await api(getOwnTopics, {})).toEqual({ reminders: true, thanks: false }));

  await user.click(screen.getAllByRole('link', { name: /^Inbox/ })[0]);
  const heading = await screen.findByRole('button', { name: /^Links/ });
  await user.click(heading);
  expect(
    within(heading.closest('li'))
      .getAllByRole('link')
      .map((link) => link.getAttribute('href')),
  ).toEqual(['https://example.org/a?b=1', 'https://www.example.org']);
});
