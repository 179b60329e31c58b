import { Button, Card, Inline } from '@ajour/shared-ui';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../frame/texts';
import styles from './board.module.css';
import type { Todo } from './dashboard-items';

const SHOWN_AT_FIRST = 8;

export function TodoList({ todos }: { todos: readonly Todo[] }): ReactNode {
  const t = useT();
  const [showsAll, setShowsAll] = useState(false);
  if (todos.length === 0) return null;
  return (
    <Card title={t('todos.title')}>
      <ul className={styles.todos}>
        {todos.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map(({ text, action, to }) => (
          <li key={to + text}>
            <Link to={to}>
              <span>{text}</span>{' '}
              <span>
                {action}
                <ArrowRight size={14} aria-hidden />
              </span>
            </Link>
          </li>
        ))}
      </ul>
      {todos.length > SHOWN_AT_FIRST && (
        <Inline>
          <Button
            label={showsAll ? t('todos.fewer') : t('todos.all', { total: todos.length })}
            onPress={() => setShowsAll(!showsAll)}
          />
        </Inline>
      )}
    </Card>
  );
}
