import { getTotalTargets, listMemberTargets, listStatements } from '@ajour/shared-domain/church';
import { sumAmounts } from '@ajour/shared-domain/money';
import { sampleDemo } from '../../testing/sample-demo';

test("the church's worked-out lists are paged, sorted and searched, with totals over all that match", async () => {
  const { server, world } = await sampleDemo();
  const { personas } = world;
  const admin = await server.as(personas.churchAdmin);
  const year = { teamId: 1, fromDate: '2025-01-01', toDate: '2025-12-31' };

  for (const [call, amount, name] of [
    [getTotalTargets, 'cashAmount', 'name'],
    [listStatements, 'cash', 'name'],
    [listMemberTargets, 'proposedTargetAmount', 'userDisplayName'],
  ]) {
    const { rows: all } = await admin(call, year);
    const amounts = all.map((row) => row[amount]).sort((one, other) => other - one);
    const { rows, page } = await admin(call, { ...year, sort: `-${amount}`, limit: 3, offset: 2 });
    expect(all.length).toBeGreaterThan(10);
    expect(rows.map((row) => row[amount])).toEqual(amounts.slice(2, 5));
    expect(page).toMatchObject({ total: all.length, totals: { [amount]: sumAmounts(amounts) } });

    const found = await admin(call, { ...year, search: all[4][name].toUpperCase() });
    expect(found.rows).toContainEqual(all[4]);
    expect(found.page.total).toBeLessThan(5);
    expect(found.page.totals[amount]).toBe(sumAmounts(found.rows.map((row) => row[amount])));
    expect(await admin.refusal(call, { ...year, sort: 'constructor' })).toBe('400 notAChoice');
  }

  const { usedTypeIds } = (await admin(listMemberTargets, year)).page;
  const ofType = await admin(listMemberTargets, { ...year, targetTypeIds: String(usedTypeIds[1]) });
  expect([...new Set(ofType.rows.map(({ targetTypeId }) => targetTypeId))]).toEqual([usedTypeIds[1]]);
});
