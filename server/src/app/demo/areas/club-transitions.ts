import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { fromAmount, ZERO } from '@ajour/shared-domain/money';
import { close, createProposal, loadHouseholds, saveSettings, setExclusion, transfer } from '#features/clubs';
import type { DemoWorld } from '../world';

/** One club is part-way through the finished season's transition, and another has closed it. This locks entries, so it comes last. */
export async function seedClubTransitions({ teams: [team], seasons, personas }: DemoWorld): Promise<void> {
  const [open, closed] = team?.clubs ?? [];
  if (!team || !open || !closed) return;
  const { ctx } = team;
  const clubSeasonId = seasons.finished.id;
  // The personas stay pending, so that their own transfer can be tried.
  const households = (await loadHouseholds(ctx.db, open.id, seasons.finished))
    .filter(({ members }) => !members.some(({ personId }) => Object.values(personas).includes(personId)))
    .map(({ members: [{ personId }], available }) => ({ personId, available }));

  await saveSettings(ctx, {
    clubSeasonId,
    clubSettings: { clubId: open.id, minContributionPercentage: 100 },
    userClubSettings: households.slice(-2).map(({ personId }) => ({ userId: personId, minContributionPercentage: 80 })),
  });
  const ahead = households.filter(({ available }) => available > 0);
  for (const [index, { personId, available }] of ahead.slice(0, 4).entries())
    await transfer(ctx, { clubId: open.id, clubSeasonId, personId, amount: index === 3 ? ZERO : available });

  await saveSettings(ctx, { clubSeasonId, clubSettings: { clubId: closed.id, capAmount: fromAmount(10_000) } });
  await close(ctx, { clubId: closed.id, clubSeasonId, carry: 'available' });

  const running = { clubId: open.id, clubSeasonId: seasons.running.id };
  const [excluded, raised] = await ctx.db
    .selectFrom('clubProposals')
    .select(['id', 'personId', 'clubTargetTypeId'])
    .where((where) => where.and({ ...running, status: TARGET_STATUS.Confirmed }))
    .orderBy('id', 'desc')
    .execute();
  if (!excluded || !raised) return;
  await setExclusion(ctx, { ...running, personId: excluded.personId, isExcluded: true });
  await createProposal(ctx, {
    ...running,
    memberId: raised.personId,
    clubTargetTypeId: raised.clubTargetTypeId,
    replacesId: raised.id,
    totalProposedAmount: fromAmount(15_000),
    description: 'Asked for a higher target',
  });
}
