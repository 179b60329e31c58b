import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { grantRole } from '@ajour/shared-domain/access';
import {
  acceptClubProposals,
  createClubSeason,
  createClubTargetType,
  listClubProposals,
} from '@ajour/shared-domain/clubs';
import {
  clubProposalsImport,
  clubTransactionsImport,
  type ImportCalls,
  type ImportDestination,
  type ImportOptions,
  type ImportPreview,
  peopleImport,
} from '@ajour/shared-domain/imports';
import { createOrganization, listClubs } from '@ajour/shared-domain/organizations';
import { createMember, listTeamMembers } from '@ajour/shared-domain/people';
import { type Api, type ServerOptions, startFilledServer, type TestServer } from './test-server';

export function sample(name: string): Buffer {
  return readFileSync(join(__dirname, '../../../samples', name));
}

type Destination = ImportDestination & { options?: ImportOptions };

export function verifyFile(
  api: Api,
  calls: ImportCalls,
  content: Buffer | string,
  destination: Destination = {},
): Promise<ImportPreview> {
  const data = {
    fileName: 'file.csv',
    fileSize: content.length,
    fileContentType: 'text/csv',
    data: Buffer.from(content).toString('base64'),
  };
  return api(calls.verify, { culture: 'en-GB', ...destination, data });
}

/** Verifies and completes, and fails on a file that is not valid. */
export async function importFile(
  api: Api,
  calls: ImportCalls,
  content: Buffer | string,
  destination: Destination = {},
): Promise<ImportPreview> {
  const preview = await verifyFile(api, calls, content, destination);
  const { isCompleted, errors } = await api(calls.complete, { importId: preview.importId });
  if (!isCompleted) throw new Error(errors.map(({ text }) => text).join('\n'));
  return preview;
}

async function addClub(server: TestServer) {
  const global = await server.globalAdmin();
  const { teamId, organizationId } = await global(createOrganization, {
    churchName: 'Fjordvik',
    timeZone: 'Europe/Oslo',
    currency: 'NOK',
  });
  const admin = global.inTeam(teamId);
  const season = await admin(createClubSeason, {
    name: '2025',
    startDateLocal: '2025-01-01',
    endDateLocal: '2025-12-31',
    endTargetDateTimeLocal: '2025-10-31',
  });
  const targetType = await admin(createClubTargetType, { name: 'Season target' });
  await importFile(admin, peopleImport, sample('people.csv'));
  const [club, otherClub] = await admin(listClubs, { teamId });
  const { rows } = await admin(listTeamMembers);

  return {
    token: admin.token,
    teamId,
    organizationId,
    season,
    targetType,
    clubId: club.id,
    otherClubId: otherClub.id,
    /** The input that names the club and the season. */
    inSeason: { clubId: club.id, clubSeasonId: season.id },
    /** Person ids by first name. */
    ids: Object.fromEntries(rows.map(({ firstName, personId }) => [firstName, personId])) as Record<string, number>,
  };
}

async function clubFrom(name: string, fill: typeof addClub, options?: ServerOptions) {
  const { server, made } = await startFilledServer(name, fill, options);
  const { token, ...club } = made;
  const { teamId, organizationId } = club;
  const admin = server.withToken(token).inTeam(teamId);
  return {
    ...club,
    server,
    /** A global administrator with the team selected. */
    admin,
    /** Acts as a new person, in no club, who holds these roles. */
    async withRole(...roleIds: (2 | 3 | 4 | 6 | 7)[]): Promise<Api & { personId: number }> {
      const { personId } = await admin(createMember, { firstName: 'Role', lastName: roleIds.join() });
      for (const roleId of roleIds) await admin(grantRole, { organizationId, roleId, userId: personId });
      return Object.assign((await server.as(personId)).inTeam(teamId), { personId });
    },
  };
}

async function addWorkedExample(server: TestServer) {
  const club = await addClub(server);
  const { token, teamId, inSeason, clubId, ids } = club;
  const admin = server.withToken(token).inTeam(teamId);
  await importFile(admin, clubProposalsImport, sample('proposals.csv'), inSeason);
  const proposals = (await admin(listClubProposals, inSeason)).filter(({ personId }) => personId !== ids.Frida);
  await admin(acceptClubProposals, { proposalIds: proposals.map(({ id }) => id), note: 'Signed form' });
  await importFile(admin, clubTransactionsImport, sample('payments/clean.csv'), { clubId });
  return club;
}

/** The sample's people in Oslo, with the 2025 season and a target type, and no money yet. */
export const sampleClub = (options?: ServerOptions) => clubFrom('club', addClub, options);

/** The worked example of the treasurer's guide: on 2025-05-15 the club is at 52.22, with 66.67 on track. */
export const workedExample = (options?: ServerOptions) => clubFrom('worked example', addWorkedExample, options);
