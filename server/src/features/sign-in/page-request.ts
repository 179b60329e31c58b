import type { Locale } from '@ajour/shared-domain/languages';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Context, NOBODY, type Services } from '#platform/calls';
import { problemTexts, Refusal } from '#platform/refusals';

export function visitorContext(services: Services, request: FastifyRequest, locale: Locale): Context {
  return new Context(services, { actor: NOBODY, access: 'public', locale, address: request.ip });
}

export function formField(request: FastifyRequest, name: string): string {
  const value = (request.body as Record<string, unknown> | undefined)?.[name];
  return typeof value === 'string' ? value : '';
}

export function sendPage(reply: FastifyReply, page: string, status = 200): FastifyReply {
  return reply.code(status).header('cache-control', 'no-store').type('text/html; charset=utf-8').send(page);
}

/** A refusal in words, to show above the form. Any other error goes on. */
export function refusalText(error: unknown, locale: Locale): { status: number; text: string } {
  if (!(error instanceof Refusal)) throw error;
  return {
    status: error.status,
    text: error.problems.map(({ code, params }) => problemTexts(locale)(code, params)).join(' '),
  };
}
