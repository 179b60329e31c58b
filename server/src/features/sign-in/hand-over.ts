import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '#platform/calls';
import { newToken } from '#platform/secrets';
import { oidcAdapter } from './oidc-adapter';

const COOKIE = 'ajour_hand_over';
const MODEL = 'HandOver';
const SECONDS = 120;

/**
 * Lets the browser that has just given a login's password pass the sign-in page once. Another site's form gets
 * nothing, since it could otherwise sign its visitors in as someone of its own choosing.
 */
export async function handOver({ store, settings }: Services, reply: FastifyReply, loginId: number): Promise<void> {
  if (reply.request.headers['sec-fetch-site'] !== 'same-origin') return;
  const token = newToken();
  await oidcAdapter(store, MODEL).upsert(token, { accountId: String(loginId) }, SECONDS);
  const secure = settings.publicUrl.startsWith('https:') ? '; Secure' : '';
  reply.header('set-cookie', `${COOKIE}=${token}; Path=/sign-in; Max-Age=${SECONDS}; HttpOnly; SameSite=Lax${secure}`);
}

/** The login that was handed over to this browser. It can be taken once. */
export async function takeHandOver({ store }: Services, request: FastifyRequest): Promise<number | undefined> {
  const token = new RegExp(`(?:^|; )${COOKIE}=([\\w-]+)`).exec(request.headers.cookie ?? '')?.[1];
  const records = oidcAdapter(store, MODEL);
  const found = token && (await records.find(token));
  if (!token || !found) return undefined;
  await records.destroy(token);
  return Number(found.accountId);
}
