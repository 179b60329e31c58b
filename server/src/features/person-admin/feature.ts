import * as calls from '@ajour/shared-domain/people';
import { hasManyPeople } from '#core/directory';
import { type Context, type Feature, route } from '#platform/calls';
import { describeMerge, mergePeople } from './merge';
import { moveToTeam } from './move-to-team';
import { peopleImporter } from './people-import/people-importer';
import { platformHoldings } from './platform-holdings';
import { deletePerson } from './privacy/delete-person';
import { erasePerson } from './privacy/erase';
import { exportPerson } from './privacy/export';

/** These search whole tables, of every team. */
const isHeavy = ({ db }: Context): Promise<boolean> => hasManyPeople(db, null);

export const personAdminFeature: Feature = {
  holdings: platformHoldings,
  importers: [peopleImporter],
  routes: [
    route(calls.moveMembersToTeam, moveToTeam, { transaction: 'exclusive' }),
    route(calls.previewMerge, describeMerge),
    // A visitor's registrations are in other teams.
    route(calls.mergeMembers, mergePeople, { transaction: 'exclusive', isHeavy }),
    route(calls.exportMember, exportPerson),
    route(calls.eraseMember, erasePerson, { transaction: 'own', isHeavy }),
    route(calls.deleteMember, deletePerson, { transaction: 'exclusive', isHeavy }),
  ],
};
