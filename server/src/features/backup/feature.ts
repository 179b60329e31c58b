import { PassThrough } from 'node:stream';
import type { StreamedDownload } from '@ajour/shared-domain/api';
import { downloadBackup } from '@ajour/shared-domain/backup';
import { audit, type Context, type Feature, route } from '#platform/calls';
import { unlessDiskFull } from '#platform/database';
import { writeBackup } from './write-backup';

async function streamBackup(ctx: Context): Promise<StreamedDownload> {
  const noted = ctx.write((writing) =>
    audit(writing, {
      record: 'backups',
      recordId: null,
      action: 'export',
      visibleTo: 'association.manage',
      teamId: null,
    }),
  );
  // A full disk is when a backup is needed most.
  await unlessDiskFull(noted);
  const chunks = new PassThrough();
  // A failure breaks the download off, so that half a backup is never taken for a whole one.
  writeBackup(ctx.services.store, chunks, ctx.now).catch((error: Error) => chunks.destroy(error));
  return {
    name: `ajour-${ctx.now.toISOString().slice(0, 10)}.backup`,
    contentType: 'application/octet-stream',
    chunks,
  };
}

export const backupFeature: Feature = {
  routes: [route(downloadBackup, streamBackup, { transaction: 'own' })],
};
