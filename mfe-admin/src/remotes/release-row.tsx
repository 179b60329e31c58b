import type { Release } from '@ajour/shared-domain/federation';
import { useSettings } from '@ajour/shared-host';
import { Badge, Inline, LinkButton, Muted, useFormat } from '@ajour/shared-ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** Whether this browser can fetch the release's manifest and entry. None of its code is run. */
async function loads(folder: URL): Promise<boolean> {
  try {
    const request = { cache: 'no-store', signal: AbortSignal.timeout(8000) } as const;
    const manifest = (await (await fetch(new URL('mf-manifest.json', folder), request)).json()) as {
      metaData: { remoteEntry: { name: string } };
    };
    return (await fetch(new URL(manifest.metaData.remoteEntry.name, folder), { ...request, method: 'HEAD' })).ok;
  } catch {
    return false;
  }
}

export function ReleaseRow({ release }: { release: Release }): ReactNode {
  const t = useT();
  const { dateTime } = useFormat();
  const { registryUrl, allowOverrides } = useSettings();
  const { id, version, url, publishedAt, publishedBy, isRunning, misfit } = release;
  const folder = new URL(url, new URL(registryUrl, location.origin));
  const { data: doesLoad } = useQuery({ queryKey: ['releaseLoads', folder.href], queryFn: () => loads(folder) });

  return (
    <li>
      <div>
        <strong>{id === null ? t('remotes.bundled', { version }) : t('remotes.release', { version, id })}</strong>
        <p>
          <Muted>
            {publishedAt
              ? t('remotes.published', { time: dateTime(publishedAt), by: publishedBy ?? '' })
              : t('remotes.cameWithServer')}
          </Muted>
        </p>
        {misfit && (
          <p>
            <Muted>{misfit}</Muted>
          </p>
        )}
      </div>
      <Inline>
        {!isRunning && allowOverrides && doesLoad && !misfit && (
          <LinkButton to={`/preview/remotes?url=${encodeURIComponent(url)}`} label={t('remotes.try')} variant="quiet" />
        )}
        {isRunning && <Badge tone="blue">{t('remotes.running')}</Badge>}
        {doesLoad !== undefined &&
          (doesLoad && !misfit ? (
            <Badge tone="green">{t('remotes.loads')}</Badge>
          ) : (
            <Badge tone="red">{t('remotes.fails')}</Badge>
          ))}
      </Inline>
    </li>
  );
}
