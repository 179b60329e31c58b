import { Button, type ButtonProps, Loaded, useChunk, withTexts } from '@ajour/shared-ui';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { payingTexts } from './texts';
import { type Payment, usePaying } from './use-paying';

export function PayButton({
  payment,
  ...look
}: Pick<ButtonProps, 'label' | 'variant'> & { payment: Payment }): ReactNode {
  const { open } = usePaying();
  return <Button {...look} icon={Wallet} onPress={() => open(payment)} />;
}

/** The sheet that a Pay button or the address has opened. */
export function OpenSheet(): ReactNode {
  const { payment, close } = usePaying();
  return payment && <FetchedSheet key={JSON.stringify(payment)} payment={payment} onClose={close} />;
}

/** Its code and texts are fetched on first use, so that the overview comes without them. */
function FetchedSheet(props: { payment: Payment; onClose(): void }): ReactNode {
  const chunk = useChunk('mfe-self-service/sheet', () => withTexts(payingTexts, import('./payment-sheet')));
  return (
    <Loaded query={chunk} height={8}>
      {({ PaymentSheetDialog }) => <PaymentSheetDialog {...props} />}
    </Loaded>
  );
}
