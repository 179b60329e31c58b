/** A canvas cannot read CSS variables, so the browser is asked what a token is right now. */
export function tokenColor(element: HTMLElement, token: string): string {
  element.style.color = `var(--color-${token})`;
  return getComputedStyle(element).color;
}

export function translucent(color: string, alpha: number): string {
  return color.replace(/^rgb\((.*)\)$/, `rgba($1, ${alpha})`);
}
