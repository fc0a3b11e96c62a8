FROM node:26-slim AS build
WORKDIR /src
COPY . .
RUN npm run build
# The bundle leaves out only the root package's dependencies, which come from the lockfile.
RUN mkdir /app \
  && cp -r dist LICENSE package.json pnpm-lock.yaml pnpm-workspace.yaml /app \
  && node_modules/.bin/pnpm --dir /app install --prod --frozen-lockfile --ignore-scripts

FROM node:26-slim
COPY --from=build /app /app
RUN ln -s /app/dist/toolbay.js /usr/local/bin/toolbay \
  && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4680 DATA_DIR=/data
VOLUME /data
EXPOSE 4680
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["toolbay"]
CMD ["serve"]
