import type { Migration } from '../schema-builder';

export const remotes: Migration = async ({ table, index, type }) => {
  await table('remoteReleases', {
    id: type.id,
    name: 'text not null',
    description: 'text not null',
    externalUrl: 'text',
    previousId: 'integer references "remoteReleases"',
    publishedBy: 'text not null',
    publishedAt: 'text not null',
  });
  await table('remoteFiles', {
    releaseId: 'integer not null references "remoteReleases"',
    path: 'text not null',
    content: `${type.bytes} not null`,
  });
  await index('remoteFiles', ['releaseId', 'path'], { unique: true });
  await table('remotePointers', {
    name: 'text primary key',
    releaseId: 'integer not null references "remoteReleases"',
  });
};
