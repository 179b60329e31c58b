export const SIGN_IN_METHODS = ['password', 'code', 'passkey'] as const;
export type SignInMethod = (typeof SIGN_IN_METHODS)[number];
