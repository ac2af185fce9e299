FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
# Packing builds it, and keeps only what a server needs.
RUN npm pack && mkdir /app && tar -xzf giftgenius-*.tgz -C /app --strip-components=1
RUN cp package-lock.json /app && cd /app && npm ci --omit=dev --ignore-scripts

FROM node:20-bookworm-slim
COPY --from=build --chown=node /app /app
RUN ln -s /app/bin/giftgenius.js /usr/local/bin/giftgenius && install -d -o node /data
USER node
WORKDIR /data
ENV HOST=0.0.0.0 GIFTGENIUS_DATA=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD node -e "fetch('http://127.0.0.1:' + (process.env.PORT || 3000) + '/api/health').then((r) => process.exit(r.ok ? 0 : 1))"
CMD ["giftgenius", "serve"]
