import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '#platform/calls';
import { newToken } from '#platform/secrets';
import { shortLived } from './short-lived';

const COOKIE = 'ajour_hand_over';
const SECONDS = 120;

interface HandOver {
  accountId: string;
  isKept: boolean;
}

const handOvers = shortLived<HandOver>('HandOver', SECONDS);

/**
 * Spares the browser that has just given a login's password from giving it again, once. A second factor is still asked
 * for. Another site's form gets nothing, since it could otherwise sign its visitors in as someone of its own choosing.
 */
export async function handOver(
  { store, settings }: Services,
  reply: FastifyReply,
  loginId: number,
  isKept = false,
): Promise<void> {
  if (reply.request.headers['sec-fetch-site'] !== 'same-origin') return;
  const token = newToken();
  await handOvers(store).put(token, { accountId: String(loginId), isKept });
  const secure = settings.publicUrl.startsWith('https:') ? '; Secure' : '';
  reply.header('set-cookie', `${COOKIE}=${token}; Path=/sign-in; Max-Age=${SECONDS}; HttpOnly; SameSite=Lax${secure}`);
}

/** The login that was handed over to this browser. It can be taken once. */
export async function takeHandOver({ store }: Services, request: FastifyRequest): Promise<HandOver | undefined> {
  const token = new RegExp(`(?:^|; )${COOKIE}=([\\w-]+)`).exec(request.headers.cookie ?? '')?.[1];
  return token ? handOvers(store).take(token) : undefined;
}
