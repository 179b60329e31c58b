import { Skeleton } from '@ajour/shared-ui';
import { lazy, type ReactNode, Suspense } from 'react';
import type { EditorProps } from './editor';

// The editor and the sanitiser are fetched only when a screen first shows rich text.
const Editor = lazy(async () => ({ default: (await import('./editor')).Editor }));
const View = lazy(async () => ({ default: (await import('./view')).View }));

/** A form field that holds HTML with plain formatting and links. */
export function RichTextField(props: EditorProps): ReactNode {
  return (
    <Suspense fallback={<Skeleton height={186} />}>
      <Editor {...props} />
    </Suspense>
  );
}

export function RichText({ markup }: { markup: string }): ReactNode {
  return (
    <Suspense fallback={<Skeleton height={20} />}>
      <View markup={markup} />
    </Suspense>
  );
}
