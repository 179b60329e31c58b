import type { Permission } from '@ajour/shared-domain/access';
import { contributionsImport, memberTargetsImport } from '@ajour/shared-domain/church';
import {
  clubProposalsImport,
  clubTransactionsImport,
  type ImportCalls,
  type ImportTypeName,
  peopleImport,
} from '@ajour/shared-domain/imports';

export interface ImportType {
  calls: ImportCalls<Exclude<ImportTypeName, 'BankStatement' | 'MoveIn'>>;
  permission: Permission;
  /** What the user chooses besides the file. */
  needs: 'nothing' | 'club' | 'clubAndSeason';
  /** The remote and address that show what was imported. */
  result: { remote: string; path: string };
}

const inClub = (page: string): ImportType['result'] => ({
  remote: 'mfe-clubs',
  path: `/club/:clubId/team/:teamId/${page}`,
});
const inChurch = (page: string): ImportType['result'] => ({
  remote: 'mfe-member-targets',
  path: `/administration/memberTargets/${page}`,
});

export const IMPORT_TYPES: readonly ImportType[] = [
  { calls: clubTransactionsImport, permission: 'clubs.manage', needs: 'club', result: inClub('clubTransactions') },
  { calls: clubProposalsImport, permission: 'clubs.manage', needs: 'clubAndSeason', result: inClub('proposals') },
  { calls: contributionsImport, permission: 'church.manage', needs: 'nothing', result: inChurch('contributions') },
  { calls: memberTargetsImport, permission: 'church.manage', needs: 'nothing', result: inChurch('memberTargets') },
  {
    calls: peopleImport,
    permission: 'people.manage',
    needs: 'nothing',
    result: { remote: 'mfe-admin', path: '/administration/people' },
  },
];
