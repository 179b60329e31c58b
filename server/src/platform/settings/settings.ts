import type { KeySource } from '#platform/secrets';

export interface MailSettings {
  host: string;
  port: number;
  security: 'tls' | 'startTls' | 'none';
  account?: { user: string; pass: string } | undefined;
  from: { name: string; address: string };
  /** The most mails that all servers together send in a minute; 0 is no limit. */
  perMinute: number;
  /** A demo's addresses are invented and its visitors are anyone, so it mails only when told to. */
  isForDemo: boolean;
}

export interface TelegramSettings {
  url: string;
  token: string;
}

export interface StripeSettings {
  url: string;
  /** A demo talks to Stripe only at an address that was given. */
  isForDemo: boolean;
}

export interface ExternalProvider {
  issuer: string;
  clientId: string;
  audience: string;
  scope: string;
}

export interface Settings extends KeySource {
  /** The origin that users reach the server at. Links and the sign-in issuer use it. */
  publicUrl: string;
  /** The other origins that may host the shell or a remote. */
  allowedOrigins: string[];
  allowOverrides: boolean;
  /** Calls per minute from one address; 0 is no limit. */
  rateLimit: number;
  trustProxy: boolean;
  /** The proxies' addresses or ranges. Without any, whoever connects is taken for the one proxy. */
  proxyAddresses?: string[] | undefined;
  features: string[];
  provider?: ExternalProvider | undefined;
  supportEmail?: string | undefined;
  /** An outside page that Team settings links to. */
  teamSettingsUrl?: string | undefined;
  mail?: MailSettings | undefined;
  telegram?: TelegramSettings | undefined;
  /** Without it, nothing is ever sent to Stripe. */
  stripe?: StripeSettings | undefined;
  analytics?: { id: string; url: string } | undefined;
}
