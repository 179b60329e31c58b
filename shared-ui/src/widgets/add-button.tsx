import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';

/** A page's primary action. */
export function AddButton({ label, onPress }: { label: string; onPress(): void }): ReactNode {
  return <Button label={label} icon={Plus} iconOnly="onPhone" variant="primary" onPress={onPress} />;
}
