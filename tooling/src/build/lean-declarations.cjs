// A loader that keeps out of the browser what it does not need of shared-domain's declarations. It relies on the
// formatter, by which a top-level statement starts a line.

// The bundler cannot tell that building a schema has no effect, so a screen that makes one call would get, and build,
// every call of that area. Marking each constant that a function call makes as pure lets the unused ones go.
const DECLARATION = /^((?:export )?const \w+ = )((?!async\b)\w+\s*[.(].*?);(?=\n+(?:[^\s})\]]|(?!.)))/gms;

// Only the server reads a call's summary, for the OpenAPI document.
const SUMMARY = /(?<=^ {2}path: .*\n {2}summary:\s+)(['"]).*\1(?=,$)/gm;

module.exports = (source) => source.replace(SUMMARY, "''").replace(DECLARATION, '$1/*#__PURE__*/ (() => $2)();');
