import { Muted } from '@ajour/shared-ui';
import type { ReactNode } from 'react';

/** A cell with a quiet note under its content, where there is one. */
export function TwoLines({ note, children }: { note: string | false | null; children: ReactNode }): ReactNode {
  return (
    <div>
      {children}
      {note && (
        <small>
          <br />
          <Muted>{note}</Muted>
        </small>
      )}
    </div>
  );
}
