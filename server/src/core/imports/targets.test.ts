import { listMemberTargets, memberTargetsImport } from '@ajour/shared-domain/church';
import { listClubProposals } from '@ajour/shared-domain/clubs';
import {
  clubProposalsImport,
  deleteImports,
  IMPORT_TYPE_CODE,
  listImports,
  peopleImport,
} from '@ajour/shared-domain/imports';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { getChecklist, listClubs } from '@ajour/shared-domain/organizations';
import { sampleChurch, YEAR_2025 } from '../../testing/sample-church';
import { importFile, verifyFile } from '../../testing/sample-club';

async function withNamesakes() {
  const church = await sampleChurch({ today: '2025-05-15' });
  const people = 'No;Name;Club\n21;Tor Li;Chess\n22;Tor Li;Chess\n23;Eva Moe;Chess\n24;Per Dal;';
  await importFile(church.admin, peopleImport, people);
  const chess = (await church.admin(listClubs, { teamId: church.teamId })).find(({ name }) => name === 'Chess');
  return { ...church, chessId: chess.id };
}

test("a church's targets need only a name and an amount, where the name fits one person", async () => {
  const { admin, teamId } = await withNamesakes();
  const refused = await verifyFile(admin, memberTargetsImport, 'Name;Amount\nTor Li;100\nEva;200\nPer Dal;300');
  expect(refused.lines.map(({ validationErrors }) => validationErrors[0]?.code)).toEqual([
    'nameFitsSeveral',
    'nameFitsNobody',
    undefined,
  ]);

  const { notices } = await importFile(admin, memberTargetsImport, 'Name;Amount\nDAL, Per;300');
  expect(notices).toEqual([
    'Rows without a target type get “General fund”.',
    'Rows without dates run from 2025-01-01 to 2025-12-31.',
  ]);
  expect((await admin(listMemberTargets, { teamId, ...YEAR_2025 })).rows).toMatchObject([
    {
      userDisplayName: 'Per Dal',
      targetTypeName: 'General fund',
      proposedTargetAmount: 300,
      status: TARGET_STATUS.Pending,
    },
  ]);
});

test('one file gives several clubs their targets, accepted on paper, and can be deleted from either club', async () => {
  const { admin, teamId, clubId, chessId, season } = await withNamesakes();
  const clubSeasonId = season.id;
  const file = 'First name;Last name;Amount\nAnna;Lunde;1000\nEva;Moe;2000\n';
  const byNumber = await verifyFile(admin, clubProposalsImport, 'externalId;amount\n24;100');
  expect(byNumber.importValidationErrors).toMatchObject([{ code: 'inNoClub' }]);

  const { importId } = await importFile(admin, clubProposalsImport, file, { options: { isAccepted: true } });
  const proposals = async () => [
    ...(await admin(listClubProposals, { clubId, clubSeasonId })),
    ...(await admin(listClubProposals, { clubId: chessId, clubSeasonId })),
  ];
  expect(await proposals()).toMatchObject([
    { name: 'Anna Lunde', totalAcceptedAmount: 1000, status: TARGET_STATUS.Confirmed },
    { name: 'Eva Moe', totalAcceptedAmount: 2000, status: TARGET_STATUS.Confirmed },
  ]);
  expect((await verifyFile(admin, clubProposalsImport, file)).summary).toMatchObject({ import: 0, duplicate: 2 });

  const type = IMPORT_TYPE_CODE.ClubMemberTargetProposals;
  expect((await admin(listImports, { type, teamId, clubId: chessId })).rows).toMatchObject([{ importId }]);
  await admin(deleteImports, { importIdsToDelete: [importId], teamId, importType: type });
  expect(await proposals()).toEqual([]);
});

test('the checklist leads to the club that has the targets, and counts steps taken in the church', async () => {
  const { admin, chessId, give } = await withNamesakes();
  const open = async () => (await admin(getChecklist)).filter(({ isDone }) => !isDone);
  await importFile(admin, clubProposalsImport, 'Name;Amount\nEva Moe;2000');
  await give({ kind: 'opening' });
  expect(await open()).toEqual(
    ['treasurer', 'acceptances', 'payments'].map((step) => ({ step, isDone: false, clubId: chessId })),
  );

  await importFile(admin, memberTargetsImport, 'Name;Amount\nPer Dal;300', { options: { isAccepted: true } });
  await give();
  expect(await open()).toMatchObject([{ step: 'treasurer' }]);
});
