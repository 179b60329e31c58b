import type { Holdings, Identity } from '#core/directory';
import type { Context } from '#platform/calls';

async function forgetPublisher({ db }: Context, { login }: Identity): Promise<void> {
  if (login)
    await db.updateTable('remoteReleases').set({ publishedBy: '' }).where('publishedBy', '=', login.name).execute();
}

export const remoteHoldings: Holdings = {
  remoteReleases: { plain: ['name', 'description', 'externalUrl', 'publishedBy'], beforeErase: forgetPublisher },
  remoteFiles: { plain: ['path', 'content'] },
  remotePointers: { plain: ['name'] },
};
