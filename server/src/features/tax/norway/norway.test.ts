import { rmSync } from 'node:fs';
import { listAuditEntries } from '@ajour/shared-domain/audit';
import { addClubTransaction } from '@ajour/shared-domain/clubs';
import { eraseMember, exportMember, mergeMembers, updateMember } from '@ajour/shared-domain/people';
import {
  downloadNorwegianReport,
  getOwnTaxConsent,
  getTaxSettings,
  giveOwnTaxConsent,
  listDueReceipts,
  listNorwegianGivers,
  markTaxPurpose,
  recordTaxConsent,
  updateTaxSettings,
  withdrawOwnTaxConsent,
} from '@ajour/shared-domain/tax';
import { sampleChurch } from '../../../testing/sample-church';
import { columnsHolding } from '../../../testing/search-database';

const year = 2025;

/** A number with right check digits, from a date and the first serial that has them. */
function numberOf(date: string): string {
  const check = (digits: string, weights: number[]) =>
    (11 - (weights.reduce((sum, weight, at) => sum + weight * Number(digits[at]), 0) % 11)) % 11;
  for (let serial = 100; ; serial += 1) {
    const ten = `${date}${serial}${check(`${date}${serial}`, [3, 7, 6, 1, 8, 9, 4, 5, 2])}`;
    const whole = `${ten}${check(ten, [5, 4, 3, 2, 7, 6, 5, 4, 3, 2])}`;
    if (whole.length === 11) return whole;
  }
}

const NUMBERS = {
  Anna: numberOf('140398'),
  Bjørn: numberOf('020795'),
  Łukasz: numberOf('440497'),
  Frida: numberOf('110213'),
};

async function norway() {
  const church = await sampleChurch();
  const { admin, ids } = church;
  return {
    ...church,
    record: (name: string, identityNumber = NUMBERS[name]) =>
      admin.reply(
        recordTaxConsent,
        { personId: ids[name], identityNumber, note: `Form ${identityNumber}` },
        { 'idempotency-key': 'one' },
      ),
    givers: async (api = admin) =>
      (await api(listNorwegianGivers, { year })).rows
        .map(({ name, amount, status }) => `${name.split(' ')[0]} ${amount} ${status}`)
        .sort(),
    file: async (format: 'xml' | 'csv') =>
      Buffer.from((await admin(downloadNorwegianReport, { year, format })).bytes).toString(),
  };
}

test('a giver counts from 500, after refunds and the limit on cash, and only for money to what is deductible', async () => {
  const { admin, ids, clubId, fund, give, givers, withRole } = await norway();
  const gives = (name: string, amount: number, more = {}) => give({ memberId: ids[name], amount, ...more });
  await gives('Anna', 500);
  await gives('Bjørn', 499.99);
  await gives('Cato', 600);
  await gives('Cato', 101, { kind: 'refund' });
  await gives('Dina', 12_000, { method: 'cash' });
  await gives('Dina', 20_000.49, { method: 'bank' });
  await gives('Erik', 15_000, { method: 'cash' });
  await gives('Erik', 3000, { method: 'bank', kind: 'refund' });
  await gives('Geir', 900, { kind: 'work', hours: 3 });
  await gives('Geir', 900, { kind: 'opening' });
  await gives('Geir', 900, { isSelfReported: true });
  await gives('Geir', 900, { contributionDateTimeLocal: '2024-12-31' });
  await gives('Hanna', 700, { fundId: fund.id });
  await admin(addClubTransaction, { clubId, userId: ids.Anna, transactionDate: '2025-02-01', amount: 250.5 });
  const others = ['Bjørn 0 belowMinimum', 'Cato 0 belowMinimum', 'Dina 30000 missing', 'Erik 10000 missing'];
  expect(await givers()).toEqual(['Anna 500 missing', ...others, 'Hanna 700 missing']);
  expect((await admin(listNorwegianGivers, { year })).page.openingBalances).toBe(900);

  await admin(markTaxPurpose, { fundId: fund.id, isDeductible: false });
  const churchAdmin = await withRole(4);
  expect(await churchAdmin.refusal(markTaxPurpose, { clubId, isDeductible: true })).toBe('403 bothLedgersNeeded');
  await admin(markTaxPurpose, { clubId, isDeductible: true });
  expect(await givers(await withRole(7))).toEqual(['Anna 751 missing', ...others]);
  expect(await givers(churchAdmin)).toEqual(['Anna 500 missing', ...others]);
  expect((await churchAdmin(listNorwegianGivers, { year })).page.isPartial).toBe(true);
});

test('the files round each giver and then sum, and only an Administrator gets them', async () => {
  const { admin, teamId, ids, give, record, file, withRole } = await norway();
  expect(await admin.refusal(downloadNorwegianReport, { year, format: 'xml' })).toBe('409 organizationNumberNeeded');
  expect(await admin.refusal(updateTaxSettings, { organizationNumber: '123456789' })).toBe(
    '400 wrongOrganizationNumber',
  );
  await admin(updateTaxSettings, {
    organizationNumber: '123 456 785',
    name: 'Fjordvik <menighet> & co',
    email: 'post@example.org',
  });
  expect(await file('xml')).toContain('<leveransetype>ingenoppgaver</leveransetype>');

  await admin(updateMember, { personId: ids.Anna, firstName: '=Anna' });
  for (const name of ['Anna', 'Łukasz', 'Cato']) await give({ memberId: ids[name], amount: 1000.5 });
  for (const name of ['Anna', 'Łukasz', 'Bjørn']) await record(name);

  // This text is valid by Skatteetaten's gavefrivilligorganisasjon_v2_0.xsd. Validate it again if it changes.
  expect(await file('xml')).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<melding xmlns="urn:ske:fastsetting:innsamling:gavefrivilligorganisasjon:v2">
<leveranse>
  <kildesystem>Ajour</kildesystem>
  <oppgavegiver>
    <organisasjonsnummer>123456785</organisasjonsnummer>
    <organisasjonsnavn>Fjordvik &#60;menighet&#62; &#38; co</organisasjonsnavn>
    <kontaktinformasjon>
      <varselEpostadresse>post@example.org</varselEpostadresse>
    </kontaktinformasjon>
  </oppgavegiver>
  <inntektsaar>2025</inntektsaar>
  <oppgavegiversLeveranseReferanse>ajour-2025-20250515100000</oppgavegiversLeveranseReferanse>
  <leveransetype>ordinaer</leveransetype>
  <oppgave>
    <oppgaveeier>
      <foedselsnummer>${NUMBERS.Anna}</foedselsnummer>
      <navn>=Anna Lunde</navn>
    </oppgaveeier>
    <beloep>1001</beloep>
  </oppgave>
  <oppgave>
    <oppgaveeier>
      <foedselsnummer>${NUMBERS.Łukasz}</foedselsnummer>
      <navn>Łukasz Dąbrowski</navn>
    </oppgaveeier>
    <beloep>1001</beloep>
  </oppgave>
  <oppgaveoppsummering>
    <antallOppgaver>2</antallOppgaver>
    <sumBeloep>2002</sumBeloep>
  </oppgaveoppsummering>
</leveranse>
</melding>
`);
  expect(await file('csv')).toContain(`\r\n${NUMBERS.Anna};"'=Anna Lunde";1001;2025\r\n`);

  const download = async (role: 2 | 4 | 7) =>
    (await withRole(role)).refusal(downloadNorwegianReport, { year, format: 'csv' });
  expect([await download(2), await download(4), await download(7)]).toEqual(['200', '403 noAccess', '403 noAccess']);
  expect((await admin(listAuditEntries, { teamId, record: 'taxReports' })).rows).toHaveLength(4);

  expect(await admin.refusal(listDueReceipts, { year })).toBe('409 otherTaxCountry');
  await admin(updateTaxSettings, { country: 'DE' });
  expect(await admin(getTaxSettings)).toMatchObject({ country: 'DE', organizationNumber: '123456785' });
  expect([await admin.refusal(listNorwegianGivers, { year }), await admin.refusal(listDueReceipts, { year })]).toEqual([
    '409 otherTaxCountry',
    '409 otherTaxCurrency',
  ]);
});

test('a number is checked, is stored nowhere in clear, and goes with the consent and with the person', async () => {
  const { admin, server, ids, give, record, givers } = await norway();
  const [anna, ingrid] = [await server.as(ids.Anna), await server.as(ids.Ingrid)];
  const wrong = NUMBERS.Anna.slice(0, 10) + ((Number(NUMBERS.Anna[10]) + 1) % 10);
  const refusals = ['1403', wrong, numberOf('144398')].map((identityNumber) =>
    anna.refusal(giveOwnTaxConsent, { identityNumber }),
  );
  expect(await Promise.all(refusals)).toEqual([
    '400 identityNumberLength',
    '400 identityNumberWrong',
    '400 identityNumberKind',
  ]);

  await anna(giveOwnTaxConsent, { identityNumber: NUMBERS.Anna.replace(/^.{6}/, '$& ') });
  await ingrid(giveOwnTaxConsent, { personId: ids.Frida, identityNumber: NUMBERS.Frida });
  expect(await ingrid.refusal(giveOwnTaxConsent, { personId: ids.Anna, identityNumber: NUMBERS.Anna })).toMatch(/^404/);
  expect(await anna(getOwnTaxConsent)).toMatchObject({ isOffered: true, consent: { maskedNumber: '140398 •••••' } });
  expect((await record('Łukasz')).warnings).toBeUndefined();
  expect((await record('Bjørn', NUMBERS.Anna)).warnings).toMatchObject([{ code: 'identityNumberOtherBirthDate' }]);

  const anyNumber = new RegExp(Object.values(NUMBERS).join('|'));
  const exported = Buffer.from((await admin(exportMember, { personId: ids.Anna })).bytes).toString();
  expect(exported).toContain('140398 •••••');
  expect(exported + JSON.stringify(await admin(listNorwegianGivers, { year }))).not.toMatch(
    new RegExp(`sealed|${anyNumber.source}`),
  );
  expect(await columnsHolding(server, anyNumber)).toEqual([]);

  await give({ amount: 500 });
  expect(await admin.refusal(downloadNorwegianReport, { year, format: 'csv' })).toBe('409 identityNumberShared');
  await admin(mergeMembers, { personId: ids.Anna, duplicateId: ids.Bjørn });
  await admin(eraseMember, { personId: ids.Łukasz, displayName: 'Łukasz Dąbrowski' });
  await ingrid(withdrawOwnTaxConsent, { personId: ids.Frida });
  expect(await givers()).toEqual(['Anna 500 ready']);
  expect(await server.services.store.read.selectFrom('taxIdentities').select('personId').execute()).toEqual([
    { personId: ids.Anna },
  ]);

  rmSync(server.services.settings.secretKeyFile);
  expect([await givers(), (await anna(getOwnTaxConsent)).consent.isUnreadable]).toEqual([
    ['Anna 500 unreadable'],
    true,
  ]);
  expect(await admin.refusal(downloadNorwegianReport, { year, format: 'csv' })).toBe('409 identityKeyLost');
  await record('Anna');
  expect(await givers()).toEqual(['Anna 500 ready']);
});
