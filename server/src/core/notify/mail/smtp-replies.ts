/** What nodemailer rejects with. Its `code` is the same for a refused sender, recipient and quota. */
export interface SmtpError {
  code?: string;
  command?: string;
  responseCode?: number;
  response?: string;
}

/** What a failure is about. `sender` includes the sender's quota, and `pace` asks for fewer mails. */
export type Subject = 'recipient' | 'message' | 'sender' | 'pace' | 'login' | 'connection';

// The patterns that begin with a dot match an enhanced status code of RFC 3463, without its class.
const SENDER_STATUS = /^\.(1\.[78]|4\.5)$/;
const RECIPIENT_STATUS = /^\.[12]\./;
const SIZE_STATUS = /^\.(3\.4|2\.3)$/;
const SENDER_WORDS = /sender|send ?as|relay|client host|not verified/i;
const LIMIT_WORDS = /quota|\brate|sending limit|daily limit|too (many|much)|throttl|slow down/i;

function subjectAtRecipient(status: string, words: string, isFinal: boolean): Subject {
  const channel = isFinal ? 'sender' : 'pace';
  // Postfix puts off its verdict on the sender until it has heard a recipient.
  if (SENDER_STATUS.test(status) || /sender address/i.test(words)) return channel;
  if (RECIPIENT_STATUS.test(status) || /mailbox|greylist/i.test(words)) return 'recipient';
  if (SENDER_WORDS.test(words) || LIMIT_WORDS.test(words)) return channel;
  return isFinal || status === '' || /recipient/i.test(words) ? 'recipient' : 'pace';
}

export function subjectOf({ code, command, responseCode, response = '' }: SmtpError): Subject {
  if (responseCode === undefined) {
    if (code === 'EAUTH') return 'login';
    if (code === 'EENVELOPE') return 'recipient';
    return code === 'EMESSAGE' ? 'message' : 'connection';
  }
  const isFinal = responseCode >= 500;
  if (responseCode === 421) return 'pace';
  if (code === 'EAUTH' || responseCode === 530) return isFinal ? 'login' : 'pace';
  if (code !== 'EENVELOPE' && code !== 'EMESSAGE') return 'connection';

  const status = /^\d{3}[ -][45](\.\d+\.\d+)/.exec(response)?.[1] ?? '';
  // A reply quotes addresses, which may hold any word.
  const words = response.replace(/\S*@\S*/g, '');
  if (command === 'RCPT TO') return subjectAtRecipient(status, words, isFinal);
  if (SIZE_STATUS.test(status)) return 'message';
  if (!isFinal) return 'pace';
  // Only after the final dot has the server seen the message.
  if (code === 'EENVELOPE') return 'sender';
  return SENDER_STATUS.test(status) || SENDER_WORDS.test(words) || LIMIT_WORDS.test(words) ? 'sender' : 'message';
}
