import { scryptSync } from 'node:crypto';
import { getProfile, grantRole } from '@ajour/shared-domain/access';
import { createMember } from '@ajour/shared-domain/people';
import { createLogin, findLoginOf } from '#core/directory';
import { deliverDue } from '#core/notify';
import { Context } from '#platform/calls';
import { type Browser, browserAt, listen } from './browser';
import { startMailServer } from './mail-server';
import { sampleClub } from './sample-club';
import { startTestServer } from './test-server';
import { cleanUps } from './test-stores';

export const PASSWORD = 'three small words';
/** A stored hash names its own cost, and the real one would be paid at each of the tests' many sign-ins. */
const CHEAP_HASH = `scrypt$16$8$1$salt$${scryptSync(PASSWORD, 'salt', 32, { N: 16, r: 8, p: 1 }).toString('base64url')}`;

/** A club on two servers with one database and a mail server. Sessions read the system's clock, which `pass` moves. */
export async function sampleLogins() {
  const timers = ['Timeout', 'Interval', 'Immediate'].flatMap((kind) => [`set${kind}`, `clear${kind}`]);
  jest.useFakeTimers({
    advanceTimers: true,
    doNotFake: [...timers, 'nextTick', 'queueMicrotask', 'hrtime', 'performance'] as never,
  });
  const smtp = await startMailServer();
  cleanUps.push(smtp.stop, async () => jest.useRealTimers());
  const club = await sampleClub({ mail: smtp.settings });
  const { server, admin, organizationId } = club;
  const other = await startTestServer({ location: server.location, mail: smtp.settings });
  const [origin, otherOrigin] = [await listen(server), await listen(other)];
  const system = () => Context.system(server.services);

  return {
    ...club,
    other,
    otherOrigin,
    system,
    pass: (minutes: number) => jest.setSystemTime(Date.now() + minutes * 60_000),
    grant: (userId: number, roleId: 3 | 7 = 3) => admin(grantRole, { organizationId, roleId, userId }),
    loginOf: (personId: number) => findLoginOf(system().db, personId),
    async add(name: string, details = {}) {
      const { personId } = await admin(createMember, { firstName: name.split('@')[0], lastName: 'Berg', ...details });
      await system().write((ctx) => createLogin(ctx, { name, personId, passwordHash: CHEAP_HASH }));
      return personId;
    },
    /** A new browser on the sign-in page, and what it sees after sending the form. */
    async visit(form?: Record<string, string>, at = origin) {
      const browser = browserAt(at);
      const first = await browser.start();
      return Object.assign(browser, { saw: form ? await browser.submit(form) : first });
    },
    /** What the second server, which has its own cache of tokens, says to the browser's access token. */
    answerTo: ({ tokens }: Browser) => other.withToken(tokens.access_token).refusal(getProfile),
    /** The mails since the last look. */
    async mails() {
      await deliverDue(server.services, 'mail', { warn: () => undefined, error: () => undefined });
      return smtp.mails.splice(0).map(({ envelopeTo: [to], text }) => ({
        to,
        code: /\b\d{8}\b/.exec(text)?.[0],
        path: /\/invitation\/[\w-]+/.exec(text)?.[0],
      }));
    },
  };
}
