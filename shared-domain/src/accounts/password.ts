import * as z from 'zod';

/** A form with a name and a password that is posted here spares this browser the sign-in page, once. */
export const HAND_OVER_PATH = '/sign-in/hand-over';

/** The server's own page for a login's sessions, passkeys and second factor. */
export const SECURITY_PATH = '/sign-in/security';

export const MIN_PASSWORD_LENGTH = 10;

export const password = z.string().min(MIN_PASSWORD_LENGTH).max(200);
