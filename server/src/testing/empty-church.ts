import { grantRole } from '@ajour/shared-domain/access';
import { createClubSeason } from '@ajour/shared-domain/clubs';
import { deleteImports, IMPORT_TYPE_CODE, type ImportOptions, moveInImport } from '@ajour/shared-domain/imports';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { createOrganization } from '@ajour/shared-domain/organizations';
import { createMember, listTeamMembers } from '@ajour/shared-domain/people';
import { allLedgers } from '#core/ledger';
import { Context } from '#platform/calls';
import { importFile, verifyFile } from './sample-club';
import { startTestServer } from './test-server';

export const YEAR = { fromDate: '2025-01-01', toDate: '2025-12-31' };

/** A new church with the season 2025 and nothing else, on 15 October of that year. */
export async function emptyChurch(place = { timeZone: 'Europe/Oslo', currency: 'NOK' }) {
  const server = await startTestServer({ today: '2025-10-15' });
  const global = await server.globalAdmin();
  const { teamId, organizationId } = await global(createOrganization, { churchName: 'Nesvik', ...place });
  const admin = global.inTeam(teamId);
  const { id: clubSeasonId } = await admin(createClubSeason, {
    name: '2025',
    startDateLocal: '2025-01-01',
    endDateLocal: '2025-12-31',
    endTargetDateTimeLocal: '2025-12-31',
  });

  /** Everyone as a list would have them: with their links by name, and their accepted targets and entries summed. */
  async function everyone() {
    const ctx = Context.system(server.services);
    const [targets, entries] = [[], []] as { personId: number; clubId: number | null; amount: number }[][];
    for (const ledger of allLedgers(ctx)) {
      const held = await ledger.targets.list(ctx.db, { teamId, clubSeasonId, from: '2025-01-01', to: '2025-12-31' });
      targets.push(...held.filter(({ status }) => status === TARGET_STATUS.Confirmed));
      entries.push(...(await ledger.entries(ctx.db).selectAll().execute()));
    }
    const { rows } = await admin(listTeamMembers);
    return rows.map((person) => {
      const total = (all: typeof targets): number =>
        all
          .filter(({ personId, clubId }) => personId === person.personId && clubId === person.clubId)
          .reduce((sum, { amount }) => sum + amount, 0) / 100;
      return {
        ...person,
        name: person.displayName,
        club: person.clubName,
        spouse: person.spouseDisplayName,
        guardians: person.guardians.map(({ displayName }) => displayName).sort(),
        pledge: total(targets),
        paid: total(entries),
      };
    });
  }

  return {
    server,
    admin,
    teamId,
    clubSeasonId,
    everyone,
    byName: async () => Object.fromEntries((await everyone()).map((person) => [person.name, person])),
    preview: (file: Buffer | string, options?: ImportOptions) =>
      verifyFile(admin, moveInImport, file, { clubSeasonId, options }),
    moveIn: (file: Buffer | string, options?: ImportOptions) =>
      importFile(admin, moveInImport, file, { clubSeasonId, options }),
    undo: ({ importId }: { importId: number }) =>
      admin.refusal(deleteImports, { importIdsToDelete: [importId], teamId, importType: IMPORT_TYPE_CODE.MoveIn }),
    async withRole(roleId: 2 | 3 | 4 | 6 | 7) {
      const { personId } = await admin(createMember, { firstName: 'Role', lastName: String(roleId) });
      await admin(grantRole, { organizationId, roleId, userId: personId });
      return (await server.as(personId)).inTeam(teamId);
    },
  };
}
