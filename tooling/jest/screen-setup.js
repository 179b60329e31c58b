import '@testing-library/jest-dom';
import { configure } from '@testing-library/react';

configure({ asyncUtilTimeout: 20_000 });

// What jsdom lacks.
window.matchMedia = () => ({ matches: false, addEventListener: () => undefined, removeEventListener: () => undefined });
window.scrollTo = () => undefined;
window.CSS ??= { escape: (text) => text.replace(/[^\w-]/g, '\\$&') };
HTMLCanvasElement.prototype.getContext = () => null;

// The screens talk to a real server, whose replies arrive outside React's `act`.
beforeEach(() => {
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
});
