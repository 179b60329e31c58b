import {
  type ActivityFields,
  addParticipants,
  createActivity,
  listRegistrations,
  SCOPE,
  setHours,
} from '@ajour/shared-domain/activities';
import { createOrganization } from '@ajour/shared-domain/organizations';
import { createMember } from '@ajour/shared-domain/people';
import { sampleClub } from './sample-club';

/** After the end of the activity that `plan` creates. The clock starts the day before it. */
export const AFTERWARDS = '2025-05-17';

/** The sample club, with short ways to plan activities and take part in them. */
export async function sampleActivities(found = sampleClub) {
  const club = await found();
  const { admin, server, ids } = club;
  const plan = (fields: Partial<ActivityFields> = {}, by = admin) =>
    by(createActivity, {
      name: 'Car wash',
      startDateTimeLocal: '2025-05-16T18:00',
      endDateTimeLocal: '2025-05-16T21:00',
      registrationScope: SCOPE.church,
      ...fields,
    });

  return {
    ...club,
    plan,
    as: (firstName: string) => server.as(ids[firstName]),
    /** Each registration as `Anna registered`, oldest first. */
    async roll(id: number) {
      const all = await admin(listRegistrations, { id });
      return all.map(({ participantDisplayName, state }) => `${participantDisplayName.split(' ')[0]} ${state}`);
    },
    /** An activity at 125 an hour for the club ledger, on which each of these people has worked 50 minutes. */
    async worked(personIds: number[], fields: Partial<ActivityFields> = {}) {
      const { id } = await plan({ ledger: 'club', hourlyRate: 125, ...fields });
      const added = await admin(addParticipants, { id, participantIds: personIds });
      const registrationIds = added.map(({ registrationId }) => registrationId);
      server.setClock(AFTERWARDS);
      const registrations = await admin(setHours, { id, registrationIds, minutes: 50 });
      return { id, registrationIds, registrations };
    },
    /** People of another church, in another zone. */
    async visitors(...firstNames: string[]) {
      const church = { churchName: 'Lakeside', timeZone: 'America/Chicago', currency: 'USD' };
      const { teamId } = await admin(createOrganization, church);
      const apis = [];
      for (const firstName of firstNames) {
        const { personId } = await admin.inTeam(teamId)(createMember, { firstName, lastName: 'Visitor' });
        apis.push(Object.assign(await server.as(personId), { personId }));
      }
      return apis;
    },
  };
}
