import type { FastifyBaseLogger } from 'fastify';

/** Keeps the log from ending the server, and a crash from printing what the log would not. */
export function guardProcess(log: FastifyBaseLogger): void {
  // The log may be on the disk that has just filled up.
  process.stderr.on('error', () => undefined);
  // Each line of the log is JSON, also where a library warns by itself, as oidc-provider does on Node 20.
  console.warn = (warning: unknown) => log.warn(String(warning));
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'The server crashed');
    process.exit(1);
  });
}
