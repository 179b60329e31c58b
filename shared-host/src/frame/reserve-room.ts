const PROPERTY = '--notices-height';

/** A ref that tells the page and its dialogs how tall the notices are, so that their last buttons scroll clear. */
export function reserveRoom(notices: HTMLElement): (() => void) | undefined {
  // A test's document has no layout to observe.
  if (typeof ResizeObserver === 'undefined') return undefined;
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty(PROPERTY, `${notices.offsetHeight}px`));
  observer.observe(notices);
  return () => {
    observer.disconnect();
    style.removeProperty(PROPERTY);
  };
}
