import { revokeRole } from '@ajour/shared-domain/access';
import { endOwnSession, getOwnSignIn } from '@ajour/shared-domain/accounts';
import { createMember, mergeMembers } from '@ajour/shared-domain/people';
import { PASSWORD, sampleLogins } from '../../../testing/sample-logins';
import { sweepSignIns } from './lifetime';

const DAY = 24 * 60;
const GRO = { name: 'gro', password: PASSWORD };
const KEPT = { ...GRO, keep: 'on' };

test('logging out, or ending a session, stops its tokens at once, also where they are cached', async () => {
  const { server, add, visit, answerTo } = await sampleLogins();
  await add('gro');
  const per = await server.as(await add('per'));
  const [phone, lost, laptop, cleared] = [await visit(KEPT), await visit(GRO), await visit(GRO), await visit(GRO)];
  const answers = () => Promise.all([phone, lost, laptop, cleared].map(answerTo));
  expect(await answers()).toEqual(Array(4).fill('200'));

  const [own] = (await server.withToken(lost.tokens.access_token)(getOwnSignIn)).sessions;
  const api = server.withToken(phone.tokens.access_token);
  expect((await api(getOwnSignIn)).sessions).toMatchObject([
    { isCurrent: true, isKept: true, device: 'Safari · iPhone', method: 'password' },
    ...Array(3).fill({ isCurrent: false, isKept: false }),
  ]);
  expect(await per.refusal(endOwnSession, own)).toBe('404 notFound');
  await api(endOwnSession, own);
  cleared.cookies.clear();
  expect([await laptop.logOut(), await cleared.logOut()]).toEqual(['out', 'out']);
  expect(await answers()).toEqual(['200', ...Array(3).fill('401 notSignedIn')]);
  expect([await lost.refresh(), await lost.start(), (await api(getOwnSignIn)).sessions.length]).toEqual([
    false,
    'Sign in',
    1,
  ]);
});

test('a kept session lasts 90 days from the last visit, and any other 14 days', async () => {
  const { server, add, visit, pass, answerTo } = await sampleLogins();
  await add('gro');
  const [kept, plain] = [await visit(KEPT), await visit(GRO)];
  pass(13 * DAY);
  expect(await plain.refresh()).toBe(true);
  pass(2 * DAY);
  expect([await plain.refresh(), await kept.refresh()]).toEqual([false, true]);
  for (let visits = 0; visits < 6; visits++) {
    pass(89 * DAY);
    await sweepSignIns(server.services);
    expect([await kept.refresh(), await answerTo(kept)]).toEqual([true, '200']);
  }
  pass(90 * DAY + 1);
  expect([await kept.refresh(), await kept.start()]).toEqual([false, 'Sign in']);
});

test('a role ends a kept session for good, also by a merge, and its holder is never kept', async () => {
  const { server, admin, add, visit, grant, answerTo } = await sampleLogins();
  const personId = await add('gro');
  const [kept, plain] = [await visit(KEPT), await visit(GRO)];
  const role = await grant(personId, 7);
  const { sessions } = await server.withToken((await visit(KEPT)).tokens.access_token)(getOwnSignIn);
  expect(sessions.map(({ isKept }) => isKept)).toEqual([false, false]);
  await admin(revokeRole, role);
  expect([await answerTo(kept), await kept.refresh(), await answerTo(plain)]).toEqual([
    '401 notSignedIn',
    false,
    '200',
  ]);

  const again = await visit(KEPT);
  const { personId: duplicateId } = await admin(createMember, { firstName: 'Gro', lastName: 'Berg' });
  await grant(duplicateId);
  await admin(mergeMembers, { personId, duplicateId });
  expect(await answerTo(again)).toBe('401 notSignedIn');
});
