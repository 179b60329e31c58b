import { Button, Card, Inline } from '@ajour/shared-ui';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../frame/texts';
import styles from './board.module.css';
import type { Todo } from './dashboard-items';

const SHOWN_AT_FIRST = 8;

function Line({ text, note, action, to }: Todo): ReactNode {
  const words = (
    <span>
      {text} {note && <small>{note}</small>}
    </span>
  );
  if (!to) return <div>{words}</div>;
  return (
    <Link to={to}>
      {words}{' '}
      <span>
        {action}
        <ArrowRight size={14} aria-hidden />
      </span>
    </Link>
  );
}

export function TodoList({ todos }: { todos: readonly Todo[] }): ReactNode {
  const t = useT();
  const [showsAll, setShowsAll] = useState(false);
  if (todos.length === 0) return null;
  return (
    <Card title={t('todos.title')}>
      <ul className={styles.todos}>
        {todos.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((todo) => (
          <li key={todo.to + todo.text}>
            <Line {...todo} />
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
