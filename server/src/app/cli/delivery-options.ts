import { field } from '@ajour/shared-domain/api';
import { type Command, InvalidArgumentError } from 'commander';
import { isLoopback } from '#platform/http';
import { Failure } from '#platform/refusals';
import type { MailSettings, Settings, TelegramSettings } from '#platform/settings';
import { origin, setting, toggle, webAddress, wholeNumber } from './options';

const STRIPE_URL = 'https://api.stripe.com';

type MailServer = Omit<MailSettings, 'from' | 'perMinute' | 'isForDemo'>;

export interface DeliveryOptions {
  smtpUrl?: MailServer;
  mailFrom?: MailSettings['from'];
  mailRate: number;
  demoMail: boolean;
  telegramToken?: string;
  telegramUrl: string;
  stripeUrl?: string;
}

// The parsers of secrets throw a `Failure`, since commander's own error would print the value.

function mailServer(text: string): MailServer {
  try {
    const { protocol, hostname, port, username, password, search } = new URL(text);
    if (!/^smtps?:$/.test(protocol) || !hostname || !['', '?tls=off'].includes(search)) throw new TypeError();
    const isPlain = search !== '' || isLoopback(hostname);
    return {
      host: hostname.replace(/^\[|\]$/g, ''),
      port: Number(port) || (protocol === 'smtps:' ? 465 : 587),
      security: protocol === 'smtps:' ? 'tls' : isPlain ? 'none' : 'startTls',
      account: username ? { user: decodeURIComponent(username), pass: decodeURIComponent(password) } : undefined,
    };
  } catch {
    throw new Failure('--smtp-url must look like smtp://user:password@host:587, with special characters URL-encoded.');
  }
}

function sender(text: string): MailSettings['from'] {
  const [, name = 'Ajour', address = text] = /^(.+?)\s*<(.+)>$/.exec(text) ?? [];
  if (!field.isEmail(address))
    throw new InvalidArgumentError('It must be post@example.org or "Solvik church <post@example.org>".');
  return { name, address };
}

function botToken(text: string): string {
  if (!/^\d+:[\w-]+$/.test(text)) throw new Failure('--telegram-token must be as BotFather gave it: 123456:ABC-def…');
  return text;
}

export function withDeliveryOptions(command: Command): Command {
  return command
    .addOption(setting('--smtp-url <url>', 'send mail through smtp://user:password@host:587, or smtps://…', mailServer))
    .addOption(setting('--mail-from <address>', 'the sender of that mail', sender))
    .addOption(
      setting('--mail-rate <mails>', 'the most mails to send in a minute; 0 is no limit', wholeNumber(6000)).default(0),
    )
    .addOption(toggle('--demo-mail', "let a demo mail its invented people, for a test's mail server"))
    .addOption(setting('--telegram-token <token>', 'send Telegram messages as this bot', botToken))
    .addOption(setting('--telegram-url <url>', "the Bot API's address", webAddress).default('https://api.telegram.org'))
    .addOption(
      setting('--stripe-url <url>', `the address of Stripe's API (default: ${STRIPE_URL}, and none in a demo)`, origin),
    );
}

export function deliverySettingsOf(options: DeliveryOptions): {
  mail: MailSettings | undefined;
  telegram: TelegramSettings | undefined;
  stripe: Settings['stripe'];
} {
  const { smtpUrl, mailFrom: from, demoMail: isForDemo, telegramToken: token, telegramUrl } = options;
  if (!smtpUrl !== !from) throw new Failure('Mail needs both --smtp-url and --mail-from.');
  return {
    mail: smtpUrl && from && { ...smtpUrl, from, perMinute: options.mailRate, isForDemo },
    telegram: token ? { token, url: telegramUrl.replace(/\/+$/, '') } : undefined,
    stripe: { url: options.stripeUrl ?? STRIPE_URL, isForDemo: options.stripeUrl !== undefined },
  };
}
