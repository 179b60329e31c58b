import { type Locale, preferredLocale } from '@ajour/shared-domain/languages';
import type { FastifyRequest } from 'fastify';

/** The browser's locale, unless a known one is asked for. */
export function localeOf(request: FastifyRequest, asked?: unknown): Locale {
  const accepted = (request.headers['accept-language'] ?? '').split(',').map((entry) => entry.split(';')[0] ?? '');
  return preferredLocale(typeof asked === 'string' ? [asked, ...accepted] : accepted);
}
