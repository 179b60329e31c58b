import { useAction } from '@ajour/shared-auth';
import {
  answerMaybeDuplicate,
  type BankLine,
  bookBankLine,
  type OpenLine,
  setBankLineAside,
} from '@ajour/shared-domain/banking';
import { notifyError } from '@ajour/shared-host';
import { useRef, useState } from 'react';
import type { Booking } from '../lines/booking-form';
import type { SettingAside } from '../lines/set-aside-form';

/** Two presses within this time are one double press, whose second half would land on the next line. */
const DOUBLE_PRESS_MS = 400;

export interface Settling {
  /** The last line that was settled here, as it was before and as it is now. Undo puts it back. */
  last: { before: OpenLine; after: BankLine } | undefined;
  book(line: OpenLine, booking: Booking): Promise<void>;
  setAside(line: OpenLine, choice: SettingAside): Promise<void>;
  answer(line: OpenLine, isSame: boolean): Promise<void>;
  /** Runs an action that no dialog confirms, once per press. */
  press(action: () => Promise<void>): void;
  undo(): void;
}

export function useSettling(): Settling {
  const [book, setAside, answer] = [
    useAction(bookBankLine),
    useAction(setBankLineAside),
    useAction(answerMaybeDuplicate),
  ];
  const [last, setLast] = useState<Settling['last']>();
  const busyUntil = useRef(0);
  const seen = ({ id, version }: BankLine): { id: number; version: number } => ({ id, version });

  function press(action: () => Promise<void>): void {
    const now = performance.now();
    if (now < busyUntil.current) return;
    busyUntil.current = Number.POSITIVE_INFINITY;
    void action()
      .catch(notifyError)
      .finally(() => {
        busyUntil.current = now + DOUBLE_PRESS_MS;
      });
  }

  return {
    last,
    press,
    book: async (before, booking) => setLast({ before, after: await book({ ...seen(before), ...booking }) }),
    setAside: async (before, choice) => setLast({ before, after: await setAside({ ...seen(before), ...choice }) }),
    async answer(line, isSame) {
      await answer({ ...seen(line), isSame });
      setLast(undefined);
    },
    undo: () =>
      press(async () => {
        if (last) await book({ ...seen(last.after), shares: last.before.bookings });
        setLast(undefined);
      }),
  };
}
