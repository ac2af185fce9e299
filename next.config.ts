import type { NextConfig } from "next";

// The installed package reads this too, with Next.js's own compiler. So it imports nothing but types.
const config: NextConfig = {
  poweredByHeader: false,
  devIndicators: false,
  // In development it would print each address, and an order's address is its key.
  logging: { incomingRequests: false },
  images: { unoptimized: true },
  outputFileTracingRoot: import.meta.dirname,
  // Listing the files that the server needs takes a quarter of the build. npm installs them, so nothing reads the list.
  outputFileTracingExcludes: { "next-server": ["**/*"] },
  webpack: (webpack: { plugins: object[] }) => ({
    ...webpack,
    plugins: webpack.plugins.filter((plugin) => plugin.constructor.name !== "TraceEntryPointsPlugin"),
  }),
  experimental: {
    // The server's code is never downloaded, and the log's stack traces are readable this way.
    serverMinification: false,
    // Loading every page at the start holds up the first requests, and keeps pages in memory that nobody opens.
    preloadEntriesOnStart: false,
  },
  // `npm test` runs tsc; running it again here would only slow the first start.
  typescript: { ignoreBuildErrors: true },
  // Loaded by Node itself: they are native, or large and already loaded by the command.
  serverExternalPackages: [
    "@libsql/client",
    "@prisma/adapter-libsql",
    "libsql",
    "nodemailer",
    "openai",
    "stripe",
    "undici",
  ],
};

export default config;
