import '@testing-library/jest-dom';
import '@testing-library/react/dont-cleanup-after-each';
import { cleanup, configure, getConfig, prettyDOM } from '@testing-library/react';

configure({
  asyncUtilTimeout: 20_000,
  // A `findBy` fails many times before it succeeds, and only its last failure needs the page printed.
  getElementError: (message, container) =>
    new Error(getConfig()._disableExpensiveErrorDiagnostics ? message : `${message}\n\n${prettyDOM(container)}`),
});

// What jsdom lacks.
window.matchMedia = () => ({ matches: false, addEventListener: () => undefined, removeEventListener: () => undefined });
window.scrollTo = () => undefined;
window.CSS ??= { escape: (text) => text.replace(/[^\w-]/g, '\\$&') };
HTMLCanvasElement.prototype.getContext = () => null;

// The screens talk to a real server, whose replies arrive outside React's `act`.
beforeEach(() => {
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
});

// Testing Library would do this only in a worker's first file, which is when it loads.
afterEach(cleanup);
afterAll(() => {
  localStorage.clear();
  sessionStorage.clear();
});
