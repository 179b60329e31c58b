import { Icon, type IconNode } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import styles from './sidebar.module.css';

/** How a remote's build starts a lucide icon's address. */
const BUILT = /^data:image\/svg\+xml,%3Csvg [^%]*viewBox='0 0 24 24' fill='none' stroke='currentColor'/;
const SHAPE = /%3C(path|circle|ellipse|rect|line|polyline|polygon) ([^%]*)%3E/g;
const GEOMETRY = /(?:^| )(d|points|c?[xy][12]?|r[xy]?|width|height|fill)='([\w\s.,+-]*)'/g;

function shapesOf(icon: string): IconNode {
  return [...icon.matchAll(SHAPE)].map(([, tag, attributes = ''], index) => {
    const geometry = [...attributes.matchAll(GEOMETRY)].map(([, name, value]) => [name, value]);
    return [tag, { ...Object.fromEntries(geometry), key: String(index) }] as IconNode[number];
  });
}

/**
 * A remote's icon comes as an image, and takes the colour of the text. A browser builds a whole document for each
 * image, which would delay the first screen, so a lucide icon is drawn from its shapes instead.
 */
export const RemoteIcon = memo(function RemoteIcon({ icon }: { icon: string }): ReactNode {
  if (BUILT.test(icon)) return <Icon iconNode={shapesOf(icon)} size={16} aria-hidden className={styles.icon} />;
  return <span aria-hidden className={styles.icon} style={{ maskImage: `url(${JSON.stringify(icon)})` }} />;
});
