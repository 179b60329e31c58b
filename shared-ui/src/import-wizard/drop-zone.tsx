import { FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from './texts';
import styles from './wizard.module.css';

interface Props {
  /** Takes several files at once. */
  isMultiple?: boolean;
  /** Empty when what was dropped is no file. */
  onFiles(files: File[]): void;
}

export function DropZone({ isMultiple = false, onFiles }: Props): ReactNode {
  const t = useT();
  const [isOver, setOver] = useState(false);
  return (
    <label
      className={styles.zone}
      data-over={isOver}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        onFiles([...event.dataTransfer.files]);
      }}
    >
      <FileUp size={28} aria-hidden />
      <strong>{t(isMultiple ? 'dropSeveral' : 'drop')}</strong>
      <span>{t('dropHint')}</span>
      <input
        type="file"
        multiple={isMultiple}
        className="visually-hidden"
        onChange={({ target }) => {
          if (target.files?.[0]) onFiles([...target.files]);
          // So that the same file can be chosen again once it is corrected.
          target.value = '';
        }}
      />
    </label>
  );
}
