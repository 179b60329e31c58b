import { DEMO_STYLES } from './demo-page';

/** The sign-in pages are served without the shell, so they carry their own few styles. */
export const STYLESHEET = `
:root[data-theme="light"] { color-scheme: light; }
:root[data-theme="dark"] { color-scheme: dark; }
:root {
  color-scheme: light dark;
  --page: light-dark(#f7f7f9, #111016); --surface: light-dark(#fff, #1a1922); --text: light-dark(#17161f, #ededf3); --muted: light-dark(#5d5b6e, #a5a3b5);
  --line: light-dark(#e4e3ea, #2c2b38); --field: light-dark(#8b899b, #716f83); --danger: light-dark(#b4232c, #ff9599);
}
* { box-sizing: border-box; }
body { display: grid; place-items: center; min-height: 100dvh; margin: 0; padding: 16px; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
main { display: grid; gap: 16px; width: min(100%, 420px); padding: 32px 28px; border: 1px solid var(--line); border-radius: 14px; background: var(--surface); }
.brand { display: flex; align-items: center; gap: 10px; font-size: 17px; font-weight: 650; }
h1 { margin: 8px 0 0; font-size: 22px; line-height: 1.25; letter-spacing: -0.01em; }
p { margin: 0; color: var(--muted); overflow-wrap: anywhere; }
.place { margin-top: -10px; color: inherit; font-size: 16px; }
small { color: var(--muted); font-size: 13px; }
input + small { display: block; margin-top: 4px; }
main > a:not(.button), form a { justify-self: start; color: inherit; font-size: 14px; }
[hidden] { display: none !important; }
form, section, .stack { display: grid; gap: 14px; }
section { gap: 10px; padding-top: 16px; border-top: 1px solid var(--line); }
h2 { margin: 0; font-size: 16px; }
ul { margin: 0; padding: 0; list-style: none; }
code { color: var(--text); font: 15px ui-monospace, monospace; }
label { display: block; margin-bottom: 4px; font-size: 14px; font-weight: 550; }
input { width: 100%; height: 42px; padding: 0 12px; border: 1px solid var(--field); border-radius: 8px; background: none; color: inherit; font: inherit; font-size: 16px; }
button, .button { min-height: 42px; padding: 9px 14px; border: 0; border-radius: 8px; background: #4a2eff; color: #fff; font: inherit; font-weight: 600; text-align: center; text-decoration: none; cursor: pointer; }
.plain { border: 1px solid var(--field); background: none; color: inherit; font-weight: 500; }
.tick { display: grid; grid-template-columns: auto 1fr; column-gap: 10px; align-items: center; }
.tick input { width: 24px; height: 24px; margin: 0; accent-color: #4a2eff; }
.tick label { margin: 0; }
.tick small { grid-column: 2; }
.code { font-size: 20px; letter-spacing: 0.15em; font-variant-numeric: tabular-nums; }
.qr svg { display: block; width: 190px; margin: auto; border-radius: 8px; shape-rendering: crispEdges; }
.codes { padding: 12px; border-radius: 8px; background: var(--page); line-height: 1.8; text-align: center; }
.items li { display: flex; align-items: center; justify-content: space-between; gap: 12px; padding: 6px 0; }
.items strong { display: block; font-weight: 550; }
.items .plain { white-space: nowrap; }
:focus-visible { outline: 2px solid #7661ff; outline-offset: 2px; }
summary { margin-bottom: 12px; color: var(--muted); cursor: pointer; }
[role="alert"] { padding: 10px 12px; border: 1px solid; border-radius: 8px; color: var(--danger); }
${DEMO_STYLES}`;
