import type { Migration } from '../schema-builder';

export const waysToSignIn: Migration = async ({ table, addColumns, index, run, type }) => {
  const loginId = 'integer not null references logins on delete cascade';
  await addColumns('accountLinks', { isByGuardian: 'integer not null default 0' });

  await table('loginSessions', {
    id: 'text primary key',
    loginId,
    method: "text not null default 'password'",
    hasSecondFactor: 'integer not null default 0',
    isKept: 'integer not null default 0',
    guardianLoginId: 'integer',
    device: 'text',
    provenAt: 'text',
    lastSeenAt: 'text',
    expiresAt: 'text not null',
  });
  await index('loginSessions', ['loginId']);
  await run(
    `insert into "loginSessions" ("id", "loginId", "expiresAt")
     select "uid", logins."id", max("expiresAt") from "oidcRecords"
     join logins on cast(logins."id" as text) = "accountId" where "uid" is not null group by "uid", logins."id"`,
  );

  await table('signInCodes', {
    ticket: 'text primary key',
    loginId,
    guardianLoginId: 'integer',
    binding: 'text not null',
    codeHash: 'text',
    guesses: 'integer not null default 0',
    expiresAt: 'text not null',
  });
  await index('signInCodes', ['binding']);

  await table('passkeys', {
    id: type.id,
    loginId,
    credentialId: 'text not null unique',
    publicKey: 'text not null',
    counter: 'bigint not null',
    transports: 'text not null',
    device: 'text',
    createdAt: 'text not null',
    lastUsedAt: 'text',
  });
  await index('passkeys', ['loginId']);
  await table('authenticators', {
    id: type.id,
    loginId: `${loginId} unique`,
    sealedSecret: 'text not null',
    lastStep: 'integer not null',
    createdAt: 'text not null',
  });
  await table('recoveryCodes', { codeHash: 'text primary key', loginId });
  await index('recoveryCodes', ['loginId']);
};
