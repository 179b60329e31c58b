import type { Permission } from '@ajour/shared-domain/access';
import type { Locale } from '@ajour/shared-domain/languages';
import type { Audience, MessageKind } from '@ajour/shared-domain/messages';
import type { Generated } from 'kysely';
import type { Flag, Instant } from '#platform/database';

declare module '#platform/database' {
  interface Tables {
    messages: {
      id: Generated<number>;
      /** Null for a password link that its owner asked for, which is in no team's history. */
      teamId: number | null;
      kind: MessageKind;
      /** With `text`: as written, with the placeholders. Both are empty when Ajour words the message. */
      topic: string;
      text: string;
      searchText: string;
      audience: Audience | null;
      audienceName: string | null;
      /** The permission that a reader of the history needs. */
      visibleTo: Permission;
      /** The sender's, for recipients who have chosen none. */
      locale: Locale;
      senderId: number | null;
      createdAt: Instant;
    };
    /** One copy of a message. Names are filled in when it is read, so none is stored. */
    messageRecipients: {
      id: Generated<number>;
      messageId: number;
      personId: number;
      /** The recipient, or their child. */
      aboutId: number;
      /** JSON: the `Values` as they stood when the message was sent. */
      values: string;
      isInInbox: Flag;
      readAt: Instant | null;
      /** The account link that the mail carries. */
      linkHash: string | null;
    };
  }
}
