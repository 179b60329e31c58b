import type { LedgerName } from '../ledger';

export const ADMINISTRATION = 'mfe-admin';

export const PEOPLE_PATH = '/administration/people';

export const PERSON_ROUTE = `${PEOPLE_PATH}/:personId`;

export function personPath(personId: number): string {
  return `${PEOPLE_PATH}/${personId}`;
}

export function clubPath(clubId: number, teamId: number, page: string): string {
  return `/club/${clubId}/team/${teamId}/${page}`;
}

/** The query on which a list of payments shows one of them alone. */
export function entryQuery({ id, date }: { id: number; date: string }): string {
  return `?period=${date}_${date}&entryId=${id}`;
}

interface LedgerScreen {
  remote: string;
  /** The ledger's list, showing that entry alone. */
  entryPath(entry: { id: number; date: string; teamId: number; clubId: number | null }): string;
}

export const LEDGER_SCREENS: Record<LedgerName, LedgerScreen> = {
  club: {
    remote: 'mfe-clubs',
    entryPath: (entry) => clubPath(entry.clubId ?? 0, entry.teamId, 'clubTransactions') + entryQuery(entry),
  },
  church: {
    remote: 'mfe-member-targets',
    entryPath: (entry) => `/administration/memberTargets/contributions${entryQuery(entry)}`,
  },
};
