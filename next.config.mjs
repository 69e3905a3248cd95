/** Next's pages start from inline scripts, Monaco sets inline styles, and QuickJS is WebAssembly. */
const contentPolicy = [
  "default-src 'self'",
  "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

/** @type {import("next").NextConfig} */
export default {
  distDir: process.env.GANTRY_BUILD_DIR || ".next",
  poweredByHeader: false,
  agentRules: false,
  experimental: { agentUpgrade: false },
  output: "standalone",
  // Gantry has no images to resize, so that route and its library go.
  images: { unoptimized: true },
  outputFileTracingExcludes: { "next-server": ["**/node_modules/{sharp,@img}/**"] },
  turbopack: {
    root: import.meta.dirname,
    // The same QuickJS, without the parts that ask for Node's modules.
    resolveAlias: {
      "@jitl/quickjs-singlefile-mjs-release-sync": { browser: "@jitl/quickjs-singlefile-browser-release-sync" },
    },
  },
  // `tsc` runs apart. Next rewrites the config that it is given, unless that one extends another.
  typescript: { ignoreBuildErrors: true, tsconfigPath: "scripts/build/tsconfig.next.json" },
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "Content-Security-Policy", value: contentPolicy },
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "Referrer-Policy", value: "same-origin" },
      ],
    },
  ],
};
