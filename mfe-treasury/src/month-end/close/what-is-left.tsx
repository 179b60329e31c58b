import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import type { AccountMonth } from '@ajour/shared-domain/month-end';
import { useFormat } from '@ajour/shared-ui';
import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../texts';
import styles from './what-is-left.module.css';

export const isAllDone = ({ gaps, waitingCount, unexplainedPayouts }: AccountMonth): boolean =>
  gaps.length + waitingCount + unexplainedPayouts.length === 0;

interface Point {
  text: string;
  /** Where it is put right. A point that is done has none. */
  to?: string;
}

export function WhatIsLeft({ account, linesPath }: { account: AccountMonth; linesPath: string }): ReactNode {
  const t = useT();
  const { date, money } = useFormat();
  const { accountId, gaps, waitingCount, lateCount, unexplainedPayouts, mayClose } = account;
  const toWaiting = `${linesPath}&part=waiting`;
  const orDone = (left: Point[], done: string): Point[] => (left.length > 0 ? left : [{ text: done }]);
  const points = [
    ...orDone(
      gaps.map(({ from, to }) => ({
        text: t('close.gap', { from: date(from), to: date(to) }),
        to: mayClose ? `${TREASURY_PATHS.import}?account=${accountId}` : linesPath,
      })),
      t('close.covered'),
    ),
    ...orDone(
      [
        ...(waitingCount > lateCount
          ? [{ text: t('close.waiting', { count: waitingCount - lateCount }), to: toWaiting }]
          : []),
        ...(lateCount > 0 ? [{ text: t('close.late', { count: lateCount }), to: toWaiting }] : []),
      ],
      t('close.nothingWaits'),
    ),
    ...orDone(
      unexplainedPayouts.map((payout) => ({
        text: t('close.payout', { date: date(payout.date), amount: money(Math.abs(payout.amount)) }),
        to: TREASURY_PATHS.line(payout.lineId),
      })),
      t('close.payoutsExplained'),
    ),
  ];
  return (
    <ul className={styles.points}>
      {points.map(({ text, to }) => (
        <li key={text + to} data-done={!to}>
          {to ? <TriangleAlert size={18} aria-hidden /> : <CircleCheck size={18} aria-hidden />}
          {to ? <Link to={to}>{text}</Link> : text}
        </li>
      ))}
    </ul>
  );
}
