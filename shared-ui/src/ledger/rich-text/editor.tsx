import type { Icon } from '@ajour/shared-ui';
import { useField } from '@ajour/shared-ui/forms';
import { Bold, Italic, List, ListOrdered, Underline } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import Squire from 'squire-rte';
import { useT } from '../texts';
import styles from './rich-text.module.css';
import { safeFragment } from './safe-fragment';

const FORMATS = [
  { name: 'bold', icon: Bold, tag: 'B', apply: 'bold', remove: 'removeBold' },
  { name: 'italic', icon: Italic, tag: 'I', apply: 'italic', remove: 'removeItalic' },
  { name: 'underline', icon: Underline, tag: 'U', apply: 'underline', remove: 'removeUnderline' },
  { name: 'bullets', icon: List, tag: 'UL', apply: 'makeUnorderedList', remove: 'removeList' },
  { name: 'numbers', icon: ListOrdered, tag: 'OL', apply: 'makeOrderedList', remove: 'removeList' },
] as const satisfies readonly { icon: Icon; [key: string]: unknown }[];

/** Tab must leave the field, and the other keys make formats that rich text cannot hold. */
const UNUSED_KEYS = [
  'Tab',
  'Shift-Tab',
  ...['d', ']', 'Shift-5', 'Shift-6', 'Shift-7'].flatMap((key) => [`Ctrl-${key}`, `Meta-${key}`]),
];

export interface EditorProps {
  name: string;
  label: string;
  hint?: string;
}

export function Editor({ name, label, hint }: EditorProps): ReactNode {
  const t = useT();
  const id = useId();
  const { value, onChange, onBlur, error } = useField<string | null>(name, { atOnce: true });
  const root = useRef<HTMLDivElement>(null);
  const editor = useRef<Squire>(undefined);
  // The editor owns its content once it has started.
  const [initial] = useState(value ?? '');
  const [pressed, setPressed] = useState<readonly string[]>([]);
  const report = useEffectEvent(onChange);

  useEffect(() => {
    if (!root.current) return;
    const squire = new Squire(root.current, { blockTag: 'P', sanitizeToDOMFragment: safeFragment });
    for (const key of UNUSED_KEYS) squire.setKeyHandler(key, null);
    const untouched = squire.setHTML(initial).getHTML();
    const showFormats = (): void => setPressed(FORMATS.map(({ tag }) => tag).filter((tag) => squire.hasFormat(tag)));
    squire.addEventListener('pathChange', showFormats).addEventListener('select', showFormats);
    squire.addEventListener('input', () => {
      const markup = squire.getHTML();
      report(markup === untouched ? initial || null : markup);
    });
    editor.current = squire;
    return () => squire.destroy();
  }, [initial]);

  return (
    <fieldset className={styles.field}>
      <legend id={`${id}-label`}>{label}</legend>
      <div className={styles.editor} data-invalid={Boolean(error)}>
        <div className={styles.formats}>
          {FORMATS.map(({ name: format, icon: Icon, tag, apply, remove }) => (
            <button
              key={tag}
              type="button"
              title={t(`formats.${format}`)}
              aria-label={t(`formats.${format}`)}
              aria-pressed={pressed.includes(tag)}
              onClick={() => editor.current?.[editor.current.hasFormat(tag) ? remove : apply]().focus()}
            >
              <Icon size={16} aria-hidden />
            </button>
          ))}
        </div>
        {/* biome-ignore lint/a11y/useSemanticElements: no form control holds formatted text. */}
        <div
          ref={root}
          role="textbox"
          tabIndex={0}
          aria-multiline
          aria-labelledby={`${id}-label`}
          aria-describedby={`${id}-message`}
          aria-invalid={Boolean(error)}
          className={styles.text}
          onBlur={onBlur}
        />
      </div>
      <span id={`${id}-message`} className={styles.message} data-invalid={Boolean(error)}>
        {error ?? hint}
      </span>
    </fieldset>
  );
}
