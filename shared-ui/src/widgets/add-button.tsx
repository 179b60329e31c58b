import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';

/** A page's primary action. */
export function AddButton(props: { label: string; isDisabled?: boolean; onPress(): void }): ReactNode {
  return <Button {...props} icon={Plus} iconOnly="onPhone" variant="primary" />;
}
