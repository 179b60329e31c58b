import type { Settings } from '#platform/settings';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

export function isLoopback(hostOrAddress: string): boolean {
  return LOOPBACK_NAMES.includes(hostOrAddress) || /^(::1|(::ffff:)?127(\.\d+){3})$/.test(hostOrAddress);
}

/** Every origin whose pages may sign in and call the API: the server's own, and the configured list. */
export function trustedOrigins({ publicUrl, allowedOrigins }: Settings, port: number): string[] {
  const own = LOOPBACK_NAMES.map((name) => new URL(`http://${name}:${port}`).origin);
  return [...new Set([publicUrl, ...own, ...allowedOrigins])];
}
