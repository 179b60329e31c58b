import { cutText, type Holdings, type Identity, termsOf } from '#core/directory';
import type { Context } from '#platform/calls';

/** A sign-in that is under way belongs to no login yet, and may hold the name that was typed. */
async function endSignIns({ db }: Context, { login, namings }: Identity): Promise<void> {
  const terms = termsOf(namings);
  const open = await db.selectFrom('oidcRecords').select(['key', 'payload']).where('accountId', 'is', null).execute();
  for (const { key, payload } of open) {
    if (cutText(payload, terms) !== payload || (login && payload.includes(JSON.stringify(login.name))))
      await db.deleteFrom('oidcRecords').where('key', '=', key).execute();
  }
}

export const signInHoldings: Holdings = {
  oidcRecords: {
    own: { by: ['accountId'], isByLogin: true, export: 'never', merge: 'move', erase: 'delete', move: 'stay' },
    key: ['key'],
    secrets: ['key', 'payload', 'grantId', 'uid'],
    beforeErase: endSignIns,
  },
};
