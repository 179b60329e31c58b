import { getMember, updateMember } from '@ajour/shared-domain/people';
import { openSqlite, sqliteFileIn } from '#platform/database';
import { sampleClub } from '../../../testing/sample-club';

// SQLite plans without statistics, so a small team gets the plans that a large one does.
const onSqlite = process.env.AJOUR_TEST_DATABASE_URL ? test.skip : test;
afterEach(() => jest.restoreAllMocks());

onSqlite.each([2, 3, 6] as const)('role %i edits a person without a query that goes through the team', async (role) => {
  const { server, withRole, ids, otherClubId } = await sampleClub();
  const api = await withRole(role);
  const database = openSqlite(sqliteFileIn(server.location.data));
  const all = jest.spyOn(Object.getPrototypeOf(database.prepare('select 1')), 'all');

  await api(updateMember, { personId: ids.Dina, cellPhone: '99887766', clubId: otherClubId });
  await api(updateMember, { personId: ids.Ingrid, email: 'new@example.org' });
  await api(getMember, { personId: ids.Ingrid });

  const queries = all.mock.contexts.map(({ source }, index) => ({ source, values: all.mock.calls[index] }));
  const steps = queries.flatMap(({ source, values }) =>
    database
      .prepare<unknown[], { detail: string }>(`explain query plan ${source}`)
      .all(...values)
      .map(({ detail }) => `${detail}: ${source}`),
  );
  database.close();
  expect(steps).toContainEqual(expect.stringMatching(/^SEARCH people USING INTEGER PRIMARY KEY/));
  expect(steps.filter((step) => /^SCAN people|^SEARCH people [^:]*\(teamId=\?\)/.test(step))).toEqual([]);
});
