import { join } from 'node:path';
import { TENANTS_FEATURE } from '@ajour/shared-domain/tenants';
import type { Command } from 'commander';
import { isLoopback, LOG_LEVELS, type LogSettings } from '#platform/http';
import { Failure } from '#platform/refusals';
import type { ExternalProvider, Settings } from '#platform/settings';
import { type DeliveryOptions, deliverySettingsOf, withDeliveryOptions } from './delivery-options';
import {
  addressRanges,
  date,
  origins,
  type StoreOptions,
  setting,
  toggle,
  webAddress,
  wholeNumber,
  withStoreOptions,
} from './options';

export interface ServeOptions extends StoreOptions, DeliveryOptions {
  port: number;
  host: string;
  demo: boolean;
  resetDemo: boolean;
  today?: string;
  allowedOrigins: string[];
  allowOverrides: boolean;
  rateLimit: number;
  trustProxy: boolean;
  proxyAddresses?: string[];
  logLevel: LogSettings['level'];
  logErrorMessages: boolean;
  tenants: boolean;
  supportEmail?: string;
  teamSettingsUrl?: string;
  oidcIssuer?: string;
  oidcClientId?: string;
  oidcAudience?: string;
  oidcScope: string;
  analyticsId?: string;
  analyticsUrl?: string;
  secretKey?: string;
}

export function withServeOptions(command: Command): Command {
  return withDeliveryOptions(withStoreOptions(command))
    .addOption(setting('--port <port>', 'the port to listen on; 0 takes a free one', wholeNumber(65_535)).default(3000))
    .addOption(setting('--host <address>', 'the address to listen on').default('127.0.0.1'))
    .addOption(toggle('--demo', 'serve the demo; refuses a store with real data'))
    .addOption(toggle('--reset-demo', 'with --demo: start the demo afresh'))
    .addOption(setting('--today <date>', "with --demo: set the demo's clock", date))
    .addOption(
      setting(
        '--allowed-origins <origins>',
        'other origins that may host the shell or a remote, separated by commas',
        origins,
      ).default([], 'none'),
    )
    .addOption(toggle('--allow-overrides', 'let QA point a remote at another release in their own browser'))
    .addOption(
      setting(
        '--rate-limit <calls>',
        'calls per minute from one address; 0 turns the limit off',
        wholeNumber(1e9),
      ).default(6000),
    )
    .addOption(toggle('--trust-proxy', 'believe the X-Forwarded headers of a proxy in front'))
    .addOption(
      setting(
        '--proxy-addresses <ranges>',
        'with --trust-proxy: believe only these, separated by commas',
        addressRanges,
      ),
    )
    .addOption(
      setting('--log-level <level>', 'info logs every request')
        .choices(LOG_LEVELS)
        .default(process.stderr.isTTY ? 'warn' : 'info', 'warn in a terminal, else info'),
    )
    .addOption(toggle('--log-error-messages', "also log errors' messages, which can quote personal data"))
    .addOption(
      setting(
        '--secret-key <key>',
        'encrypts identity numbers and other secrets (default: secret.key in the data folder)',
      ),
    )
    .addOption(toggle('--tenants', 'turn on the tenants feature flag'))
    .addOption(setting('--support-email <address>', 'the support address on the 403 page'))
    .addOption(setting('--team-settings-url <url>', 'an outside page that Team settings links to', webAddress))
    .addOption(setting('--oidc-issuer <url>', 'sign in through this external provider', webAddress))
    .addOption(setting('--oidc-client-id <id>', "Ajour's client id at that provider"))
    .addOption(setting('--oidc-audience <audience>', "the audience of that provider's access tokens"))
    .addOption(
      setting('--oidc-scope <scope>', 'the scope to ask that provider for').default(
        'openid profile email offline_access',
      ),
    )
    .addOption(setting('--analytics-id <id>', 'report page views under this id, if it is longer than 3 characters'))
    .addOption(setting('--analytics-url <url>', 'where to send page views', webAddress));
}

export function addressOf({ host }: ServeOptions, port: number): string {
  const isEverywhere = host === '0.0.0.0' || host === '::';
  const name = host.includes(':') ? `[${host}]` : host;
  return new URL(`http://${isEverywhere ? '127.0.0.1' : name}:${port}`).origin;
}

function externalProvider({
  oidcIssuer: issuer,
  oidcClientId: clientId,
  oidcAudience: audience,
  oidcScope: scope,
  demo,
}: ServeOptions): ExternalProvider | undefined {
  if (!issuer && !clientId && !audience) return undefined;
  if (!issuer || !clientId || !audience)
    throw new Failure('An external provider needs all of --oidc-issuer, --oidc-client-id and --oidc-audience.');
  if (demo) throw new Failure('The demo has its own sign-in, and cannot use an external provider.');
  if (issuer.startsWith('http:') && !isLoopback(new URL(issuer).hostname))
    throw new Failure('--oidc-issuer must be an https address.');
  return { issuer, clientId, audience, scope };
}

export function settingsOf(options: ServeOptions): Settings {
  const {
    allowedOrigins,
    allowOverrides,
    rateLimit,
    trustProxy,
    supportEmail,
    analyticsId = '',
    analyticsUrl,
  } = options;
  if ((options.today || options.resetDemo) && !options.demo)
    throw new Failure('--today and --reset-demo go with --demo.');
  if (options.proxyAddresses?.length && !trustProxy) throw new Failure('--proxy-addresses goes with --trust-proxy.');
  if (options.secretKey !== undefined && options.secretKey.length < 32)
    throw new Failure('--secret-key must have at least 32 characters.');
  if (analyticsId.length > 3 && !analyticsUrl) throw new Failure('--analytics-id needs --analytics-url.');
  return {
    publicUrl: options.publicUrl ?? addressOf(options, options.port),
    allowedOrigins,
    allowOverrides,
    rateLimit,
    trustProxy,
    supportEmail,
    teamSettingsUrl: options.teamSettingsUrl,
    secretKey: options.secretKey,
    secretKeyFile: join(options.data, 'secret.key'),
    proxyAddresses: options.proxyAddresses,
    features: options.tenants ? [TENANTS_FEATURE] : [],
    ...deliverySettingsOf(options),
    provider: externalProvider(options),
    analytics: analyticsId.length > 3 && analyticsUrl ? { id: analyticsId, url: analyticsUrl } : undefined,
  };
}
