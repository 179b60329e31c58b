import type { Settings } from '#platform/settings';

export const OIDC_PREFIX = '/oidc';
export const FORGOT_PASSWORD_PATH = '/sign-in/forgot-password';
export const CLIENT_ID = 'ajour';
export const API_AUDIENCE = 'urn:ajour:api';
export const SESSION_COOKIE = 'ajour_session';

export function issuerOf(settings: Settings): string {
  return settings.publicUrl + OIDC_PREFIX;
}
