import type { Locale } from '@ajour/shared-domain/languages';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Actor, Context, NOBODY, type Services } from '#platform/calls';
import { inTheme, isLoopback } from '#platform/http';
import { problemTexts, Refusal } from '#platform/refusals';
import type { Settings } from '#platform/settings';

export function visitorContext(
  services: Services,
  request: FastifyRequest,
  locale: Locale,
  actor: Actor = NOBODY,
): Context {
  return new Context(services, { actor, access: 'public', locale, address: request.ip });
}

/** The origin that the request came to. A loopback name is kept, so that cookies and storage stay on one host. */
export function originOf(request: FastifyRequest, { publicUrl }: Settings): string {
  return isLoopback(request.hostname) ? `${request.protocol}://${request.host}` : publicUrl;
}

export function formField(request: FastifyRequest, name: string): string {
  const value = (request.body as Record<string, unknown> | undefined)?.[name];
  return typeof value === 'string' ? value : '';
}

export function sendPage(reply: FastifyReply, page: string, status = 200): FastifyReply {
  return reply
    .code(status)
    .header('cache-control', 'no-store')
    .type('text/html; charset=utf-8')
    .send(inTheme(page, reply.request));
}

/** A refusal in words, to show above the form. Any other error goes on. */
export function refusalText(error: unknown, locale: Locale): { status: number; text: string } {
  if (!(error instanceof Refusal)) throw error;
  return {
    status: error.status,
    text: error.problems.map(({ code, params }) => problemTexts(locale)(code, params)).join(' '),
  };
}
