import { isIPv4 } from 'node:net';
import { field } from '@ajour/shared-domain/api';
import type { Context } from '#platform/calls';
import { hashOf } from '#platform/secrets';
import type { MailSettings } from '#platform/settings';
import { attachmentMaker } from '../notices/attachments';
import type { Copy } from '../notices/copies';
import type { Courier } from '../outbox/courier';
import { refused } from '../outbox/outcome';
import { htmlOf, type Letter, letterOf, plainTextOf } from './letter';
import { linkLetterOf } from './link-letter';
import { outcomeOf } from './mail-outcome';
import type { SmtpError } from './smtp-replies';

const CONNECT_TIMEOUT_MS = 10_000;
/** RFC 5321 gives a server this long after the final dot. To give up sooner is to send the mail twice. */
const SILENCE_TIMEOUT_MS = 600_000;

/** The name to greet with. SMTP wants an address in brackets. */
function greetingOf(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:');
}

/** The same at every attempt, so that a mailbox can drop a repeat. A mail with a renewed link is no repeat. */
function messageIdOf({ services }: Context, copy: Copy, { to, action }: Letter, sender: string): string {
  const id = hashOf(JSON.stringify([services.fingerprintKey, copy.id, copy.createdAt, to, action?.url]));
  return `<${id}@${sender.split('@').at(-1)}>`;
}

export async function mailCourier(settings: MailSettings, publicUrl: string): Promise<Courier> {
  const { host, port, security, account, from } = settings;
  // Slow to load, so start-up does not wait for it.
  const { createTransport } = await import('nodemailer');
  const connection = {
    host,
    port,
    name: greetingOf(publicUrl),
    auth: account,
    secure: security === 'tls',
    requireTLS: security === 'startTls',
    ignoreTLS: security === 'none',
    connectionTimeout: CONNECT_TIMEOUT_MS,
    greetingTimeout: CONNECT_TIMEOUT_MS,
  };
  const transport = createTransport({
    ...connection,
    pool: true,
    maxConnections: 1,
    // The pool hides a 421 on a connection that has been used, and reports it from a new one.
    maxRequeues: 1,
    socketTimeout: SILENCE_TIMEOUT_MS,
  });
  const isUp = (): Promise<boolean> =>
    createTransport({ ...connection, socketTimeout: CONNECT_TIMEOUT_MS })
      .verify()
      .catch(() => false);

  return {
    async carry(ctx, copy) {
      const isLink = copy.kind === 'accountLink';
      const letter = isLink ? await linkLetterOf(ctx, copy) : letterOf(ctx, copy);
      if (!letter) return refused(isLink ? 'linkWithdrawn' : 'noAddress');
      if (!field.isEmail(letter.to)) return refused('addressRefused');
      const file = letter.isSealed ? undefined : await attachmentMaker(ctx, copy.kind)?.(ctx, copy);
      try {
        await transport.sendMail({
          from,
          messageId: messageIdOf(ctx, copy, letter, from.address),
          // As objects, the addresses are not parsed as lists.
          to: { name: copy.readerName, address: letter.to },
          replyTo: letter.replyTo && { name: copy.senderName ?? '', address: letter.replyTo },
          subject: letter.topic,
          text: plainTextOf(letter),
          html: htmlOf(letter),
          attachments: file && [
            { filename: file.name, contentType: file.contentType, content: Buffer.from(file.bytes) },
          ],
          headers: {
            'Auto-Submitted': 'auto-generated',
            ...(letter.unsubscribe && {
              // Prepared, since some mail programs cannot read this header when it is folded.
              'List-Unsubscribe': { prepared: true, value: `<${letter.unsubscribe.url}>` },
              'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
            }),
          },
        });
        return { result: 'sent' };
      } catch (error) {
        return outcomeOf(error as SmtpError, (ctx.now.getTime() - Date.parse(copy.createdAt)) / 1000, isUp);
      }
    },
    close: () => transport.close(),
  };
}
