import type { FastifyInstance } from 'fastify';
import icons from './icons.json';

const MANIFEST_PATH = '/manifest.webmanifest';
const ACCENT = '#4a2eff';

const iconPath = (size: string): string => `/icons/ajour-${size}.png`;

/** For the head of every page that someone may install from. */
export const INSTALL_LINKS = `<link rel="manifest" href="${MANIFEST_PATH}"><link rel="apple-touch-icon" href="${iconPath('180')}">`;

/** There is no service worker, on purpose: a phone that is lost or lent must hold nobody's figures. */
const MANIFEST = {
  id: '/me',
  name: 'Ajour',
  short_name: 'Ajour',
  start_url: '/me',
  scope: '/',
  display: 'standalone',
  theme_color: ACCENT,
  background_color: ACCENT,
  // The tick stays within the middle that every mask leaves.
  icons: ['any', 'maskable'].flatMap((purpose) =>
    ['192', '512'].map((size) => ({ src: iconPath(size), sizes: `${size}x${size}`, type: 'image/png', purpose })),
  ),
};

export function serveManifest(app: FastifyInstance): void {
  app.addHook('onRequest', async (_request, reply) => {
    reply.header('cache-control', 'public, max-age=86400');
  });
  app.get(MANIFEST_PATH, (_request, reply) => reply.type('application/manifest+json').send(MANIFEST));
  for (const [size, png] of Object.entries(icons))
    app.get(iconPath(size), (_request, reply) => reply.type('image/png').send(Buffer.from(png, 'base64')));
}
