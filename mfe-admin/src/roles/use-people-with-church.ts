import { useCall, usePagedSource } from '@ajour/shared-auth';
import { listTeams } from '@ajour/shared-domain/access';
import type { PagedSource } from '@ajour/shared-domain/api';
import { listAllMembers } from '@ajour/shared-domain/people';
import type { PersonOption } from '@ajour/shared-ui/forms';

/** The people of every team that the user administers, each with their church. */
export function usePeopleWithChurch(): PagedSource<PersonOption> {
  const people = usePagedSource(listAllMembers, {});
  const churches = Object.fromEntries(useCall(listTeams, {}).data?.map(({ id, church }) => [id, church]) ?? []);
  return {
    key: [...people.key, churches],
    async fetch(paging, signal) {
      const found = await people.fetch(paging, signal);
      const rows = found.rows.map((row) => ({ ...row, churchName: row.teamId ? churches[row.teamId] : undefined }));
      return { ...found, rows };
    },
  };
}
