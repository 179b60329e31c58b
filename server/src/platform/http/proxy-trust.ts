import type { FastifyServerOptions } from 'fastify';
import type { Settings } from '#platform/settings';

/**
 * Whose forwarded headers count. A proxy appends to what the client sent, so only the last address
 * is its own word, unless the operator has named the proxies.
 */
export function proxyTrust({ trustProxy, proxyAddresses = [] }: Settings): FastifyServerOptions['trustProxy'] {
  if (!trustProxy) return false;
  return proxyAddresses.length > 0 ? proxyAddresses : (_address, hop) => hop === 0;
}
