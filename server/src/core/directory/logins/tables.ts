import type { RoleId } from '@ajour/shared-domain/access';
import type { Locale } from '@ajour/shared-domain/languages';
import type { Generated } from 'kysely';
import type { Instant, Versioned } from '#platform/database';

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
  }
}
