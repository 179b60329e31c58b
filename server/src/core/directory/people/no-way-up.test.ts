import { grantRole } from '@ajour/shared-domain/access';
import { createAccountLink } from '@ajour/shared-domain/accounts';
import { createContribution } from '@ajour/shared-domain/church';
import { addClubTransaction } from '@ajour/shared-domain/clubs';
import { createOrganization } from '@ajour/shared-domain/organizations';
import { createMember, mergeMembers, previewMerge, printInvitations, updateMember } from '@ajour/shared-domain/people';
import { sampleClub } from '../../../testing/sample-club';

const MONEY = '403 opensHiddenMoney';
const ROLE = '403 invitationOpensRole';
const SELF = '403 linkOwnRecord';

/** What each role gets for a person who has club money, church money, a child with club money, or a role. */
test.each([
  [2, { club: '200', church: '200', parent: '200', role4: '200', role2: '200', role1: ROLE, elsewhere: ROLE }],
  [3, { club: '200', church: MONEY, parent: '200', role4: ROLE, role2: ROLE, role1: ROLE, elsewhere: ROLE }],
  [4, { club: MONEY, church: '200', parent: MONEY, role4: ROLE, role2: ROLE, role1: ROLE, elsewhere: ROLE }],
  [6, { club: MONEY, church: MONEY, parent: MONEY, role4: '200', role2: ROLE, role1: ROLE, elsewhere: ROLE }],
] as const)('role %i opens no more than it holds or may grant, by any link or a merge', async (roleId, expected) => {
  const { server, admin, withRole, teamId, clubId, organizationId } = await sampleClub();
  const caller = await withRole(roleId);
  const other = await admin(createOrganization, { churchName: 'Other', timeZone: 'UTC', currency: 'NOK' });
  const add = async (links = {}) =>
    (await admin(createMember, { firstName: 'A', lastName: 'B', clubId, ...links })).personId;
  const pay = (userId) => admin(addClubTransaction, { clubId, userId, transactionDate: '2025-05-01', amount: 5 });
  const grant =
    (role, where = organizationId) =>
    (userId) =>
      admin(grantRole, { organizationId: where, roleId: role, userId });
  const kinds = {
    club: pay,
    church: (memberId) =>
      admin(createContribution, { teamId, memberId, contributionDateTimeLocal: '2025-05-01', amount: 5 }),
    parent: async (id) => pay(await add({ guardianIds: [id] })),
    role4: grant(4),
    role2: grant(2),
    role1: grant(1),
    elsewhere: grant(4, other.organizationId),
  };

  for (const [kind, give] of Object.entries(kinds)) {
    const [personId, blank] = [await add(), await add()];
    await give(personId);
    const { passedOver } = await caller(printInvitations, { personIds: [personId] });
    const answers = [
      await caller.refusal(createAccountLink, { personId }),
      passedOver.map(({ problem }) => `403 ${problem.code}`)[0] ?? '200',
      await caller.refusal(previewMerge, { personId, duplicateId: blank }),
    ];
    if (kind === 'club' || kind === 'church') {
      for (const change of [
        { personId, guardianIds: [await add()] },
        { personId: await add(), spouseId: personId },
      ])
        answers.push(await caller.refusal(updateMember, change));
    }
    answers.push(await caller.refusal(mergeMembers, { personId: blank, duplicateId: personId }));
    expect([kind, answers]).toEqual([kind, answers.map(() => expected[kind])]);
  }

  const [withLogin, ownChild] = [await add(), await add({ guardianIds: [caller.personId] })];
  await server.as(withLogin);
  expect([
    await caller.refusal(createAccountLink, { personId: withLogin }),
    await caller.refusal(mergeMembers, { personId: await add(), duplicateId: withLogin }),
    await caller.refusal(mergeMembers, { personId: ownChild, duplicateId: await add() }),
    await caller.refusal(updateMember, { personId: await add(), guardianIds: [caller.personId] }),
    await caller.refusal(updateMember, { personId: await add(), spouseId: caller.personId }),
  ]).toEqual(
    roleId === 2 ? Array(5).fill('200') : ['403 passwordLinkNotAllowed', '403 mergeOpensLogin', SELF, SELF, SELF],
  );
});
