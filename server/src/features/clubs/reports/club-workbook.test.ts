import { downloadClubReport } from '@ajour/shared-domain/clubs';
import { updateMember } from '@ajour/shared-domain/people';
import { read, utils } from 'xlsx';
import { workedExample } from '../../../testing/sample-club';

test('the club report has a summary and the members, in the chosen culture and with number cells', async () => {
  const { admin, clubId, season, ids } = await workedExample();
  await admin(updateMember, { personId: ids.Cato, firstName: '=1+1' });
  const { name, bytes } = await admin(downloadClubReport, { clubId, clubSeason: season.id, culture: 'no-NO' });
  const { SheetNames, Sheets } = read(bytes, { cellStyles: true });

  expect([name, SheetNames]).toEqual(['club_report.xlsx', ['Sammendrag', 'Medlemmer']]);
  expect(utils.sheet_to_json(Sheets.Sammendrag)).toMatchObject([
    { Klubb: 'Fjordvik Ungdom', Klubbstatus: 0.5222, Mål: 38_000, Betalt: 27_799.99, Valuta: 'NOK' },
  ]);
  const members = utils.sheet_to_json(Sheets.Medlemmer);
  expect(members).toHaveLength(8);
  expect(members).toContainEqual(
    expect.objectContaining({ Navn: '=1+1 Ås', Betalt: 1999.99, Status: 0.4, Ajour: 'Nei' }),
  );
  expect(Sheets.Medlemmer['!cols'][2].wch).toBeGreaterThan('Hanna Müller'.length);

  const sheetsIn = async (culture) =>
    read((await admin(downloadClubReport, { clubId, clubSeason: season, culture })).bytes).SheetNames;
  expect(await sheetsIn('pl')).toEqual(['Podsumowanie', 'Członkowie']);
  expect(await sheetsIn('nl')).toEqual(['Samenvatting', 'Leden']);
});
