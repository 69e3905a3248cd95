FROM node:26-slim AS build
WORKDIR /gantry
COPY . .
RUN npm ci && npm run build

FROM node:26-slim
WORKDIR /gantry
COPY --from=build /gantry/.next/standalone .
ENV GANTRY_HOST=0.0.0.0
EXPOSE 3000
USER node
CMD ["node", "server.js"]
