import { createHmac, timingSafeEqual } from 'node:crypto';
import { MUTABLE_TOPICS, type MutableTopic } from '@ajour/shared-domain/messages';
import type { Services } from '#platform/calls';

export const UNSUBSCRIBE_PATH = '/unsubscribe';

export interface Subscription {
  personId: number;
  topic: MutableTopic;
}

function tokenOf({ fingerprintKey }: Services, { personId, topic }: Subscription): string {
  const signature = createHmac('sha256', fingerprintKey).update(`unsubscribe ${personId} ${topic}`).digest('hex');
  return `${personId}-${topic}-${signature.slice(0, 32)}`;
}

/** It lasts for as long as the mail is kept, since all that it can do is to turn one topic off for one reader. */
export function unsubscribeUrl(services: Services, subscription: Subscription): string {
  return `${services.settings.publicUrl}${UNSUBSCRIBE_PATH}/${tokenOf(services, subscription)}`;
}

/** Undefined for a token that this installation did not sign. */
export function subscriptionIn(services: Services, token: string): Subscription | undefined {
  const [id, name] = token.split('-');
  const topic = MUTABLE_TOPICS.find((known) => known === name);
  if (!topic) return undefined;
  const subscription = { personId: Number(id), topic };
  const [given, signed] = [Buffer.from(token), Buffer.from(tokenOf(services, subscription))];
  return given.length === signed.length && timingSafeEqual(given, signed) ? subscription : undefined;
}
