packages:
  - shell
  - mfe-*
  - shared-*
  - server
  - tooling
  - e2e

updateNotifier: false
onlyBuiltDependencies:
  - better-sqlite3@12.11.1
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@swc/core"
  - esbuild
  - unrs-resolver

overrides:
  # Later releases depend on a package that needs Node 22.
  light-my-request: 6.6.0
  # Later releases need Node 22.
  knip>strip-json-comments: 5.0.3

catalog:
  "@biomejs/biome": 2.6.11
  "@fastify/cors": 11.4.3
  "@fastify/formbody": 9.0.2
  "@fastify/helmet": 13.2.0
  "@fastify/rate-limit": 11.3.0
  "@internationalized/date": 3.12.4
  "@module-federation/enhanced": 2.9.7
  "@module-federation/runtime-core": 2.9.7
  "@navikt/fnrvalidator": 2.2.1
  "@playwright/test": 1.66.1
  "@rspack/core": 2.3.7
  "@rspack/dev-server": 2.2.3
  "@rspack/plugin-react-refresh": 2.0.4
  # 14 needs Node 22.
  "@simplewebauthn/server": 13.3.3
  "@swc/core": 1.16.31
  "@swc/jest": 0.2.39
  "@tanstack/react-query": 5.108.9
  "@testing-library/dom": 10.4.2
  "@testing-library/jest-dom": 6.9.1
  "@testing-library/react": 16.3.3
  "@testing-library/user-event": 14.6.15
  "@types/better-sqlite3": 9.6.0
  "@types/mime-types": 3.0.1
  "@types/node": 20.19.43
  "@types/oidc-provider": 9.16.1
  "@types/papaparse": 5.5.3
  "@types/pdfkit": 0.17.7
  "@types/pg": 8.23.1
  "@types/react-dom": 19.3.0
  "@types/react": 19.3.4
  "@types/yauzl": 3.4.0
  ag-grid-community: 36.3.0
  ag-grid-react: 36.3.0
  axe-core: 4.13.0
  # 13 crashes on Node 20.
  better-sqlite3-12: npm:better-sqlite3@12.11.1
  better-sqlite3: 13.2.0
  chart.js: 4.6.3
  commander: 14.0.3
  dejavu-fonts-ttf: 2.37.3
  dompurify: 3.5.1
  fast-check: ^4.3.0
  fastify: 5.12.10
  fflate: 0.8.4
  fontkit: 3.1.1
  i18next: 26.7.2
  ibantools: 4.5.4
  # 11 needs Node 22.
  ical-generator: 10.2.0
  iconv-lite: 0.7.3
  identity-obj-proxy: 3.0.0
  jest-environment-jsdom: 30.5.2
  jest-environment-node: 30.5.2
  jest-runtime: 30.5.2
  jest: 30.5.2
  jose: 6.3.1
  jschardet: 4.1.0
  jsqr: 1.4.0
  knip: 6.56.0
  kysely: 0.28.21
  lru-cache: 11.6.8
  lucide-react: 1.95.0
  mime-types: 3.0.2
  n2words: 4.0.0
  nodemailer: 10.6.7
  oauth2-mock-server: 8.2.3
  oidc-client-ts: 3.5.0
  oidc-provider: 9.16.1
  otpauth: 9.6.0
  papaparse: 5.7.2
  pdfkit: 0.21.0
  pg: 8.23.1
  piscina: 5.4.0
  postal-mime: 4.2.1
  react-aria-components: 1.23.0
  react-dom: 19.3.1
  react-hook-form: 7.94.0
  react-i18next: 17.1.13
  react-refresh: 0.19.0
  react-router-dom: 7.18.8
  react: 19.3.1
  read-excel-file: 9.3.20
  saxes: 6.0.0
  secure-json-parse: 4.1.1
  sirv: 3.0.2
  smtp-server: 3.21.7
  squire-rte: 2.4.11
  stripe: 23.4.0
  tsx: 4.23.16
  typescript: 7.1.2
  unpdf: 3.1.0
  uqr: 0.1.3
  xlsx: 0.18.5
  xss: 1.0.17
  yauzl: 3.4.0
  zod: 4.6.7
  zustand: 5.1.0
