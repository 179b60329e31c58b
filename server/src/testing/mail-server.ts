import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import type { MailSettings } from '#platform/settings';

export type Mail = Email & { envelopeTo: string[]; greeting: string; isSecure: boolean; user: unknown };

const ACCOUNT = { user: 'ajour', pass: 'p@ss/word' };

/** A refusal for a hook to return, as in `550 5.1.1 No such user`. */
export const smtpReply = (line: string) =>
  Object.assign(new Error(line.slice(4)), { responseCode: Number.parseInt(line, 10) });

const accept = (): Error | undefined => undefined;

/** A real SMTP server on loopback, which keeps what it takes. Given a certificate's files, it insists on TLS. */
export async function startMailServer(
  tls?: { key: string; cert: string },
  security: MailSettings['security'] = tls ? 'tls' : 'none',
) {
  const mails: Mail[] = [];
  /** The reply code for each address that is not to be taken. */
  const refusals = new Map<string, number>();
  const hooks = {
    beforeSender: accept,
    beforeRecipient: accept,
    beforeData: accept,
    beforeReply: async (_mail: Mail) => {},
  };
  let server: SMTPServer;

  async function start(port: number): Promise<number> {
    server = new SMTPServer({
      ...(tls && { secure: security === 'tls', key: readFileSync(tls.key), cert: readFileSync(tls.cert) }),
      allowInsecureAuth: !tls,
      disableReverseLookup: true,
      disabledCommands: security === 'startTls' ? [] : ['STARTTLS'],
      closeTimeout: 1,
      onAuth: ({ username, password }, _session, done) =>
        username === ACCOUNT.user && password === ACCOUNT.pass ? done(null, { user: username }) : done(new Error('No')),
      onMailFrom: (_address, _session, done) => done(hooks.beforeSender()),
      onRcptTo({ address }, _session, done) {
        const responseCode = refusals.get(address);
        done(
          responseCode
            ? Object.assign(new Error(`${address} is not taken`), { responseCode })
            : hooks.beforeRecipient(),
        );
      },
      async onData(stream, { envelope, hostNameAppearsAs: greeting, secure: isSecure, user }, done) {
        const envelopeTo = envelope.rcptTo.map(({ address }) => address);
        const mail = { ...(await PostalMime.parse(await buffer(stream))), envelopeTo, greeting, isSecure, user };
        const refusal = hooks.beforeData();
        if (refusal) return done(refusal);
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
    security,
    account: ACCOUNT,
    from: { name: 'Fjordvik', address: 'post@fjordvik.example' },
    perMinute: 0,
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
        `${security === 'tls' ? 'smtps' : 'smtp'}://${ACCOUNT.user}:${encodeURIComponent(ACCOUNT.pass)}@127.0.0.1:${port}`,
      ],
      ...['--mail-from', 'Fjordvik <post@fjordvik.example>'],
    ],
    stop: () => new Promise<void>((resolve) => server.close(() => resolve())),
    restart: () => start(port),
  };
}
