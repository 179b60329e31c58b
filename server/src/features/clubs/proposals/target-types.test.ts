import {
  createClubProposal,
  createClubTargetType,
  deleteClubTargetType,
  getClubStatus,
  listClubTargetTypes,
  listProposalTargetTypes,
  reorderClubTargetTypes,
  reorderClubTargetTypesByPut,
  updateClubTargetType,
} from '@ajour/shared-domain/clubs';
import { sampleClub, workedExample } from '../../../testing/sample-club';

test('priorities run from 1 through every reorder and delete, and a stale order is refused', async () => {
  const { admin, targetType } = await sampleClub();
  const order = async () => (await admin(listClubTargetTypes)).map(({ priority, name }) => `${priority} ${name}`);
  const [main, camp, trip] = [
    targetType,
    await admin(createClubTargetType, { name: 'Årsleir' }),
    await admin(createClubTargetType, { name: 'Trip' }),
  ].map(({ id }) => id);
  expect(await admin.refusal(updateClubTargetType, { id: trip, name: ' åRSLEIR' })).toBe('409 targetTypeNameExists');

  const from = [main, camp, trip].join();
  await admin(reorderClubTargetTypes, { ids: [trip, main, camp], from });
  expect(await order()).toEqual(['1 Trip', '2 Season target', '3 Årsleir']);
  expect(await admin.refusal(reorderClubTargetTypes, { ids: [camp, main, trip], from })).toBe('409 orderOutdated');
  expect(await admin.refusal(reorderClubTargetTypes, { ids: [camp, main] })).toBe('409 orderOutdated');

  await admin(reorderClubTargetTypesByPut, { ids: [camp, trip, main] });
  await admin(deleteClubTargetType, { clubTargetTypeId: camp });
  expect(await order()).toEqual(['1 Trip', '2 Season target']);
});

test('a target type in use is refused with its count, and archiving only takes it out of the picker', async () => {
  const { admin, inSeason, ids, targetType } = await workedExample();
  const before = await admin(getClubStatus, inSeason);

  expect(await admin.reply(deleteClubTargetType, { clubTargetTypeId: targetType.id })).toMatchObject({
    statusCode: 409,
    errors: [{ code: 'targetTypeInUse', params: { proposals: 7 } }],
  });
  await admin(updateClubTargetType, { ...targetType, isArchived: true });
  expect(await admin(listProposalTargetTypes)).toEqual([]);
  expect(await admin(getClubStatus, inSeason)).toEqual(before);
  const proposal = { ...inSeason, memberId: ids.Geir, clubTargetTypeId: targetType.id, totalProposedAmount: 1 };
  expect(await admin.refusal(createClubProposal, proposal)).toBe('409 targetTypeArchived');
});
