import { dismissGiftDraw, getGiftDraw, getMembership, saveGiftDraw } from '@ajour/shared-domain/self-service';
import { sampleClub } from '../../testing/sample-club';

test('the draw is announced to each member until its date, or until they dismiss it', async () => {
  const { server, admin, ids } = await sampleClub();
  const [anna, cato] = [await server.as(ids.Anna), await server.as(ids.Cato)];
  const announced = async () => [
    (await anna(getMembership)).giftDraw?.date,
    (await cato(getMembership)).giftDraw?.date,
  ];
  const draw = { isActive: true, date: '2025-12-07', text: 'Win a sledge' };

  await admin(saveGiftDraw, { ...draw, isActive: false });
  expect(await announced()).toEqual([undefined, undefined]);
  await admin(saveGiftDraw, draw);
  await anna(dismissGiftDraw, draw);
  await admin(saveGiftDraw, { ...draw, text: 'Win two sledges' });
  server.setClock('2025-12-07T22:59:00Z');
  expect(await announced()).toEqual([undefined, '2025-12-07']);
  server.setClock('2025-12-07T23:00:00Z');
  expect(await announced()).toEqual([undefined, undefined]);

  expect(await admin.refusal(saveGiftDraw, draw)).toBe('400 drawDatePassed');
  await admin(saveGiftDraw, { ...draw, date: '2026-12-07' });
  expect(await announced()).toEqual(['2026-12-07', '2026-12-07']);
});

test('the default is the coming 7 December', async () => {
  const { server, admin } = await sampleClub({ today: '2025-12-07' });
  expect(await admin(getGiftDraw)).toEqual({ isActive: false, date: '2025-12-07', text: '' });
  server.setClock('2025-12-08');
  expect((await admin(getGiftDraw)).date).toBe('2026-12-07');
});
