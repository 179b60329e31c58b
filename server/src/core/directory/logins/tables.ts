import type { RoleId } from '@ajour/shared-domain/access';
import type { SignInMethod } from '@ajour/shared-domain/accounts';
import type { Locale } from '@ajour/shared-domain/languages';
import type { Generated } from 'kysely';
import type { Flag, Instant, Versioned } from '#platform/database';

declare module '#platform/database' {
  interface Tables {
    logins: {
      id: Generated<number>;
      name: string;
      nameKey: string;
      personId: number | null;
      passwordHash: string | null;
      /** With `subject`: the identity at an external provider. */
      issuer: string | null;
      subject: string | null;
      culture: Locale | null;
      /** Access tokens from before this moment are refused. */
      signedOutAt: Instant | null;
    };
    roleGrants: Versioned & { personId: number; organizationId: number; roleId: RoleId };
    /** Invitations and password links. One without a person is the set-up link. */
    accountLinks: {
      tokenHash: string;
      personId: number | null;
      email: string | null;
      createdByLoginId: number | null;
      /** Such a link works only while its maker is the person's guardian. */
      isByGuardian: Generated<Flag>;
      expiresAt: Instant;
    };
    /** A token acts as a login, or deploys one remote. */
    apiTokens: {
      id: Generated<number>;
      tokenHash: string;
      loginId: number | null;
      remoteName: string | null;
      createdAt: Instant;
      expiresAt: Instant | null;
      revokedAt: Instant | null;
    };
    oidcRecords: {
      key: string;
      payload: string;
      grantId: string | null;
      uid: string | null;
      accountId: string | null;
      consumedAt: number | null;
      expiresAt: Instant;
    };
    signInAttempts: { key: string; count: number; expiresAt: Instant };
    /** One browser's sign-in. Its id is the provider's, and its moments are in real time, also on a demo's clock. */
    loginSessions: {
      id: string;
      loginId: number;
      method: Generated<SignInMethod>;
      hasSecondFactor: Generated<Flag>;
      /** "Keep me signed in". */
      isKept: Generated<Flag>;
      /** The guardian whose mailed code opened it. */
      guardianLoginId: number | null;
      /** With `provenAt` and `lastSeenAt`: null for a session that is older than this table. */
      device: string | null;
      provenAt: Instant | null;
      lastSeenAt: Instant | null;
      expiresAt: Instant;
    };
    signInCodes: {
      /** What the mail in the outbox knows the code by. */
      ticket: string;
      loginId: number;
      /** Set when the code goes to a guardian. */
      guardianLoginId: number | null;
      /** A hash of the sign-in that asked for the code. It works in no other. */
      binding: string;
      /** Null until the mail is written. */
      codeHash: string | null;
      guesses: Generated<number>;
      expiresAt: Instant;
    };
    passkeys: {
      id: Generated<number>;
      loginId: number;
      credentialId: string;
      publicKey: string;
      counter: number;
      /** Separated by commas. */
      transports: string;
      device: string | null;
      createdAt: Instant;
      lastUsedAt: Instant | null;
    };
    authenticators: {
      id: Generated<number>;
      loginId: number;
      sealedSecret: string;
      /** The time step of the last code that was taken. No code up to it works again. */
      lastStep: number;
      createdAt: Instant;
    };
    recoveryCodes: { codeHash: string; loginId: number };
  }
}
