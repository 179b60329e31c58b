import { notify } from '@ajour/shared-host';
import { Button } from '@ajour/shared-ui';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from './paying.module.css';
import { useT } from './texts';

interface Props {
  label: string;
  value: string;
}

/** It keeps its tick, so that someone who comes back from their bank's app sees how far they were. */
export function CopyButton({ label, value }: Props): ReactNode {
  const t = useT();
  const [copied, setCopied] = useState<string>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(value);
    } catch {
      notify(t('notCopied', { value }), 'warning');
    }
  }

  const isCopied = copied === value;
  return (
    <Button
      label={t(isCopied ? 'copied' : 'copy', { label })}
      icon={isCopied ? Check : Copy}
      iconOnly="always"
      isDisabled={!value}
      onPress={copy}
    />
  );
}

export function CopyRow({ label, value, shown = value }: Props & { shown?: string }): ReactNode {
  return (
    <div className={styles.row}>
      <p>
        <span>{label}</span>
        <strong>{shown}</strong>
      </p>
      <CopyButton label={label} value={value} />
    </div>
  );
}
