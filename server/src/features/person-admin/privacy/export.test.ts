import { createAccountLink } from '@ajour/shared-domain/accounts';
import { createContribution } from '@ajour/shared-domain/church';
import { sendMessage } from '@ajour/shared-domain/messages';
import { createMember, exportMember } from '@ajour/shared-domain/people';
import { Context } from '#platform/calls';
import { workedExample } from '../../../testing/sample-club';
import { exportOwnData } from './export';

const textOf = ({ bytes }) => Buffer.from(bytes).toString();

test("an export holds all of the person's own records, no secret, and only the ledgers that the caller sees", async () => {
  const { server, admin, withRole, ids, teamId } = await workedExample();
  const personId = ids.Erik;
  const gift = { teamId, memberId: personId, contributionDateTimeLocal: '2025-03-01', amount: 777.77 };
  await admin(createContribution, gift);
  await server.as(personId);
  const reminder = { audience: 'people', personIds: [personId], ledger: 'club', topic: 'Thanks', text: 'Paid: {paid}' };
  await admin(sendMessage, reminder);
  await admin(createAccountLink, { personId });

  const own = textOf(await exportOwnData(Context.system(server.services), personId));
  expect(JSON.parse(own)).toMatchObject({
    name: 'Erik Wójcik',
    leftOut: [],
    records: {
      people: [{ externalId: '1005', birthDate: '1993-09-09', spouseId: ids.Dina }],
      clubProposals: [{ acceptedAmount: 4000, clubSeasonName: '2025', acceptanceNote: 'Signed form' }],
      clubTransactions: [{ amount: 5000, clubName: 'Fjordvik Ungdom' }],
      contributions: [{ amount: 777.77 }],
      messageRecipients: [
        {
          topic: 'Thanks',
          text: expect.stringMatching(/^Paid: NOK.5,000.00\n\nThe target, .* for both spouses together\.$/),
        },
      ],
      logins: [{ name: `person-${personId}` }],
      importRows: expect.arrayContaining([expect.objectContaining({ cells: ['1005', '2025-04-30', '5000', 'Gave'] })]),
      auditEntries: expect.arrayContaining([
        expect.objectContaining({ record: 'contributions', after: expect.objectContaining({ amount: 777.77 }) }),
      ]),
    },
  });
  expect(own).not.toMatch(/hash|fingerprint|Dina|6000/i);

  const seenBy = async (roleId) => {
    const text = textOf(await (await withRole(roleId))(exportMember, { personId }));
    return { club: /[45],?000/.test(text), church: /777\.?77/.test(text), leftOut: JSON.parse(text).leftOut };
  };
  const without = (...tables: string[]) => expect.arrayContaining(tables);
  expect(await seenBy(2)).toMatchObject({ club: true, church: true });
  expect(await seenBy(3)).toEqual({ club: true, church: false, leftOut: without('contributions', 'memberTargets') });
  expect(await seenBy(4)).toEqual({ club: false, church: true, leftOut: without('clubTransactions', 'clubProposals') });
  expect(await seenBy(6)).toEqual({ club: false, church: false, leftOut: without('contributions', 'clubTransfers') });

  const outside = await admin(createMember, { firstName: 'Outside', lastName: 'Clubs' });
  expect(await (await withRole(3)).refusal(exportMember, outside)).toBe('404 notFound');
  const log = server.services.store.read.selectFrom('auditEntries').select('personId').where('action', '=', 'export');
  expect(await log.execute()).toEqual(Array(5).fill({ personId }));
});
