import type { Page } from '@playwright/test';

/**
 * The amounts that cannot be read in full, each after its column: those wider than their cell, past the table's edge
 * or under the row's menu. On a phone, a table may scroll to further amounts, once it has one in view and none halved.
 */
export function cutAmounts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const isPhone = window.innerWidth < 768;
    const cut = new Set<string>();
    for (const grid of document.querySelectorAll('.ag-root-wrapper')) {
      const edges = [grid, ...grid.querySelectorAll('[col-id="$actions"]')].map((element, index) =>
        index === 0 ? element.getBoundingClientRect().right : element.getBoundingClientRect().left,
      );
      const edge = Math.min(...edges) + 1;
      const amounts = [...grid.querySelectorAll('[role="gridcell"]')]
        .filter((cell) => /^[-−]?[\d,]+\.\d\d$/.test(cell.textContent.trim()))
        .map((cell) => {
          const text = document.createRange();
          text.selectNodeContents(cell);
          const { left, right } = text.getBoundingClientRect();
          const box = cell.getBoundingClientRect();
          const isClipped =
            left < box.left ||
            [...cell.querySelectorAll('span')].some(
              (span) => span.scrollWidth > span.clientWidth + 1 && span.clientWidth > 0,
            );
          return { name: `${cell.getAttribute('col-id')}: ${cell.textContent}`, left, right, isClipped };
        });
      const mayScroll = isPhone && amounts.some(({ right }) => right <= edge);
      for (const { name, left, right, isClipped } of amounts)
        if (isClipped || (right > edge && !(mayScroll && left >= edge - 2))) cut.add(name);
    }
    return [...cut];
  });
}
