import { peopleImport } from '@ajour/shared-domain/imports';
import { getMember, listTeamMembers } from '@ajour/shared-domain/people';
import { workbookOf } from '../../../testing/packed-files';
import { importFile, sample, sampleClub, verifyFile } from '../../../testing/sample-club';

const HEADER = 'externalId,firstName,lastName,birthDate\n';

test('a row that gives a number to someone else is an error until it is confirmed', async () => {
  const { admin, ids } = await sampleClub();
  const file = sample('reported/people-number-of-someone-else.csv');
  const anna = async () => (await admin(getMember, { personId: ids.Anna })).displayName;
  const { importId, importValidationErrors } = await verifyFile(admin, peopleImport, file);
  expect(importValidationErrors).toMatchObject([
    { code: 'numberOfAnother', message: expect.stringContaining('Anna Lunde') },
  ]);
  await admin.reply(peopleImport.complete, { importId });
  expect(await anna()).toBe('Anna Lunde');

  await importFile(admin, peopleImport, file, { options: { overrules: [{ line: 2, outcome: 'import' }] } });
  expect(await anna()).toBe('Tuva Rask');
});

test("a sheet that is named after this year is not taken for another year's", async () => {
  const { admin } = await sampleClub();
  const listOf = (...names: string[]) => [['firstName', 'lastName'], ...names.map((name) => [name, 'Rask'])];
  const workbook = workbookOf({
    'Members 2024': listOf('Ola', 'Tuva', 'Kari'),
    'Members 2025': listOf('Ola', 'Tuva'),
    Left: listOf('Kari'),
  });
  expect((await verifyFile(admin, peopleImport, workbook)).metadata.sheet).toBe('Members 2025');
});

test('one corrected name is the same person, and a new first name with another change is not', async () => {
  const { admin } = await sampleClub();
  const errorsOf = async (row: string) =>
    (await verifyFile(admin, peopleImport, HEADER + row)).importValidationErrors.map(({ code }) => code);
  for (const row of ['1001,Anne,Lunde,1998-03-14', '1001,Anna,Berg,1998-03-15', '1002,BJØRN,Berg,', '1001,Anne,Lunde,'])
    expect([row, await errorsOf(row)]).toEqual([row, []]);
  for (const row of ['1001,Tuva,Rask,', '1001,Tuva,Lunde,2012-05-05'])
    expect([row, await errorsOf(row)]).toEqual([row, ['numberOfAnother']]);
});

test('a new number that differs from another only in leading zeros warns, in the team or in the file', async () => {
  const { admin } = await sampleClub();
  await importFile(admin, peopleImport, `${HEADER}00057,Ola,Nord,`);
  const preview = await verifyFile(admin, peopleImport, `${HEADER}57,Ola,Nord,\n570,Per,Sør,\n0570,Pål,Vest,`);
  expect(preview.importValidationErrors).toEqual([]);
  expect(preview.lines.flatMap(({ notes }) => notes.map(({ code, message }) => `${code} ${message}`))).toEqual([
    expect.stringMatching(/^sameNumberButZeros .*57 differs from the member number 00057/),
    expect.stringMatching(/^sameNumberButZeros .*0570 differs from the member number 570/),
  ]);
});

test('a list with one name column and addresses gets numbers, and adds nobody the second time', async () => {
  const { admin } = await sampleClub();
  const file =
    'Navn;Født;Adresse;Postnr;Sted;Foresatte\nRask, Tor Erik;1.2.1970;Vika 1;570;Oslo;\nTuva Rask;5.5.2012;;;;Tor Erik\n';
  await importFile(admin, peopleImport, file);
  const home = { lastName: 'Rask', address1: 'Vika 1', postalCode: '0570', city: 'Oslo' };
  const { rows } = await admin(listTeamMembers, { search: 'Rask' });
  expect(rows).toMatchObject([
    { ...home, firstName: 'Tor Erik', externalId: expect.stringMatching(/^\d{4}$/) },
    { ...home, firstName: 'Tuva', guardians: [{ displayName: 'Tor Erik Rask' }] },
  ]);
  expect((await verifyFile(admin, peopleImport, file)).summary).toMatchObject({ import: 0, duplicate: 2 });
});
