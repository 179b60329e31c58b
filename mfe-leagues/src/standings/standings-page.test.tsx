import { renderRemote } from '@ajour/shared-host/testing';
import { screen, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test("a member gets today's bars whatever the link asks for, and is told why a score is missing", async () => {
  await renderRemote(remote, description, { as: 'member', path: '/leagues?leagueId=1&asOf=2025-01-31&preview=true' });
  const list = within(await screen.findByRole('list', { name: 'Standings' }));
  const row = (name: string) => list.getByText(name).closest('li');

  expect(row('Solvik Ungdom')).toHaveTextContent(/^Rank \d.*Your team\d+ of \d+ counted\d+\.\d\d%$/);
  expect(row('The leaders')).toHaveTextContent(/^Unranked.*Not shown, since fewer than 5 are counted$/);
  expect(row('The choir')).toHaveTextContent(/^Unranked.*No score, since nobody is counted$/);
  expect(screen.queryByText(/As of|Through the season|preview/)).toBeNull();
});
