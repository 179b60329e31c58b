import type { OwnAccount, OwnProposal } from '@ajour/shared-domain/self-service';
import { outlookOf } from './outlook';

const account = (recipient: string, progress: object | null) =>
  ({ recipient, progress: progress && { target: 100, overdue: 0, next: null, ...progress } }) as OwnAccount;
const next = (date: string) => ({ next: { date, amount: 10 } });

test('what is overdue is added exactly, and being ahead elsewhere does not hide it', () => {
  const accounts = [account('A', { overdue: 0.1 }), account('B', next('2025-05-31')), account('C', { overdue: 0.2 })];
  expect(outlookOf({ accounts, proposals: [] })).toMatchObject({
    state: 'behind',
    overdue: 0.3,
    payments: [{ recipient: 'A' }, { recipient: 'C' }],
  });
});

test('on track, only what falls due first is named', () => {
  const accounts = [account('A', next('2025-07-31')), account('B', next('2025-05-31')), account('C', {})];
  expect(outlookOf({ accounts, proposals: [] })).toMatchObject({ state: 'onTrack', payments: [{ recipient: 'B' }] });
});

test.each([
  ['reached', [account('A', {})], ['accept']],
  ['awaitsParent', [account('A', {}), account('B', null)], ['awaitsParent']],
  ['proposed', [account('A', { target: 0 })], ['ask']],
  ['noTarget', [account('A', { target: 0 })], []],
])('with nothing due, the state can be %s', (state, accounts, steps) => {
  expect(outlookOf({ accounts, proposals: steps.map((step) => ({ step }) as OwnProposal) }).state).toBe(state);
});

test('while one status is hidden for a parent, being on track elsewhere is not the answer', () => {
  const accounts = [account('Club', null), account('Church', next('2025-05-31'))];
  expect(outlookOf({ accounts, proposals: [{ step: 'awaitsParent' } as OwnProposal] })).toMatchObject({
    state: 'awaitsParent',
    payments: [{ recipient: 'Church' }],
  });
});

test('the target of a club that was left is not reached, and not followed', () => {
  expect(outlookOf({ accounts: [{ ...account('Old', {}), hasLeft: true }], proposals: [] }).state).toBe('noTarget');
});
