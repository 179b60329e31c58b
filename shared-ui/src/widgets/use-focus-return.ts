import { useEffect, useState } from 'react';

/** What has the focus, or the menu's button when that is a menu item, which is about to go. */
function opener(): HTMLElement | null {
  const focused = document.activeElement as HTMLElement | null;
  const trigger = focused?.closest('[role="menu"]')?.getAttribute('aria-labelledby');
  return trigger ? document.getElementById(trigger) : focused;
}

/** Gives the focus back when a dialog goes. React Aria loses track of it if a menu opened the dialog. */
export function useFocusReturn(): void {
  const [element] = useState(opener);
  useEffect(
    () => () => {
      requestAnimationFrame(() => document.activeElement === document.body && element?.focus());
    },
    [element],
  );
}
