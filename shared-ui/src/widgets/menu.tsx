import { Ellipsis } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import styles from './button.module.css';
import { LoadedPopup } from './loaded-popup';
import type { Action, FirstFocus } from './menu-popup';
import { onDemand } from './on-demand';

export type { Action };

interface Props {
  label: string;
  /** `false` stands for an action that does not apply. */
  actions: readonly (Action | false)[];
  /** The content and class of the button, in place of three dots. */
  trigger?: { content: ReactNode; className: string | undefined };
}

const popup = onDemand(() => import(/* webpackChunkName: 'menu' */ './menu-popup'));

const THREE_DOTS = { className: styles.button, 'data-variant': 'quiet', 'data-icon-only': 'always' };

export function Menu({ label, actions, trigger }: Props): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [openOn, setOpenOn] = useState<FirstFocus>();
  const close = (): void => setOpenOn(undefined);
  const shown = actions.filter((action) => action !== false);
  if (shown.length === 0) return null;

  function open(focus: FirstFocus): void {
    // Safari gives a clicked button no focus, and the menu returns the focus to where it was.
    button.current?.focus();
    setOpenOn(focus);
  }

  function openByKey(event: KeyboardEvent): void {
    if (!['Enter', ' ', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    // The key must make no click: React Aria takes that for a screen reader's, and gives no item the focus.
    event.preventDefault();
    open(event.key === 'ArrowUp' ? 'last' : 'first');
  }

  return (
    <>
      <button
        {...(trigger ? { className: trigger.className, 'aria-label': label } : THREE_DOTS)}
        ref={button}
        id={id}
        type="button"
        aria-haspopup="menu"
        aria-expanded={openOn !== undefined}
        onPointerEnter={popup.preload}
        onFocus={popup.preload}
        onClick={() => open(true)}
        onKeyDown={openByKey}
      >
        {trigger?.content ?? (
          <>
            <Ellipsis size={16} aria-hidden />
            <span>{label}</span>
          </>
        )}
      </button>
      {openOn && (
        <LoadedPopup code={popup} title={label} onClose={close}>
          {({ MenuPopup }) => (
            <MenuPopup
              actions={shown}
              button={button}
              buttonId={id}
              placement={trigger ? 'top start' : 'bottom end'}
              autoFocus={openOn}
              onClose={close}
            />
          )}
        </LoadedPopup>
      )}
    </>
  );
}
