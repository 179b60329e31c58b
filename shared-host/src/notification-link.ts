import type { Notification } from './notifications';

/** The page that a warning leads to, which the server gives as its parameter `link`. */
export function pathOf(content: Notification['content']): string | undefined {
  const path = 'problem' in content && content.problem.params?.link;
  return typeof path === 'string' ? path : undefined;
}
