import type * as access from '@ajour/shared-domain/access';
import type { Call } from '@ajour/shared-domain/api';
import type * as organizations from '@ajour/shared-domain/organizations';

// The calls that the navigation waits for. Their declarations would bring the schema library with them, which is a
// sixth of the shell and of no use for sending. A test holds these to the declarations.

function reading<C extends Call>(api: C['api'], path: string): C {
  return { api, method: 'GET', path } as C;
}

export const getProfile = reading<typeof access.getProfile>('share', '/api/Profile');
export const listTeams = reading<typeof access.listTeams>('admin', '/api/Teams');
export const listClubs = reading<typeof organizations.listClubs>('admin', '/api/Clubs/{teamId}');
