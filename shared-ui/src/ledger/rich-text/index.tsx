import { Loaded, useChunk } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import type { EditorProps } from './editor';

// The editor and the sanitiser are fetched only when a screen first shows rich text.

/** A form field that holds HTML with plain formatting and links. */
export function RichTextField(props: EditorProps): ReactNode {
  const chunk = useChunk('rich-text/editor', () => import('./editor'));
  return (
    <Loaded query={chunk} height={186}>
      {({ Editor }) => <Editor {...props} />}
    </Loaded>
  );
}

export function RichText({ markup }: { markup: string }): ReactNode {
  const chunk = useChunk('rich-text/view', () => import('./view'));
  return (
    <Loaded query={chunk} height={20}>
      {({ View }) => <View markup={markup} />}
    </Loaded>
  );
}
