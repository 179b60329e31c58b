import { field } from '@ajour/shared-domain/api';
import type { MailSettings } from '#platform/settings';
import type { Courier } from '../outbox/courier';
import { type Outcome, refused } from '../outbox/outcome';
import { htmlOf, letterOf, plainTextOf } from './letter';
import { linkLetterOf } from './link-letter';

interface SmtpError {
  code?: string;
  command?: string;
  responseCode?: number;
}

const CONNECT_TIMEOUT_MS = 10_000;
const SILENCE_TIMEOUT_MS = 30_000;

/** SMTP says "never" with 5xx, and "not now" with 4xx. */
async function outcomeOf({ code, command, responseCode }: SmtpError, isUp: () => Promise<boolean>): Promise<Outcome> {
  const logged = { code: [code, responseCode].filter(Boolean).join(' ') };
  const isFinal = responseCode === undefined || responseCode >= 500;
  if (code === 'EAUTH' || responseCode === 530 || (command === 'MAIL FROM' && isFinal))
    return { ...logged, result: 'outage', failure: 'accountRefused' };
  if (code === 'EENVELOPE' || code === 'EMESSAGE') {
    const failure = code === 'EENVELOPE' ? 'addressRefused' : 'messageRefused';
    return isFinal ? { ...logged, result: 'refused', failure } : { ...logged, result: 'deferred', failure: 'deferred' };
  }
  // One mail that breaks the connection must not hold up the others.
  return { ...logged, result: (await isUp()) ? 'deferred' : 'outage', failure: 'unavailable' };
}

export async function mailCourier({ host, port, security, account, from }: MailSettings): Promise<Courier> {
  // Slow to load, so start-up does not wait for it.
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    host,
    port,
    auth: account,
    secure: security === 'tls',
    requireTLS: security === 'startTls',
    ignoreTLS: security === 'none',
    pool: true,
    maxConnections: 1,
    // Trying again is the outbox's job.
    maxRequeues: 0,
    connectionTimeout: CONNECT_TIMEOUT_MS,
    greetingTimeout: CONNECT_TIMEOUT_MS,
    socketTimeout: SILENCE_TIMEOUT_MS,
  });

  return {
    async carry(ctx, copy) {
      const isLink = copy.kind === 'accountLink';
      const letter = isLink ? await linkLetterOf(ctx, copy) : letterOf(ctx, copy);
      if (!letter) return refused(isLink ? 'linkWithdrawn' : 'noAddress');
      if (!field.isEmail(letter.to)) return refused('addressRefused');
      try {
        await transport.sendMail({
          from,
          // As objects, the addresses are not parsed as lists.
          to: { name: copy.readerName, address: letter.to },
          replyTo: letter.replyTo && { name: copy.senderName ?? '', address: letter.replyTo },
          subject: letter.topic,
          text: plainTextOf(letter),
          html: htmlOf(letter),
          headers: { 'Auto-Submitted': 'auto-generated' },
        });
        return { result: 'sent' };
      } catch (error) {
        return outcomeOf(error as SmtpError, () => transport.verify().catch(() => false));
      }
    },
    close: () => transport.close(),
  };
}
