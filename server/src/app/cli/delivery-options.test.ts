import { Command } from 'commander';
import { type DeliveryOptions, deliverySettingsOf, withDeliveryOptions } from './delivery-options';

function settings(...flags: string[]) {
  const command = withDeliveryOptions(new Command().exitOverride().configureOutput({ writeErr: () => undefined }));
  return deliverySettingsOf(command.parse(flags, { from: 'user' }).opts<DeliveryOptions>());
}

test.each([
  [
    'smtp://me%40x.org:p%2Fw@mail.example.org',
    { port: 587, security: 'startTls', account: { user: 'me@x.org', pass: 'p/w' } },
  ],
  ['smtps://mail.example.org', { port: 465, security: 'tls', account: undefined }],
  ['smtp://relay.example.org:25?tls=off', { port: 25, security: 'none' }],
  ['smtp://[::1]:1025', { host: '::1', security: 'none' }],
])('%s', (url, expected) => {
  expect(settings('--smtp-url', url, '--mail-from', 'Solvik, Oslo <post@example.org>').mail).toMatchObject({
    ...expected,
    from: { name: 'Solvik, Oslo', address: 'post@example.org' },
    perMinute: 0,
    isForDemo: false,
  });
});

test('--mail-rate is mails a minute', () => {
  const mail = ['--smtp-url', 'smtp://mail.example.org', '--mail-from', 'post@example.org'];
  expect(settings(...mail, '--mail-rate', '30').mail.perMinute).toBe(30);
});

test.each([
  [['--smtp-url', 'http://me:secret@mail.example.org'], /^--smtp-url must look like(?!.*secret)/],
  [['--smtp-url', 'smtp://mail.example.org'], /needs both/],
  [['--mail-from', 'post'], /must be post@example.org/],
  [['--telegram-token', 'secret/..'], /^--telegram-token must(?!.*secret)/],
])('%s is refused, and no secret is repeated', (flags, message) => {
  expect(() => settings(...flags)).toThrow(message);
});
