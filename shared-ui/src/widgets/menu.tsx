import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, MenuTrigger } from 'react-aria-components';
import { Button, type Icon } from './button';
import { MenuPopup } from './menu-popup';

export interface Action {
  label: string;
  icon?: Icon | undefined;
  isDisabled?: boolean | undefined;
  isDanger?: boolean | undefined;
  onAction(): void;
}

interface Props {
  label: string;
  /** `false` stands for an action that does not apply. */
  actions: readonly (Action | false)[];
  /** The content and class of the button, in place of three dots. */
  trigger?: { content: ReactNode; className: string | undefined };
}

export function Menu({ label, actions, trigger }: Props): ReactNode {
  const shown = actions.filter((action) => action !== false);
  if (shown.length === 0) return null;
  return (
    <MenuTrigger>
      {trigger ? (
        <AriaButton aria-label={label} className={trigger.className}>
          {trigger.content}
        </AriaButton>
      ) : (
        <Button label={label} icon={Ellipsis} iconOnly="always" variant="quiet" />
      )}
      <MenuPopup actions={shown} popover={{ placement: trigger ? 'top start' : 'bottom end' }} />
    </MenuTrigger>
  );
}
