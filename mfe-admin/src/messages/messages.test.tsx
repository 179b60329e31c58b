import { listMessages, RECIPIENT_STATUSES } from '@ajour/shared-domain/messages';
import { breakNextWrite, renderRemote } from '@ajour/shared-host/testing';
import { screen, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

const path = '/administration/messages/new';

test('a reminder is checked, previewed and sent, and the history claims no more than the inbox', async () => {
  const { user, api } = await renderRemote(remote, description, { as: 'clubAdmin', path });
  expect(await screen.findByText(/The demo sends no mail/)).toBeVisible();
  await user.selectOptions(await screen.findByLabelText('To'), 'Those who are behind');
  await user.type(screen.getByLabelText('Topic'), 'Nudge');
  await user.type(screen.getByLabelText('Message'), '{{sum} ');
  await user.click(screen.getByText('Preview'));
  expect(await screen.findByText('{sum} is not a placeholder. Check its spelling.')).toBeVisible();

  await user.clear(screen.getByLabelText('Message'));
  await user.type(screen.getByLabelText('Message'), 'Due: ');
  await user.click(screen.getByText('Amount due'));
  expect(screen.getByLabelText('Message')).toHaveValue('Due: {amountDue}');
  await user.click(screen.getByText('Preview'));
  const dialog = within(await screen.findByRole('dialog'));
  expect(await dialog.findByText(/^Due: NOK.[\d,]+\.\d\d$/)).toBeVisible();

  await user.click(dialog.getByText('Keep writing'));
  await user.click(screen.getByText('Cancel'));
  await user.click(await screen.findByText('Keep editing'));
  await user.click(screen.getByText('Preview'));
  await screen.findByText(/^Due: NOK/);
  await user.click(screen.getByText('Send'));
  expect(await screen.findByText('All messages')).toBeVisible();
  const [sent] = (await api(listMessages, {})).rows;
  expect(sent).toMatchObject({ topic: 'Nudge', audience: 'behind', statuses: { sent: 0, queued: 0 } });
  expect(await screen.findByText(`Inbox only: ${sent.statuses.inbox}`)).toBeInTheDocument();

  await user.click(screen.getByText('Show who'));
  expect(screen.getByLabelText('Status')).toHaveDisplayValue(`Unreachable: ${sent.statuses.unreachable}`);
  await user.click((await screen.findAllByText(/^Actions for/))[0]);
  await user.click(await screen.findByText('Check their contact details'));
  expect(await screen.findByText('All people')).toBeVisible();
});

test('a team administrator is offered no status audience and no amount', async () => {
  await renderRemote(remote, description, { as: 'teamAdmin', path });
  const offered = within(await screen.findByLabelText('To')).getAllByRole('option');
  expect(offered.map(({ textContent }) => textContent)).toEqual(['A club', 'A tag', 'Chosen people']);
  expect(screen.getByText("Member's first name")).toBeVisible();
  expect(screen.queryByText('Amount due')).toBeNull();
});

test("the demo's history has every status, and leads to a failure's cause", async () => {
  const { user, api } = await renderRemote(remote, description, {
    as: 'administrator',
    path: '/administration/messages',
  });
  const { rows } = await api(listMessages, {});
  expect(RECIPIENT_STATUSES.filter((status) => rows.every(({ statuses }) => statuses[status] === 0))).toEqual([]);

  await user.click(await screen.findByText('Club evening on Friday'));
  expect(await screen.findByText(/^Mail: The address was refused/)).toBeVisible();
});

async function previewAndSend(user: Awaited<ReturnType<typeof renderRemote>>['user']) {
  await user.click(screen.getByText('Preview'));
  await within(await screen.findByRole('dialog')).findByText('Hello');
  await user.click(screen.getByText('Send'));
}

test.each([
  ['reply', /^Your first try did go through/, 'Edit'],
  ['request', 'All messages', 'Edited'],
] as const)('a message that is edited after a lost %s is sent once', async (lost, outcome, sent) => {
  const { user, api } = await renderRemote(remote, description, { as: 'clubAdmin', path });
  await user.selectOptions(await screen.findByLabelText('To'), 'Those who are behind');
  await user.type(screen.getByLabelText('Topic'), 'Edit');
  await user.type(screen.getByLabelText('Message'), 'Hello');
  breakNextWrite(lost);
  await previewAndSend(user);
  await screen.findByText(/^No reply came last time/);
  await user.click(screen.getByText('Keep writing'));
  await user.type(screen.getByLabelText('Topic'), 'ed');
  await previewAndSend(user);

  expect(await screen.findByText(outcome)).toBeVisible();
  expect((await api(listMessages, { search: 'Edit' })).rows.map(({ topic }) => topic)).toEqual([sent]);
});

test('a message whose reply was lost is sent once, also after going back and previewing again', async () => {
  const { user, api } = await renderRemote(remote, description, { as: 'clubAdmin', path });
  await user.selectOptions(await screen.findByLabelText('To'), 'Those who are behind');
  await user.type(screen.getByLabelText('Topic'), 'Once');
  await user.type(screen.getByLabelText('Message'), 'Hello');
  breakNextWrite('reply');
  await previewAndSend(user);
  expect(await screen.findByText(/^No reply came last time/)).toBeVisible();
  await user.click(screen.getByText('Keep writing'));
  await previewAndSend(user);

  await screen.findByText('All messages');
  expect((await api(listMessages, {})).rows.filter(({ topic }) => topic === 'Once')).toHaveLength(1);
});
