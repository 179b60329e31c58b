import { render } from '@testing-library/react';
import { RemoteIcon } from './remote-icon';

const built = (shapes) =>
  `data:image/svg+xml,${`<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='currentColor' stroke-width='2'>${shapes}</svg>`.replace(/[<>]/g, encodeURIComponent)}`;
const drawn = (icon) => render(<RemoteIcon icon={icon} />).container.firstElementChild;

test('a built icon is drawn from its shapes and their geometry, and nothing else of it', () => {
  const shapes = `<path d='m1 2-3.5 4' onclick='x'></path><script src='a'></script><circle cx='7.5' cy='7' r='.5' fill='currentColor'></circle>`;
  expect(drawn(built(shapes)).innerHTML).toBe(
    '<path d="m1 2-3.5 4"></path><circle cx="7.5" cy="7" r=".5" fill="currentColor"></circle>',
  );
});

test('any other image is a mask', () => {
  expect(drawn('data:image/png;base64,AAAA').style.maskImage).toBe('url("data:image/png;base64,AAAA")');
});
