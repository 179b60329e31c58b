import type { Outcome } from '../outbox/outcome';
import { type SmtpError, subjectOf } from './smtp-replies';

const SLOW_DOWN_SECONDS = 60;
const SENDER_REFUSED_SECONDS = 300;
const LONGEST_WAIT_SECONDS = 21_600;

/** SMTP says "never" with 5xx, and "not now" with 4xx. */
export async function outcomeOf(error: SmtpError, ageSeconds: number, isUp: () => Promise<boolean>): Promise<Outcome> {
  const { responseCode } = error;
  const code = [error.code, responseCode].filter(Boolean).join(' ');
  // A mail that is turned away again and again waits ever longer, so that it cannot keep the others paused.
  const ownSeconds = Math.min(ageSeconds / 4, LONGEST_WAIT_SECONDS);
  const subject = subjectOf(error);
  switch (subject) {
    case 'pace':
      return { code, result: 'throttled', seconds: SLOW_DOWN_SECONDS, ownSeconds };
    case 'sender':
      return { code, result: 'held', failure: 'accountRefused', seconds: SENDER_REFUSED_SECONDS, ownSeconds };
    case 'login':
      return { code, result: 'outage', failure: 'accountRefused' };
    case 'connection':
      // One mail that breaks the connection must not hold up the others.
      return { code, result: (await isUp()) ? 'deferred' : 'outage', failure: 'unavailable' };
    default:
      if (responseCode !== undefined && responseCode < 500) return { code, result: 'deferred', failure: 'deferred' };
      return { code, result: 'refused', failure: subject === 'recipient' ? 'addressRefused' : 'messageRefused' };
  }
}
