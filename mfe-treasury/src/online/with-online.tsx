import { Loaded, useChunk } from '@ajour/shared-ui';
import type { ReactNode } from 'react';

type Parts = typeof import('./parts');

/** Fetches the code and texts of the connection to Stripe, so that a team without it never loads them. */
export function WithOnline({ height, children }: { height: number; children(parts: Parts): ReactNode }): ReactNode {
  const chunk = useChunk('mfe-treasury/online', async () => {
    const parts = await import('./parts');
    await parts.onlineTexts.load();
    return parts;
  });
  return (
    <Loaded query={chunk} height={height}>
      {children}
    </Loaded>
  );
}
