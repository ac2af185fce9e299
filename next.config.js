/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  // In development it would print each address, and an order's address is its key.
  logging: { incomingRequests: false },
  images: { unoptimized: true },
  outputFileTracingRoot: import.meta.dirname,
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
