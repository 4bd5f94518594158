# From the repository's root: docker build -f docker/Dockerfile .
FROM node:22-bookworm-slim AS node

FROM python:3.12-slim-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
COPY . /source
RUN python -m venv /opt/referee \
    && /opt/referee/bin/pip install --no-cache-dir --constraint /source/docker/constraints.txt /source

FROM python:3.12-slim-bookworm
RUN useradd --system --uid 10001 --home-dir /data referee && install -d -o referee -m 700 /data
COPY --from=build /opt/referee /opt/referee
ENV PATH=/opt/referee/bin:$PATH REFEREE_DATA=/data NUMBA_CACHE_DIR=/data/compiled PYTHONUNBUFFERED=1
USER 10001
VOLUME /data
EXPOSE 8000
CMD ["referee", "serve", "--host", "0.0.0.0", "--port", "8000"]
