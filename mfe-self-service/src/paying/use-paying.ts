import { field } from '@ajour/shared-domain/api';
import { LEDGER_NAMES, type LedgerName } from '@ajour/shared-domain/ledger';
import { useEffect, useRef } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';

/** Who pays whom, and for what. */
export interface Payment {
  personId: number | undefined;
  ledger: LedgerName;
  fundId?: number | undefined;
  /** What a child has asked a parent for. */
  amount?: number | undefined;
}

const PARAMS = ['pay', 'for', 'fund', 'amount'];

/** The open payment sheet lives in the address, so that a message can link to it and Back closes it. */
export function usePaying(): { payment: Payment | undefined; open(payment: Payment): void; close(): void } {
  const [params, setParams] = useSearchParams();
  const navigate = useNavigate();
  const isOpenedHere = useLocation().state === 'paying';
  const ledger = LEDGER_NAMES.find((name) => name === params.get('pay'));
  const idIn = (name: string): number | undefined => field.id.safeParse(Number(params.get(name))).data;
  const asked = Number(params.get('amount'));
  const amount = field.positiveAmount.safeParse(asked).success ? asked : undefined;
  // The address changes a moment after a press, and a double click must add only one step to the history.
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = ledger !== undefined;
  }, [ledger]);
  const others = [...params].filter(([name]) => !PARAMS.includes(name));

  return {
    payment: ledger && { ledger, personId: idIn('for'), fundId: idIn('fund'), amount },
    open({ ledger: pay, personId, fundId }) {
      const given = Object.entries({ pay, for: personId, fund: fundId }).filter(([, value]) => value !== undefined);
      const next = [...others, ...given.map(([name, value]): [string, string] => [name, String(value)])];
      setParams(next, { state: 'paying', replace: isOpen.current, preventScrollReset: true });
      isOpen.current = true;
    },
    close: () => (isOpenedHere ? void navigate(-1) : setParams(others, { replace: true, preventScrollReset: true })),
  };
}
