import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import type { MailSettings } from '#platform/settings';

export type Mail = Email & { envelopeTo: string[] };

const ACCOUNT = { user: 'ajour', pass: 'p@ss/word' };

/** A real SMTP server on loopback, which keeps what it takes. Given a certificate's files, it speaks only TLS. */
export async function startMailServer(tls?: { key: string; cert: string }) {
  const mails: Mail[] = [];
  /** The reply code for each address that is not to be taken. */
  const refusals = new Map<string, number>();
  const hooks = { beforeReply: async (_mail: Mail) => {} };
  let server: SMTPServer;

  async function start(port: number): Promise<number> {
    server = new SMTPServer({
      ...(tls && { secure: true, key: readFileSync(tls.key), cert: readFileSync(tls.cert) }),
      allowInsecureAuth: true,
      disableReverseLookup: true,
      disabledCommands: ['STARTTLS'],
      closeTimeout: 1,
      onAuth: ({ username, password }, _session, done) =>
        username === ACCOUNT.user && password === ACCOUNT.pass ? done(null, { user: username }) : done(new Error('No')),
      onRcptTo({ address }, _session, done) {
        const responseCode = refusals.get(address);
        done(responseCode ? Object.assign(new Error(`${address} is not taken`), { responseCode }) : undefined);
      },
      async onData(stream, { envelope }, done) {
        const envelopeTo = envelope.rcptTo.map(({ address }) => address);
        const mail = { ...(await PostalMime.parse(await buffer(stream))), envelopeTo };
        mails.push(mail);
        await hooks.beforeReply(mail);
        done();
      },
    });
    // A client that is killed resets its connection.
    server.on('error', () => undefined);
    const listening = server.listen(port, '127.0.0.1');
    await once(listening, 'listening');
    return (listening.address() as { port: number }).port;
  }

  const port = await start(0);
  const settings: MailSettings = {
    host: '127.0.0.1',
    port,
    security: tls ? 'tls' : 'none',
    account: ACCOUNT,
    from: { name: 'Fjordvik', address: 'post@fjordvik.example' },
    isForDemo: false,
  };
  return {
    mails,
    refusals,
    hooks,
    settings,
    /** The same settings, for `ajour serve`. */
    flags: [
      ...[
        '--smtp-url',
        `${tls ? 'smtps' : 'smtp'}://${ACCOUNT.user}:${encodeURIComponent(ACCOUNT.pass)}@127.0.0.1:${port}`,
      ],
      ...['--mail-from', 'Fjordvik <post@fjordvik.example>'],
    ],
    stop: () => new Promise<void>((resolve) => server.close(() => resolve())),
    restart: () => start(port),
  };
}
