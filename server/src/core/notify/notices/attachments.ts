import type { Download } from '@ajour/shared-domain/api';
import type { MessageKind } from '@ajour/shared-domain/messages';
import type { Context } from '#platform/calls';
import type { Copy } from './copies';

type MakeAttachment = (ctx: Context, copy: Copy) => Promise<Download>;

declare module '#platform/calls' {
  interface Feature {
    /** Makes the file that goes with a kind of message. The reader's right to the copy has been checked. */
    attachments?: Partial<Record<MessageKind, MakeAttachment>>;
  }
}

export function attachmentMaker({ services }: Context, kind: MessageKind): MakeAttachment | undefined {
  return services.features.find(({ attachments }) => attachments?.[kind])?.attachments?.[kind];
}
