import { type ReactNode, useLayoutEffect, useRef } from 'react';
import styles from './rich-text.module.css';
import { safeFragment } from './safe-fragment';

export function View({ markup }: { markup: string }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fragment = safeFragment(markup);
    // The text is often read inside a form, which following a link must not leave.
    for (const link of fragment.querySelectorAll('a')) Object.assign(link, { target: '_blank', rel: 'noreferrer' });
    element.current?.replaceChildren(fragment);
  }, [markup]);
  return <div ref={element} className={styles.text} />;
}
