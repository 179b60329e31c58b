import { themeIn } from '@ajour/shared-domain/federation';
import type { FastifyRequest } from 'fastify';

/** The page is in the chosen theme from its first paint, before any script or stylesheet has come. */
export function inTheme(page: string, { headers }: FastifyRequest): string {
  const theme = themeIn(headers.cookie);
  if (theme === 'system') return page;
  return page.replace('<html', `<html data-theme="${theme}"`).replace('"light dark"', `"${theme}"`);
}
