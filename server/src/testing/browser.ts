import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { isoCBOR } from '@simplewebauthn/server/helpers';
import { TOTP } from 'otpauth';
import type { TestServer } from './test-server';

const VERIFIER = 'a'.repeat(50);
const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest();

export async function listen({ app }: TestServer): Promise<string> {
  await app.listen({ host: '127.0.0.1', port: 0 });
  return `http://localhost:${(app.server.address() as AddressInfo).port}`;
}

/** A browser without scripts: it keeps cookies, follows redirects, and does the shell's part of a sign-in. */
export function browserAt(origin: string) {
  const cookies = new Map<string, string>();
  const post = (path: string, fields: Record<string, string>) =>
    fetch(`${origin}/oidc${path}`, { method: 'POST', body: new URLSearchParams({ client_id: 'ajour', ...fields }) });

  const browser = {
    origin,
    cookies,
    url: origin,
    body: '',
    tokens: undefined as { access_token: string; refresh_token: string; id_token: string } | undefined,

    /** Resolves to what the user sees: "in", a page's title, or its title and its complaint. */
    async go(address: string, form?: Record<string, string>, headers = {}): Promise<string> {
      const url = new URL(address, browser.url);
      const hint = url.pathname === '/login' && url.searchParams.get('as');
      if (hint) return browser.start({ login_hint: hint, prompt: 'login' });
      if (url.pathname === '/login') return 'out';
      if (url.pathname === '/callback') {
        const redeemed = {
          code: url.searchParams.get('code'),
          code_verifier: VERIFIER,
          redirect_uri: `${origin}/callback`,
        };
        const reply = await post('/token', { grant_type: 'authorization_code', ...redeemed });
        browser.tokens = await reply.json();
        return reply.ok ? 'in' : 'refused';
      }
      const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
      const reply = await fetch(url, {
        redirect: 'manual',
        headers: { cookie, origin, 'sec-fetch-site': 'same-origin', 'user-agent': 'iPhone Safari', ...headers },
        ...(form && { method: 'POST', body: new URLSearchParams(form) }),
      });
      for (const [, name, value] of reply.headers.getSetCookie().map((line) => /^(.*?)=([^;]*)/.exec(line)))
        value ? cookies.set(name, value) : cookies.delete(name);
      Object.assign(browser, { url: url.href, body: await reply.text() });
      if (reply.headers.has('location')) return browser.go(reply.headers.get('location'));
      return [/<h1>(.*?)</, /role="alert">(.*?)</].flatMap((part) => part.exec(browser.body)?.[1] ?? []).join(': ');
    },
    submit: (form: Record<string, string>, headers = {}) => browser.go(browser.url, form, headers),
    start(extra = {}): Promise<string> {
      const query = new URLSearchParams({
        ...{ client_id: 'ajour', response_type: 'code', scope: 'openid', redirect_uri: `${origin}/callback` },
        ...{ code_challenge_method: 'S256', code_challenge: sha256(VERIFIER).toString('base64url'), ...extra },
      });
      return browser.go(`${origin}/oidc/auth?${query}`);
    },
    /** Whether the refresh token still works. */
    async refresh(): Promise<boolean> {
      const reply = await post('/token', { grant_type: 'refresh_token', refresh_token: browser.tokens.refresh_token });
      if (reply.ok) browser.tokens = await reply.json();
      return reply.ok;
    },
    async logOut(): Promise<string> {
      const query = new URLSearchParams({
        id_token_hint: browser.tokens.id_token,
        post_logout_redirect_uri: `${origin}/login`,
      });
      await browser.go(`${origin}/oidc/session/end?${query}`);
      return browser.go('/oidc/session/end/confirm', {
        xsrf: /name="xsrf" value="(.*?)"/.exec(browser.body)[1],
        logout: 'yes',
      });
    },
  };
  return browser;
}

export type Browser = ReturnType<typeof browserAt>;

/** What an authenticator app shows once it has read the page's QR code. */
export const appCodeOn = ({ body }: Browser) => new TOTP({ secret: /secret=(\w+)/.exec(body)[1] }).generate();

/** A device with one passkey. It answers a page's step as the page's script would. */
export function passkeyDevice() {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const { x, y } = publicKey.export({ format: 'jwk' });
  const bytesOf = (text: string) => new Uint8Array(Buffer.from(text, 'base64url'));
  const coseKey = isoCBOR.encode(
    new Map<number, number | Uint8Array>([
      [1, 2],
      [3, -7],
      [-1, 1],
      [-2, bytesOf(x)],
      [-3, bytesOf(y)],
    ]),
  );
  const rawId = randomBytes(16);

  return async (browser: Browser, step: string, { origin = browser.origin, isVerified = true } = {}) => {
    await browser.submit({ step: `${step}Options` });
    const { challenge, user } = JSON.parse(browser.body);
    const clientData = Buffer.from(
      JSON.stringify({ type: user ? 'webauthn.create' : 'webauthn.get', challenge, origin }),
    );
    const flags = 0x01 | (isVerified ? 0x04 : 0) | (user ? 0x40 : 0);
    const attested = user ? [Buffer.alloc(16), Buffer.from([0, rawId.length]), rawId, coseKey] : [];
    const authData = Buffer.concat([sha256('localhost'), Buffer.from([flags, 0, 0, 0, 0]), ...attested]);
    const attestation = new Map<string, never>(
      Object.entries({ fmt: 'none', attStmt: new Map(), authData: new Uint8Array(authData) }) as never,
    );
    const parts = user
      ? { attestationObject: isoCBOR.encode(attestation) }
      : {
          authenticatorData: authData,
          signature: sign('sha256', Buffer.concat([authData, sha256(clientData)]), privateKey),
        };
    const response = Object.fromEntries(
      Object.entries({ ...parts, clientDataJSON: clientData }).map(([name, bytes]) => [
        name,
        Buffer.from(bytes).toString('base64url'),
      ]),
    );
    const id = rawId.toString('base64url');
    return { step, answer: JSON.stringify({ id, rawId: id, type: 'public-key', response }) };
  };
}
