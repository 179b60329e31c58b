import { contributionsImport, listMemberTargets, memberTargetsImport } from '@ajour/shared-domain/church';
import { clubTransactionsImport, deleteImports, IMPORT_TYPE_CODE } from '@ajour/shared-domain/imports';
import { sampleChurch } from '../../testing/sample-church';
import { importFile, verifyFile } from '../../testing/sample-club';

const payment = (amount: number) => `externalId,date,amount\n1001,2025-03-01,${amount}\n`;
const targets = (...rows: string[]) => ['externalId,targetType,startDate,endDate,amount', ...rows].join('\n');

test('a payment that one ledger has imported is a duplicate in the other, until that import is deleted', async () => {
  const { admin, teamId, clubId, ledger } = await sampleChurch();
  await importFile(admin, clubTransactionsImport, payment(200), { clubId });
  expect((await importFile(admin, contributionsImport, payment(200))).summary).toMatchObject({
    duplicate: 1,
    import: 0,
  });

  const { importId } = await importFile(admin, contributionsImport, payment(300));
  const inClub = async () =>
    (await verifyFile(admin, clubTransactionsImport, payment(300), { clubId })).lines[0].outcome;
  expect(await inClub()).toBe('duplicate');
  expect((await ledger()).rows).toMatchObject([{ amount: 300, importId }]);

  await admin(deleteImports, { teamId, importType: IMPORT_TYPE_CODE.Contributions, importIdsToDelete: [importId] });
  expect((await ledger()).rows).toEqual([]);
  expect(await inClub()).toBe('import');
});

test('overlapping targets, in the file or stored, name their lines and book nothing', async () => {
  const { admin, teamId, propose } = await sampleChurch();
  await propose();
  const preview = await verifyFile(
    admin,
    memberTargetsImport,
    targets(
      '1001,General fund,2024-06-01,2025-01-01,100',
      '1002,General fund,2025-01-01,2025-12-31,100',
      '1002,General fund,2025-02-01,2025-02-28,100',
      '1002,General fund,2025-12-31,2026-01-31,100',
      '1002,General fund,2026-02-01,2026-12-31,100',
      '1003,General fund,2025-02-01,2025-01-31,100',
      '1003,Roof,2025-01-01,2025-12-31,100',
    ),
  );
  expect(preview.importValidationErrors.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Line 2,.* already has a target of this type .*2025-01-01 to 2025-12-31/),
    expect.stringMatching(/^Line 3,.*: Line 4 gives the same member/),
    expect.stringMatching(/^Line 4,.*: Line 3 gives the same member/),
    expect.stringMatching(/^Line 5,.*: Line 3 gives the same member/),
    expect.stringMatching(/^Line 7,.*2025-01-31 is before the start date/),
    expect.stringMatching(/^Line 8,.*“Roof” is not a target type/),
  ]);
  expect(await admin(memberTargetsImport.complete, { importId: preview.importId })).toMatchObject({
    isCompleted: false,
  });
  expect((await admin(listMemberTargets, { teamId })).rows).toHaveLength(1);
});

test('a target that is added after the preview stops the import', async () => {
  const { admin, propose } = await sampleChurch();
  const { importId } = await verifyFile(
    admin,
    memberTargetsImport,
    targets('1001,General fund,2025-01-01,2025-12-31,1'),
  );
  await propose();
  expect(await admin.refusal(memberTargetsImport.complete, { importId })).toBe('409 previewOutdated');
});

test.each(['no-NO', 'pl-PL', 'de-DE', 'es-ES', 'nl-NL'])(
  'the example files in %s can be filled in and imported, and the targets taken back',
  async (culture) => {
    const { admin, teamId, ledger } = await sampleChurch();
    const filledIn = async (calls: typeof contributionsImport) => {
      const { bytes } = await admin(calls.example, { culture });
      return importFile(admin, calls, Buffer.from(bytes).toString().replace(';0;', ';1 200,50;'), { culture });
    };
    await filledIn(contributionsImport);
    expect((await ledger()).rows).toMatchObject([{ memberDisplayName: 'Anna Lunde', amount: 1200.5 }]);

    const { importId } = await filledIn(memberTargetsImport);
    expect((await admin(listMemberTargets, { teamId })).rows).toMatchObject([
      { proposedTargetAmount: 1200.5, startDateTimeLocal: '2025-01-01', endDateTimeLocal: '2025-12-31', status: 0 },
    ]);
    await admin(deleteImports, { teamId, importType: IMPORT_TYPE_CODE.MemberTargets, importIdsToDelete: [importId] });
    expect((await admin(listMemberTargets, { teamId })).rows).toEqual([]);
  },
);
